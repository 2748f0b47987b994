"""Changes a large image a piece at a time, since Qt holds Python's lock over each such call."""

import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QPainter, QTransform

_PIECE = 200_000  # pixels: a millisecond or two
_OPAQUE, _CLEAR = QImage.Format.Format_RGB32, QImage.Format.Format_ARGB32


def plain(image: QImage) -> QImage:
    """Eight bits of sRGB, with alpha only if it is used, and nothing but the pixels."""
    kind = _CLEAR if image.hasAlphaChannel() else _OPAQUE
    space, srgb = image.colorSpace(), QColorSpace(QColorSpace.NamedColorSpace.SRgb)
    # A new one, since a QImage carries its file's text and profile through every change.
    result, opaque = QImage(image.size(), kind), True
    into, row = memoryview(result.bits()), result.bytesPerLine()
    for rect, piece in _pieces(image):
        if space.isValid() and space != srgb:
            converted = piece.convertedToColorSpace(srgb, kind)
            piece = piece if converted.isNull() else converted
        piece.convertTo(kind)
        pixels = bytes(piece.constBits())
        into[rect.top() * row : (rect.bottom() + 1) * row] = pixels
        opaque = opaque and (kind == _OPAQUE or not pixels[3::4].strip(b"\xff"))
    if opaque:
        result.reinterpretAsFormat(_OPAQUE)
    return result


def scaled(image: QImage, size: QSize) -> QImage:
    """A plain image. First across and then down, so that no seam shows."""

    def smooth(piece: QImage, size: QSize) -> QImage:
        return piece.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)

    narrow = _mapped(image, QTransform.fromScale(size.width() / image.width(), 1), smooth)
    return _mapped(narrow, QTransform.fromScale(1, size.height() / image.height()), smooth, True)


def turned(image: QImage, turn: QTransform) -> QImage:
    """A plain image, by right angles or in a mirror."""
    placed = QImage.trueMatrix(turn, image.width(), image.height())
    return _mapped(image, placed, lambda piece, _: piece.transformed(turn))


def _mapped(
    image: QImage,
    place: QTransform,
    change: Callable[[QImage, QSize], QImage],
    columns: bool = False,
) -> QImage:
    result = QImage(place.mapRect(image.rect()).size(), image.format())
    with QPainter(result) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        for rect, piece in _pieces(image, columns):
            target = place.mapRect(rect)
            painter.drawImage(target, change(piece, target.size()))
    return result


def _pieces(image: QImage, columns: bool = False) -> Iterator[tuple[QRect, QImage]]:
    whole = image.rect().transposed() if columns else image.rect()
    thick = max(1, _PIECE // whole.width())
    for start in range(0, whole.height(), thick):
        size = min(thick, whole.height() - start)
        rect = (
            QRect(start, 0, size, whole.width())
            if columns
            else QRect(0, start, whole.width(), size)
        )
        yield rect, image.copy(rect)
        time.sleep(0)  # hands Python's lock to whoever waits
