"""The drawn landscapes that a scene may have instead of a picture."""

from importlib import import_module

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from tablehand.core.looks import Backdrop

BACKDROP_NAMES: dict[Backdrop, str] = {
    "felt": "Felt",
    "desert": "Desert",
    "forest": "Forest",
    "city": "City",
    "stars": "Stars",
    "sea": "Sea",
    "crypt": "Crypt",
}


def paint_backdrop(painter: QPainter, rect: QRectF | QRect, backdrop: Backdrop) -> None:
    """Fills the rectangle, of any shape. The felt is the table screen's to paint."""
    # Imported late, to keep the drawings out of the launch.
    from tablehand.art.backdrops.vista import Vista

    if not rect.isEmpty():
        painter.save()
        import_module(f"{__name__}.{backdrop}").draw(Vista(painter, QRectF(rect)))
        painter.restore()
