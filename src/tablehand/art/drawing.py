"""What the drawings share: inks, strokes, and fitting one into a rectangle.

A drawing is made in a box 100 units high, with the origin at its centre.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import cos, floor, hypot, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QTransform,
)

from tablehand.art.fonts import slab
from tablehand.art.images import ImageCache, drawn

INK = "#1d1612"
CREAM = "#f8eed8"
GOLD = "#e9b84f"
RED = "#a81f1a"

_images = ImageCache(4 << 20)  # a deck of cards, as the Decks tab shows them, and the rows
# Pixels. A larger drawing that goes into an image is kept by whoever owns that image.
_LARGEST_KEPT = 128 * 128


def paint_drawing(
    painter: QPainter, rect: QRectF, aspect: float, draw: Callable[..., None], *what: Hashable
) -> None:
    """Paints `draw(painter, *what)` as large as fits, at the device's own resolution."""
    height = min(rect.height(), rect.width() / aspect)
    to_device = painter.deviceTransform()
    scale = hypot(to_device.m21(), to_device.m22())
    across, down = round(height * aspect * scale), round(height * scale)
    if across < 1 or down < 1:
        return

    def fill(inner: QPainter) -> None:
        inner.translate(across / 2, down / 2)
        inner.scale(across / (100 * aspect), down / 100)
        draw(inner, *what)

    w, h = across / scale, down / scale
    x, y = rect.center().x() - w / 2, rect.center().y() - h / 2
    upright = to_device.m11() == to_device.m22() == scale
    if upright:
        # Whole device pixels keep the edges sharp.
        left, top = x * scale + to_device.dx(), y * scale + to_device.dy()
        x, y = x + (floor(left + 0.5) - left) / scale, y + (floor(top + 0.5) - top) / scale
    painter.save()
    if across * down > _LARGEST_KEPT and isinstance(painter.device(), QImage):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setTransform(QTransform(1 / scale, 0, 0, 1 / scale, x, y), True)
        fill(painter)
    else:
        if not upright:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        image = _images.get((draw, what, across, down), lambda: drawn(across, down, fill))
        painter.drawImage(QRectF(x, y, w, h), image)
    painter.restore()


def box(width: float, height: float, y: float = 0) -> QRectF:
    return QRectF(-width / 2, y - height / 2, width, height)


def blend(x1: float, y1: float, x2: float, y2: float, *colours: str) -> QLinearGradient:
    gradient = QLinearGradient(x1, y1, x2, y2)
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    return gradient


def mixed(colour: str, other: str, share: float) -> str:
    """The colour, moved that share of the way to the other."""
    ends = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in ends).hex()


def use(
    painter: QPainter, fill: str | QLinearGradient | None, line: str = "", width: float = 1
) -> None:
    """Sets the fill and the outline of the shapes that follow."""
    if fill is None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
    else:
        painter.setBrush(QBrush(QColor(fill)) if isinstance(fill, str) else QBrush(fill))
    if line:
        pen = QPen(QColor(line), width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
    else:
        painter.setPen(Qt.PenStyle.NoPen)


def polygon(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath(QPointF(*points[0]))
    for point in points[1:]:
        path.lineTo(*point)
    path.closeSubpath()
    return path


def star_points(tips: int, outer: float, inner: float) -> list[tuple[float, float]]:
    """Tips and notches in turn, clockwise from the top."""
    radii = (outer, inner) * tips
    return [(r * sin(i * pi / tips), -r * cos(i * pi / tips)) for i, r in enumerate(radii)]


@lru_cache(maxsize=64)
def lettering(text: str, size: float, y: float, widest: float) -> QPainterPath:
    """Slab capitals centred on (0, y), narrowed rather than shrunk if they are too wide.

    The path is shared: copy it before changing it.
    """
    path = QPainterPath()
    path.addText(0, 0, slab(100), text)
    bounds = path.boundingRect()
    scale = size / 100
    place = QTransform.fromTranslate(0, y).scale(min(scale, widest / max(1, bounds.width())), scale)
    return place.translate(-bounds.center().x(), 39).map(path)
