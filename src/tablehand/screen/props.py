"""Large single things on the stage: tokens and their die, their reserve, an undo."""

from collections.abc import Iterator, Sequence
from math import sin

from msgspec.structs import replace

from tablehand.art.flourishes import paint_back_arrow
from tablehand.public.view import TokensProp
from tablehand.screen.paint.cues import Cue, ease_out, pop, thrown_die
from tablehand.screen.paint.figures import Art, Figure, die
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite, in_a_row
from tablehand.screen.paint.text import SMALLEST, label
from tablehand.screen.parts import ScreenPart

_MOST_TOKENS = 6


def tokens(
    part: ScreenPart, prop: TokensProp, w: float, h: float, theme: Theme, arrivals: Sequence[float]
) -> Iterator[Cue]:
    """Tokens that are flown in each appear as they land. The tokens' cues come first."""

    def row(tall: float) -> list[Figure]:
        px = max(SMALLEST, tall * 0.34)
        figures: list[Figure] = [part.token(prop.token.kind, tall, theme.shadow)]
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


def reserve(part: ScreenPart, w: float, h: float, theme: Theme) -> Iterator[Cue]:
    def rattle(sprite: Sprite, progress: float) -> Sprite:
        shake = sin(progress * 26) * 9 * (1 - progress)
        return replace(sprite, x=sprite.x + shake, opacity=min(1, progress * 8))

    if (unit := part.reserve(1, "")) and (
        figure := part.reserve(min(h * 0.94, w / unit.w, 380) // 1, theme.shadow)
    ):
        yield Cue(Sprite(figure), 0, 0.6, rattle)


def taken_back(w: float, h: float, theme: Theme) -> Iterator[Cue]:
    def rewind(sprite: Sprite, progress: float) -> Sprite:
        return replace(sprite, spin=300 * (1 - ease_out(progress)), opacity=min(1, progress * 5))

    tall = min(h * 0.85, w, 280) // 1
    yield Cue(
        Sprite(Art(tall, tall, paint_back_arrow, (theme.muted,), theme.shadow)), 0, 0.45, rewind
    )
