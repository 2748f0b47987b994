"""Game files, from the window: picking a game, and saving the house rules as one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from tablehand.core.assets import resource
from tablehand.core.refusal import Refusal
from tablehand.core.text import isolated
from tablehand.games.game import GAME_SUFFIX, shipped_games
from tablehand.games.parts import GameCatalogue
from tablehand.store.atomic import hurrying, write_bytes
from tablehand.store.errors import StoreError
from tablehand.widgets.files import ask_to_save, file_dialog, file_name
from tablehand.widgets.menus import add_item, popup_menu

_KIND = "Tablehand games"
_CAMPAIGN = b"SQLite format 3\0"
Take = Callable[[Path], object]


def games_menu(parent: QWidget, catalogue: GameCatalogue, take: Take) -> QMenu:
    menu = popup_menu(parent)
    add_item(menu, "From a game file…", partial(_ask_for_file, parent, take))
    menu.addSeparator()
    for game in shipped_games(catalogue):
        add_item(menu, game.name, partial(take, resource("games") / f"{game.key}{GAME_SUFFIX}"))
    return menu


def game_file_in(data: QMimeData) -> Path | None:
    files = (Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())
    return next((path for path in files if path.suffix.lower() == GAME_SUFFIX), None)


def ask_to_save_game(parent: QWidget, title: str, chosen: Take) -> None:
    name = file_name(title, f"game{GAME_SUFFIX}")
    ask_to_save(parent, "Save the house rules as a game file", _KIND, name, chosen)


def write_game(path: Path, text: str) -> None:
    """Raises Refusal. A campaign is known by what is in it, whatever it is called."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                if file.read(len(_CAMPAIGN)) == _CAMPAIGN:
                    raise Refusal(f"{isolated(path.name)} holds a campaign. Choose another name.")
    try:
        with hurrying():
            write_bytes(path, text.encode())
    except StoreError as error:
        raise Refusal(f"Could not write {isolated(path.name)}. {error}") from None


def _ask_for_file(parent: QWidget, take: Take) -> None:
    dialog = file_dialog(parent, "Apply a game file", take)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([f"{_KIND} (*{GAME_SUFFIX})", "All files (*)"])
    dialog.open()
