"""A cue is a sprite and the way it comes to rest. Times are seconds since the event."""

from collections.abc import Callable, Iterable
from math import inf, pi, sin

from msgspec import Struct
from msgspec.structs import replace

from tablehand.screen.paint.figures import die
from tablehand.screen.paint.sprites import Spot, Sprite

# Given the sprite at rest and the progress from 0 to 1, the sprite on its way there.
Motion = Callable[[Sprite, float], Sprite]


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def arch(progress: float) -> float:
    return sin(pi * progress)


def fade(sprite: Sprite, progress: float) -> Sprite:
    return replace(sprite, opacity=progress)


def rise(sprite: Sprite, progress: float) -> Sprite:
    return replace(
        sprite, y=sprite.y + 24 * (1 - ease_out(progress)), opacity=sprite.opacity * progress
    )


def pop(sprite: Sprite, progress: float) -> Sprite:
    zoom = 0.4 + 0.6 * ease_out(progress) + 0.16 * arch(progress)
    return replace(sprite, zoom=zoom, opacity=min(1, progress * 4))


def stamp(sprite: Sprite, progress: float) -> Sprite:
    return replace(sprite, zoom=1 + 0.3 * (1 - ease_out(progress)), opacity=min(1, progress * 3))


class Cue(Struct, frozen=True):
    sprite: Sprite
    start: float = 0
    length: float = 0
    motion: Motion = fade
    until: float = inf
    spot: Spot | None = None

    def at(self, time: float) -> Sprite | None:
        if not self.start <= time <= self.until:
            return None
        sprite = self.sprite
        if time < self.start + self.length:
            sprite = self.motion(sprite, (time - self.start) / self.length)
        return self.spot.put(sprite) if self.spot else sprite


def showing(cues: Iterable[Cue], time: float) -> list[Sprite]:
    return [sprite for cue in cues if (sprite := cue.at(time)) and sprite.opacity > 0]


def last_rest(cues: Iterable[Cue]) -> float:
    return max((cue.start + cue.length for cue in cues), default=0)


def thrown_die(value: int, x: float, y: float, h: float, start: float, shadow: str = "") -> Cue:
    """A die that tumbles in, shows other faces as it bounces, and settles on its value."""

    def tumble(sprite: Sprite, progress: float) -> Sprite:
        left = 1 - progress
        face = die((value - 1 + int(left * left * 6) * 5) % 6 + 1, h, shadow)
        return replace(
            sprite,
            figure=face,
            x=x + h * 0.7 * left * left,
            y=y - h * 0.35 * left * abs(arch(progress * 3)),
            spin=400 * left * left,
            opacity=min(1, progress * 8),
        )

    return Cue(Sprite(die(value, h, shadow), x, y), start, 0.7, tumble)
