"""The bytes of the app's typefaces."""

import sys
from importlib.util import find_spec
from pathlib import Path
from struct import pack, pack_into, unpack_from
from typing import NamedTuple

TYPEFACES = {
    "display": ("fontpkg_alfa_slab_one", "AlfaSlabOne-Regular.ttf"),
    "reading": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    "reading-bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
}
_SCALED = 0x1043  # a glyph made of one other, with an unscaled offset and a scale for each axis
_ONE = 1 << 14


class FontTable(NamedTuple):
    tag: bytes
    checksum: int
    start: int
    length: int


def truetype(face: str) -> bytes:
    package, name = TYPEFACES[face]
    data = (_folder(package) / "files" / name).read_bytes()
    return _unslashed(data) if "Atkinson" in name else data


def tables_of(font: bytes) -> list[FontTable]:
    count = unpack_from(">H", font, 4)[0]
    return [FontTable(*unpack_from(">4s3I", font, 12 + 16 * at)) for at in range(count)]


def _folder(package: str) -> Path:
    """Where a package's data lies, found without the cost of importing it."""
    if bundle := getattr(sys, "_MEIPASS", None):
        return Path(bundle) / package
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"The font package {package} is not installed.")
    return Path(spec.origin).parent


def _glyph(font: bytes, cmap: int, letter: str) -> int:
    """By the font's first map, which both weights have in format 4."""
    start = cmap + unpack_from(">I", font, cmap + 8)[0]
    column = unpack_from(">H", font, start + 6)[0]  # bytes in each of four lists

    def word(at: int) -> int:
        return int.from_bytes(font[at : at + 2])

    row = next(at for at in range(start + 14, start + 14 + column, 2) if word(at) >= ord(letter))
    first, delta, jump = (row + 2 + column * each for each in (1, 2, 3))
    place = jump + word(jump) + 2 * (ord(letter) - word(first))
    return ((word(place) if word(jump) else ord(letter)) + word(delta)) % 2**16


def _unslashed(data: bytes) -> bytes:
    """The TrueType font, with its capital O narrowed to stand for its zero.

    Across a room a slashed zero reads as an 8, and the typeface has no other. Mending it as it
    loads reaches every label, style sheet, PDF and phone. Its licence reserves no name, so allows
    this.
    """
    tables = {table.tag: table.start for table in tables_of(data)}
    long_offsets = unpack_from(">H", data, tables[b"head"] + 50)[0]
    form, size, unit = (">2I", 4, 1) if long_offsets else (">2H", 2, 2)

    def place(glyph: int) -> list[int]:
        offsets = unpack_from(form, data, tables[b"loca"] + size * glyph)
        return [tables[b"glyf"] + unit * offset for offset in offsets]

    def checksum(font: bytearray) -> int:
        return sum(font[at] << 8 * (3 - at % 4) for at in range(start, end))

    zero, letter = (_glyph(data, tables[b"cmap"], each) for each in "0O")
    start, end = place(zero)
    left, bottom, right, top = unpack_from(">4h", data, start + 2)
    letter_left, _, letter_right, _ = unpack_from(">4h", data, place(letter)[0] + 2)
    narrow = (right - left) / (letter_right - letter_left)
    shift, scale = round(left - letter_left * narrow), round(narrow * _ONE)
    glyph = pack(">5h2H4h", -1, left, bottom, right, top, _SCALED, letter, shift, 0, scale, _ONE)
    font = bytearray(data)
    before = checksum(font)
    font[start:end] = glyph.ljust(end - start, b"\0")
    # A spare word after the glyph keeps the file's checksums true.
    pack_into(">I", font, end - end % 4 - 4, (before - checksum(font)) % 2**32)
    return bytes(font)
