"""Large single things on the stage: tokens and their die, the pot, a legend, an undo."""

from collections.abc import Iterator, Sequence
from math import sin

from msgspec.structs import replace

from tablehand.art.drawing import GOLD
from tablehand.art.flourishes import paint_back_arrow, paint_sunburst
from tablehand.art.pot import POT_ASPECT, paint_pot
from tablehand.public.view import TokensProp
from tablehand.screen.cues import Cue, arch, ease_out, pop, thrown_die
from tablehand.screen.figures import Art, Figure, die, token
from tablehand.screen.look import Theme
from tablehand.screen.sprites import Sprite, in_a_row
from tablehand.screen.words import SMALLEST, label

_MOST_TOKENS = 6
# A legend's stars: how far out, how high and how large, as shares of the room.
_STARS = (
    (0.1, -0.33, 0.13),
    (0.22, 0.27, 0.17),
    (0.5, -0.1, 0.22),
    (0.78, 0.25, 0.11),
    (0.92, -0.3, 0.09),
)


def tokens(
    prop: TokensProp, w: float, h: float, theme: Theme, arrivals: Sequence[float]
) -> Iterator[Cue]:
    """Tokens that are flown in each appear as they land. The tokens' cues come first."""

    def row(tall: float) -> list[Figure]:
        px = max(SMALLEST, tall * 0.34)
        figures: list[Figure] = [token(prop.token, tall, theme.shadow)]
        if prop.count > _MOST_TOKENS:
            figures.append(label(f"×{prop.count}", "slab", px, theme.plain))
        else:
            figures *= max(1, prop.count)
        if prop.die:
            figures += [label("+", "slab", px, theme.plain), die(prop.die, tall * 0.66)]
        if prop.bonus:
            figures.append(label(f"{prop.bonus:+}", "slab", px, theme.gold))
        return figures

    tall = min(h * 0.94, 380)
    wide = sum(figure.w + tall * 0.1 for figure in row(tall))
    tall = tall * min(1, w / wide) // 1
    sprites = in_a_row(row(tall), tall * 0.1)
    start = max(0, arrivals[0] - 0.1) if arrivals else 0
    the_die = len(sprites) - 1 - bool(prop.bonus) if prop.die else None
    for index, sprite in enumerate(sprites):
        if prop.die and index == the_die:
            yield thrown_die(
                prop.die, sprite.x, 0, sprite.figure.h, min(1, start + 0.1), theme.shadow
            )
        elif index < len(arrivals):
            yield Cue(sprite, max(0, arrivals[index] - 0.1), 0.3, pop)
        else:
            yield Cue(sprite, min(1, start) + index * 0.06, 0.3, pop)


def pot_figure(h: float, theme: Theme) -> Art:
    return Art(h * POT_ASPECT, h, paint_pot, (), theme.shadow)


def pot(w: float, h: float, theme: Theme) -> Iterator[Cue]:
    def rattle(sprite: Sprite, progress: float) -> Sprite:
        shake = sin(progress * 26) * 9 * (1 - progress)
        return replace(sprite, x=sprite.x + shake, opacity=min(1, progress * 8))

    yield Cue(Sprite(pot_figure(min(h * 0.94, w / POT_ASPECT, 380) // 1, theme)), 0, 0.6, rattle)


def legend(w: float, h: float, theme: Theme) -> Iterator[Cue]:
    tall = min(h, w * 0.6, 480) // 1

    def blaze(sprite: Sprite, progress: float) -> Sprite:
        grown = ease_out(progress)
        return replace(sprite, zoom=0.5 + 0.5 * grown, spin=-75 * (1 - grown), opacity=grown)

    def toss(sprite: Sprite, progress: float) -> Sprite:
        turning = abs(1 - 2 * (ease_out(progress) * 3 % 1))
        return replace(pop(sprite, progress), squash=max(0.06, turning))

    def scatter(sprite: Sprite, progress: float) -> Sprite:
        out = ease_out(progress)
        y = sprite.y * out - tall * 0.15 * arch(progress)
        return replace(sprite, x=sprite.x * out, y=y, spin=216 * (out - 1), opacity=out)

    yield Cue(Sprite(Art(tall, tall, paint_sunburst, (GOLD,))), 0.2, 0.8, blaze)
    room = min(w / 2 - tall * 0.62, tall * 0.8)
    for index, (out, y, size) in enumerate(_STARS):
        for side in (-1, 1):
            star = token("shine", min(tall, room * 2) * size)
            sprite = Sprite(
                star, side * (tall * 0.56 + out * room), y * tall, turn=side * index * 14
            )
            yield Cue(sprite, 0.3 + index * 0.03, 0.6, scatter)
    yield Cue(Sprite(token("legend", tall * 0.62, theme.shadow)), 0, 0.8, toss)


def taken_back(w: float, h: float, theme: Theme) -> Iterator[Cue]:
    def rewind(sprite: Sprite, progress: float) -> Sprite:
        return replace(sprite, spin=300 * (1 - ease_out(progress)), opacity=min(1, progress * 5))

    tall = min(h * 0.85, w, 280) // 1
    yield Cue(
        Sprite(Art(tall, tall, paint_back_arrow, (theme.muted,), theme.shadow)), 0, 0.45, rewind
    )
