"""What lies under everything: the cloth, or a scene and its shade."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient

from tablehand.core.looks import Scenery
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.pictured import Shade
from tablehand.screen.paint.sprites import Sprite

_WEAVE = 32


def ground(size: QSize, look: Look, scenery: Scenery, picture: QImage | None) -> QImage:
    """A picture fills the screen, and loses what sticks out."""
    if picture is None and scenery.backdrop == "felt":
        return felt(size, look)
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor(look.theme.shade))
    with QPainter(image) as painter:
        if picture is None:
            from tablehand.art.backdrops import paint_backdrop  # kept out of the launch

            paint_backdrop(painter, image.rect(), scenery.backdrop)
        else:
            seen = picture.rect()
            seen.setSize(size.scaled(seen.size(), Qt.AspectRatioMode.KeepAspectRatio))
            seen.setSize(seen.size().expandedTo(QSize(1, 1)))
            seen.moveCenter(picture.rect().center())
            smooth = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(0, 0, picture.copy(seen).scaled(size, mode=smooth))
    return image


def shade(
    scenery: Scenery, look: Look, w: float, h: float, *depths: tuple[float, float]
) -> list[Sprite]:
    """At a depth of 1, any ink can be read over any picture. The felt needs none."""
    if not scenery.picture and scenery.backdrop == "felt":
        return []
    full = 0.8 if look.light else 0.76
    stops = tuple((at, depth * full) for at, depth in depths or ((0, 1),))
    return [Sprite(Shade(w, h, look.theme.shade, stops), w / 2, h / 2)]


def felt(size: QSize, look: Look) -> QImage:
    """A pool of lamplight on the stage, with a weave that keeps the shading from banding."""
    image = QImage(size, QImage.Format.Format_RGB32)
    lit, dark = look.theme.felt
    lamp = QRadialGradient(0.5, 0.5 if look.flat else 0.34, 0.82)
    lamp.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    lamp.setColorAt(0.12, QColor(lit))
    lamp.setColorAt(1, QColor(dark))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), lamp)
        painter.fillRect(image.rect(), QBrush(_weave()))
    return image


def _weave() -> QImage:
    """Black specks of uneven strength. Powers modulo a prime scatter them, the same each time."""
    specks = bytes([(index + 9) ** 5 % 8191 % 14 for index in range(_WEAVE * _WEAVE)])
    tile = QImage(specks, _WEAVE, _WEAVE, _WEAVE, QImage.Format.Format_Alpha8)
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
