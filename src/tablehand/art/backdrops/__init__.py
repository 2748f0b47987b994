"""The drawn landscapes that a scene may have instead of a picture."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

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
_SKIES = {
    "desert": "#a04850",
    "forest": "#2c6058",
    "city": "#50387c",
    "stars": "#202860",
    "sea": "#286088",
    "crypt": "#504030",
}


def paint_backdrop(painter: QPainter, rect: QRectF | QRect, backdrop: Backdrop) -> None:
    """Fills the rectangle, of any shape. The felt is the table screen's to paint."""
    sky = QLinearGradient(0, rect.top(), 0, rect.bottom())
    sky.setStops([(0, QColor("#141428")), (0.4, QColor(_SKIES[backdrop])), (1, QColor("#08060a"))])
    painter.fillRect(rect, sky)
