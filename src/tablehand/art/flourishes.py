"""Ornaments for the stage: a sunburst, rules, arrows, the GM's seal and a gravestone."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient

from tablehand.art.drawing import (
    GOLD,
    blend,
    box,
    lettering,
    paint_drawing,
    polygon,
    star_points,
    use,
)

RULE_ASPECT = 16
WING_ASPECT = 6
GRAVE_ASPECT = 1.05


def paint_sunburst(painter: QPainter, rect: QRectF, colour: str) -> None:
    paint_drawing(painter, rect, 1, _draw_sunburst, colour)


def paint_rule(painter: QPainter, rect: QRectF, colour: str) -> None:
    paint_drawing(painter, rect, RULE_ASPECT, _draw_rule, colour)


def paint_wing(painter: QPainter, rect: QRectF, colour: str) -> None:
    """Half a rule, tapering to the right."""
    paint_drawing(painter, rect, WING_ASPECT, _draw_wing, colour)


def paint_back_arrow(painter: QPainter, rect: QRectF, colour: str) -> None:
    paint_drawing(painter, rect, 1, _draw_back_arrow, colour)


def paint_chevrons(painter: QPainter, rect: QRectF, colour: str) -> None:
    paint_drawing(painter, rect, 1, _draw_chevrons, colour)


def paint_seal(painter: QPainter, rect: QRectF) -> None:
    """What the GM has instead of a portrait."""
    paint_drawing(painter, rect, 1, _draw_seal)


def paint_grave(painter: QPainter, rect: QRectF) -> None:
    """Its lower half is left bare, for a name."""
    paint_drawing(painter, rect, GRAVE_ASPECT, _draw_grave)


def _draw_chevrons(painter: QPainter, colour: str) -> None:
    use(painter, colour)
    for x in (-46, 0):
        points = ((0, -40), (20, -40), (46, 0), (20, 40), (0, 40), (26, 0))
        painter.drawPath(polygon(*points).translated(x, 0))


def _draw_seal(painter: QPainter) -> None:
    use(painter, blend(-35, -45, 35, 45, "#fff0b3", GOLD, "#94661a"), "#3a2408")
    painter.drawPath(polygon(*star_points(20, 49, 43)))
    use(painter, blend(0, -40, 0, 40, "#8f1f1a", "#3c0b0a"), "#3a2408")
    painter.drawEllipse(box(79, 79))
    use(painter, None, GOLD, 0.9)
    painter.drawEllipse(box(71, 71))
    use(painter, "#ffe49a")
    painter.drawPath(lettering("GM", 31, 0, 56))
    for y in (-23, 23):
        painter.drawPath(polygon(*star_points(4, 6, 2.2)).translated(0, y))


def _draw_grave(painter: QPainter) -> None:
    def stone(half: float, top: float) -> QPainterPath:
        path = QPainterPath()
        path.moveTo(-half, 43)
        path.arcTo(QRectF(-half, top, 2 * half, half * 1.5), 180, -180)
        path.lineTo(half, 43)
        return path

    use(painter, blend(-40, -45, 40, 45, "#e4e2dc", "#c2c1bd", "#a2a3a4"), "#33343a", 1.2)
    painter.drawPath(stone(43, -49))
    use(painter, None, "#88898c", 0.9)
    painter.drawPath(stone(39, -45))
    painter.drawPolyline(
        polygon((24, -43), (20, -35), (24, -31), (21, -25)).toFillPolygon().mid(0, 4)
    )
    use(painter, "#55565c")
    painter.drawPath(lettering("R.I.P.", 17, -15, 60))
    painter.drawPath(polygon(*star_points(4, 6, 2)).translated(0, -33))
    use(painter, blend(0, 39, 0, 49, "#a9a9a8", "#67686c"), "#33343a", 1.2)
    painter.drawRoundedRect(box(100, 10, 44), 2, 2)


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
