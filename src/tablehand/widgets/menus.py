"""Menu entries."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QMenu, QWidget

from tablehand.widgets.text import key_name, literal, tip


def add_item(
    menu: QMenu, label: str, run: Callable[[], object], *, key: str = "", why: str = ""
) -> QAction:
    """A menu entry that shows a key without binding it. A reason disables it."""
    action = menu.addAction(literal(label) + (f"\t{key_name(key)}" if key else ""))
    action.triggered.connect(lambda: run())
    if why:
        action.setEnabled(False)
        action.setToolTip(tip(why))
        menu.setToolTipsVisible(True)
    return action


class _Popup(QMenu):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click opened this menu, so the second must neither choose nor close."""


def popup_menu(parent: QWidget) -> QMenu:
    """A menu for one showing."""
    menu = _Popup(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu
