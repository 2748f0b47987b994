"""What the resting screen says: the scene's caption, the last event, and what tokens buy."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from tablehand.public.view import Hint, PublicView, Token
from tablehand.screen.paint.figures import Figure, Words
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite, in_a_row
from tablehand.screen.paint.text import SMALLEST, label, one_line_of
from tablehand.screen.parts import ScreenCatalogue
from tablehand.screen.plaques import TOKEN

_SPACE, _BETWEEN = 10, 22


class Tier(NamedTuple):
    h: float
    sprites: list[Sprite]  # around the origin


def caption(view: PublicView, px: float, w: float, theme: Theme) -> Words:
    return one_line_of(view.scenery.caption or view.title, "slab", px, theme.plain, w, theme.relief)


def last_event(view: PublicView, px: float, w: float, theme: Theme) -> Words:
    said = f"Session {view.session}"
    if moment := view.moment:
        said = moment.line or " · ".join(filter(None, (moment.headline, moment.verdict)))
    return one_line_of(said, "bold", px, theme.plain, w, theme.relief)


def hint_blocks(
    catalogue: ScreenCatalogue, hints: Iterable[Hint], w: float, theme: Theme
) -> list[list[Tier]]:
    """One for the prices, and one for each mechanic's tokens."""
    groups = groupby(hints, lambda hint: isinstance(hint.mark, Token) and hint.mark.mechanic)
    return [_flowed(catalogue, group, w, theme) for _, group in groups]


def within(blocks: Iterable[list[Tier]], h: float) -> list[Tier]:
    """Only whole blocks, since half a list of prices would mislead."""
    kept: list[Tier] = []
    for block in blocks:
        if depth([*kept, *block]) <= h:
            kept += block
    return kept


def depth(rows: Iterable[Tier]) -> float:
    return sum(row.h for row in rows)


def piled(rows: Iterable[Tier], top: float) -> list[Sprite]:
    sprites: list[Sprite] = []
    for row in rows:
        sprites += (replace(each, y=each.y + top + row.h / 2) for each in row.sprites)
        top += row.h
    return sprites


def _flowed(
    catalogue: ScreenCatalogue, hints: Iterable[Hint], w: float, theme: Theme
) -> list[Tier]:
    """Each line starts with a mark, so that it can be read alone."""
    lines: list[list[Figure]] = []
    free = 0.0
    for hint in hints:
        mark: Figure
        if isinstance(hint.mark, Token):
            mark = catalogue[hint.mark.mechanic].screen.token(hint.mark.kind, TOKEN)
        else:
            mark = label(hint.mark, "slab", 38, theme.gold)
        left = list(hint.buys)
        while left:
            room = free - mark.w - 3 * _SPACE - _BETWEEN
            if _words(left, theme).w <= room:
                lines[-1].append(Figure(_BETWEEN, 0))
            else:
                room = w - mark.w - _SPACE
                lines.append([])
            count = 1
            while count < len(left) and _words(left[: count + 1], theme).w <= room:
                count += 1
            words = one_line_of(" · ".join(left[:count]), "bold", SMALLEST, theme.plain, room)
            lines[-1] += [mark, words]
            left, free = left[count:], room - words.w
    return [
        Tier(line[0].h + 1, [each for each in in_a_row(line, _SPACE) if each.figure.h])
        for line in lines
    ]


def _words(buys: list[str], theme: Theme) -> Words:
    return label(" · ".join(buys), "bold", SMALLEST, theme.plain)
