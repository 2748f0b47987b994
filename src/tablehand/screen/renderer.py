"""Turns frames into pixels at one size, drawing each figure once and copying it after that."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil, cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from tablehand.art.images import ImageCache, drawn
from tablehand.core.looks import BARE_FELT, Scenery
from tablehand.screen.felt import ground
from tablehand.screen.paint.boxes import Box, merged
from tablehand.screen.paint.figures import Art, Figure, Panel, Words
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.pictured import Pictured, Shade
from tablehand.screen.paint.sprites import Sprite

_PROPS_TO_A_SCREEN = 36
_WIDEST_NAME = 400  # units; a longer line is a headline or the like
_CORNER = QPoint()
_SMOOTH = QPainter.RenderHint.SmoothPixmapTransform


def _turned(w: float, h: float, degrees: float) -> tuple[float, float]:
    """The upright box around a turned one."""
    along, across = abs(cos(radians(degrees))), abs(sin(radians(degrees)))
    return w * along + h * across, w * across + h * along


@lru_cache(maxsize=1024)
def _extent(figure: Figure, scale: float, turn: float) -> tuple[int, int]:
    """The size of a figure's image."""
    w, h = _turned(figure.w, figure.h, turn)
    return ceil((w + 2 * figure.bleed) * scale) + 2, ceil((h + 2 * figure.bleed) * scale) + 2


class _Layer(NamedTuple):
    sprites: Sequence[Sprite] = ()  # from back to front
    boxes: Mapping[Sprite, Box] = {}

    def differences(self, other: "_Layer") -> list[Box]:
        ours, theirs = self.boxes, other.boxes
        return [ours.get(sprite) or theirs[sprite] for sprite in ours.keys() ^ theirs.keys()]


class Renderer:
    """Works in device pixels. `scale` is how many of them make a unit."""

    def __init__(self, size: QSize, scale: float, look: Look) -> None:
        self.size = size
        self.scale = scale
        self.look = look
        pixels = size.width() * size.height()
        self.images = ImageCache(6 * pixels + (1 << 20))
        # Apart, or cards and headlines would push out the plaques, which every event needs again.
        self.props = ImageCache(5 * pixels + (1 << 18))
        self._smallest_prop = pixels / _PROPS_TO_A_SCREEN / scale**2
        self._whole: Box = (0, 0, size.width(), size.height())
        self._scenery = BARE_FELT
        self._pictures: Mapping[str, QImage] = {}
        self._ground: QImage | None = None
        self._steady = self._moving = _Layer()
        # The ground with steady sprites on it, and which. It outlasts a rest, for the next event.
        self._floor: QImage | None = None
        self._laid = _Layer()

    def dress(self, scenery: Scenery, pictures: Mapping[str, QImage]) -> bool:
        """Takes the scene and the pictures that are ready. True if any of that is new."""
        if scenery == self._scenery and pictures is self._pictures:
            return False
        before = self._scenery.backdrop, self._stamp(self._scenery.picture)
        self._scenery, self._pictures = scenery, pictures
        if before != (scenery.backdrop, self._stamp(scenery.picture)):
            self._ground = None
        self._floor = None
        return True

    def _stamp(self, picture: str) -> int:
        return self._pictures[picture].cacheKey() if picture in self._pictures else 0

    def advance(self, frame: list[Sprite], steady: Sequence[Sprite] = ()) -> list[Box]:
        """Takes the next frame, and returns the boxes in which it differs from the last.

        `steady` are its first sprites, if those are worth keeping as one image.
        """
        old, self._moving = self._moving, self._layer(frame[len(steady) :], self._moving)
        boxes = self._moving.differences(old)
        if steady is not self._steady.sprites:
            old, self._steady = self._steady, self._layer(steady, self._laid)
            boxes += self._steady.differences(old)
        return boxes

    def paint(self, painter: QPainter, within: Box | None = None) -> None:
        """Paints the frame, or at least the part of it that the painter is clipped to."""
        if self._ground is None:
            picture = self._pictures.get(self._scenery.picture)
            self._ground = ground(self.size, self.look, self._scenery, picture)
        under = self._laid_on(self._ground) if self._steady.sprites else self._ground
        self._paint_over(painter, under, self._moving, within or self._whole)

    def _layer(self, sprites: Sequence[Sprite], like: _Layer) -> _Layer:
        known = like.boxes
        return _Layer(sprites, {each: known.get(each) or self._box(each) for each in sprites})

    def _laid_on(self, bare: QImage) -> QImage:
        """The floor, brought up to date where the steady sprites have changed."""
        if self._floor is None:
            self._floor, stale = QImage(self.size, bare.format()), [self._whole]
        elif self._laid is self._steady:
            return self._floor
        else:
            stale = merged(self._steady.differences(self._laid))
        with QPainter(self._floor) as painter:
            for box in stale:
                left, top, right, bottom = box
                painter.setClipRect(left, top, right - left, bottom - top)
                self._paint_over(painter, bare, self._steady, box)
        self._laid = self._steady
        return self._floor

    def _paint_over(self, painter: QPainter, under: QImage, layer: _Layer, within: Box) -> None:
        painter.drawImage(_CORNER, under)
        painter.setRenderHint(_SMOOTH)
        (sprites, boxes), (x1, y1, x2, y2) = layer, within
        for sprite in sprites:
            left, top, right, bottom = boxes[sprite]
            if top < y2 and bottom > y1 and left < x2 and right > x1:
                self._paint(painter, sprite, left, top)

    def _box(self, sprite: Sprite) -> Box:
        scale = self.scale
        w, h = _extent(sprite.figure, scale * sprite.size, sprite.turn)
        if _bent(sprite):
            across, down = _turned(*_stretched(sprite, w, h), sprite.spin)
            w, h = ceil(across) + 4, ceil(down) + 4
        left, top = round(sprite.x * scale - w / 2), round(sprite.y * scale - h / 2)
        return left, top, left + w, top + h

    def _paint(self, painter: QPainter, sprite: Sprite, left: int, top: int) -> None:
        figure, opacity = sprite.figure, sprite.opacity
        if isinstance(figure, Shade):
            figure.fill(painter, QRectF(*self._whole), opacity)
            return
        stamp = self._stamp(figure.picture) if isinstance(figure, Pictured) else 0
        key = (figure, sprite.size, sprite.turn, stamp)
        image = self._cache_for(figure).get(key, lambda: self._draw(sprite))
        if opacity != 1:
            painter.setOpacity(opacity)
        if not _bent(sprite):
            painter.drawImage(left, top, image)
        else:
            w, h = _stretched(sprite, *_extent(figure, self.scale * sprite.size, sprite.turn))
            x, y = sprite.x * self.scale, sprite.y * self.scale
            if sprite.spin:
                painter.save()
                painter.translate(x, y)
                painter.rotate(sprite.spin)
                painter.drawImage(QRectF(-w / 2, -h / 2, w, h), image)
                painter.restore()
            else:
                painter.drawImage(QRectF(x - w / 2, y - h / 2, w, h), image)
        if opacity != 1:
            painter.setOpacity(1)

    def _cache_for(self, figure: Figure) -> ImageCache:
        if isinstance(figure, Words) and figure.w > _WIDEST_NAME:
            return self.props
        large = figure.w * figure.h > self._smallest_prop and not isinstance(figure, Panel)
        return self.props if large else self.images

    def _draw(self, sprite: Sprite) -> QImage:
        figure, scale = sprite.figure, self.scale * sprite.size
        w, h = _extent(figure, scale, sprite.turn)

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
