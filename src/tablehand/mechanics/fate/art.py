"""Fate chips. Each has its own letter and edge pattern, so colour is never the only sign."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from tablehand.art.drawing import (
    GOLD,
    INK,
    blend,
    box,
    lettering,
    paint_drawing,
    polygon,
    star_points,
    use,
)
from tablehand.art.icons import Icon, Mark

LETTER_SIZE = 0.6  # the letter's type size, as a share of the chip's width


class Chip(NamedTuple):
    letter: str
    clay: str
    ink: str
    mark: str
    marks: int


CHIPS = {
    "white": Chip("W", "#f4f0e6", INK, "block", 4),
    "green": Chip("G", "#35c48c", INK, "dot", 12),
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


POT_ASPECT = 1.2

_OUTLINE = "#33190a"


def paint_pot(painter: QPainter, rect: QRectF) -> None:
    paint_drawing(painter, rect, POT_ASPECT, _draw_pot)


def _draw_pot(painter: QPainter) -> None:
    copper = blend(-50, 0, 50, 0, "#8a431d", "#eda56c", "#c46f37", "#97491f", "#5e2a10")
    brass = blend(-46, 0, 46, 0, "#a87a25", "#fff0b3", GOLD, "#b98a2c", "#7d5918")
    for side in (-1, 1):
        for colour, width in ((_OUTLINE, 5), (GOLD, 3.2)):
            use(painter, None, colour, width)
            painter.drawEllipse(QPointF(47 * side, -2), 9.5, 9.5)
        use(painter, brass, _OUTLINE)
        painter.drawPath(
            polygon((18 * side, 40), (33 * side, 35), (34 * side, 49), (26 * side, 49))
        )
    belly = QPainterPath(QPointF(-38, -17))
    belly.cubicTo(-58, 8, -48, 45, 0, 45)
    belly.cubicTo(48, 45, 58, 8, 38, -17)
    use(painter, copper, _OUTLINE)
    painter.drawPath(belly)
    lid = QPainterPath(QPointF(-39, -21))
    lid.cubicTo(-28, -43, 28, -43, 39, -21)
    painter.drawPath(lid)
    use(painter, brass, _OUTLINE)
    painter.drawRect(box(6, 6, -39))
    painter.drawEllipse(box(16, 9, -44.5))
    painter.drawRoundedRect(box(90, 8, -19), 4, 4)
    painter.translate(0, 14)
    use(painter, "#2b160a", GOLD, 1.6)
    painter.drawEllipse(box(38, 38))
    use(painter, GOLD)
    painter.drawPath(polygon(*star_points(8, 15.5, 7.5)))


CHIP_ICON = Icon(paint_chip, 0.92)


def chip_marks(colours: Iterable[str]) -> tuple[Mark, ...]:
    return tuple(Mark(CHIP_ICON, colour) for colour in colours)
