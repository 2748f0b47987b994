"""What Qt does not tell of a picture's file: its true format, its end, and which way is up."""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from zlib import crc32

from tablehand.core.pictures import JPEG_SCAN, Kind, jpeg_markers

_OTHER_FORMATS = {
    "AVIF": rb"....ftyp(.{4}){0,8}avi[fs]",
    "HEIC": rb"....ftyp(he[ivm][cxms]|m[is]f1)",
    "GIF": rb"GIF8[79]a",
    "PDF": rb"%PDF-",
    "SVG": rb"(\xef\xbb\xbf)?\s*(<[?!].*)?<svg",
    "TIFF": rb"II\*\0|MM\0\*",
    "BMP": rb"BM....\0\0\0\0",
    "PSD": rb"8BPS",
    "JPEG XL": rb"\xff\x0a|\0\0\0\x0cJXL ",
}
# The others hold text, which may unpack to gigabytes, or an animation's later frames.
_PNG_NEEDS = {b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND", b"iCCP", b"sRGB", b"gAMA", b"cHRM"}
_MOST_CHUNKS = 100_000
_MOST_SCANS = 100  # each is a pass over the whole picture, and a true JPEG has about ten
_ORIENTATION = 0x112


def other_format(data: bytes) -> str | None:
    start = data[:2048]
    return next((k for k, mark in _OTHER_FORMATS.items() if re.match(mark, start, re.DOTALL)), None)


def trimmed(kind: Kind, data: bytes) -> bytes | None:
    """What a decoder needs, or None if it is cut off. Qt would paint the missing part grey."""
    if kind == "jpeg":
        start = jpeg_markers(data).get(JPEG_SCAN, len(data))
        end = data.find(b"\xff\xd9", start)
        whole = end > 0 and data.count(b"\xff\xda", start, end) <= _MOST_SCANS
        return data[: end + 2] if whole else None
    if kind == "webp":
        end = 8 + int.from_bytes(data[4:8], "little")
        return data[:end] if end <= len(data) else None
    kept = [data[:8]]
    for name, chunk in _png_chunks(data):
        if name in _PNG_NEEDS and crc32(chunk[4:-4]) == int.from_bytes(chunk[-4:]):
            kept.append(chunk)
        elif name[:1].isupper():  # one that the picture cannot do without
            return None
        if name == b"IEND":
            return b"".join(kept)
    return None


def orientation(kind: Kind, data: bytes) -> int:
    """The EXIF tag, from 1 for upright to 8. Qt reads only a JPEG's."""
    exif = _exif(kind, data).removeprefix(b"Exif\0\0")
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        (start,) = struct.unpack_from(f"{order}I", exif, 4)
        (count,) = struct.unpack_from(f"{order}H", exif, start)
        for place in range(count):
            tag, _, _, value = struct.unpack_from(f"{order}HHIH", exif, start + 2 + 12 * place)
            if tag == _ORIENTATION and 1 <= value <= 8:
                return int(value)
    return 1


def _exif(kind: Kind, data: bytes) -> bytes:
    if kind == "jpeg":
        found = re.search(rb"(?s)\xff\xe1..Exif\0\0", data[: jpeg_markers(data).get(JPEG_SCAN)])
        return data[found.end() : found.end() + 65536] if found else b""
    if kind == "png":
        return next((chunk[8:-4] for name, chunk in _png_chunks(data) if name == b"eXIf"), b"")
    at = 12
    for _ in range(_MOST_CHUNKS):
        size = int.from_bytes(data[at + 4 : at + 8], "little")
        if data[at : at + 4] in (b"EXIF", b""):
            return data[at + 8 : at + 8 + size]
        at += 8 + size + size % 2
    return b""


def _png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = 8
    for _ in range(_MOST_CHUNKS):
        end = at + 12 + int.from_bytes(data[at : at + 4])
        if end > len(data):
            return
        yield data[at + 4 : at + 8], data[at:end]
        at = end
