"""The scenes as the gallery may show them. A face-down tile holds nothing of its scene."""

from collections.abc import Collection
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, Qt

from tablehand.core.looks import BARE_FELT, Scenery
from tablehand.gm.tabs.rows import ROOT, Index
from tablehand.gm.ui.ui import Ui
from tablehand.public.view import Handout
from tablehand.widgets.text import tip

TILE_KEYS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class SceneTile(NamedTuple):
    scene: int  # 0 for the bare felt
    scenery: Scenery | None  # None while it lies face down
    words: str
    badge: str = ""
    has_picture: bool = False
    held_up: bool = False
    live: bool = False  # on the table screen now


def tiles_of(ui: Ui, in_hand: Collection[int]) -> list[SceneTile]:
    """Those in hand were made just now, in plain view, and stay face up."""
    table, held = ui.table, ui.screen.playback.view.held_up
    tiles = [
        SceneTile(0, BARE_FELT, "Bare felt", "" if table.scene else "On show", live=not table.scene)
    ]
    for scene in table.house.scenes:
        caption, picture = scene.scenery.caption, scene.scenery.picture
        up, on_show = held == Handout(picture, caption), scene.id == table.scene
        known = scene.seen or up or on_show
        badge = "Held up" if up else "On show" if on_show else "" if known else "Secret"
        if known or ui.secrets.shown or scene.id in in_hand:
            tiles.append(
                SceneTile(scene.id, scene.scenery, caption, badge, bool(picture), up, up or on_show)
            )
        else:
            tiles.append(SceneTile(scene.id, None, "Not shown yet", "", bool(picture)))
    return tiles


class TilesModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[SceneTile] = []

    def set_tiles(self, tiles: list[SceneTile]) -> None:
        """Without a reset, which would scroll back to the top."""
        had, has = len(self.tiles), len(tiles)
        if has > had:
            self.beginInsertRows(ROOT, had, has - 1)
            self.tiles = tiles
            self.endInsertRows()
        elif has < had:
            self.beginRemoveRows(ROOT, has, had - 1)
            self.tiles = tiles
            self.endRemoveRows()
        self.tiles = tiles
        self.dataChanged.emit(self.index(0), self.index(has - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.tiles)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        tile = self.tiles[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(tile.words)
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            number = f"Scene {index.row()}" if tile.scene else ""
            return ", ".join(filter(None, (number, tile.words, tile.badge)))
        return None
