"""Firs in mist, under mountains and a full moon."""

from PySide6.QtGui import QPainterPath

from tablehand.art.backdrops.vista import Skyline, Vista, fade
from tablehand.art.drawing import polygon

_TOWER = """M -3,2 -2.4,-9 -3,-9.6 -3,-11.4 -2,-11.4 0,-18 2,-11.4 3,-11.4 3,-9.6 2.4,-9 2.6,-4 4,-4
    4,-6.5 5.2,-10 6.4,-6.5 6.6,2 Z"""
_SPINE = ((4, 14), (1.6, 9), (2.4, 6.4), (0.4, 4), (0.9, 2.2))
# Where a rank stands, how tall its trees are, and its colour at the tips and in the mist.
_RANKS: tuple[tuple[float, float, str, str], ...] = (
    (0, 5, "#3a7c7c", "#6aaa9c"),
    (7, 9, "#235e62", "#4c8e86"),
    (18, 14, "#14424a", "#2e6a68"),
    (35, 22, "#0a2a32", "#143e42"),
)


def draw(vista: Vista) -> None:
    width, moon = vista.width, vista.focus
    vista.band(vista.top, 4, "#06141f", "#0c2c3c", "#1c5460", "#56968e", "#a8d4b4")
    vista.stars(-12, 170)
    vista.glow(moon, -20, 44, 36, "#90c8f0d0")
    vista.moon(moon, -20, 8.5, "#f6fbe0", "#24589080")
    vista.cloud(moon + 16, -19, 30, "#20a0d0c0", "#70c8ecd4")
    vista.seed(8)
    for foot, rise, rock in ((-4, 17, "#24586a"), (0, 10, "#265e68")):
        peaks = vista.skyline(foot, rise, 17, 0.5)
        vista.land(peaks, 6, fade(foot - rise, 3, rock, "#48868a", "#8cc0ac"))
        _moonlit_slopes(vista, peaks, moon)
    with vista.at(moon - 3, -7, 0.85):
        vista.fill("M -18,10 Q -9,7 -5,1 8,0.5 Q 11,7 20,10 Z", fade(2, 9, "#163e4a", "#58988e"))
        vista.fill(_TOWER, "#163e4a")
        vista.glow(0, -8, 4, 4, "#a0ffd070")
        vista.fill("M 0,-9 0.5,-8.4 0.5,-7 0,-7 |", "#ffe6a0")
    firs = [_fir(vista, 7 + each) for each in range(5)]
    for rank, (y, tall, tips, mist) in enumerate(_RANKS):
        vista.seed(20 + rank)
        y, tall = y * vista.depth, tall * vista.depth**0.9
        ground = vista.skyline(y + 2, 4, 45, 0.3)
        reach = _RANKS[rank + 1][0] * vista.depth + 2 if rank < 3 else vista.bottom
        vista.land(ground, reach, mist)
        for x in vista.along(tall * 0.14, tall * 0.36):
            # Taller at the sides, which leaves a valley in the middle.
            size = tall * vista.between(0.7, 1.1) * (0.8 + 2.2 * (x / width - 0.48) ** 2)
            with vista.at(x, y + 2.5, size):
                vista.fill(firs[int(vista.between(0, 5))], fade(-0.8, -0.05, tips, mist))
    vista.band(vista.bottom * 0.55, vista.bottom, "#00040e12", "#c0040e12", "#040e12")
    for place, size in ((0.07, 0.66), (-0.005, 0.86), (0.93, 0.74), (1, 0.95)):
        with vista.at(width * place, vista.bottom + 2, min(size * vista.bottom * 1.8, size * 120)):
            vista.painter.scale(0.72, 1)
            vista.fill(_fir(vista, 19), "#041015")
    for _ in range(26):
        x, y, size = vista.between(0, width), vista.between(2, vista.bottom), vista.between(1, 2.2)
        vista.glow(x, y, size, size, "#80d8f070")
        vista.oval(x, y, size / 10, size / 10, "#f4ffc0")


def _moonlit_slopes(vista: Vista, peaks: Skyline, moon: float) -> None:
    for index, (x, y) in enumerate(peaks):
        if y == min(height for _, height in peaks[max(0, index - 12) : index + 13]):
            way = 1 if x < moon else -1
            slope = peaks[index::way][:16]
            foot = max(range(len(slope)), key=lambda at: slope[at][1])
            spine = [(x + way * out, y + down) for out, down in _SPINE]
            lit = polygon(*slope[: foot + 1], (slope[foot][0], y + 14), *spine)
            vista.fill(lit, fade(y, slope[foot][1] + 1, "#58c8f0dc", "#00c8f0dc"))


def _fir(vista: Vista, tiers: int) -> QPainterPath:
    """One unit tall, standing on the origin."""

    def side(way: int) -> list[tuple[float, float]]:
        points = []
        for tier in range(1, tiers + 1):
            down = (tier + vista.between(-0.2, 0.2)) / tiers * 0.92
            out = way * (0.012 + down * 0.23) * vista.between(0.75, 1.15)
            points += [(out * 0.7, down - 1 - 0.3 / tiers), (out, down - 1 - 0.12 / tiers)]
            points += [(out * 0.72, down - 1 + 0.1 / tiers), (out * 0.4, down - 1)]
        return [*points, (way * 0.02, -0.08), (way * 0.02, 0)]

    return polygon((0, -1.03), *side(1), *reversed(side(-1)))
