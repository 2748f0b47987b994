"""Fate chips. Each has its own letter and edge pattern, so colour is never the only sign."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from tablehand.art.drawing import GOLD, INK, blend, box, lettering, paint_drawing, polygon, use

LETTER_SIZE = 0.6  # the letter's type size, as a share of the chip's width


class Chip(NamedTuple):
    letter: str
    clay: str
    ink: str
    mark: str
    marks: int


CHIPS = {
    "white": Chip("W", "#f4f0e6", INK, "block", 4),
    "green": Chip("G", "#157444", "#ffffff", "dot", 12),
    "red": Chip("R", "#bd2a22", "#ffffff", "block", 6),
    "blue": Chip("B", "#225cc0", "#ffffff", "stripes", 4),
    "legend": Chip("L", "#18130f", GOLD, "ray", 16),
    "face-down": Chip("?", "#5f554c", "#f8eed8", "ring", 1),
}


def paint_chip(painter: QPainter, rect: QRectF, colour: str) -> None:
    paint_drawing(painter, rect, 1, _draw, colour)


def _draw(painter: QPainter, colour: str) -> None:
    chip = CHIPS[colour]
    clay = QColor(chip.clay)
    lit, shaded = clay.lighter(122).name(), clay.darker(122).name()
    rim = GOLD if colour == "legend" else clay.darker(190).name()
    use(painter, blend(-30, -45, 30, 45, lit, chip.clay, shaded), rim, 2.4)
    painter.drawEllipse(box(97.4, 97.4))
    use(painter, chip.ink)
    mark = _mark(chip.mark)
    painter.save()
    painter.rotate(45 if chip.marks == 4 and chip.mark == "block" else 0)
    for _ in range(chip.marks):
        painter.drawPath(mark)
        painter.rotate(360 / chip.marks)
    painter.restore()
    use(painter, blend(-20, -30, 20, 30, shaded, chip.clay), rim, 1.2)
    painter.drawEllipse(box(71, 71))
    use(painter, chip.ink)
    painter.drawPath(lettering(chip.letter, 100 * LETTER_SIZE, 0, 48))


def _mark(kind: str) -> QPainterPath:
    """One mark of an edge pattern, at twelve o'clock."""
    path = QPainterPath()
    if kind == "block":
        _add_band(path, -13, 26)
    elif kind == "stripes":
        for start in (-20, -4, 12):
            _add_band(path, start, 8)
    elif kind == "dot":
        path.addEllipse(box(8.4, 8.4, -41.8))
    elif kind == "ray":
        path = polygon((-6, -36), (0, -47), (6, -36))
    else:
        path.addEllipse(box(84, 84))
        path.addEllipse(box(80.5, 80.5))
    return path


def _add_band(path: QPainterPath, start: float, sweep: float) -> None:
    path.arcMoveTo(box(95, 95), 90 + start)
    path.arcTo(box(95, 95), 90 + start, sweep)
    path.arcTo(box(73, 73), 90 + start + sweep, -sweep)
    path.closeSubpath()
