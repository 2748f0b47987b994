"""Figures that have to do with pictures: portraits, a handout, and the shade over a scene."""

from math import hypot

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from tablehand.art.avatars import paint_avatar
from tablehand.art.drawing import CREAM, box
from tablehand.art.flourishes import paint_seal
from tablehand.core.looks import Avatar
from tablehand.screen.paint.figures import Art, Figure

_MOUNT = 6


class Pictured(Figure, frozen=True, cache_hash=True):
    """The renderer hands it its picture, or None while that is on its way, or lost."""

    picture: str

    def draw_with(self, painter: QPainter, image: QImage | None) -> None:
        raise NotImplementedError


class Cameo(Pictured, frozen=True, cache_hash=True):
    avatar: Avatar

    def draw_with(self, painter: QPainter, image: QImage | None) -> None:
        rect = box(self.w, self.h)
        paint_avatar(painter, rect, self.avatar, image and _sized(painter, image, rect))


class Photo(Pictured, frozen=True, cache_hash=True):
    """Whole, as large as fits, in a thin mount."""

    def draw_with(self, painter: QPainter, image: QImage | None) -> None:
        if image:
            room = QSizeF(self.w - 2 * _MOUNT, self.h - 2 * _MOUNT)
            size = QSizeF(image.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
            rect = box(size.width(), size.height())
            painter.fillRect(rect.adjusted(-_MOUNT, -_MOUNT, _MOUNT, _MOUNT), QColor(CREAM))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(rect, _sized(painter, image, rect))


class Shade(Figure, frozen=True, cache_hash=True):
    """As large as the screen, so it has no image of its own."""

    colour: str
    depths: tuple[tuple[float, float], ...]  # how far down, and how opaque, each from 0 to 1

    def fill(self, painter: QPainter, rect: QRectF, opacity: float) -> None:
        def colour(depth: float) -> QColor:
            faded = QColor(self.colour)
            faded.setAlphaF(depth * opacity)
            return faded

        if len(self.depths) == 1:
            painter.fillRect(rect, colour(self.depths[0][1]))
        else:
            gradient = QLinearGradient(0, rect.top(), 0, rect.bottom())
            gradient.setStops([(at, colour(depth)) for at, depth in self.depths])
            painter.fillRect(rect, gradient)


def cameo(avatar: Avatar | None, h: float) -> Figure:
    """Without an avatar, the GM's."""
    return Cameo(h, h, avatar.portrait, avatar) if avatar else Art(h, h, paint_seal)


def _sized(painter: QPainter, image: QImage, rect: QRectF) -> QImage:
    """A painter shrinks by skipping pixels, which shimmers. QImage averages them."""
    to_device = painter.deviceTransform()
    width = max(1, round(rect.width() * hypot(to_device.m11(), to_device.m12())))
    if width >= image.width():
        return image
    return image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
