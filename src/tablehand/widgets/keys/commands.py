"""Commands: one QAction each, which its menu entry, button and keys share, and which F1 lists."""

import sys
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from tablehand.widgets.keys.keyboard import keyboard
from tablehand.widgets.text import TWINS, key_name, key_to_show, literal

ENTER_KEYS = ("Return", "Enter")
# A Mac laptop's "delete" key is Backspace.
DELETE_KEYS = ("Del", "Backspace") if sys.platform == "darwin" else ("Del",)
PROJECT_KEYS = ("F5", TWINS["F5"])
FILL_KEYS = ("F11", TWINS["F11"])
CODE_KEYS, ADMIT_KEY, REFUSE_KEY = ("F9", TWINS["F9"]), "Ctrl+G", "Ctrl+Shift+G"


def command(owner: QObject, label: str, run: Callable[[], object], keys: Sequence[str]) -> QAction:
    """A held key acts once."""

    def once() -> None:
        if not _menu_key_repeats():
            run()

    action = QAction(literal(label), owner)
    if keys:
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setAutoRepeat(False)
    action.triggered.connect(once)
    return action


def _menu_key_repeats() -> bool:
    if QApplication.platformName() != "cocoa":
        return False
    from tablehand.widgets.keys import mac_menus  # keeps ctypes out of the launch

    return mac_menus.key_is_repeating(*mac_menus.cocoa())


class Keys:
    """The commands of one window or tab. Their keys work while it is on show."""

    def __init__(self, owner: QWidget) -> None:
        keyboard()
        self._owner = owner
        self._listed: list[QAction | tuple[str, str]] = []

    def bind(self, keys: str | Sequence[str], run: Callable[[], object], does: str = "") -> QAction:
        """A command outside the menus. F1 lists it if it says what it does."""
        action = command(self._owner, does, run, (keys,) if isinstance(keys, str) else keys)
        self._owner.addAction(action)
        if does:
            self._listed.append(action)
        return action

    def item(self, menu: QMenu, label: str, run: Callable[[], object], *keys: str) -> QAction:
        """A command with a lasting menu entry."""
        return self.add(menu, command(menu, label, run, keys))

    def add(self, menu: QMenu, action: QAction) -> QAction:
        menu.addAction(action)
        if keys := action.shortcuts():
            shown = QKeySequence(key_to_show(keys[0].toString()))
            if shown != keys[0]:  # a menu shows the first
                action.setShortcuts([shown, *(key for key in keys if key != shown)])
            self._listed.append(action)
        return action

    def explain(self, keys: Sequence[str], does: str) -> None:
        """One line in F1 for a family of commands."""
        self._listed.append((" or ".join(map(key_name, keys)), does))

    def listing(self) -> list[tuple[str, str]]:
        on = (each for each in self._listed if not isinstance(each, QAction) or each.isVisible())
        return [_line(each) if isinstance(each, QAction) else each for each in on]


def _line(action: QAction) -> tuple[str, str]:
    first, *others = (key.toString() for key in action.shortcuts())
    twin = [key for key in others[:1] if "+" in key]  # not keys that few keyboards have
    names = dict.fromkeys(map(key_name, (first, *twin)))
    return " or ".join(names), action.text().replace("&&", "&").rstrip("…")
