"""The party's pools and the GM's, large: on a board each, at rest or as their tokens move."""

from collections.abc import Iterator, Sequence
from math import ceil, inf
from typing import NamedTuple

from msgspec.structs import replace

from tablehand.mechanics.tokens.art import GLAZES
from tablehand.mechanics.tokens.screen.tray import Tray, brief, moved, number, piece, tray
from tablehand.mechanics.tokens.shown import Pool
from tablehand.screen.layout import GAP
from tablehand.screen.paint.cues import Cue, Motion, arch, ease, ease_out, pop, stamp
from tablehand.screen.paint.figures import Panel
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Spot, Sprite, ending_at, starting_at
from tablehand.screen.paint.text import LEADING, SMALLEST, label, name_line
from tablehand.screen.plaques import board

LOWEST, NARROWEST = 150, 400  # of a board with its heading

_PAD, _LARGEST_PIECE = 16, 190
_STARTS, _TAKES = 0.2, 0.6


class _Board(NamedTuple):
    pool: Pool
    spot: Spot
    head: float  # the height of its heading
    tray: Tray | None

    def place(self, index: int) -> tuple[float, float]:
        assert self.tray
        x, y = self.tray.places[index]
        return self.spot.point(x, y + self.head / 2)


def spots(count: int, w: float, h: float) -> list[Spot]:
    """In whichever grid leaves each board nearest to three times as wide as high."""

    def cell(across: int) -> tuple[float, float]:
        return (w + GAP) / across - GAP, (h + GAP) / ceil(count / across) - GAP

    across = max(range(1, count + 1), key=lambda n: min(cell(n)[0] / 3, cell(n)[1]))
    (wide, high), down = cell(across), ceil(count / across)
    high = min(high, 420, max(LOWEST, wide * 0.55))
    return [
        Spot(
            (place - (min(across, count - row * across) - 1) / 2) * (wide + GAP),
            (row - (down - 1) / 2) * (high + GAP),
            wide,
            high,
        )
        for row, place in (divmod(index, across) for index in range(count))
    ]


def pool_cues(pools: Sequence[Pool], w: float, h: float, theme: Theme) -> Iterator[Cue]:
    laid = spots(len(pools), w, h)
    boards = [_fitted(*pair) for pair in zip(pools, laid, strict=True)]
    # Boards are cut down to their pieces, and all to one height.
    high = max(_needed(each) for each in boards)
    rows = sorted({spot.y for spot in laid})
    for index, spot in enumerate(laid):
        y = (rows.index(spot.y) - (len(rows) - 1) / 2) * (high + GAP)
        boards[index] = boards[index]._replace(spot=replace(spot, y=y, h=high))
    for each in boards:
        twins = sum(other.holding.look == each.pool.holding.look for other in pools) > 1
        yield from _furniture(each, twins, theme)
    crossing = _crossing(boards)
    for each in boards:
        yield from _pieces(each, crossing, theme)


def _fitted(pool: Pool, spot: Spot) -> _Board:
    head = min(84, max(52, spot.h * 0.25)) if spot.h >= LOWEST - 20 else 0
    count, cap = pool.holding.count, pool.holding.cap
    if count is None or not head:
        return _Board(pool, spot, head, None)
    w, h = spot.w - 4 * _PAD, spot.h - head - 2 * _PAD - 8
    few = ceil(w / _LARGEST_PIECE)
    most = max(1, count, count - pool.change)
    laid = tray(max(cap, most), w, h, few) or tray(most, w, h, few)
    return _Board(pool, spot, head, laid)


def _needed(each: _Board) -> float:
    if not each.tray:
        return min(each.spot.h, 300)
    tall = 2 * each.tray.places[-1][1] + each.tray.size
    return min(each.spot.h, tall + each.head + 4 * _PAD)


