"""Renders resources/icon.svg in the forms that Windows and macOS want. Runs beside PyInstaller."""

import struct

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImage, QImageReader, QPainter
from toolbox import RESOURCES, BuildError

_ICO_SIDES = (16, 24, 32, 48, 64, 256)
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def _icon(side: int) -> QImage:
    reader = QImageReader(str(RESOURCES / "icon.svg"))
    reader.setScaledSize(QSize(side, side))
    image = reader.read()
    if image.isNull():
        raise BuildError(f"Could not draw icon.svg: {reader.errorString()}.")
    return image


def _encoded(image: QImage, kind: str) -> bytes:
    buffer = QBuffer()
    image.save(buffer, kind)
    return bytes(buffer.data().data())


def _png(side: int) -> bytes:
    return _encoded(_icon(side), "PNG")


def banner() -> bytes:
    """The side of the Windows installer's first and last pages."""
    image = QImage(164, 314, QImage.Format.Format_RGB32)
    image.fill("#231c17")
    with QPainter(image) as painter:
        painter.drawImage(18, 40, _icon(128))
    return _encoded(image, "BMP")


def ico() -> bytes:
    """Qt's own writers put only one size in a file."""
    header, images = struct.pack("<3H", 0, 1, len(_ICO_SIDES)), b""
    for side in _ICO_SIDES:
        png, offset = _png(side), 6 + 16 * len(_ICO_SIDES) + len(images)
        header += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(png), offset)
        images += png
    return header + images


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", len(data) + 8) + data

    return chunk(b"icns", b"".join(chunk(kind, _png(side)) for kind, side in _ICNS_SIDES.items()))
