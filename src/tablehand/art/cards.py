"""Playing cards: one huge index over one suit. A face card is a crowned block of colour."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from tablehand.art.drawing import (
    CREAM,
    GOLD,
    INK,
    RED,
    blend,
    box,
    lettering,
    paint_drawing,
    polygon,
    star_points,
    use,
)
from tablehand.core.cards import BLACK_JOKER, JOKERS, RED_JOKER

CARD_ASPECT = 5 / 7
INDEX_SIZE = 0.47  # the index's type size, as a share of the card's height
TAB_ASPECT = 1.5
TAB_INDEX_SIZE = 0.8

_WIDTH = 100 * CARD_ASPECT
_PANEL = box(_WIDTH - 8, 92)
_SHADES = {JOKERS[RED_JOKER]: ("#cf2c22", "#7d1210"), JOKERS[BLACK_JOKER]: ("#43385c", "#120e1a")}
# The left half of each crown's top edge, from its rim to the middle.
_CROWNS = {
    "J": ((-15, -38), (-7, -35), (0, -41)),
    "Q": ((-17, -40), (-8, -34.5), (0, -42)),
    "K": ((-20, -40), (-13, -34.5), (-9.5, -41), (-4.5, -34.5), (0, -42)),
}


def paint_card(painter: QPainter, rect: QRectF, card: str | None) -> None:
    """A card such as "10D" or "RJ", or the back for None."""
    paint_drawing(painter, rect, CARD_ASPECT, _draw_joker if card in _SHADES else _draw, card)


def paint_card_tab(painter: QPainter, rect: QRectF, card: str) -> None:
    """The top of a card that is tucked behind something: its index beside its suit."""
    paint_drawing(painter, rect, TAB_ASPECT, _draw_tab, card)


def _draw_tab(painter: QPainter, card: str) -> None:
    rank, suit = card[:-1], card[-1]
    ink, paper = RED if suit in "HD" else INK, CREAM
    if rank in _CROWNS:
        ink, paper = paper, ink
    use(painter, paper, "#a8916a", 4)
    painter.drawRoundedRect(box(146, 130, 17), 16, 16)
    use(painter, ink)
    painter.drawPath(lettering(rank, 100 * TAB_INDEX_SIZE, 2, 66).translated(-30, 0))
    painter.drawPath(_suit(suit, 56, 2).translated(37, 0))


def _draw(painter: QPainter, card: str | None) -> None:
    use(painter, blend(-30, -50, 30, 50, "#fffaec", CREAM, "#eedfbe"), "#6b573d", 0.8)
    painter.drawRoundedRect(box(_WIDTH - 0.8, 99.2), 6.5, 6.5)
    if card is None:
        _draw_back(painter)
        return
    rank, suit = card[:-1], card[-1]
    red = suit in "HD"
    if rank in _CROWNS:
        shades = ("#b8261f", "#861612") if red else ("#352c33", "#141014")
        use(painter, blend(0, -46, 0, 46, *shades))
        painter.drawRoundedRect(_PANEL, 3.5, 3.5)
        _draw_crown(painter, rank)
        use(painter, CREAM)
        painter.drawPath(lettering(rank, 100 * INDEX_SIZE, -6, 54))
        painter.drawPath(_suit(suit, 24, 30.5))
        return
    use(painter, None, "#d9c49a", 0.7)
    painter.drawRoundedRect(_PANEL, 3.5, 3.5)
    use(painter, RED if red else INK)
    painter.drawPath(lettering(rank, 100 * INDEX_SIZE, -20.5, 54))
    painter.drawPath(_suit(suit, 36, 22.5))


def _draw_crown(painter: QPainter, rank: str) -> None:
    left = _CROWNS[rank]
    top = (*left, *((-x, y) for x, y in reversed(left[:-1])))
    rim = -left[0][0] - 3
    use(painter, blend(0, -44, 0, -28, "#ffe49a", GOLD))
    painter.drawPath(polygon((-rim, -28), *top, (rim, -28)))
    for x, y in top[::2]:
        painter.drawEllipse(QPointF(x, y), 1.7, 1.7)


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


def _draw_back(painter: QPainter) -> None:
    use(painter, blend(0, -46, 0, 46, "#24406b", "#172a4a"))
    painter.drawRoundedRect(_PANEL, 3.5, 3.5)
    use(painter, "#2f5185")
    for row in range(-4, 5):
        for column in range(-3, 4):
            if (row + column) % 2 == 0:
                x, y = column * 7.6, row * 8.6
                painter.drawPath(polygon((x, y - 6), (x + 5, y), (x, y + 6), (x - 5, y)))
    use(painter, None, GOLD, 1)
    painter.drawRoundedRect(box(_WIDTH - 14, 86), 2, 2)
    use(painter, "#172a4a", GOLD, 1.2)
    painter.drawEllipse(box(36, 36))
    use(painter, GOLD)
    painter.drawPath(polygon(*star_points(8, 14.5, 7)))
    use(painter, "#172a4a")
    painter.drawEllipse(box(6, 6))


@cache
def _suit(suit: str, size: float, y: float) -> QPainterPath:
    """Each suit is drawn as its right half in a box of 100, then mirrored."""
    curves = {
        "H": ((0, -26), (8, -58, 50, -54, 48, -16), (46, 8, 14, 28, 0, 50)),
        "D": ((0, -52), (10, -32, 24, -14, 40, 0), (24, 14, 10, 32, 0, 52)),
        "S": (
            (0, -52),
            (14, -30, 46, -14, 46, 10),
            (46, 34, 16, 38, 5, 20),
            (6, 34, 10, 44, 19, 50),
            (12, 50, 6, 50, 0, 50),
        ),
        "C": (
            (0, -50),
            (22, -50, 30, -27, 16, -11),
            (34, -19, 49, -6, 49, 10),
            (49, 35, 17, 40, 5, 18),
            (6, 34, 10, 44, 19, 50),
            (12, 50, 6, 50, 0, 50),
        ),
    }[suit]
    half = QPainterPath(QPointF(*curves[0]))
    for curve in curves[1:]:
        half.cubicTo(*curve)
    half.connectPath(QTransform.fromScale(-1, 1).map(half).toReversed())
    return QTransform.fromTranslate(0, y).scale(size / 100, size / 100).map(half)
