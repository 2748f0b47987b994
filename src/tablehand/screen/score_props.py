"""Scores on the stage: a contest's two throws, and the experience that a session earned."""

from collections.abc import Iterator
from math import ceil, inf

from msgspec.structs import replace

from tablehand.art.drawing import GOLD, INK
from tablehand.public.view import ContestProp, Earned, EarningsProp, Throw
from tablehand.screen.cues import Cue, pop, rise, stamp, thrown_die
from tablehand.screen.figures import Panel, die
from tablehand.screen.look import Theme
from tablehand.screen.plaques import board
from tablehand.screen.sprites import Spot, Sprite, ending_at, starting_at
from tablehand.screen.words import SMALLEST, label, line

_GAP = 24
_ROW, _NARROWEST_ROW, _WIDEST_ROW = 42, 600, 860


def contest(prop: ContestProp, w: float, h: float, theme: Theme) -> Iterator[Cue]:
    w, h = min((w - _GAP) / 2, 540), min(h, 320)
    for side, throw in zip((-1, 1), prop.throws, strict=True):
        yield from _throw(throw, side * (w + _GAP) / 2, w, h, theme)


def _throw(throw: Throw, x: float, w: float, h: float, theme: Theme) -> Iterator[Cue]:
    yield Cue(Sprite(board(w, h, theme), x), 0, 0.15, until=1.05 if throw.won else inf)
    if throw.won:
        yield Cue(Sprite(board(w, h, theme, lit=True), x), 0.85, 0.2)
    name = line(throw.name, "slab", min(52, h * 0.22), theme.plain, w - 36)
    yield Cue(Sprite(name, x, (name.h - h) / 2 + h * 0.07), 0, 0.15)
    y, places = name.h / 2, len(throw.dice) + 1
    step = min((w - 36) / places, (h - name.h) * 0.8)
    left = x - step * (places - 1) / 2
    for index, value in enumerate(throw.dice):
        yield thrown_die(value, left + index * step, y, step * 0.84 // 1, 0.05 + index * 0.08)
    ink = theme.gold if throw.won else theme.muted
    total = label(str(throw.total), "slab", max(SMALLEST, step * 0.7), ink, step * 0.9)
    yield Cue(Sprite(total, left + (places - 1) * step, y), 0.8, 0.2, stamp)


def earnings_height(prop: EarningsProp) -> float:
    """The room that keeps up to six rows at full size."""
    return min(6, len(prop.rows)) * _ROW


def earnings(prop: EarningsProp, w: float, h: float, theme: Theme) -> Iterator[Cue]:
    count = len(prop.rows)
    if not count:
        return

    def size_in(columns: int) -> float:
        wide = (w - _GAP * (columns - 1)) / columns
        return min(1.5, wide / _NARROWEST_ROW, h / ceil(count / columns) / _ROW)

    columns = max((1, 2), key=size_in)
    size, down = size_in(columns), ceil(count / columns)
    wide = min(_WIDEST_ROW, (w - _GAP * (columns - 1)) / columns / size)
    tall = min(_ROW * 1.4, h / down / size)
    for index, earned in enumerate(prop.rows):
        column, row = divmod(index, down)
        x = (column - (columns - 1) / 2) * (wide * size + _GAP)
        spot = Spot(x, (row - (down - 1) / 2) * tall * size, wide, tall, size)
        for cue in _earned(earned, wide, tall, theme, 0.5 * index / count):
            yield replace(cue, spot=spot)


def _earned(earned: Earned, w: float, h: float, theme: Theme, start: float) -> Iterator[Cue]:
    strip = Panel(w, max(_ROW - 1, h - 6), theme.plaque, theme.edge, 1, 10)
    left, right = 14 - w / 2, w / 2 - 14
    name = line(earned.name, "slab", SMALLEST, theme.plain, w * 0.28)
    total = label(f"total {earned.total:,}", "bold", SMALLEST, theme.muted, w * 0.23)
    tonight = label(f"+{earned.tonight:,}", "slab", SMALLEST, theme.gold, w * 0.17)
    yield Cue(Sprite(strip), start, 0.2, rise)
    yield Cue(starting_at(left, 0, name), start, 0.2, rise)
    yield Cue(ending_at(right, 0, total), start + 0.7, 0.2)
    yield Cue(ending_at(right - w * 0.25, 0, tonight), start + 0.7, 0.2, stamp)
    left, right = left + w * 0.29, right - w * 0.43
    if earned.legends:
        text = "L" if earned.legends == 1 else f"{earned.legends}L"
        mark = label(text, "slab", SMALLEST, GOLD, 40)
        badge = ending_at(right, 0, Panel(mark.w + 18, _ROW - 3, (INK, INK), GOLD, radius=19))
        yield Cue(badge, start + 0.4, 0.2, pop)
        yield Cue(Sprite(mark, badge.x), start + 0.4, 0.2, pop)
        right -= badge.figure.w + 4
    if not earned.dice:
        return
    step = min(strip.h - 6, (right - left) / len(earned.dice))
    if step >= 22:
        for index, value in enumerate(earned.dice):
            yield thrown_die(value, left + (index + 0.5) * step, 0, (step - 3) // 1, start + 0.1)
    else:
        times = label(f"×{len(earned.dice)}", "bold", SMALLEST, theme.plain, right - left - 30)
        yield Cue(starting_at(left, 0, die(earned.dice[0], 28)), start + 0.1, 0.2, pop)
        yield Cue(starting_at(left + 30, 0, times), start + 0.1, 0.2)
