"""Makes the seats' plaques as large as their share of the resting screen allows."""

from math import ceil
from typing import NamedTuple

from tablehand.screen.layout import GAP
from tablehand.screen.paint.sprites import Spot
from tablehand.screen.plaques import SEAT_WIDTH, Bands

_WIDEST, _LARGEST = 420, 1.5


class Seating(NamedTuple):
    rows: int
    across: int
    w: float
    size: float
    bands: Bands

    @property
    def height(self) -> float:
        return self.rows * (self.bands.height * self.size + GAP) - GAP

    def spots(self, count: int, x: float, bottom: float) -> list[Spot]:
        h, spots = self.bands.height, []
        for index in range(count):
            row, place = divmod(index, self.across)
            place_x = place - (min(self.across, count - row * self.across) - 1) / 2
            y = bottom - self.height + row * (h * self.size + GAP) + h * self.size / 2
            spots.append(Spot(x + place_x * (self.w * self.size + GAP), y, self.w, h, self.size))
        return spots


def seating(bands: Bands, count: int, w: float, h: float) -> Seating:
    ideal = bands.filling(SEAT_WIDTH, 2000).height

    def in_rows(rows: int) -> Seating:
        across = max(1, ceil(count / rows))
        rows = max(1, ceil(count / across))
        wide, high = (w + GAP) / across - GAP, (h + GAP) / rows - GAP
        size = min(wide / SEAT_WIDTH, high / bands.height, max(1, high / ideal), _LARGEST)
        wide = min(wide / size, _WIDEST)
        return Seating(rows, across, wide, size, bands.filling(wide, high / size))

    def merit(each: Seating) -> float:
        """Words that can be read come first, and then large portraits and holdings."""
        return float(min(1, each.size) ** 3 * (each.size * each.bands.height) ** 0.5)

    return max(map(in_rows, range(1, 7)), key=merit)
