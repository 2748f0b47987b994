"""A button with a drawn chip, its main use and its key."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from tablehand.art.fonts import body
from tablehand.mechanics.fate.art import paint_chip
from tablehand.mechanics.fate.rules.uses import Use
from tablehand.mechanics.fate.state import Colour
from tablehand.widgets.buttons import Button, paint_button
from tablehand.widgets.text import CENTRE, short_name
from tablehand.widgets.theme import theme


def key_of(colour: Colour) -> str:
    return colour[0].upper()


class ChipButton(Button):
    def __init__(self, colour: Colour, press: Callable[[], object]) -> None:
        super().__init__("", press)
        self.colour, self._brief = colour, ""
        self._passing = self.chosen = False

    def set_use(self, use: Use) -> None:
        if use.button != (self.label, self._brief):
            self.set_label(use.button[0])
            self._brief = use.button[1]
            self._rename()

    def set_passing(self, passing: bool, chosen: bool) -> None:
        """While a pass is being made, a press chooses this colour and spends nothing."""
        if (passing, chosen) != (self._passing, self.chosen):
            self._passing, self.chosen = passing, chosen
            self._rename()

    def _rename(self) -> None:
        spend = f"Spend a {self.colour} chip: {self.label}"
        self.setAccessibleName(f"Pass a {self.colour} chip" if self._passing else spend)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(86), theme.px(66, 52))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(60), theme.px(66, 52))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        enabled = self.isEnabled()
        paint_button(
            painter, rect, "", "", lit=self.chosen, enabled=enabled, hover=self.underMouse()
        )
        words = theme.px(21)
        painter.setFont(body(theme.px(12)))
        painter.setPen(
            theme.colour("on_accent" if self.chosen else "muted" if enabled else "faint")
        )
        corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
        painter.drawText(rect.adjusted(0, 4, -7, 0), corner, key_of(self.colour))
        painter.setFont(body(theme.px(13), True))
        painter.setPen(theme.colour("on_accent" if self.chosen else "text" if enabled else "faint"))
        fits = painter.fontMetrics().horizontalAdvance(self.label) < rect.width()
        label = self.label if fits else short_name(self._brief, painter.fontMetrics(), rect.width())
        label = ("Passing" if self.chosen else "Pass") if self._passing else label
        painter.drawText(rect.adjusted(0, rect.height() - words, 0, -2), CENTRE, label)
        painter.setOpacity(1 if enabled else 0.3)
        paint_chip(painter, rect.adjusted(0, 6, 0, -words - 1), self.colour)
