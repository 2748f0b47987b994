"""Turns frames into pixels at one size, drawing each figure once and copying it after that."""

from collections.abc import Mapping
from math import ceil, cos, radians, sin

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRegion

from tablehand.art.images import ImageCache, drawn
from tablehand.core.looks import BARE_FELT, Scenery
from tablehand.screen.felt import ground
from tablehand.screen.paint.figures import Art
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.pictured import Pictured, Shade
from tablehand.screen.paint.sprites import Sprite


def _turned(w: float, h: float, degrees: float) -> tuple[float, float]:
    """The upright box around a turned one."""
    along, across = abs(cos(radians(degrees))), abs(sin(radians(degrees)))
    return w * along + h * across, w * across + h * along


class Renderer:
    """Works in device pixels. `scale` is how many of them make a unit."""

    def __init__(self, size: QSize, scale: float, look: Look) -> None:
        self.size = size
        self.scale = scale
        self.look = look
        self.images = ImageCache(6 * size.width() * size.height() + (1 << 20))
        self._scenery = BARE_FELT
        self._pictures: Mapping[str, QImage] = {}
        self._ground: QImage | None = None
        self._boxes: dict[Sprite, QRect] = {}
        self._frame: list[tuple[Sprite, QRect]] = []

    def dress(self, scenery: Scenery, pictures: Mapping[str, QImage]) -> bool:
        """Takes the scene and the pictures that are ready. True if any of that is new."""
        if scenery == self._scenery and pictures is self._pictures:
            return False
        before = self._scenery.backdrop, self._stamp(self._scenery.picture)
        self._scenery, self._pictures = scenery, pictures
        if before != (scenery.backdrop, self._stamp(scenery.picture)):
            self._ground = None
        return True

    def _stamp(self, picture: str) -> int:
        return self._pictures[picture].cacheKey() if picture in self._pictures else 0

    def advance(self, frame: list[Sprite]) -> list[QRect]:
        """Takes the next frame, and returns the boxes in which it differs from the last."""
        old = self._boxes
        self._frame = [(s, old[s] if s in old else self._box(s)) for s in frame]
        new = self._boxes = dict(self._frame)
        return [old[s] if s in old else new[s] for s in old.keys() ^ new.keys()]

    def paint(self, painter: QPainter, region: QRegion | None = None) -> None:
        """Paints the frame. A region names the part that the painter is clipped to."""
        if self._ground is None:
            picture = self._pictures.get(self._scenery.picture)
            self._ground = ground(self.size, self.look, self._scenery, picture)
        painter.drawImage(0, 0, self._ground)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for sprite, box in self._frame:
            if region is None or region.intersects(box):
                self._paint(painter, sprite, box)

    def _extent(self, sprite: Sprite) -> tuple[int, int]:
        figure, scale = sprite.figure, self.scale * sprite.size
        w, h = _turned(figure.w, figure.h, sprite.turn)
        return ceil((w + 2 * figure.bleed) * scale) + 2, ceil((h + 2 * figure.bleed) * scale) + 2

    def _box(self, sprite: Sprite) -> QRect:
        w, h = self._extent(sprite)
        if _bent(sprite):
            across, down = _turned(*_stretched(sprite, w, h), sprite.spin)
            w, h = ceil(across) + 4, ceil(down) + 4
        return QRect(
            round(sprite.x * self.scale - w / 2), round(sprite.y * self.scale - h / 2), w, h
        )

    def _paint(self, painter: QPainter, sprite: Sprite, box: QRect) -> None:
        figure = sprite.figure
        if isinstance(figure, Shade):
            figure.fill(painter, QRectF(QPointF(), self.size.toSizeF()), sprite.opacity)
            return
        stamp = self._stamp(figure.picture) if isinstance(figure, Pictured) else 0
        key = (figure, sprite.size, sprite.turn, stamp)
        image = self.images.get(key, lambda: self._draw(sprite))
        if sprite.opacity == 1 and not _bent(sprite):
            painter.drawImage(box.topLeft(), image)
            return
        painter.save()
        painter.setOpacity(sprite.opacity)
        if _bent(sprite):
            w, h = _stretched(sprite, image.width(), image.height())
            painter.translate(QPointF(sprite.x, sprite.y) * self.scale)
            painter.rotate(sprite.spin)
            painter.drawImage(QRectF(-w / 2, -h / 2, w, h), image)
        else:
            painter.drawImage(box.topLeft(), image)
        painter.restore()

    def _draw(self, sprite: Sprite) -> QImage:
        figure, scale = sprite.figure, self.scale * sprite.size
        w, h = self._extent(sprite)

        def draw(painter: QPainter) -> None:
            painter.translate(w / 2, h / 2)
            painter.rotate(sprite.turn)
            painter.scale(scale, scale)
            if isinstance(figure, Pictured):
                figure.draw_with(painter, self._pictures.get(figure.picture))
            else:
                figure.draw(painter)

        image = drawn(w, h, draw)
        if isinstance(figure, Art) and figure.shadow:
            _cast_shadow(image, figure.shadow, figure.bleed * scale)
        return image


def _bent(sprite: Sprite) -> bool:
    return sprite.zoom != 1 or sprite.squash != 1 or sprite.spin != 0


def _stretched(sprite: Sprite, w: float, h: float) -> tuple[float, float]:
    """A squash narrows the figure across its own width, whichever way it is turned."""
    w, h = w * sprite.zoom, h * sprite.zoom
    sideways = 45 < sprite.turn % 180 < 135
    return (w, h * sprite.squash) if sideways else (w * sprite.squash, h)


def _cast_shadow(image: QImage, colour: str, reach: float) -> None:
    """Shrinking the silhouette and stretching it back blurs it cheaply."""
    small = image.scaled(
        (image.size() / max(1, reach / 2.6)).expandedTo(QSize(1, 1)),
        mode=Qt.TransformationMode.SmoothTransformation,
    )
    with QPainter(small) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(small.rect(), QColor(colour))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
        painter.drawImage(image.rect().translated(QPoint(0, round(reach * 0.35))), small)
