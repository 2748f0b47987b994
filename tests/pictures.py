"""Pictures for tests, made on the spot."""

import random
import struct
import zlib

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

CORNERS = ("#c82828", "#28a03c", "#283cc8", "#e6dc5a")  # in reading order


def quartered(width=120, height=80):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for place, colour in enumerate(CORNERS):
            x, y = place % 2 * width // 2, place // 2 * height // 2
            painter.fillRect(x, y, width, height, QColor(colour))
    return image


def saved(image, kind):
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    assert QImageWriter(buffer, kind.encode()).write(image)
    return bytes(buffer.data().data())


def chunk(name, content):
    return struct.pack(">I", len(content)) + name + content + zlib.crc32(name + content).to_bytes(4)


def png(width, height, rows):
    header = chunk(b"IHDR", struct.pack(">II5B", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def noise(seed, side=100):
    """A grey PNG of about side × side bytes, which needs no Qt to make."""
    chance = random.Random(seed)
    return png(side, side, b"".join(b"\0" + chance.randbytes(side) for _ in range(side)))
