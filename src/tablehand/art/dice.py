"""A six-sided die."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablehand.art.drawing import CREAM, INK, blend, box, paint_drawing, use

# Each pip has a twin across the middle; an odd value adds the middle one.
_PAIRS = ((-23, 23), (-23, -23), (-23, 0))


def paint_die(painter: QPainter, rect: QRectF, value: int) -> None:
    paint_drawing(painter, rect, 1, _draw, value)


def _draw(painter: QPainter, value: int) -> None:
    use(painter, blend(-40, -50, 40, 50, "#fffdf4", "#e2cfa6", "#b9a174"), "#6b573d", 1.6)
    painter.drawRoundedRect(box(98, 98), 19, 19)
    use(painter, blend(-40, -45, 40, 45, "#fffaec", CREAM, "#efe0bf"))
    painter.drawRoundedRect(box(87, 87), 17, 17)
    pips = [(x * side, y * side) for x, y in _PAIRS[: value // 2] for side in (1, -1)]
    for x, y in pips + [(0, 0)] * (value % 2):
        radius = 13 if value == 1 else 9.4
        use(painter, blend(x, y - radius, x, y + radius, "#000000", INK, "#4d3d31"))
        painter.drawEllipse(QPointF(x, y), radius, radius)
