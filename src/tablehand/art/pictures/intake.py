"""Turns a file or a pasted picture into what a campaign keeps. Any thread may ask."""

import stat
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QImage, QImageWriter, QTransform

from tablehand.core.pictures import HEAVIEST, LONGEST, header_of, kind_of
from tablehand.core.refusal import Refusal

PORTRAIT, SCENE = 512, 2560  # the longest side at which each is worth keeping
MOST_MEGABYTES, MOST_MEGAPIXELS = 40, 100

_DAMAGED = "That picture is damaged or cut off. Try another copy of it."
_TOO_HEAVY = f"That file is over {MOST_MEGABYTES} MB. Use a smaller copy of the picture."
_SMALL = 1_000_000  # pixels; up to here, full colour detail costs little
# What makes a picture upright, for each EXIF orientation but the first.
_TURNS = {
    2: (-1, 0, 0, 1),
    3: (-1, 0, 0, -1),
    4: (1, 0, 0, -1),
    5: (0, 1, 1, 0),
    6: (0, 1, -1, 0),
    7: (0, -1, -1, 0),
    8: (0, -1, 1, 0),
}


def prepare(source: Path | bytes | QImage, longest: int = LONGEST) -> QImage:
    """Upright, in sRGB, and with no side longer than that. Raises Refusal."""
    if not isinstance(source, QImage):
        return _from_bytes(_content(source) if isinstance(source, Path) else source, longest)
    if source.isNull():
        raise Refusal("That picture is empty.")
    _require_few_pixels(source.width(), source.height())
    return _shrunk(source, longest)


def encoded(image: QImage, longest: int) -> bytes:
    """The pixels alone, scaled down to that side: a JPEG or, if any is see-through, a WebP."""
    image = _shrunk(image, min(longest, LONGEST))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"webp" if image.hasAlphaChannel() else b"jpeg")
    writer.setQuality(92 if image.width() * image.height() <= _SMALL else 82)
    writer.setOptimizedWrite(True)
    if not writer.write(image):
        raise Refusal("That picture could not be converted.")
    data = bytes(buffer.data().data())
    side = max(image.width(), image.height())
    return data if len(data) <= HEAVIEST else encoded(image, side * 3 // 4)


def _content(path: Path) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise Refusal("That is a folder. Pick a picture inside it.")
        if not stat.S_ISREG(status.st_mode):  # a pipe or a device might never end
            raise Refusal("That is not a file.")
        if status.st_size > MOST_MEGABYTES * 1024**2:
            raise Refusal(_TOO_HEAVY)
        return path.read_bytes()
    except FileNotFoundError as error:
        raise Refusal("That file is missing: it was moved or deleted.") from error
    except PermissionError as error:
        raise Refusal("You do not have permission to read that file.") from error
    except (OSError, ValueError) as error:
        raise Refusal("That file could not be read.") from error


def _from_bytes(data: bytes, longest: int) -> QImage:
    from tablehand.art.pictures.containers import orientation, other_format
    from tablehand.art.pictures.decoding import decoded
    from tablehand.art.pictures.piecemeal import plain, turned

    if not data:
        raise Refusal("That file is empty.")
    if len(data) > MOST_MEGABYTES * 1024**2:
        raise Refusal(_TOO_HEAVY)
    if not kind_of(data):
        if other := other_format(data):
            raise Refusal(f"Tablehand cannot read {other} files. Save it as JPEG, PNG or WebP.")
        raise Refusal("That is not a JPEG, PNG or WebP picture.")
    if not (header := header_of(data)):
        raise Refusal(_DAMAGED)
    _require_few_pixels(header.width, header.height)
    if (image := decoded(header, data, longest)) is None:
        raise Refusal(_DAMAGED)
    image, turn = plain(image), _TURNS.get(orientation(header.kind, data))
    return turned(image, QTransform(*turn, 0, 0)) if turn else image


def _require_few_pixels(width: int, height: int) -> None:
    if width * height > MOST_MEGAPIXELS * 10**6:
        raise Refusal(
            f"That picture is {width:,} × {height:,}, which is over {MOST_MEGAPIXELS} megapixels. "
            "Use a smaller copy."
        )


def _shrunk(image: QImage, longest: int) -> QImage:
    from tablehand.art.pictures.decoding import fitted
    from tablehand.art.pictures.piecemeal import plain, scaled

    image, size = plain(image), fitted(image.width(), image.height(), longest)
    return image if size == image.size() else scaled(image, size)
