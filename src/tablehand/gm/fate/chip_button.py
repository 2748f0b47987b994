"""A button with a drawn chip, its main use and its key."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from tablehand.art.chips import paint_chip
from tablehand.art.fonts import body
from tablehand.gm.kit.buttons import Button, paint_button
from tablehand.gm.kit.text import CENTRE
from tablehand.gm.theme import theme
from tablehand.rules.fate.chips import Colour

_MAIN_USES = {
    "white": "Reroll save",
    "green": "Reroll attack",
    "red": "Add a d6",
    "blue": "Add a d6",
    "legend": "d6 + 2",
}


def key_of(colour: Colour) -> str:
    return colour[0].upper()


class ChipButton(Button):
    def __init__(self, colour: Colour, press: Callable[[], object]) -> None:
        use = _MAIN_USES[colour]
        super().__init__(use, press, name=f"Spend a {colour} chip: {use}")
        self.colour = colour

    def sizeHint(self) -> QSize:
        return QSize(theme.px(86), theme.px(66, 52))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(60), theme.px(66, 52))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        enabled = self.isEnabled()
        paint_button(painter, rect, "", "", lit=False, enabled=enabled, hover=self.underMouse())
        words = theme.px(21)
        painter.setFont(body(theme.px(12)))
        painter.setPen(theme.colour("muted" if enabled else "faint"))
        corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
        painter.drawText(rect.adjusted(0, 4, -7, 0), corner, key_of(self.colour))
        painter.setFont(body(theme.px(13), True))
        painter.setPen(theme.colour("text" if enabled else "faint"))
        fits = painter.fontMetrics().horizontalAdvance(self.label) < rect.width()
        label = self.label if fits else self.label.removeprefix("Reroll ").replace("Add a ", "+")
        painter.drawText(rect.adjusted(0, rect.height() - words, 0, -2), CENTRE, label)
        painter.setOpacity(1 if enabled else 0.3)
        paint_chip(painter, rect.adjusted(0, 6, 0, -words - 1), self.colour)
