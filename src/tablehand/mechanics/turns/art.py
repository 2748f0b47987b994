"""A fight's drawings: the action cards and their jokers, a foe's crest, swords and the marker."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen, QTransform

from tablehand.art.cards import CARD_ASPECT, paint_card
from tablehand.art.drawing import (
    CREAM,
    GOLD,
    INK,
    blend,
    box,
    lettering,
    mixed,
    paint_drawing,
    polygon,
    star_points,
    use,
)
from tablehand.art.icons import Icon, Mark
from tablehand.art.paths import outline
from tablehand.core.cards import BLACK_JOKER, JOKERS, RED_JOKER, name_of

_WIDTH = 100 * CARD_ASPECT
_SHADES = {JOKERS[RED_JOKER]: ("#cf2c22", "#7d1210"), JOKERS[BLACK_JOKER]: ("#43385c", "#120e1a")}
_SHIELD = "M 0,-48 Q 18,-38 41,-40 C 45,2 34,32 0,49 |"
# The half of a shield that takes its colour: a pale, a chevron, a bend or a chief.
_CHARGES = (
    "M 0,-50 50,-50 50,50 0,50 Z",
    "M -50,36 0,-8 50,36 50,60 -50,60 Z",
    "M -50,-50 50,44 50,-50 Z",
    "M -50,-50 50,-50 50,-4 -50,-4 Z",
)


def paint_action_card(painter: QPainter, rect: QRectF, card: str) -> None:
    """A card such as "10D" or "RJ", or the back for ""."""
    if card in _SHADES:
        paint_drawing(painter, rect, CARD_ASPECT, _draw_joker, card)
    else:
        paint_card(painter, rect, card or None)


def paint_swords(painter: QPainter, rect: QRectF, _: str = "") -> None:
    paint_drawing(painter, rect, 1, _draw_swords)


def paint_crest(painter: QPainter, rect: QRectF, letters: str, colour: str, charge: int) -> None:
    """For a foe that is only a name. No seat or NPC has its shape."""
    paint_drawing(painter, rect, 1, _draw_crest, letters, colour, charge)


def paint_marker(painter: QPainter, rect: QRectF) -> None:
    use(painter, "#ffd35c", INK, 3)
    left, top, bottom = rect.left() + 2, rect.top() + 2, rect.bottom() - 2
    painter.drawPath(polygon((left, top), (rect.right() - 2, rect.center().y()), (left, bottom)))


def _draw_crest(painter: QPainter, letters: str, colour: str, charge: int) -> None:
    shield = outline(_SHIELD)
    use(painter, blend(0, -48, 0, 48, mixed(colour, INK, 0.68), mixed(colour, INK, 0.86)))
    painter.drawPath(shield)
    use(painter, blend(0, -48, 0, 48, mixed(colour, INK, 0.25), mixed(colour, INK, 0.55)))
    painter.drawPath(shield.intersected(outline(_CHARGES[charge % len(_CHARGES)])))
    rim = QTransform.fromScale(0.94, 0.94).map(shield)
    use(painter, None, "#14171c", 8)
    painter.drawPath(rim)
    painter.setPen(QPen(blend(-40, -45, 30, 40, "#ffffff", "#aab5c2", "#66717e"), 4.6))
    painter.drawPath(rim)
    if letters:
        initials = lettering(letters, 50 if len(letters) == 1 else 40, -4, 56)
        use(painter, "#b0000000")
        painter.drawPath(initials.translated(1, 2.5))
        use(painter, CREAM)
        painter.drawPath(initials)


def _draw_joker(painter: QPainter, card: str) -> None:
    light, dark = _SHADES[card]
    use(painter, blend(-30, -50, 30, 50, "#fff0b3", GOLD, "#b9852a"), "#6b4a14", 0.8)
    painter.drawRoundedRect(box(_WIDTH - 0.8, 99.2), 6.5, 6.5)
    use(painter, blend(0, -46, 0, 46, light, dark))
    painter.drawRoundedRect(box(_WIDTH - 7, 93), 4, 4)
    use(painter, "#22ffffff")
    painter.drawPath(polygon(*star_points(12, 31, 21)).translated(0, -11))
    # A fool's cap: two horns that droop, and one that stands.
    horn = QPainterPath(QPointF(-15, 2))
    horn.cubicTo(-15, -10, -19, -17, -25, -12)
    horn.cubicTo(-24, -31, -4, -27, 1, 2)
    peak = QPainterPath(QPointF(-9, 2))
    peak.cubicTo(-11, -16, -5, -29, 0, -35)
    peak.cubicTo(5, -29, 11, -16, 9, 2)
    use(painter, CREAM, dark, 1)
    painter.drawPath(peak)
    use(painter, blend(0, -26, 0, 2, "#ffe49a", GOLD), dark, 1)
    painter.drawPath(horn)
    painter.drawPath(QTransform.fromScale(-1, 1).map(horn))
    for x, y in ((-25, -8.5), (25, -8.5), (0, -37)):
        painter.drawEllipse(QPointF(x, y), 3.8, 3.8)
    use(painter, CREAM, dark, 1)
    painter.drawRoundedRect(box(36, 9, 5), 3, 3)
    use(painter, light)
    for x in (-10, 0, 10):
        painter.drawPath(polygon((x, 2), (x + 3, 5), (x, 8), (x - 3, 5)))
    use(painter, CREAM)
    painter.drawPath(lettering("JOKER", 23, 29, 57))


def _draw_swords(painter: QPainter) -> None:
    for turn in (-42, 42):
        painter.save()
        painter.rotate(turn)
        use(painter, blend(-6, 0, 6, 0, "#ffffff", "#dfe6ee", "#8d9aa8", "#b8c3cf"), "#2a3038", 1.6)
        painter.drawPath(polygon((0, -62), (6.5, -50), (6.5, 26), (-6.5, 26), (-6.5, -50)))
        use(painter, "#6b3f1d", "#2b1708", 1.6)
        painter.drawRect(box(8, 22, 41))
        use(painter, blend(-16, 0, 16, 0, "#ffe49a", GOLD, "#b9852a"), "#4a3010", 1.6)
        painter.drawRoundedRect(box(34, 8, 28), 4, 4)
        painter.drawEllipse(box(13, 13, 54))
        painter.restore()


ACTION_CARD_ICON = Icon(paint_action_card, 1, CARD_ASPECT)
SWORDS_ICON = Icon(paint_swords, 0.9)


def card_mark(card: int | None) -> Mark:
    """With None, the back of a card."""
    return Mark(ACTION_CARD_ICON, "" if card is None else name_of(card))
