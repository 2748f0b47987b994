"""The picture on the welcome page, which follows the game that is picked."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from tablehand.art.drawing import blend
from tablehand.art.flourishes import paint_rule, paint_sunburst
from tablehand.art.fonts import body, slab
from tablehand.catalogue import MOTTO
from tablehand.game.house import standard_house
from tablehand.gm.parts import WholeMechanic
from tablehand.screen.paint.look import Look
from tablehand.shell.welcome.pieces import GameCard, paint_fan, paint_ground
from tablehand.widgets.text import CENTRE

_WIDTH, _HEIGHT = 360, 760  # of the cover's drawing, which is scaled to fit
_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


class Cover(QLabel):
    """The game's pieces in its sample's landscape, under the app's name."""

    def __init__(self, catalogue: Mapping[str, WholeMechanic]) -> None:
        super().__init__()
        self._catalogue = catalogue
        self.card: GameCard | None = None
        self.setAccessibleName("Tablehand")
        self.setFixedWidth(300)

    def show_game(self, card: GameCard) -> None:
        self.card = card
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (card := self.card):
            return
        ink, rect = Look().theme, QRectF(self.rect())
        with QPainter(self) as painter:
            paint_ground(painter, rect, card.backdrop)
            if card.backdrop != "felt":
                shades = ("#c0000000", "#50000000", "#18000000", "#70000000", "#e0000000")
                painter.fillRect(rect, blend(0, 0, 0, rect.height(), *shades, "#f0000000"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(QPen(QColor(ink.edge), 1.5))
            painter.drawRoundedRect(rect.adjusted(10, 10, -10, -10), 10, 10)
            painter.translate(rect.center())
            scale = min(rect.width() / _WIDTH, rect.height() / _HEIGHT)
            painter.scale(scale, scale)
            if card.backdrop == "felt":
                painter.setOpacity(0.3)
                paint_sunburst(painter, QRectF(-160, -175, 320, 320), ink.trim)
                painter.setOpacity(1)
            painter.setFont(slab(50))
            for drop, colour in ((3, ink.relief), (0, ink.gold)):
                painter.setPen(QColor(colour))
                painter.drawText(QRectF(-180, -350 + drop, 360, 70), CENTRE, "Tablehand")
            painter.setFont(body(18))
            painter.setPen(QColor(ink.plain))
            painter.drawText(QRectF(-180, -282, 360, 56), CENTRE, MOTTO)
            self._paint_pieces(painter, card)
            paint_rule(painter, QRectF(-120, 178, 240, 15), ink.trim)
            room = QRectF(-145, 200, 290, 175)
            for words, font, colour in (
                (card.game.name, slab(26), ink.gold),
                (card.keeps, body(18), ink.plain),
                (card.whose, body(18, True), ink.plain),
            ):
                painter.setFont(font)
                painter.setPen(QColor(colour))
                room.setTop(
                    min(room.bottom(), painter.drawText(room, _WRAPPED, words).bottom() + 6)
                )

    def _paint_pieces(self, painter: QPainter, card: GameCard) -> None:
        mechanics = card.game.house.mechanics
        if mechanics == standard_house(self._catalogue).mechanics:  # drawn to fit together
            painter.save()
            painter.scale(0.94, 0.94)
            for key in mechanics:
                self._catalogue[key].screen.paint_cover(painter)
            painter.restore()
            return
        first, *others = card.pieces
        behind = [mark for marks in others for mark in marks]
        if behind:
            paint_fan(painter, QRectF(-125, -150, 250, 165), behind)
        side = 125 if behind or len(first) > 3 else 145
        paint_fan(painter, QRectF(-145, 5 if behind else -70, 290, side), first)
