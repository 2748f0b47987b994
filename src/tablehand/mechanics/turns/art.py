"""A fight's drawings: the action cards and their jokers, a foe's crest, swords and the marker."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen, QTransform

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
    use,
)
from tablehand.art.icons import Icon, Mark
from tablehand.art.paths import outline
from tablehand.core.cards import name_of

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
