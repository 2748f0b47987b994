"""The drawn recap as a widget, which is as tall as its width makes it."""

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablehand.art.pictures import Pictures
from tablehand.recap.chat import as_text
from tablehand.recap.data import Recap
from tablehand.recap.picture import PORTRAIT_SIDE, SCENE_SIDE
from tablehand.recap.poster.page import NARROWEST, lay_out
from tablehand.recap.poster.strip import Inks, Strip
from tablehand.widgets.theme import theme


class RecapView(QWidget):
    def __init__(self, pictures: Pictures) -> None:
        super().__init__()
        self._pictures, self._portraits = pictures, QObject(self)  # an owner keeps one size
        pictures.ready.connect(self.update)
        self._recap: Recap | None = None
        self._strips: list[Strip] = []
        self._scale = 1.0
        self.story_top = 0  # where the banner ends
        self._made_for: object = None
        self.setAccessibleName("The session's recap")

    def present(self, recap: Recap) -> None:
        self._recap, self._made_for = recap, None
        self._pictures.keep(self, recap.scene_pictures, SCENE_SIDE)
        self._pictures.keep(self._portraits, recap.portraits, PORTRAIT_SIDE)
        self.setAccessibleDescription(as_text(recap))
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.PaletteChange):
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = QRectF(event.rect())
        with QPainter(self) as painter:
            painter.scale(self._scale, self._scale)
            top = 0.0
            for strip in self._strips:
                if shown.top() / self._scale - strip.height <= top <= shown.bottom() / self._scale:
                    strip.paint(painter, top, self._pictures.image)
                top += strip.height

    def _lay_out(self) -> None:
        wanted = (self.width(), theme.colours, theme.scale)
        if self._recap is None or wanted == self._made_for:
            return
        self._made_for = wanted
        self._scale = min(theme.scale, max(self.width(), 1) / NARROWEST)
        inks = Inks(*(getattr(theme.colours, name) for name in Inks._fields))
        sections = lay_out(self._recap, max(self.width() / self._scale, NARROWEST), inks)
        self._strips = [strip for section in sections for strip in section]
        self.story_top = round(sum(strip.height for strip in sections[0]) * self._scale)
        self.setMinimumHeight(round(sum(strip.height for strip in self._strips) * self._scale) + 8)
        self.update()
