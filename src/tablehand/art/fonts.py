"""The two typefaces. System fonts fill in other scripts."""

import sys
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from struct import pack, pack_into, unpack_from

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QFont, QFontDatabase, QRawFont

SLAB = "Alfa Slab One"
BODY = "Atkinson Hyperlegible"

_FILES = (
    ("fontpkg_alfa_slab_one", "AlfaSlabOne-Regular.ttf"),
    ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
)
_SCALED = 0x1043  # a glyph made of one other, with an unscaled offset and a scale for each axis
_ONE = 1 << 14


def _folder(package: str) -> Path:
    """Where a package's data lies, found without the cost of importing it."""
    if bundle := getattr(sys, "_MEIPASS", None):
        return Path(bundle) / package
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"The font package {package} is not installed.")
    return Path(spec.origin).parent


@cache
def load_fonts() -> None:
    """Needs a running QGuiApplication."""
    for package, name in _FILES:
        data = (_folder(package) / "files" / name).read_bytes()
        QFontDatabase.addApplicationFontFromData(_unslashed(data) if "Atkinson" in name else data)


def _unslashed(data: bytes) -> bytes:
    """The TrueType font, with its capital O narrowed to stand for its zero.

    Across a room a slashed zero reads as an 8, and the typeface has no other. Mending it as it
    loads reaches every label, style sheet and PDF. Its licence reserves no name, so allows this.
    """
    tables = {
        data[at : at + 4]: unpack_from(">I", data, at + 8)[0]
        for at in range(12, 12 + 16 * unpack_from(">H", data, 4)[0], 16)
    }
    long_offsets = unpack_from(">H", data, tables[b"head"] + 50)[0]
    form, size, unit = (">2I", 4, 1) if long_offsets else (">2H", 2, 2)

    def place(glyph: int) -> list[int]:
        offsets = unpack_from(form, data, tables[b"loca"] + size * glyph)
        return [tables[b"glyf"] + unit * offset for offset in offsets]

    def checksum(font: bytearray) -> int:
        return sum(font[at] << 8 * (3 - at % 4) for at in range(start, end))

    zero, letter = QRawFont(QByteArray(data), 10).glyphIndexesForString("0O")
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


def _font(family: str, px: int) -> QFont:
    load_fonts()
    font = QFont(family)
    font.setPixelSize(max(1, px))
    return font


@lru_cache(maxsize=128)
def slab(px: int) -> QFont:
    """The display face. The font is shared: copy it before changing it."""
    return _font(SLAB, px)


@lru_cache(maxsize=128)
def body(px: int, bold: bool = False) -> QFont:
    """The reading face. The font is shared: copy it before changing it."""
    font = _font(BODY, px)
    font.setBold(bold)
    return font
