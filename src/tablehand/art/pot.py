"""The fate pot, with its lid on: it looks the same however full it is."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tablehand.art.drawing import GOLD, blend, box, paint_drawing, polygon, star_points, use

POT_ASPECT = 1.2

_OUTLINE = "#33190a"


def paint_pot(painter: QPainter, rect: QRectF) -> None:
    paint_drawing(painter, rect, POT_ASPECT, _draw)


def _draw(painter: QPainter) -> None:
    copper = blend(-50, 0, 50, 0, "#8a431d", "#eda56c", "#c46f37", "#97491f", "#5e2a10")
    brass = blend(-46, 0, 46, 0, "#a87a25", "#fff0b3", GOLD, "#b98a2c", "#7d5918")
    for side in (-1, 1):
        for colour, width in ((_OUTLINE, 5), (GOLD, 3.2)):
            use(painter, None, colour, width)
            painter.drawEllipse(QPointF(47 * side, -2), 9.5, 9.5)
        use(painter, brass, _OUTLINE)
        painter.drawPath(
            polygon((18 * side, 40), (33 * side, 35), (34 * side, 49), (26 * side, 49))
        )
    belly = QPainterPath(QPointF(-38, -17))
    belly.cubicTo(-58, 8, -48, 45, 0, 45)
    belly.cubicTo(48, 45, 58, 8, 38, -17)
    use(painter, copper, _OUTLINE)
    painter.drawPath(belly)
    lid = QPainterPath(QPointF(-39, -21))
    lid.cubicTo(-28, -43, 28, -43, 39, -21)
    painter.drawPath(lid)
    use(painter, brass, _OUTLINE)
    painter.drawRect(box(6, 6, -39))
    painter.drawEllipse(box(16, 9, -44.5))
    painter.drawRoundedRect(box(90, 8, -19), 4, 4)
    painter.translate(0, 14)
    use(painter, "#2b160a", GOLD, 1.6)
    painter.drawEllipse(box(38, 38))
    use(painter, GOLD)
    painter.drawPath(polygon(*star_points(8, 15.5, 7.5)))
