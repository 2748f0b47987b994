"""Pictures dropped on the window: on a row, a portrait, and anywhere else, scenes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from tablehand.game.base import GM
from tablehand.gm.pictures.carried import PictureSource, has_pictures, pictures_in
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.gm.window.tabs import Tabs


class PictureDrops:
    def __init__(
        self,
        ui: Ui,
        window: QWidget,
        tabs: Tabs,
        portrait: Callable[[int, list[PictureSource]], object],
        scenes: Callable[[list[PictureSource]], object],
    ) -> None:
        self._ui, self._window, self._tabs = ui, window, tabs
        self._portrait, self._scenes = portrait, scenes
        self._hint: Notice | None = None

    def drag(self, event: QDropEvent) -> None:
        """Says what a drop would do, and does it when it comes."""
        if not has_pictures(event.mimeData()):
            return
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
        event.accept()
        view, several = self._tabs.current.view, len(event.mimeData().urls()) > 1
        under = view.holder_at(view.viewport().mapFrom(self._window, event.position().toPoint()))
        people = [each.id for each in self._ui.table.seats] + self._ui.selection.npcs()
        holder = under if under and under in people and not several else GM.id
        if event.type() == QEvent.Type.Drop:
            self.leave()
            take = partial(self._portrait, holder) if holder else self._scenes
            # The file manager is kept waiting until the event is over.
            QTimer.singleShot(0, self._window, partial(take, pictures_in(event.mimeData())))
            return
        view.light_avatar(holder)
        words = (
            "Drop them to add scenes."
            if several
            else "Drop it to add a scene, or on a row for a portrait."
        )
        if holder:
            words = f"Drop it to make {self._ui.table.person(holder).owning('portrait')}."
        if self._hint != (hint := Notice(words, "gold")):
            self._hint = hint
            self._ui.notices.say(hint)

    def leave(self) -> None:
        self._tabs.current.view.light_avatar(GM.id)
        if self._hint:
            self._hint = None
            self._ui.notices.say(None)
