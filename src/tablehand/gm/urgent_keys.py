"""The two keys that must work whatever is in front."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from tablehand.gm.ui.ui import Ui
from tablehand.widgets.fields import BLANK_KEYS, SECRETS_KEYS
from tablehand.widgets.keys.commands import command
from tablehand.widgets.keys.keyboard import keyboard

_OWN = Qt.FindChildOption.FindDirectChildrenOnly
_SECRETS_HERE = "secrets here"


class UrgentKeys(QObject):
    """Blanking and concealing work in every window, and under every menu and drop-down."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._ui = ui
        self.blank = command(self, "Blank the table screen", ui.screen.toggle_blank, BLANK_KEYS)
        self.secrets = command(self, "Show or conceal secrets", self._secrets, SECRETS_KEYS)
        for action in (self.blank, self.secrets):
            action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        keyboard().focus_moved.connect(self._reach_modal_window)

    @classmethod
    def of(cls, ui: Ui) -> "UrgentKeys":
        return ui.findChild(cls, options=_OWN) or cls(ui)

    def _secrets(self) -> None:
        """Only a window that has asked for it can show them."""
        window = None if QApplication.activePopupWidget() else QApplication.activeWindow()
        if window and (own := window.findChild(QAction, _SECRETS_HERE, _OWN)):
            own.trigger()
        else:
            self._ui.secrets.show(False)

    def _reach_modal_window(self) -> None:
        """It shuts out the keys of the windows behind it."""
        modal = behind = QApplication.activeModalWidget()
        while behind and self.blank not in behind.actions():
            behind = behind.parentWidget()
        if modal and behind and behind is not modal:
            modal.addActions([self.blank, self.secrets])


def bind_urgent_keys(ui: Ui, window: QWidget, secrets: Callable[[], object] | None = None) -> None:
    """Lets the secrets key show them too in this window, or else do what is given."""
    urgent = UrgentKeys.of(ui)
    window.addActions([urgent.blank, urgent.secrets])
    command(window, "", secrets or ui.secrets.toggle, ()).setObjectName(_SECRETS_HERE)
