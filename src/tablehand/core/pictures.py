"""What can be told of a picture from its bytes, without decoding it."""

import struct
from contextlib import suppress
from typing import Literal, NamedTuple

# The bounds of a picture as a campaign keeps it. Saves are checked against them.
HEAVIEST = 2 * 1024**2  # bytes
LONGEST = 3840  # pixels a side

Kind = Literal["jpeg", "png", "webp"]
_JPEG_FRAMES = {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}
_JPEG_BARE = {0x01, *range(0xD0, 0xD9)}  # markers with no length
JPEG_SCAN = 0xDA
_MOST_MARKERS = 5000


class Header(NamedTuple):
    kind: Kind
    width: int
    height: int


def picture_id(data: bytes) -> str:
    from hashlib import blake2b

    return blake2b(data, digest_size=16).hexdigest()


def kind_of(data: bytes) -> Kind | None:
    if data.startswith(b"\xff\xd8\xff"):
        return "jpeg"
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return "png"
    return "webp" if data.startswith(b"RIFF") and data[8:12] == b"WEBP" else None


def header_of(data: bytes) -> Header | None:
    """None for another format, or a header that is damaged."""
    if kind := kind_of(data):
        with suppress(struct.error, IndexError):
            width, height = {"jpeg": _jpeg, "png": _png, "webp": _webp}[kind](data)
            return Header(kind, width, height) if width and height else None
    return None


def is_keepable(data: bytes) -> bool:
    header = header_of(data) if len(data) <= HEAVIEST else None
    return header is not None and max(header.width, header.height) <= LONGEST


def jpeg_markers(data: bytes) -> dict[int, int]:
    """Where the first marker of each kind is, up to the first scan."""
    found: dict[int, int] = {}
    at = 2
    for _ in range(_MOST_MARKERS):
        at = data.find(b"\xff", at)
        if not 0 <= at < len(data) - 3 or JPEG_SCAN in found:
            break
        marker = data[at + 1]
        if marker in (0, 0xFF) or marker in _JPEG_BARE:
            at += 1
        else:
            found.setdefault(marker, at)
            at += 2 + int.from_bytes(data[at + 2 : at + 4])
    return found


def _jpeg(data: bytes) -> tuple[int, int]:
    frames = [at for marker, at in jpeg_markers(data).items() if marker in _JPEG_FRAMES]
    height, width = struct.unpack_from(">HH", data, frames[0] + 5)
    return width, height


def _png(data: bytes) -> tuple[int, int]:
    chunk, width, height = struct.unpack_from(">4sII", data, 12)
    return (width, height) if chunk == b"IHDR" else (0, 0)


def _webp(data: bytes) -> tuple[int, int]:
    match data[12:16]:
        case b"VP8 ":
            width, height = struct.unpack_from("<HH", data, 26)
            return width & 0x3FFF, height & 0x3FFF
        case b"VP8L":
            (bits,) = struct.unpack_from("<I", data, 21)
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"VP8X":
            width, height = struct.unpack_from("3s3s", data, 24)
            return int.from_bytes(width, "little") + 1, int.from_bytes(height, "little") + 1
    return 0, 0
