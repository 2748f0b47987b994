"""The latest move, with its cards and its verdict."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from tablehand.art.cards import CARD_ASPECT, paint_card
from tablehand.art.fonts import body, slab
from tablehand.core.cards import names, spoken
from tablehand.core.text import listed
from tablehand.game.table import Table
from tablehand.mechanics.decks.state import Decks, Move
from tablehand.mechanics.decks.words import move_text, verdict
from tablehand.widgets.text import CENTRE, elided, short_name, tip
from tablehand.widgets.theme import theme

_WRAPPED = Qt.TextFlag.TextWordWrap.value | Qt.AlignmentFlag.AlignHCenter.value


class MoveResult(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Move | None, str, str] = (None, "", "")
        self.setAccessibleName("No move yet")

    def show_move(self, table: Table) -> None:
        move, who, text = table.of(Decks).move, "", ""
        if move:
            who = table.seat(move.seat).called
            text = move_text(table.house, move)
        if (move, who, text) != self._shown:
            self._shown = (move, who, text)
            said = "No move yet"
            if move:
                parts = (
                    who,
                    listed(map(spoken, move.cards)),
                    *verdict(move),
                    text,
                )
                said = ". ".join(filter(None, parts))
            self.setAccessibleName(said)
            self.setToolTip(tip(text))
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(190) + 40, theme.px(120))

    def paintEvent(self, event: QPaintEvent) -> None:
        move, who, text = self._shown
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
            if move is None:
                painter.setOpacity(0.25)
                _paint_cards(painter, area, (None,) * 3)
                painter.setOpacity(1)
                painter.setPen(theme.colour("muted"))
                painter.drawText(words, CENTRE, "No move yet")
            else:
                _paint_cards(painter, area, names(move.cards) or (None,) * move.size)
                _paint_verdict(painter, words, move, who)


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


def _paint_verdict(painter: QPainter, area: QRectF, move: Move, who: str) -> None:
    word, story = verdict(move)
    lines = (
        (who, body(theme.px(14)), "muted", -34),
        (word, slab(theme.px(32)), "good" if move.clean else "bad", -2),
        (story, body(theme.px(15), True), "text", 30),
    )
    for text, font, colour, offset in lines:
        painter.setFont(font)
        painter.setPen(theme.colour(colour))
        fitted = (short_name if text is who else elided)(text, painter.fontMetrics(), area.width())
        painter.drawText(area.translated(0, theme.px(offset)), CENTRE, fitted)
