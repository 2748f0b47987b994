"""Turns a file or a pasted picture into what a campaign keeps. Any thread may ask."""

import stat
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from tablehand.core.pictures import HEAVIEST, LONGEST, header_of
from tablehand.core.refusal import Refusal

PORTRAIT, SCENE = 512, 2560  # the longest side at which each is worth keeping


def prepare(source: Path | bytes | QImage) -> QImage:
    """Upright, and no larger than a campaign keeps. Raises Refusal."""
    if isinstance(source, Path):
        try:
            if not stat.S_ISREG(source.stat().st_mode):
                raise Refusal("That is a folder, not a picture.")
            source = source.read_bytes()
        except OSError as error:
            raise Refusal("That file could not be read.") from error
    if isinstance(source, bytes):
        if not (header := header_of(source)):
            raise Refusal("That is not a JPEG, PNG or WebP picture.")
        buffer = QBuffer()
        buffer.setData(source)
        reader = QImageReader(buffer, header.kind.encode())
        reader.setAutoTransform(True)
        source = reader.read()
    if source.isNull():
        raise Refusal("That picture is damaged.")
    return shrunk(source, LONGEST)


def encoded(image: QImage, longest: int) -> bytes:
    """The pixels alone, scaled down to that side."""
    image = shrunk(image, min(longest, LONGEST))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"webp" if image.hasAlphaChannel() else b"jpeg")
    writer.setQuality(85)
    writer.write(image)
    data = bytes(buffer.data().data())
    return (
        data
        if len(data) <= HEAVIEST
        else encoded(image, max(image.width(), image.height()) * 3 // 4)
    )


def shrunk(image: QImage, longest: int) -> QImage:
    side = max(image.width(), image.height())
    if side <= longest:
        return image
    width, height = (max(1, round(n * longest / side)) for n in (image.width(), image.height()))
    return image.scaled(width, height, mode=Qt.TransformationMode.SmoothTransformation)
