"""A frame is a list of sprites: figures, each with a place."""

from collections.abc import Iterable
from math import cos, radians, sin

from msgspec import Struct
from msgspec.structs import replace

from tablehand.screen.paint.figures import Figure


class Sprite(Struct, frozen=True, cache_hash=True):
    """`size` and `turn` are drawn into its image. The rest bend that image while it moves."""

    figure: Figure
    x: float = 0
    y: float = 0
    size: float = 1
    turn: float = 0
    zoom: float = 1
    squash: float = 1
    spin: float = 0
    opacity: float = 1


class Spot(Struct, frozen=True, cache_hash=True):
    """A box of w by h around its own origin, then scaled, turned and centred on (x, y)."""

    x: float
    y: float
    w: float
    h: float
    size: float = 1
    turn: float = 0

    def point(self, x: float, y: float) -> tuple[float, float]:
        if not self.turn:
            return self.x + x * self.size, self.y + y * self.size
        along, across = cos(radians(self.turn)) * self.size, sin(radians(self.turn)) * self.size
        return self.x + x * along - y * across, self.y + x * across + y * along

    def put(self, sprite: Sprite) -> Sprite:
        x, y = self.point(sprite.x, sprite.y)
        return replace(sprite, x=x, y=y, size=sprite.size * self.size, turn=sprite.turn + self.turn)

    def put_all(self, sprites: Iterable[Sprite]) -> tuple[Sprite, ...]:
        return tuple(map(self.put, sprites))


def starting_at(left: float, y: float, figure: Figure) -> Sprite:
    return Sprite(figure, left + figure.w / 2, y)


def ending_at(right: float, y: float, figure: Figure) -> Sprite:
    return Sprite(figure, right - figure.w / 2, y)


def in_a_row(figures: Iterable[Figure], gap: float, y: float = 0) -> list[Sprite]:
    """Side by side, centred on x = 0."""
    row, left = [], 0.0
    for figure in figures:
        row.append(starting_at(left, y, figure))
        left += figure.w + gap
    return [replace(sprite, x=sprite.x - (left - gap) / 2) for sprite in row]
