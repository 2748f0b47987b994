"""The mark of a player's phone."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablehand.art.drawing import CREAM, GOLD, INK, blend, box, paint_drawing, use

HANDSET_ASPECT = 0.64


def paint_handset(painter: QPainter, rect: QRectF, state: str = "") -> None:
    """One that is "asleep" has a dark screen."""
    paint_drawing(painter, rect, HANDSET_ASPECT, _handset, state != "asleep")


def _handset(painter: QPainter, lit: bool) -> None:
    use(painter, INK, CREAM if lit else "#9b8c74", 6)
    painter.drawRoundedRect(box(58, 94), 13, 13)
    if lit:
        use(painter, blend(0, -36, 0, 26, "#ffe49a", GOLD))
        painter.drawRoundedRect(box(38, 60, -6), 4, 4)
    use(painter, CREAM if lit else "#9b8c74")
    painter.drawEllipse(QPointF(0, 34), 5, 5)
