"""The latest move, with its cards and its verdict."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from tablehand.art.cards import CARD_ASPECT, paint_card
from tablehand.art.fonts import body, slab
from tablehand.core.cards import card_named, names, spoken
from tablehand.core.text import listed
from tablehand.game.table import Table
from tablehand.mechanics.decks.public import being_turned
from tablehand.mechanics.decks.rules.showdown import leaders
from tablehand.mechanics.decks.state import Move, hands_of
from tablehand.mechanics.decks.words import move_text, standing, verdict
from tablehand.public.view import PublicView
from tablehand.widgets.text import CENTRE, elided, short_name, tip
from tablehand.widgets.theme import theme

_WRAPPED = Qt.TextFlag.TextWordWrap.value | Qt.AlignmentFlag.AlignHCenter.value


class Laid(NamedTuple):
    who: str = ""
    cards: tuple[str | None, ...] = ()  # None is a back
    word: str = ""
    colour: str = "gold"
    story: str = ""
    text: str = ""
    tall: int = 0  # of a move that is being turned
    to_draw: int = 1  # the faint backs that stand in for no cards


def result_of(table: Table, move: Move | None, to_draw: int) -> Laid:
    hands = hands_of(table)
    if move is None:
        return (
            Laid(to_draw=to_draw)
            if hands is None
            else Laid("Showdown", (None,) * to_draw, "DRAW", story="Who goes first?")
        )
    (word, story), text = verdict(move), move_text(table.house, move)
    if sum(bool(hand.move) for hand in hands or ()) > 1:
        text = f"{standing([table.person(each) for each in leaders(table)])}. {text}".strip()
    cards = names(move.cards) or (None,) * move.size
    colour = "good" if move.clean else "bad"
    return Laid(table.seat(move.seat).called, cards, word, colour, story, text)


def result_awaited(who: str, to_draw: int) -> Laid:
    return Laid(who, (None,) * to_draw, "CALLED", story="Not drawn yet")


def result_so_far(view: PublicView) -> Laid:
    """D15: made from what the table sees, so it can tell no more than that."""
    assert view.moment is not None
    who, prop = being_turned(view)
    story = "Safe so far…" if any(prop.cards) else "Face down"
    return Laid(who.name, prop.cards, view.moment.verdict, story=story, tall=prop.extras)


class MoveResult(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self._shown = Laid()
        self.setAccessibleName("No move yet")

    def show_result(self, result: Laid) -> None:
        if result != self._shown:
            self._shown = result
            up = listed(spoken(card_named(card)) for card in result.cards if card)
            parts = (result.who, up, result.word, result.story, result.text)
            self.setAccessibleName(". ".join(filter(None, parts)) or "No move yet")
            self.setToolTip(tip(result.text))
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(190) + 40, theme.px(120))

    def paintEvent(self, event: QPaintEvent) -> None:
        result, text = self._shown, self._shown.text
        area = QRectF(self.rect())
        words = QRectF(area)
        words.setLeft(area.right() - theme.px(150))
        with QPainter(self) as painter:
            if text:
                area.setBottom(area.bottom() - 2 * painter.fontMetrics().lineSpacing() - 4)
                words.setBottom(area.bottom())
                painter.setPen(theme.colour("text"))
                two_lines = elided(text, painter.fontMetrics(), 1.8 * self.width())
                painter.drawText(
                    QRectF(0, area.bottom() + 4, self.width(), 99), _WRAPPED, two_lines
                )
            area.setRight(words.left() - 6)
            if not result.cards:
                painter.setOpacity(0.25)
                _paint_cards(painter, area, (None,) * result.to_draw)
                painter.setOpacity(1)
                painter.setPen(theme.colour("muted"))
                painter.drawText(words, CENTRE, "No move yet")
            else:
                _paint_cards(painter, area, result.cards)
                _paint_verdict(painter, words, result)


def _paint_cards(painter: QPainter, area: QRectF, cards: tuple[str | None, ...]) -> None:
    """As large as fits, in two rows if that is much larger. An index is never covered."""

    def width_in(rows: int) -> float:
        across = -(-len(cards) // rows)
        return min(
            area.width() / across - 5, (area.height() / rows - 5) * CARD_ASPECT, theme.px(92)
        )

    rows = 2 if width_in(2) > 1.4 * width_in(1) else 1
    width, across = width_in(rows), -(-len(cards) // rows)
    height = width / CARD_ASPECT
    left = area.center().x() - across * (width + 5) / 2
    top = area.center().y() - rows * (height + 5) / 2 + 2
    for place, card in enumerate(cards):
        down, along = divmod(place, across)
        rect = QRectF(left + along * (width + 5), top + down * (height + 5), width, height)
        paint_card(painter, rect, card)


def _paint_verdict(painter: QPainter, area: QRectF, result: Laid) -> None:
    who, _, word, ink, story, *_ = result
    wide = QFontMetrics(slab(theme.px(32))).horizontalAdvance(word) > area.width()
    lines = (
        (who, body(theme.px(14)), "muted", -34),
        (word, slab(theme.px(22 if wide else 32)), ink, -2),
        (story, body(theme.px(15), True), "text", 30),
    )
    for text, font, colour, offset in lines:
        painter.setFont(font)
        painter.setPen(theme.colour(colour))
        fitted = (short_name if text is who else elided)(text, painter.fontMetrics(), area.width())
        painter.drawText(area.translated(0, theme.px(offset)), CENTRE, fitted)
