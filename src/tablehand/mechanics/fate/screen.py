"""The fate pot on the table screen: hands, a legend, the experience earned, and what chips buy."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablehand.art.drawing import GOLD, INK
from tablehand.art.flourishes import paint_sunburst
from tablehand.mechanics.fate.art import CHIPS, POT_ASPECT, chip_marks, paint_chip, paint_pot
from tablehand.mechanics.fate.shown import (
    BacksShown,
    ChipHint,
    ChipsShown,
    Earned,
    EarningsProp,
    LegendsShown,
)
from tablehand.public.view import FACE_DOWN, Common, Held, Prop, PublicView, Token
from tablehand.screen.paint.cues import Cue, arch, ease_out, pop, rise, stamp, thrown_die
from tablehand.screen.paint.figures import Art, Figure, Panel, die, star
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Spot, Sprite, ending_at, in_a_row, starting_at
from tablehand.screen.paint.text import LEADING, SMALLEST, label, name_line
from tablehand.screen.parts import Band, Fit, ScreenPart
from tablehand.screen.plaques import COUNT_WIDTH, TOKEN, board, count_at
from tablehand.screen.props import blaze

_LOOSE_CHIPS = 5
_COUNTS = 34  # the height of the numbers under stacks of chips
_GAP = 24
_ROW, _NARROWEST_ROW, _WIDEST_ROW = 42, 600, 860
# A legend's stars: how far out, how high and how large, as shares of the room.
_STARS = (
    (0.1, -0.33, 0.13),
    (0.22, 0.27, 0.17),
    (0.5, -0.1, 0.22),
    (0.78, 0.25, 0.11),
    (0.92, -0.3, 0.09),
)


class FateScreen(ScreenPart):
    order = 1
    emblem = chip_marks(("white", "red", "blue"))

    def token(self, kind: str, h: float, shadow: str = "") -> Art:
        return chip(kind, h, shadow)

    def band(self, holdings: Sequence[Held]) -> Band:
        stacks = any(isinstance(h, ChipsShown) and len(h.chips) > _LOOSE_CHIPS for h in holdings)
        return Band(Band().height + _COUNTS * stacks, most=1.9 if stacks else 2.2)

    def plaque(
        self, held: Held, band: Band, half: float, y: float, theme: Theme
    ) -> Iterable[Sprite]:
        if isinstance(held, BacksShown) and band.grown > 1:
            count = label(str(held.count), "slab", band.height * 0.8, theme.plain, half)
            return in_a_row([chip(FACE_DOWN, band.height * 0.76), count], 10, y)
        if isinstance(held, BacksShown):
            return _face_down(held.count, half, y, theme)
        assert isinstance(held, ChipsShown)
        counts = band.height / band.grown > Band().height + 1
        if band.grown == 1:
            return _chips(held.chips, counts, half, y, theme)
        middle = y - band.middle + band.height / 2
        return _large_chips(held.chips, half, band.height, middle, theme) or _chips(
            held.chips, counts, half, middle - _COUNTS / 2 * counts, theme
        )

    def common(self, common: Common, h: float, theme: Theme) -> list[Figure]:
        assert isinstance(common, LegendsShown)
        count = label(str(common.count), "slab", 52, theme.plain)
        return [chip("legend", h * 0.8), count, label("in play", "bold", SMALLEST, theme.muted)]

    def prop(self, prop: Prop, w: float, h: float, theme: Theme) -> Iterable[Cue]:
        return (
            _earnings(prop, w, h, theme) if isinstance(prop, EarningsProp) else _legend(w, h, theme)
        )

    def fit(self, prop: Prop, w: float) -> Fit:
        """Up to six rows of earnings keep their full size."""
        rows = len(prop.rows) if isinstance(prop, EarningsProp) else 0
        return Fit(rows * 90 + 40, min(6, rows) * _ROW) if rows else Fit()

    def reserve(self, h: float, shadow: str) -> Art:
        return Art(h * POT_ASPECT, h, paint_pot, (), shadow)

    def reminder(self, view: PublicView, w: float, h: float, theme: Theme) -> Iterable[Sprite]:
        hints = [each for each in view.hints if isinstance(each, ChipHint)]
        return _reminder(hints, w, h, theme) if hints else ()

    def paint_cover(self, painter: QPainter) -> None:
        for colour, x, y in (("white", -26, 92), ("blue", 78, 92), ("red", 26, 74)):
            paint_chip(painter, QRectF(x, y, 64, 64), colour)


def chip(colour: str, h: float, shadow: str = "") -> Art:
    return Art(h, h, paint_chip, (colour,), shadow)


def _socket(left: float, y: float, theme: Theme) -> Sprite:
    return starting_at(left, y, Panel(TOKEN, TOKEN, None, theme.edge, radius=TOKEN / 2))


def _face_down(count: int, half: float, y: float, theme: Theme) -> Iterator[Sprite]:
    yield count_at(count, half, y, theme)
    back = chip(FACE_DOWN, TOKEN)
    if not count:
        yield _socket(-half, y, theme)
    shown = min(count, 10)
    step = min(TOKEN + 4, (2 * half - COUNT_WIDTH - TOKEN) / max(1, shown - 1))
    if step < TOKEN:
        step = 13  # a tight pile, so that no mark is half covered
    for index in range(shown):
        yield starting_at(index * step - half, y, back)


def _large_chips(
    chips: tuple[str, ...], half: float, h: float, y: float, theme: Theme
) -> list[Sprite]:
    """In one or two rows. Empty if there are too many to be seen well."""

    def size_in(rows: int) -> float:
        return min(h / rows - 6, (2 * half + 4) / max(3, ceil(len(chips) / rows)) - 4) // 1

    rows = max((1, 2), key=size_in)
    size, across = size_in(rows), ceil(len(chips) / rows)
    if not chips:
        return [Sprite(label("No chips", "bold", SMALLEST, theme.muted, 2 * half), 0, y)]
    figures = [chip(colour, size) for colour in sorted(chips, key=list(CHIPS).index)]
    return [
        sprite
        for row in range(rows * (size >= TOKEN))
        for sprite in in_a_row(
            figures[row * across :][:across], 4, y + (row - (rows - 1) / 2) * (size + 4)
        )
    ]


def _chips(
    chips: tuple[str, ...], counts: bool, half: float, y: float, theme: Theme
) -> Iterator[Sprite]:
    if not chips:
        yield _socket(-half, y, theme)
    stacked = counts and len(chips) > _LOOSE_CHIPS
    order = list(CHIPS)
    shown = sorted(set(chips) if stacked else chips, key=order.index)
    step = min(TOKEN + 6, (2 * half - TOKEN) / max(1, len(shown) - 1))
    tally = Counter(chips)
    for index, colour in enumerate(shown):
        x = index * step - half + TOKEN / 2
        yield Sprite(chip(colour, TOKEN), x, y if stacked else y + _COUNTS / 2 * counts)
        if stacked:
            times = label(f"×{tally[colour]}", "bold", SMALLEST, theme.plain, TOKEN - 2)
            yield Sprite(times, x, y + TOKEN / 2 + 20)


def _legend(w: float, h: float, theme: Theme) -> Iterator[Cue]:
    tall = min(h, w * 0.6, 480) // 1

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
            spark = star(min(tall, room * 2) * size)
            sprite = Sprite(
                spark, side * (tall * 0.56 + out * room), y * tall, turn=side * index * 14
            )
            yield Cue(sprite, 0.3 + index * 0.03, 0.6, scatter)
    yield Cue(Sprite(chip("legend", tall * 0.62, theme.shadow)), 0, 0.8, toss)


def _earnings(prop: EarningsProp, w: float, h: float, theme: Theme) -> Iterator[Cue]:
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
    name = name_line(earned.name, "slab", SMALLEST, theme.plain, w * 0.28)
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
    if earned.rolled:
        said = f"rolled {earned.rolled}" if right - left > 150 else str(earned.rolled)
        rolled = label(said, "bold", SMALLEST, theme.plain, right - left)
        yield Cue(starting_at(left, 0, rolled), start + 0.1, 0.2, pop)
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


def _reminder(hints: Sequence[ChipHint], w: float, h: float, theme: Theme) -> Iterator[Sprite]:
    w, h = min(w, 1080), min(h, 760)
    yield Sprite(board(w, h, theme))
    roomy = h >= 590 and w >= 900
    pad, foot = (22, 52) if roomy else (5, 40)
    top, inner = pad - h / 2, w - 2 * pad - 24
    if h >= 420:
        title = label("What a chip buys", "slab", 52 if roomy else 40, theme.gold, inner)
        yield Sprite(title, 0, top + title.h / 2)
        top += title.h + 4
    step = (h / 2 - pad - foot - top) / len(hints)
    size = min(step, max(TOKEN, step * 0.86), 130) // 1
    px = max(SMALLEST, min(42, step / LEADING - SMALLEST * roomy - 2, inner / 20))
    left, widest = size + 20 - inner / 2, inner - size - 20
    for index, hint in enumerate(hints):
        assert isinstance(hint.mark, Token)
        y = top + (index + 0.5) * step
        yield starting_at(-inner / 2, y, chip(hint.mark.kind, size))
        if roomy and hint.small:
            note = name_line(hint.small, "bold", SMALLEST, theme.muted, widest)
            yield starting_at(left, y + px * LEADING / 2, note)
            y -= note.h / 2
        yield starting_at(left, y, name_line(hint.large, "bold", px, theme.plain, widest))
    any_chip = label(hints[0].foot[w < 900], "bold", SMALLEST, theme.gold, inner)
    yield Sprite(any_chip, 0, h / 2 - pad - any_chip.h / 2)


PART: ScreenPart = FateScreen()
