"""A golden star."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablehand.art.drawing import paint_drawing, polygon, star_points, use


def paint_star(painter: QPainter, rect: QRectF) -> None:
    paint_drawing(painter, rect, 1, _draw)


def _draw(painter: QPainter) -> None:
    painter.translate(0, 4.5)
    points = star_points(5, 50.5, 23.5)
    use(painter, "#ffdf85")
    painter.drawPath(polygon(*points))
    use(painter, "#d99f2e")
    for tip, notch in zip(points[::2], points[1::2], strict=True):
        painter.drawPath(polygon((0, 0), tip, notch))
    use(painter, None, "#7a5210", 2.6)
    painter.drawPath(polygon(*points))
