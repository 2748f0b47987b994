"""The games to start from: those that come with the app, and then one of the GM's own."""

from collections.abc import Mapping

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tablehand.art.fonts import body
from tablehand.games.game import Game, shipped_games
from tablehand.gm.parts import WholeMechanic
from tablehand.shell.welcome.pieces import GameCard, card_of, paint_fan, paint_ground
from tablehand.widgets.buttons import ENTER, paint_focus
from tablehand.widgets.text import CENTRE, LEFT, elided, key_name, tip
from tablehand.widgets.theme import theme

_Index = QModelIndex | QPersistentModelIndex
# One for each game that comes with the app. None is a key that edits the names, on any system.
GAME_KEYS = tuple(f"Ctrl+{each}" for each in "1234567890GJT")


class GameList(QListWidget):
    """A click leaves the keyboard with the names."""

    chosen = Signal()  # to be started now

    def __init__(self, catalogue: Mapping[str, WholeMechanic]) -> None:
        super().__init__()
        self._catalogue = catalogue
        self.cards: list[GameCard] = []
        self.setAccessibleName("Games")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStyleSheet("QListWidget { background: transparent; border: none; }")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setItemDelegate(_GameTiles(self))
        for game in shipped_games(catalogue):
            self._add(card_of(catalogue, game))
        self._shipped, self._lent = self.count(), False
        self.setCurrentRow(0)

    @property
    def card(self) -> GameCard:
        return self.cards[self.currentRow()]

    @property
    def on_own(self) -> bool:
        return self.currentRow() >= self._shipped

    def step(self, by: int) -> None:
        self.setCurrentRow((self.currentRow() + by) % self.count())

    def key_of(self, place: int) -> str:
        return GAME_KEYS[place] if place < min(self._shipped, len(GAME_KEYS)) else ""

    def offer(self, game: Game, source: str) -> None:
        """Selects it, in place of the last one that was offered."""
        self._add(card_of(self._catalogue, game._replace(key=""), source), own=True)
        self._lent = not game.key
        self._fit()
        self.setCurrentRow(self._shipped)

    def withdraw(self) -> None:
        """Takes back another campaign's rules. A game file stays on offer."""
        if self._lent:
            self._lent = False
            if self.on_own:
                self.setCurrentRow(0)
            self.takeItem(self._shipped)
            self.cards.pop()

    def _add(self, card: GameCard, own: bool = False) -> None:
        if own and self.count() > self._shipped:
            self.cards[-1] = card
        else:
            self.cards.append(card)
            self.addItem(QListWidgetItem())
        item, said = self.item(self.count() - 1), f"{card.keeps}. {card.whose}."
        item.setText(card.game.name)
        item.setToolTip(tip(said))
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, said)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """Whether it scrolls is worked out ahead, or the bar's coming would change the tiles."""
        across = max(1, self.width() // theme.px(270))
        down = self.height() // -(-(self._shipped + 1) // across)
        least, policy = theme.px(42), Qt.ScrollBarPolicy
        scrolls = down < least
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        room = self.width() - 2 - scrolls * self.verticalScrollBar().sizeHint().width()
        self.setGridSize(QSize(room // across, min(max(down, least), theme.px(96))))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        last = self.visualItemRect(self.item(self.count() - 1))
        free = QRectF(last.translated(last.width(), 0)).adjusted(1, 2, -5, -2)
        if self.count() == self._shipped and free.right() < self.viewport().width():
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.colour("line"), 1.5, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(free, 8, 8)
                painter.setPen(theme.colour("muted"))
                painter.setFont(body(theme.px(13)))
                painter.drawText(free, CENTRE, "Or drop a game file here")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.chosen.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self.setCurrentRow(index.row())
            self.chosen.emit()


class _GameTiles(QStyledItemDelegate):
    def __init__(self, games: GameList) -> None:
        super().__init__(games)
        self._games = games

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._games.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        card, on = self._games.cards[index.row()], index.row() == self._games.currentRow()
        rect = QRectF(option.rect).adjusted(1, 2, -5, -2)
        hover = option.state & QStyle.StateFlag.State_MouseOver
        outline = QPainterPath()
        outline.addRoundedRect(rect, 8, 8)
        well = QRectF(rect.x(), rect.y(), round(min(rect.height() * 1.5, theme.px(88))), 0)
        well.setBottom(rect.bottom())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(outline, theme.colour("chosen" if on else "raised" if hover else "panel"))
        painter.setClipPath(outline)
        _paint_well(painter, well, card)
        if key := self._games.key_of(index.row()):
            _paint_key(painter, well, key_name(key))
        painter.setClipping(False)
        painter.strokePath(outline, QPen(theme.colour("gold" if on else "line"), 3 if on else 1))
        _paint_words(painter, rect.adjusted(well.width() + 10, 0, -6, 0), card)
        if on and self._games.hasFocus():
            paint_focus(painter, rect.adjusted(-1, -1, 1, 1))
        painter.restore()


def _paint_well(painter: QPainter, well: QRectF, card: GameCard) -> None:
    paint_ground(painter, well, card.backdrop)
    first, *others = card.pieces
    marks = [*first]
    if others:  # there is room for about three
        middle = [each[len(each) // 2] for each in others if each]
        marks = [middle[0], first[0], middle[1]] if middle[1:] else [*middle, *first[-2:]]
    side = min(well.height() * 0.72, well.width() * 0.5)
    room = QRectF(0, 0, well.width() - 14, side)
    room.moveCenter(well.center())
    paint_fan(painter, room, marks)


def _paint_key(painter: QPainter, well: QRectF, key: str) -> None:
    """On the picture, which is dark in either theme, so that the words keep their room."""
    painter.setFont(body(theme.px(12), True))
    metrics = painter.fontMetrics()
    plate = QRectF(0, 0, metrics.horizontalAdvance(key) + 12, metrics.height())
    plate.moveBottomLeft(well.bottomLeft())
    outline = QPainterPath()
    outline.addRoundedRect(plate.adjusted(-6, 0, 0, 6), 5, 5)
    painter.fillPath(outline, QColor(0, 0, 0, 200))
    painter.setPen(Qt.GlobalColor.white)
    painter.drawText(plate.translated(1, -1), CENTRE, key)


def _paint_words(painter: QPainter, rect: QRectF, card: GameCard) -> None:
    """A low tile leaves what it keeps to its tooltip."""
    small, step = body(theme.px(13)), theme.px(16)
    painter.setFont(small)
    keeps = [card.keeps] if rect.height() >= theme.px(54) else []
    if rect.height() >= theme.px(68):
        words, fits = card.keeps.split(" "), painter.fontMetrics().horizontalAdvance
        cut = next(
            (n for n in range(len(words), 0, -1) if fits(" ".join(words[:n])) < rect.width()), 1
        )
        keeps = [each for each in (" ".join(words[:cut]), " ".join(words[cut:])) if each]
    lines = [
        (card.game.name, body(theme.px(16, 15), True), "text", theme.px(19)),
        *((each, small, "muted", step) for each in keeps),
        (card.whose, small, "gold", step),
    ]
    y = rect.center().y() - sum(line[3] for line in lines) / 2
    for text, font, colour, height in lines:
        painter.setFont(font)
        painter.setPen(theme.colour(colour))
        said = elided(text, painter.fontMetrics(), rect.width())
        painter.drawText(QRectF(rect.x(), y - 3, rect.width(), height + 6), LEFT, said)
        y += height
