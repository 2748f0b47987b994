"""Large single things on the stage: tokens and their die, their reserve, faces, graves, an undo."""

from collections.abc import Iterator, Sequence
from math import sin

from msgspec.structs import replace

from tablehand.art.drawing import GOLD, INK
from tablehand.art.flourishes import (
    GRAVE_ASPECT,
    paint_back_arrow,
    paint_chevrons,
    paint_grave,
    paint_sunburst,
)
from tablehand.public.view import GravesProp, PortraitsProp, TokensProp
from tablehand.screen.paint.cues import Cue, ease_out, pop, rise, thrown_die
from tablehand.screen.paint.figures import Art, Figure, die
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.pictured import cameo
from tablehand.screen.paint.sprites import Sprite, in_a_row
from tablehand.screen.paint.text import SMALLEST, label, name_line
from tablehand.screen.parts import ScreenPart
from tablehand.screen.plaques import TOKEN

_MOST_TOKENS = 6
_MOST_GRAVES = 3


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
            figures += [label("+", "slab", px, theme.plain), *[die(6, tall * 0.66)] * prop.sixes]
            figures.append(die(prop.die, tall * 0.66))
        if prop.bonus:
            figures.append(label(f"{prop.bonus:+}", "slab", px, theme.gold))
        return figures

    def ends(tall: float) -> tuple[list[Figure], list[Figure]]:
        """Whose they were, and whose they are."""
        onward = Art(tall * 0.24, tall * 0.24, paint_chevrons, (theme.trim,))
        before = [cameo(prop.giver.avatar, tall * 0.86)] if prop.giver else []
        return before, [onward, cameo(prop.taker.avatar, tall * 0.86)] if prop.taker else []

    def whole(tall: float) -> list[Figure]:
        before, after = ends(tall)
        middle = [Art(tall, tall, paint_sunburst, (GOLD,))] if prop.prize else row(tall)
        return [*before, *middle, *after]

    tall = min(h * 0.94, 420 if prop.prize else 380)
    wide = sum(figure.w + tall * 0.12 for figure in whole(tall))
    tall = tall * min(1, w / wide) // 1
    everything, (before, after) = in_a_row(whole(tall), tall * 0.12), map(len, ends(tall))
    sprites = everything[before : len(everything) - after]
    if prop.prize:
        yield Cue(sprites[0], 0.3, 0.8, blaze)
        sprites = [replace(sprites[0], figure=row(max(tall * 0.6, min(tall, TOKEN)))[0])]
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
    for sprite in (*everything[:before], *everything[len(everything) - after :]):
        yield Cue(sprite, 0, 0.25, rise)


def blaze(sprite: Sprite, progress: float) -> Sprite:
    grown = ease_out(progress)
    return replace(sprite, zoom=0.5 + 0.5 * grown, spin=-75 * (1 - grown), opacity=grown)


def portraits(prop: PortraitsProp, w: float, h: float) -> Iterator[Cue]:
    tall = min(h * 0.94, 400, w / len(prop.avatars) / 1.1) // 1
    for index, sprite in enumerate(in_a_row((cameo(a, tall) for a in prop.avatars), tall * 0.1)):
        yield Cue(sprite, index * 0.05, 0.4, pop)


def graves(prop: GravesProp, w: float, h: float, theme: Theme) -> Iterator[Cue]:
    def heave(sprite: Sprite, progress: float) -> Sprite:
        return replace(sprite, y=sprite.y + 60 * (1 - ease_out(progress)), opacity=progress)

    names = prop.names[:_MOST_GRAVES]
    tall = min(h * 0.96, 440, w / len(names) / GRAVE_ASPECT / 1.1) // 1
    stone = Art(tall * GRAVE_ASPECT, tall, paint_grave, (), theme.shadow)
    for name, sprite in zip(names, in_a_row([stone] * len(names), tall * 0.1), strict=True):
        yield Cue(sprite, 0, 0.9, heave)
        if tall >= 220:
            carved = name_line(name, "slab", tall * 0.15, INK, tall * 0.72)
            yield Cue(Sprite(carved, sprite.x, tall * 0.13), 0, 0.9, heave)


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
