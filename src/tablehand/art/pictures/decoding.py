"""Bytes to pixels, without stopping the window's thread.

Qt takes a lock of its own to pick a picture's plugin, and the window's thread may hold that lock
while it waits for Python's. So no other thread may pick one while it holds Python's lock, nor from
a QBuffer, whose every call needs that lock.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImage, QImageReader

from tablehand.art.pictures.containers import trimmed
from tablehand.core.pictures import Header
from tablehand.core.refusal import Refusal

_ALLOWED = 1024  # MB; 100 megapixels of 16 bits a channel, where Qt would stop at 256


def fitted(width: int, height: int, longest: int) -> QSize:
    scale = min(1, longest / max(width, height))
    return QSize(max(1, round(width * scale)), max(1, round(height * scale)))


class Primed(NamedTuple):
    """A reader that has its plugin, so that any thread may read."""

    reader: QImageReader
    buffer: QBuffer  # the reader does not keep it alive

    def read(self) -> QImage | None:
        return _read(self.reader)


def primed(header: Header, data: bytes, longest: int) -> Primed | None:
    """On the window's thread only. None if it is damaged."""
    if (needed := trimmed(header.kind, data)) is None:
        return None
    buffer = QBuffer()
    buffer.setData(needed)
    reader = _set_up(QImageReader(buffer, header.kind.encode()), header, longest)
    if not reader.canRead() or reader.size() != QSize(header.width, header.height):
        return None
    return Primed(reader, buffer)


def decoded(header: Header, data: bytes, longest: int) -> QImage | None:
    """On any thread, by way of a file. None if it is damaged."""
    if (needed := trimmed(header.kind, data)) is None:
        return None
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            path = Path(folder, "picture")
            path.write_bytes(needed)
            image = _read(_set_up(QImageReader(str(path), header.kind.encode()), header, longest))
    except OSError as error:
        raise Refusal(
            f"The picture needs room in the temporary folder: {error.strerror}."
        ) from None
    wanted = fitted(header.width, header.height, longest)
    return image if image is not None and image.size() == wanted else None


def _set_up(reader: QImageReader, header: Header, longest: int) -> QImageReader:
    QImageReader.setAllocationLimit(_ALLOWED)
    reader.setAutoDetectImageFormat(False)
    if max(header.width, header.height) > longest:
        reader.setScaledSize(fitted(header.width, header.height, longest))
    return reader


def _read(reader: QImageReader) -> QImage | None:
    """Only a reader lets go of Python's lock while it decodes and scales."""
    image = reader.read()
    return None if image.isNull() else image
