"""The recap as one tall picture, narrow enough to read on a phone."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from tablehand.art.pictures.decoding import kept_picture
from tablehand.core.slices import Slices
from tablehand.core.text import counted
from tablehand.recap import words
from tablehand.recap.data import Highlight, Recap
from tablehand.recap.poster.page import made, narrow
from tablehand.recap.poster.strip import CENTRE, Images, Inks, Strip
from tablehand.store.errors import SaveFailed

# The longest sides at which a recap needs its pictures.
PORTRAIT_SIDE, SCENE_SIDE = 192, 1280

_PAPER = "#17120f"
_INKS = Inks("#2a211a", "#5d4b39", "#f6ecd4", "#c6b79d", "#e9b84f", "#9be3a9", "#ff9274")
_WIDTH, _MARGIN = 408, 12  # a phone's own width, so the type is the size of its chat's
_SHARPEST, _SOFTEST = 2.5, 1.5
_TALLEST, _BAND = 12_000, 500  # pixels


def pictures_of(recap: Recap, read: Callable[[str], bytes | None]) -> dict[str, QImage]:
    """The pictures that the recap shows, and no others. Any thread may ask."""
    sides = dict.fromkeys(recap.portraits, PORTRAIT_SIDE)
    sides |= dict.fromkeys(recap.scene_pictures, SCENE_SIDE)
    images = {picture: kept_picture(read(picture) or b"", side) for picture, side in sides.items()}
    return {picture: image for picture, image in images.items() if image}


def as_picture(recap: Recap, images: Images = lambda _: None) -> Slices[QImage]:
    """On the main thread only: the drawings share their caches with the windows."""
    strips, most = (yield from _strips(recap)), _TALLEST / _SOFTEST - 2 * _MARGIN
    kept = len(recap.story)
    while kept and (height := _height(strips)) > most:
        kept = int(kept * min(0.9, most / height))
        rest = f"{counted(len(recap.story) - kept, 'more line')} would not fit in this picture"
        story = [*recap.story[:kept], Highlight(recap.story[kept].at, "note", rest.capitalize())]
        strips = yield from _strips(replace(recap, story=story))
    height = min(_height(strips), most) + 2 * _MARGIN
    scale = min(_SHARPEST, _TALLEST / height)
    size = round((_WIDTH + 2 * _MARGIN) * scale), min(ceil(height * scale), _TALLEST)
    image = QImage(*size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for line in range(0, image.height(), _BAND):
            painter.fillRect(QRect(0, line, image.width(), _BAND), QColor(_PAPER))
            yield None
        painter.scale(scale, scale)
        painter.translate(_MARGIN, _MARGIN)
        top = 0.0
        for strip in strips:
            strip.paint(painter, top, images)
            top += strip.height
            yield None
    return image


def as_png(image: QImage) -> bytes:
    """The slow part, which any thread may do."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if not QImageWriter(buffer, b"png").write(image):
        raise SaveFailed("Qt could not make a PNG.")
    return bytes(buffer.data().data())


def _strips(recap: Recap) -> Slices[list[Strip]]:
    credit = Strip(_WIDTH, _INKS)
    credit.small(words.CREDIT, 0, _WIDTH, y=6, align=CENTRE)
    sections = yield from made(narrow(recap, _WIDTH, _INKS))
    return [*(strip for each in sections for strip in each), credit]


def _height(strips: list[Strip]) -> float:
    return sum(strip.height for strip in strips)
