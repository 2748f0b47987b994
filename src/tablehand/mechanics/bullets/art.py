"""A Bullet. A held one wears a strap with a keyhole."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tablehand.art.drawing import INK, blend, box, paint_drawing, polygon, use
from tablehand.art.icons import Icon, Mark

BULLET_ASPECT = 0.38

_OUTLINE = "#4a3010"


def paint_bullet(painter: QPainter, rect: QRectF, held: bool = False) -> None:
    paint_drawing(painter, rect, BULLET_ASPECT, _draw, held)


def _draw(painter: QPainter, held: bool) -> None:
    nose = QPainterPath(QPointF(-13, -10))
    nose.cubicTo(-14, -28, -8, -43, 0, -49)
    nose.cubicTo(8, -43, 14, -28, 13, -10)
    use(
        painter,
        blend(-13, 0, 13, 0, "#b15c2b", "#f7b98a", "#d37a3f", "#a85326", "#743515"),
        _OUTLINE,
    )
    painter.drawPath(nose)
    use(painter, "#7c5a1c", _OUTLINE)
    painter.drawRect(box(25, 6, 41))
    use(
        painter,
        blend(-16, 0, 16, 0, "#bd8d2e", "#fff0b3", "#e8bd55", "#c2922f", "#86601b"),
        _OUTLINE,
    )
    painter.drawRoundedRect(box(30, 52, 13), 1.6, 1.6)
    painter.drawRoundedRect(box(34, 6.5, 46), 1.6, 1.6)
    use(painter, "#66704c14")
    painter.drawRect(box(29, 1.3, -7.5))
    if held:
        use(
            painter,
            blend(-18, 0, 18, 0, "#8fc4f2", "#e3f3ff", "#a5d2f8", "#6ea6d8"),
            "#14314d",
            1.6,
        )
        painter.drawRoundedRect(box(36.2, 30, 13), 3.5, 3.5)
        use(painter, INK)
        painter.drawEllipse(box(11.5, 11.5, 8.5))
        painter.drawPath(polygon((-2, 10), (2, 10), (4.6, 23), (-4.6, 23)))


BULLET_ICON = Icon(
    lambda painter, rect, held: paint_bullet(painter, rect, bool(held)), 0.85, BULLET_ASPECT
)


def bullet_marks(free: int, held: int = 0) -> tuple[Mark, ...]:
    return (Mark(BULLET_ICON),) * free + (Mark(BULLET_ICON, "held"),) * held
