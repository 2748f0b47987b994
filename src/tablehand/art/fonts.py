"""The two typefaces. System fonts fill in other scripts."""

from functools import cache, lru_cache

from PySide6.QtGui import QFont, QFontDatabase

from tablehand.core.typefaces import TYPEFACES, truetype

SLAB = "Alfa Slab One"
BODY = "Atkinson Hyperlegible"


@cache
def load_fonts() -> None:
    """Needs a running QGuiApplication."""
    for face in TYPEFACES:
        QFontDatabase.addApplicationFontFromData(truetype(face))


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
