"""The two typefaces. System fonts fill in other scripts."""

import sys
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase

SLAB = "Alfa Slab One"
BODY = "Atkinson Hyperlegible"

_FILES = (
    ("fontpkg_alfa_slab_one", "AlfaSlabOne-Regular.ttf"),
    ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
)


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
        QFontDatabase.addApplicationFont(str(_folder(package) / "files" / name))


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
