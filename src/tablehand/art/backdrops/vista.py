"""What the backdrops share: their measure, and skies, ridges, glows and stars."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import sqrt
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from tablehand.art.drawing import polygon
from tablehand.art.paths import outline

Fill = str | QLinearGradient | QRadialGradient
Skyline = list[tuple[float, float]]


class Vista:
    """A picture of any shape, with x from its left edge and y down from the horizon.

    It has the area of one 178 by 100, so things keep their shape and a tall picture gets more sky.
    The holdings cover the lower half, the caption the top left and the GM's plaque the top right,
    so the horizon is above the middle, and the main subject stands on it at x = `focus`.
    """

    def __init__(self, painter: QPainter, rect: QRectF) -> None:
        unit = min(sqrt(rect.width() * rect.height() / 17_800), rect.height() / 84)
        unit = max(unit, rect.width() / 900, rect.height() / 400)  # bounds the work for a sliver
        self.painter, self.width, height = painter, rect.width() / unit, rect.height() / unit
        self.top, self.bottom = -0.45 * height, 0.55 * height
        self.focus = 0.41 * self.width
        self.depth = self.bottom / 55  # how far the ground is stretched
        self.chance = Random(0)
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.fillRect(rect, Qt.GlobalColor.black)  # nothing shows through where layers meet
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.translate(rect.left(), rect.top() - self.top * unit)
        painter.scale(unit, unit)

    def seed(self, seed: int) -> None:
        """Each layer starts afresh, so that it looks the same whatever the width of the last."""
        self.chance.seed(seed)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.chance.random()

    def along(self, least: float, most: float) -> Iterator[float]:
        """Places from edge to edge, at uneven gaps."""
        x = -self.between(0, most)
        while x < self.width + most:
            yield x
            x += self.between(least, most)

    @contextmanager
    def at(self, x: float, y: float, size: float = 1, turn: float = 0) -> Iterator[None]:
        """A negative size faces the other way."""
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(turn)
        self.painter.scale(size, abs(size))
        yield
        self.painter.restore()

    def fill(self, shape: str | QPainterPath, fill: Fill) -> None:
        path = outline(shape) if isinstance(shape, str) else shape
        self.painter.fillPath(path, QColor(fill) if isinstance(fill, str) else fill)

    def stroke(self, shape: str | QPainterPath, colour: str, width: float) -> None:
        path = outline(shape) if isinstance(shape, str) else shape
        self.painter.strokePath(path, QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))

    def block(self, x: float, y: float, width: float, height: float, fill: Fill) -> None:
        rect = QRectF(x, y, width, height)
        self.painter.fillRect(rect, QColor(fill) if isinstance(fill, str) else fill)

    def oval(self, x: float, y: float, across: float, down: float, fill: Fill) -> None:
        self.painter.setBrush(QColor(fill) if isinstance(fill, str) else fill)
        self.painter.drawEllipse(QPointF(x, y), across, down)

    def band(self, top: float, bottom: float, *colours: str) -> None:
        """From edge to edge. One that reaches the top or bottom overshoots, to leave no seam."""
        above, below = top - (top <= self.top), bottom + (bottom >= self.bottom)
        self.block(-1, above, self.width + 2, below - above, fade(top, bottom, *colours))

    def glow(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        """Soft light. The colour is #aarrggbb, with the strength of its middle."""
        light, tint = QRadialGradient(0, 0, 1), QColor(colour)
        strength = tint.alphaF()
        for place, share in ((0, 1), (0.2, 0.72), (0.45, 0.32), (0.7, 0.09), (1, 0)):
            tint.setAlphaF(strength * share)
            light.setColorAt(place, tint)
        with self.at(x, y):
            self.painter.scale(across, down)
            self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            self.oval(0, 0, 1, 1, light)

    def skyline(self, y: float, rise: float, span: float, rough: float = 0.5) -> Skyline:
        """Hills about `span` apart, with ever smaller hills on them."""
        points = [(i * span, y - self.between(0, rise)) for i in range(int(self.width / span) + 2)]
        while span > 1.6:
            span, rise, finer = span / 2, rise * rough, points[:1]
            for x, height in points[1:]:
                finer += [(x - span, (finer[-1][1] + height + self.between(-rise, rise)) / 2)]
                finer += [(x, height)]
            points = finer
        return points

    def land(self, skyline: Skyline, down_to: float, fill: Fill) -> None:
        self.fill(polygon((-1, down_to + 1), *skyline, (self.width + 1, down_to + 1)), fill)

    def stars(self, down_to: float, count: int) -> None:
        """They thin out and dim towards `down_to`."""
        for _ in range(count):
            x, low = self.between(0, self.width), self.between(0, 1) ** 1.3
            size = 0.06 + 0.17 * self.between(0, 1) ** 4
            tint = ("fff4e0", "ffffff", "c8dcff")[int(self.between(0, 3))]
            colour = f"#{int(self.between(110, 255) * (1 - low * 0.8)):02x}{tint}"
            self.oval(x, self.top + (down_to - self.top) * low, size, size, colour)

    def cloud(self, x: float, y: float, length: float, top: str, underside: str) -> None:
        """A long bank, in wisps."""
        for _ in range(6):
            reach = length * self.between(0.25, 0.55)
            with self.at(x + self.between(-0.4, 0.4) * length, y + self.between(-1.6, 1.6)):
                self.painter.scale(reach / 10, self.between(0.5, 1))
                self.fill(_WISP, fade(-1.6, 0.6, top, underside))

    def moon(self, x: float, y: float, radius: float, light: str, seas: str) -> None:
        with self.at(x, y, radius / 10):
            self.oval(0, 0, 10, 10, light)
            self.fill(_MOON_SEAS, seas)
            self.fill("O 2,7 1.1,0.8 O 6.8,-3 1.1,1.5 O -2.4,-5 1.4,1.2 O -1,4 0.6,0.6", seas)

    def birds(self, x: float, y: float, count: int, colour: str) -> None:
        for _ in range(count):
            place = x + self.between(-9, 9), y + self.between(-4, 4)
            with self.at(*place, self.between(0.4, 0.8), self.between(-20, 20)):
                self.fill("M 0,0 Q 1,-1.3 2.8,-0.6 Q 1,-0.6 0,0.6 |", colour)


_WISP = """M -10,0.3 Q -6,0 -4,-0.8 Q -2,-0.6 -0.5,-1.5 Q 2,-1.7 3.5,-0.7 Q 6,-0.5 10,0.2
    Q 0,1 -10,0.3"""
_MOON_SEAS = """M -8.4,-1 Q -7,-8 -1,-7.6 Q 2,-7 1,-4 Q -2,-3.4 -2,-1 Q -1,2 -4,3 Q -3,6 -5,5.6
    Q -8.6,3 -8.4,-1 O 3.4,-3.6 1.9,1.8 O 4.6,-0.6 2.2,2 O 6.4,2.6 1.2,1.7"""


def fade(top: float, bottom: float, *colours: str) -> QLinearGradient:
    gradient = QLinearGradient(0, top, 0, bottom)
    gradient.setStops([(i / (len(colours) - 1), QColor(each)) for i, each in enumerate(colours)])
    return gradient
