"""Ornaments for the stage: a sunburst, rules and the arrow of something taken back."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from tablehand.art.drawing import box, paint_drawing, polygon, star_points, use

RULE_ASPECT = 16
WING_ASPECT = 6


def paint_sunburst(painter: QPainter, rect: QRectF, colour: str) -> None:
    paint_drawing(painter, rect, 1, _draw_sunburst, colour)


def paint_rule(painter: QPainter, rect: QRectF, colour: str) -> None:
    paint_drawing(painter, rect, RULE_ASPECT, _draw_rule, colour)


def paint_wing(painter: QPainter, rect: QRectF, colour: str) -> None:
    """Half a rule, tapering to the right."""
    paint_drawing(painter, rect, WING_ASPECT, _draw_wing, colour)


def paint_back_arrow(painter: QPainter, rect: QRectF, colour: str) -> None:
    paint_drawing(painter, rect, 1, _draw_back_arrow, colour)


def _draw_sunburst(painter: QPainter, colour: str) -> None:
    glow, faint = QRadialGradient(0, 0, 50), QColor(colour)
    faint.setAlpha(70)
    glow.setColorAt(0.55, QColor(colour))
    glow.setColorAt(1, faint)
    painter.setBrush(glow)
    painter.drawPath(polygon(*star_points(12, 50, 29)))
    painter.rotate(15)
    painter.drawPath(polygon(*star_points(12, 44, 27)))


def _draw_rule(painter: QPainter, colour: str) -> None:
    use(painter, colour)
    painter.drawPath(polygon(*star_points(8, 50, 24)))
    for side in (-1, 1):
        painter.drawPath(
            polygon((80 * side, 0), (104 * side, -20), (128 * side, 0), (104 * side, 20))
        )
        painter.drawPath(polygon((150 * side, -7), (800 * side, 0), (150 * side, 7)))


def _draw_wing(painter: QPainter, colour: str) -> None:
    use(painter, colour)
    painter.drawPath(polygon(*star_points(4, 50, 22)).translated(-250, 0))
    painter.drawPath(polygon((-180, 0), (-150, -12), (300, 0), (-150, 12)))


def _draw_back_arrow(painter: QPainter, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), 13, c=Qt.PenCapStyle.RoundCap))
    painter.drawArc(box(66, 66), 100 * 16, -275 * 16)
    use(painter, colour, colour, 3)
    painter.drawPath(polygon((-26, -29), (-3, -48), (0, -16)))
