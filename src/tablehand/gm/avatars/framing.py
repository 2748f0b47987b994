"""Which square of a picture is the portrait."""

from typing import NamedTuple, Self

CLOSEST = 8.0


class Framing(NamedTuple):
    """In the picture's pixels. The square never leaves the picture."""

    width: int
    height: int
    x: float  # of the square's middle
    y: float
    zoom: float = 1

    @classmethod
    def of(cls, width: int, height: int) -> Self:
        """In a tall picture, the face is nearer the top."""
        return cls(width, height, width / 2, height / 3).moved(0, 0)

    @property
    def side(self) -> float:
        return min(self.width, self.height) / self.zoom

    def moved(self, right: float, down: float) -> Self:
        """By so many of the square's sides."""
        side, half = self.side, self.side / 2
        return self._replace(
            x=min(max(self.x + right * side, half), self.width - half),
            y=min(max(self.y + down * side, half), self.height - half),
        )

    def zoomed(self, zoom: float, right: float = 0, down: float = 0) -> Self:
        """The point that is so many sides from the middle stays where it is."""
        closer = self._replace(zoom=min(max(zoom, 1), CLOSEST))
        share = self.side / closer.side - 1
        return closer.moved(right * share, down * share)

    def square(self) -> tuple[int, int, int, int]:
        side = max(1, int(self.side))
        left = min(max(round(self.x - side / 2), 0), self.width - side)
        top = min(max(round(self.y - side / 2), 0), self.height - side)
        return left, top, side, side
