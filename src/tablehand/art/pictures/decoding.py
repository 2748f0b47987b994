"""Bytes to pixels, without stopping the window's thread."""

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImage, QImageReader

from tablehand.art.pictures.containers import trimmed
from tablehand.core.pictures import Header

_ALLOWED = 1024  # MB; 100 megapixels of 16 bits a channel, where Qt would stop at 256


def fitted(width: int, height: int, longest: int) -> QSize:
    scale = min(1, longest / max(width, height))
    return QSize(max(1, round(width * scale)), max(1, round(height * scale)))


def decoded(header: Header, data: bytes, longest: int) -> QImage | None:
    """None if it is damaged. Only a reader lets go of Python's lock while it decodes and scales."""
    if (needed := trimmed(header.kind, data)) is None:
        return None
    QImageReader.setAllocationLimit(_ALLOWED)
    buffer = QBuffer()
    buffer.setData(needed)
    reader = QImageReader(buffer, header.kind.encode())
    reader.setAutoDetectImageFormat(False)
    # Asked first, under Python's lock: `read` would wait for that lock while it held Qt's own.
    if not reader.canRead() or reader.size() != QSize(header.width, header.height):
        return None
    if max(header.width, header.height) > longest:
        reader.setScaledSize(fitted(header.width, header.height, longest))
    image = reader.read()
    return None if image.isNull() else image
