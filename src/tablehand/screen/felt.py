"""The cloth under everything."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient

from tablehand.screen.paint.look import Look

_WEAVE = 32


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
