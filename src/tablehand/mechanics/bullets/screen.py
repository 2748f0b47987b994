"""The Bullets on the table screen: a plaque's row of them, and a contest's two throws."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablehand.mechanics.bullets.art import BULLET_ASPECT, bullet_marks, paint_bullet
from tablehand.mechanics.bullets.shown import (
    HELD_TOKEN,
    BulletsInPlay,
    BulletsShown,
    ContestProp,
    ThrowShown,
)
from tablehand.public.view import Common, Held, Prop
from tablehand.screen.paint.cues import Cue, stamp, thrown_die
from tablehand.screen.paint.figures import Art, Figure
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite, starting_at
from tablehand.screen.paint.text import SMALLEST, label, name_line
from tablehand.screen.parts import Band, ScreenPart
from tablehand.screen.plaques import COUNT_WIDTH, FAINT, board, count_at, counted_row

_GAP = 24


class BulletsScreen(ScreenPart):
    spins = True
    emblem = bullet_marks(3)

    def token(self, kind: str, h: float, shadow: str = "") -> Art:
        return bullet(h, kind == HELD_TOKEN.kind, shadow)

    def band(self, holdings: Sequence[Held]) -> Band:
        return Band(most=2.6)

    def plaque(
        self, held: Held, band: Band, half: float, y: float, theme: Theme
    ) -> Iterable[Sprite]:
        assert isinstance(held, BulletsShown)
        total = held.free + held.held

        def row(h: float) -> list[Figure]:
            return [bullet(h, index >= held.free) for index in range(total)] or [bullet(h)]

        large = counted_row(row, total, band, half, y, theme) if band.grown > 1 else []
        return large or _bullets(held, half, y, theme)

    def common(self, common: Common, h: float, theme: Theme) -> list[Figure]:
        assert isinstance(common, BulletsInPlay)
        count = label(str(common.count), "slab", 52, theme.plain)
        return [bullet(h * 0.7), count, label("in play", "bold", SMALLEST, theme.muted)]

    def prop(self, prop: Prop, w: float, h: float, theme: Theme) -> Iterator[Cue]:
        assert isinstance(prop, ContestProp)
        w, h = min((w - _GAP) / 2, 540), min(h, 320)
        for side, throw in zip((-1, 1), prop.throws, strict=True):
            yield from _throw(throw, side * (w + _GAP) / 2, w, h, theme)

    def paint_cover(self, painter: QPainter) -> None:
        for place in range(3):
            paint_bullet(painter, QRectF(-138 + place * 32, 78, 76 * BULLET_ASPECT, 76))


def bullet(h: float, held: bool = False, shadow: str = "") -> Art:
    return Art(h * BULLET_ASPECT, h, paint_bullet, (held,), shadow)


def _bullets(bullets: BulletsShown, half: float, y: float, theme: Theme) -> Iterator[Sprite]:
    total = bullets.free + bullets.held
    yield count_at(total, half, y, theme)
    free, held = bullet(52), bullet(52, held=True)
    room = 2 * half - COUNT_WIDTH
    if not total:
        yield Sprite(free, free.w / 2 - half, y, opacity=FAINT)
    elif total * free.w <= room:
        step = min(free.w + 6, room / total)
        for index in range(total):
            yield starting_at(index * step - half, y, free if index < bullets.free else held)
    else:
        left = -half
        for figure, count in ((free, bullets.free), (held, bullets.held)):
            if count:
                times = label(f"×{count}", "bold", SMALLEST, theme.plain, 62)
                yield starting_at(left, y, figure)
                yield starting_at(left + figure.w + 3, y, times)
                left += figure.w + times.w + 14


def _throw(throw: ThrowShown, x: float, w: float, h: float, theme: Theme) -> Iterator[Cue]:
    yield Cue(Sprite(board(w, h, theme), x), 0, 0.15, until=1.05 if throw.won else inf)
    if throw.won:
        yield Cue(Sprite(board(w, h, theme, lit=True), x), 0.85, 0.2)
    name = name_line(throw.name, "slab", min(52, h * 0.22), theme.plain, w - 36)
    yield Cue(Sprite(name, x, (name.h - h) / 2 + h * 0.07), 0, 0.15)
    y, places = name.h / 2, len(throw.dice) + 1
    step = min((w - 36) / places, (h - name.h) * 0.8)
    left = x - step * (places - 1) / 2
    for index, value in enumerate(throw.dice):
        yield thrown_die(value, left + index * step, y, step * 0.84 // 1, 0.05 + index * 0.08)
    ink = theme.gold if throw.won else theme.muted
    total = label(str(throw.total), "slab", max(SMALLEST, step * 0.7), ink, step * 0.9)
    yield Cue(Sprite(total, left + (places - 1) * step, y), 0.8, 0.2, stamp)


PART: ScreenPart = BulletsScreen()
