"""Keeps finished images, so that a drawing is made once for each size."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from mmap import ACCESS_COPY, ACCESS_WRITE, mmap

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

# What a key and the bookkeeping cost, so that tiny images cannot pile up unweighed.
_OVERHEAD = 2048
# Bytes. Larger images get pages of their own, or their coming and going would bloat the heap.
_LARGEST_ON_HEAP = 128 << 10
_PRIVATE = ACCESS_WRITE if sys.platform == "win32" else ACCESS_COPY
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


class ImageCache:
    """Drops the least recently used past a budget in bytes. QPixmapCache would run a timer."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.weight = 0
        self._images: OrderedDict[Hashable, QImage] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], QImage]) -> QImage:
        image = self._images.get(key)
        if image is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = make()
        self.weight += image.sizeInBytes() + _OVERHEAD
        while self.weight > self.budget:
            self.weight -= self._images.popitem(last=False)[1].sizeInBytes() + _OVERHEAD
        return image


def drawn(width: int, height: int, draw: Callable[[QPainter], None]) -> QImage:
    """A clear image of that size, with what `draw` paints on it."""
    image = _clear(max(1, width), max(1, height))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        draw(painter)
    return image


def _clear(width: int, height: int) -> QImage:
    if (size := 4 * width * height) > _LARGEST_ON_HEAP:
        return QImage(memoryview(mmap(-1, size, access=_PRIVATE)), width, height, _FORMAT)
    image = QImage(width, height, _FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    return image
