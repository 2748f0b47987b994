"""What lets any mechanic's form show rules that are not saved yet, and be heard as it is edited."""

from collections.abc import Callable, Iterator
from typing import Any, cast

from msgspec.structs import replace
from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from tablehand.game.table import House
from tablehand.gm.ui.ui import Ui


class _Drafted:
    def __init__(self, ui: Ui, house: House) -> None:
        self._ui, self.table = ui, replace(ui.table, house=house)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._ui, name)


def drafted(ui: Ui, house: House) -> Ui:
    """The same Ui, but that its table has those rules."""
    return cast(Ui, _Drafted(ui, house))


def hear_edits(form: QWidget, edited: Callable[[], object]) -> None:
    """Call it again once controls have been added."""
    for control in form.findChildren(QWidget):
        if not control.property("heard"):
            control.setProperty("heard", True)
            for signal in _edits(control):
                signal.connect(edited)


def _edits(control: QObject) -> Iterator[SignalInstance]:
    match control:
        case QAbstractButton():
            yield from (control.clicked, control.toggled)
        case QSpinBox():
            yield control.valueChanged
        case QComboBox():
            yield control.currentIndexChanged
        case QLineEdit() | QPlainTextEdit():
            yield control.textChanged
        case QListWidget():
            yield control.model().rowsInserted
