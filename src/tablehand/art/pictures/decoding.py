"""Bytes to pixels, on any thread and without stopping the window's.

Qt takes a lock of its own to pick a picture's plugin, and the window's thread may hold that lock
while it waits for Python's. So the plugin must be picked inside `read`, the one call that lets go
of Python's lock, and from a device that never asks for it back.
"""

from PySide6.QtCore import QByteArray, QDataStream, QSize
from PySide6.QtGui import QImage, QImageReader

from tablehand.art.pictures.containers import trimmed
from tablehand.core.pictures import Header, header_of, is_keepable

_ALLOWED = 1024  # MB; 100 megapixels of 16 bits a channel, where Qt would stop at 256


def fitted(width: int, height: int, longest: int) -> QSize:
    scale = min(1, longest / max(width, height))
    return QSize(max(1, round(width * scale)), max(1, round(height * scale)))


def kept_picture(data: bytes, longest: int) -> QImage | None:
    """One from a campaign. None if it is damaged, or past a campaign's limits."""
    header = header_of(data) if is_keepable(data) else None
    return decoded(header, data, longest) if header else None


def decoded(header: Header, data: bytes, longest: int) -> QImage | None:
    """None if it is damaged."""
    if (needed := trimmed(header.kind, data)) is None:
        return None
    # A stream makes its own buffer. Every call to one that is made here would need Python's lock.
    stream = QDataStream(QByteArray(needed))
    reader = QImageReader(stream.device(), header.kind.encode())
    QImageReader.setAllocationLimit(_ALLOWED)
    reader.setAutoDetectImageFormat(False)
    wanted = fitted(header.width, header.height, longest)
    if max(header.width, header.height) > longest:
        reader.setScaledSize(wanted)
    image = reader.read()
    del reader  # before its device
    return image if image.size() == wanted else None
