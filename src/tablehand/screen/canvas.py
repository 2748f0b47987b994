"""A widget that shows a Playback, and repaints only what has moved."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from tablehand.screen.playback import Playback
from tablehand.screen.renderer import Renderer

# Past this many boxes, one box around them all is quicker to paint than their outline.
_MOST_BOXES = 48


class Canvas(QWidget):
    def __init__(self, playback: Playback, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._playback = playback
        self._renderer: Renderer | None = None
        self._blank = playback.blank
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        playback.changed.connect(self._follow)

    def _picture(self) -> QRect:
        """Where the table's picture goes, in device pixels: as large as fits, and centred."""
        room = self.size() * self.devicePixelRatioF()
        size = room
        if self.size() != self._playback.screen_size:
            size = self._playback.screen_size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        spare = room - size
        return QRect(QPoint(spare.width() // 2, spare.height() // 2), size.expandedTo(QSize(1, 1)))

    def _to_widget(self, picture: QRect) -> QTransform:
        shrink = 1 / self.devicePixelRatioF()
        return QTransform.fromScale(shrink, shrink).translate(picture.x(), picture.y())

    def _renderer_for(self, size: QSize) -> Renderer:
        """The renderer in use if it still suits, or else a new one holding the current frame."""
        playback, old = self._playback, self._renderer
        scale = size.width() / playback.tableau.layout.w
        if old and (old.size, old.scale, old.look) == (size, scale, playback.look):
            return old
        self._renderer = Renderer(size, scale, playback.look)
        self._renderer.dress(playback.scenery, playback.images)
        self._renderer.advance(playback.frame)
        return self._renderer

    def _follow(self) -> None:
        was_blank, self._blank = self._blank, self._playback.blank
        if not self.isVisible():
            self._renderer = None
            return
        if was_blank != self._blank:
            self.update()
        if self._blank:
            return
        picture, old = self._picture(), self._renderer
        renderer = self._renderer_for(picture.size())
        if renderer is not old:
            self.update()
            return
        boxes = renderer.advance(self._playback.frame)
        if renderer.dress(self._playback.scenery, self._playback.images):
            self.update()
            return
        to_widget = self._to_widget(picture)
        dirty = QRegion()
        for box in boxes:
            dirty += to_widget.mapRect(box).adjusted(-1, -1, 1, 1)
        if dirty.rectCount() > _MOST_BOXES:
            dirty = QRegion(dirty.boundingRect())
        self.update(dirty)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self._picture()
        to_widget = self._to_widget(picture)
        with QPainter(self) as painter:
            if self._playback.blank or to_widget.mapRect(picture) != self.rect():
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
                if self._playback.blank:
                    return
                painter.setClipRect(to_widget.mapRect(QRect(QPoint(), picture.size())))
            painter.setTransform(to_widget)
            region = to_widget.inverted()[0].map(event.region())
            self._renderer_for(picture.size()).paint(painter, region)

    def hideEvent(self, event: QHideEvent) -> None:
        self._renderer = None
