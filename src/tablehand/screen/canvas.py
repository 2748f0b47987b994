"""A widget that shows a Playback, and repaints only what has moved."""

from math import ceil, floor

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from tablehand.screen.paint.boxes import Box, joined
from tablehand.screen.playback import Playback
from tablehand.screen.renderer import Renderer


class _Mount:
    """Where the table's picture goes in a widget: as large as fits, and centred."""

    def __init__(self, widget: QSize, ratio: float, screen: QSize) -> None:
        self.made_for = (widget, ratio, screen)
        room = widget * ratio
        size = room if widget == screen else screen.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        spare = room - size
        self.size = size.expandedTo(QSize(1, 1))  # in device pixels
        self._left, self._top, self._ratio = spare.width() // 2, spare.height() // 2, ratio
        self.to_widget = QTransform.fromScale(1 / ratio, 1 / ratio).translate(self._left, self._top)
        self.plain = self.to_widget.isIdentity()
        self.rect = self.to_widget.mapRect(QRect(QPoint(), self.size))
        self.fills = self.rect == QRect(QPoint(), widget)

    def around(self, box: Box) -> tuple[int, int, int, int]:
        """The widget's x, y, width and height that hold a box of the picture."""
        left, top, right, bottom = box
        x, y, ratio = self._left, self._top, self._ratio
        left, top = floor((left + x) / ratio) - 1, floor((top + y) / ratio) - 1
        return left, top, ceil((right + x) / ratio) + 1 - left, ceil((bottom + y) / ratio) + 1 - top

    def behind(self, rect: QRect) -> Box:
        """The box of the picture that holds a part of the widget."""
        x, y, ratio = self._left, self._top, self._ratio
        left, top = rect.x() * ratio - x, rect.y() * ratio - y
        right, bottom = left + rect.width() * ratio, top + rect.height() * ratio
        return floor(left) - 1, floor(top) - 1, ceil(right) + 1, ceil(bottom) + 1


class Canvas(QWidget):
    def __init__(self, playback: Playback, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._playback = playback
        self._mount: _Mount | None = None
        self._renderer: Renderer | None = None
        self._blank = playback.blank
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        playback.changed.connect(self._follow)

    def _mounted(self) -> _Mount:
        now = (self.size(), self.devicePixelRatioF(), self._playback.screen_size)
        if self._mount is None or self._mount.made_for != now:
            self._mount = _Mount(*now)
        return self._mount

    def _renderer_for(self, size: QSize) -> Renderer:
        """The renderer in use if it still suits, or else a new one holding the current frame."""
        playback, old = self._playback, self._renderer
        scale = size.width() / playback.tableau.layout.w
        if old and (old.size, old.scale, old.look) == (size, scale, playback.look):
            return old
        self._renderer = Renderer(size, scale, playback.look)
        self._renderer.dress(playback.scenery, playback.images)
        self._renderer.advance(playback.frame, playback.steady)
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
        mount, old = self._mounted(), self._renderer
        renderer = self._renderer_for(mount.size)
        if renderer is not old:
            self.update()
            return
        boxes = renderer.advance(self._playback.frame, self._playback.steady)
        if renderer.dress(self._playback.scenery, self._playback.images):
            self.update()
            return
        for box in joined(boxes):
            self.update(*mount.around(box))

    def paintEvent(self, event: QPaintEvent) -> None:
        mount = self._mounted()
        with QPainter(self) as painter:
            if self._playback.blank or not mount.fills:
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
                if self._playback.blank:
                    return
                painter.setClipRect(mount.rect)
            if not mount.plain:
                painter.setTransform(mount.to_widget)
            self._renderer_for(mount.size).paint(painter, mount.behind(event.rect()))

    def hideEvent(self, event: QHideEvent) -> None:
        self._renderer = None
