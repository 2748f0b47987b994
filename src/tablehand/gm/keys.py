"""Binds keys, and remembers them for F1."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from tablehand.gm.desk import Desk
from tablehand.gm.kit.fields import BLANK_KEYS, SECRETS_KEYS
from tablehand.gm.kit.menus import add_item
from tablehand.gm.kit.text import key_name

ENTER_KEYS = ("Return", "Enter")
PROJECT_KEYS = ("F5", "Ctrl+P")


def bind_urgent_keys(
    desk: Desk, window: QWidget, secrets: Callable[[], object] | None = None
) -> None:
    """Blanking and concealing must work in any window that can take the keyboard."""
    keys = Keys(window)
    keys.bind(BLANK_KEYS, desk.toggle_blank)
    keys.bind(SECRETS_KEYS, secrets or desk.toggle_secrets)


class Keys:
    """The keys work while their owner is on show, and a held key acts once."""

    def __init__(self, owner: QWidget) -> None:
        self._owner = owner
        self._bound: list[tuple[Sequence[str], str]] = []

    def bind(self, keys: str | Sequence[str], run: Callable[[], object], does: str = "") -> None:
        keys = (keys,) if isinstance(keys, str) else keys
        shortcut = QShortcut(self._owner)
        shortcut.setKeys([QKeySequence(key) for key in keys])
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(run)
        if does:
            self.explain(keys[:1], does)

    def item(self, menu: QMenu, label: str, run: Callable[[], object], *keys: str) -> QAction:
        """A lasting menu entry, with its keys."""
        action = add_item(menu, label, run)
        if keys:
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.setAutoRepeat(False)
            twin = [key for key in keys[1:2] if "+" in key]  # not keys that few keyboards have
            self.explain([keys[0], *twin], label.rstrip("…"))
        return action

    def explain(self, keys: Sequence[str], does: str) -> None:
        self._bound.append((keys, does))

    def listing(self) -> list[tuple[str, str]]:
        return [(" or ".join(map(key_name, keys)), does) for keys, does in self._bound]
