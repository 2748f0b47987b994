"""Rows, columns and panels."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from tablehand.widgets.text import Label

# A widget, a layout, a gap in pixels, or None for a stretch.
Part = QWidget | QLayout | int | None


def row(*parts: Part, gap: int = 8) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap)


def column(*parts: Part, gap: int = 8) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap)


def form(*lines: tuple[str, QWidget | QLayout]) -> QGridLayout:
    """Captions on the left, and their controls beside them."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(8)
    grid.setColumnStretch(1, 1)
    for place, (caption, part) in enumerate(lines):
        grid.addWidget(Label(caption, "caption"), place, 0)
        grid.addLayout(row(part), place, 1)
    return grid


def panel(layout: QLayout, margin: int = 12) -> QFrame:
    frame = QFrame()
    frame.setObjectName("panel")
    layout.setContentsMargins(margin, margin, margin, margin)
    frame.setLayout(layout)
    return frame


def answers(ok: QPushButton | None, cancel: QPushButton) -> QDialogButtonBox:
    """A dialog's last buttons, in the order that this system's users expect."""
    box = QDialogButtonBox()
    box.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    box.addButton(cancel, QDialogButtonBox.ButtonRole.RejectRole)
    if ok:
        box.addButton(ok, QDialogButtonBox.ButtonRole.AcceptRole)
    return box


def room_on(screen: QScreen) -> QSize:
    """The most that a dialog can take, leaving space for its frame."""
    return screen.availableGeometry().size() - QSize(20, 50)


def empty(layout: QLayout) -> None:
    """Destroys what the layout holds, and takes it out of a screen reader's reach at once."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.setParent(None)
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], gap: int) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)
    return layout
