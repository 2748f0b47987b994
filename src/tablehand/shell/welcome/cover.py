"""The drawings on the welcome page."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCheckBox, QLabel, QSizePolicy

from tablehand.art.flourishes import paint_rule, paint_sunburst
from tablehand.art.fonts import body, slab
from tablehand.catalogue import MOTTO
from tablehand.gm.parts import WholeMechanic
from tablehand.screen.felt import felt
from tablehand.screen.paint.look import Look
from tablehand.screen.parts import ScreenCatalogue
from tablehand.widgets.buttons import paint_focus
from tablehand.widgets.marks import paint_marks
from tablehand.widgets.text import CENTRE, LEFT
from tablehand.widgets.theme import theme

_WIDTH, _HEIGHT = 360, 560  # of the cover's drawing, which is scaled to fit


class Cover(QLabel):
    """Each mechanic's pieces on the cloth, under the app's name."""

    def __init__(self, catalogue: ScreenCatalogue) -> None:
        super().__init__()
        self._catalogue = catalogue
        self.setAccessibleName("Tablehand")
        self.setFixedWidth(_WIDTH)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = Look()
        ink = look.theme
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), felt(self.size() * self.devicePixelRatioF(), look))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(QPen(QColor(ink.edge), 1.5))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(12, 12, -12, -12), 10, 10)
            painter.translate(self.width() / 2, self.height() / 2)
            scale = min(1, self.height() / _HEIGHT)
            painter.scale(scale, scale)
            painter.setOpacity(0.3)
            paint_sunburst(painter, QRectF(-160, -165, 320, 320), ink.trim)
            painter.setOpacity(1)
            painter.setFont(slab(50))
            for drop, colour in ((3, ink.relief), (0, ink.gold)):
                painter.setPen(QColor(colour))
                painter.drawText(QRectF(-180, -245 + drop, 360, 70), CENTRE, "Tablehand")
            paint_rule(painter, QRectF(-120, -176, 240, 15), ink.trim)
            for mechanic in self._catalogue.values():
                mechanic.screen.paint_cover(painter)
            painter.setFont(body(18))
            painter.setPen(QColor(ink.plain))
            painter.drawText(QRectF(-180, 190, 360, 60), CENTRE, MOTTO)


class Tile(QCheckBox):
    """A tick box for a mechanic, with its props drawn on it."""

    def __init__(self, mechanic: WholeMechanic) -> None:
        super().__init__(mechanic.title)
        self._marks, self._gist = mechanic.screen.emblem, mechanic.words.gist
        self.setAccessibleName(self.text())
        self.setAccessibleDescription(self._gist)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setChecked(True)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(176), theme.px(106))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, on, px = QRectF(self.rect()), self.isChecked(), theme.px
        inside = rect.adjusted(px(12), px(11), -px(10), -px(8))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colour("gold" if on else "line"))
            painter.setBrush(theme.colour("chosen" if on else "panel"))
            painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            _paint_tick(painter, QRectF(inside.right() - px(20), inside.top(), px(20), px(20)), on)
            painter.setFont(slab(px(17)))
            painter.setPen(theme.colour("text" if on else "muted"))
            painter.drawText(inside.adjusted(0, px(44), 0, -px(18)), LEFT, self.text())
            painter.setFont(body(px(13)))
            painter.setPen(theme.colour("muted"))
            painter.drawText(inside.adjusted(0, px(68), px(8), 0), LEFT, self._gist)
            if self.hasFocus():
                paint_focus(painter, rect)
            painter.setOpacity(1 if on else 0.35)
            paint_marks(painter, QRectF(inside.x(), inside.y(), px(124), px(40)), self._marks)


def _paint_tick(painter: QPainter, box: QRectF, on: bool) -> None:
    painter.setPen(theme.colour("gold" if on else "muted"))
    painter.setBrush(theme.colour("accent" if on else "window"))
    painter.drawRoundedRect(box, 5, 5)
    if on:
        corners = ((0.24, 0.53), (0.43, 0.72), (0.77, 0.3))
        painter.setPen(QPen(theme.colour("on_accent"), box.width() / 8))
        painter.drawPolyline([box.topLeft() + QPointF(x, y) * box.width() for x, y in corners])