def _furniture(each: _Board, twins: bool, theme: Theme) -> Iterator[Cue]:
    """The wood, the heading and the trough."""
    holding, change, spot, head = each.pool.holding, each.pool.change, each.spot, each.head
    wood = replace(board(spot.w, spot.h, theme), tint=GLAZES[holding.look.tint].body)
    sprites, w, h = [Sprite(wood)], spot.w - 2 * _PAD, spot.h - head - 2 * _PAD + 8
    if head:
        shade = theme.shadow[3:]
        trough = Panel(w, h, (f"#38{shade}", f"#12{shade}"), f"#66{theme.edge[1:]}", radius=12)
        sprites.append(Sprite(trough, 0, head / 2))
    if not each.tray:
        sprites += moved(brief(holding, w - 8, max(40, h - 8), theme), 0, head / 2)
    yield from map(Cue, spot.put_all(sprites))
    if not head:
        return
    y, left, right, px = (head - spot.h) / 2 + 8, 8 - w / 2, w / 2 - 8, head / LEADING
    if holding.cap and holding.count is not None:
        most = label(f"of {holding.cap}", "bold", SMALLEST, theme.muted)
        yield Cue(spot.put(ending_at(right, y + (px - SMALLEST) * 0.25, most)))
        right -= most.w + 10
    if each.tray:
        now = ending_at(right, y, number(holding, px, 100, theme))
        if change and holding.count is not None:
            was = number(replace(holding, count=holding.count - change), px, 100, theme)
            turns = _STARTS + _TAKES / 2
            yield Cue(spot.put(ending_at(right, y, was)), until=turns)
            yield Cue(spot.put(now), turns, 0.25, stamp)
        else:
            yield Cue(spot.put(now))
        right -= 110
    names = [holding.look.plural, "The party" if each.pool.of_party else "The GM"]
    first, second = names[::-1] if twins else names
    title = name_line(first, "slab", px * 0.86 // 1, theme.gold, right - left)
    yield Cue(spot.put(starting_at(left, y, title)))
    aside, left = label(second, "bold", SMALLEST, theme.muted), left + title.w + 16
    if left + aside.w <= right:
        yield Cue(spot.put(starting_at(left, y + (title.px - SMALLEST) * 0.3, aside)))


def _moving(each: _Board) -> range:
    """The places that have just been filled or emptied."""
    count = each.pool.holding.count or 0
    return range(*sorted((count, count - each.pool.change))) if each.tray else range(0)


def _crossing(boards: Sequence[_Board]) -> dict[tuple[float, float], tuple[float, float]]:
    """K6: where each piece that has changed sides came from, by where it lies now."""
    return {
        taker.place(to): giver.place(start)
        for giver in boards
        for taker in boards
        if giver.pool.change < 0 < taker.pool.change
        and giver.pool.holding.look == taker.pool.holding.look
        for start, to in zip(_moving(giver), _moving(taker), strict=False)
    }


def _pieces(
    each: _Board, crossing: dict[tuple[float, float], tuple[float, float]], theme: Theme
) -> Iterator[Cue]:
    if not each.tray:
        return
    look, count, moving = each.pool.holding.look, each.pool.holding.count or 0, _moving(each)
    whole, socket = (
        piece(look, each.tray.size, shadow=theme.shadow),
        piece(look, each.tray.size, "socket"),
    )
    for index in range(len(each.tray.places)):
        at = each.place(index)
        if index not in moving:
            yield Cue(Sprite(whole if index < count else socket, *at))
            continue
        start = _STARTS + 0.4 * moving.index(index) / len(moving)
        ends = start + _TAKES
        yield Cue(Sprite(socket, *at), until=ends if index < count else inf)
        if at in crossing:
            yield Cue(Sprite(whole, *at), 0, ends, _from(crossing[at], start / ends))
        elif index < count:
            yield Cue(Sprite(whole, *at), start, _TAKES, pop)
        elif at not in crossing.values():
            yield Cue(Sprite(whole, *at), until=start)
            yield Cue(Sprite(whole, *at), start, _TAKES, _lift, ends - 1e-9)


def _lift(sprite: Sprite, progress: float) -> Sprite:
    y = sprite.y - sprite.figure.h * 0.5 * ease_out(progress)
    return replace(sprite, y=y, zoom=1 + 0.7 * ease_out(progress), opacity=1 - progress**2)


def _from(source: tuple[float, float], waits: float) -> Motion:
    def cross(sprite: Sprite, progress: float) -> Sprite:
        flown = max(0, progress - waits) / (1 - waits)
        x, y = (
            a + (b - a) * ease(flown) for a, b in zip(source, (sprite.x, sprite.y), strict=True)
        )
        return replace(sprite, x=x, y=y - 110 * arch(flown), zoom=1 + 0.3 * arch(flown))

    return cross
