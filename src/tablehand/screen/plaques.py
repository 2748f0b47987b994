"""What a plaque shows, row by row."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from tablehand.art.cards import TAB_ASPECT, paint_card_tab
from tablehand.art.chips import CHIPS
from tablehand.art.drawing import CREAM
from tablehand.public.view import (
    BulletsShown,
    ChipColour,
    DeckShown,
    GmPlaque,
    SeatPlaque,
    Token,
)
from tablehand.screen.figures import Art, Panel, bullet, card, token
from tablehand.screen.look import Theme
from tablehand.screen.sprites import Spot, Sprite, ending_at, starting_at
from tablehand.screen.words import SMALLEST, label, line

SEAT_WIDTH = 300
# The smallest chip and card whose letters are as large as the smallest text.
CHIP, CARD = 54, 70

_PAD, _SIDE = 9, 14
_TABS, _NAME, _ROW, _COUNTS, _DECK = 40, 52, 60, 34, 78
_LOOSE_CHIPS = 5
_COUNT_WIDTH = 68


class Rows(Struct, frozen=True, cache_hash=True):
    """Which rows a plaque has room for. All seats share one, so that their rows line up."""

    bullets: bool = False
    chips: bool = False
    deck: bool = False
    counts: bool = False  # numbers under stacks of chips
    tabs: bool = False  # sleeve cards and "Absent", above the plaque

    @property
    def height(self) -> float:
        return self._deck_top + _DECK * self.deck + _PAD

    @property
    def _deck_top(self) -> float:
        rows = _ROW * (self.bullets + self.chips) + _COUNTS * self.counts
        return _TABS * self.tabs + _PAD + _NAME + rows

    def y(self, what: Token | None) -> float:
        """The middle of the row that holds such tokens, or of the name."""
        top = _TABS * self.tabs + _PAD - self.height / 2
        if what is None:
            return top + _NAME / 2
        if what == "shine":
            return self._deck_top + _DECK / 2 - self.height / 2
        return top + _NAME + _ROW / 2 + _ROW * (self.bullets and what != "bullet")


def seat_rows(seats: tuple[SeatPlaque, ...]) -> Rows:
    return Rows(
        bullets=any(seat.bullets for seat in seats),
        chips=any(seat.chips is not None for seat in seats),
        deck=any(seat.deck for seat in seats),
        counts=any(len(seat.chips or ()) > _LOOSE_CHIPS for seat in seats),
        tabs=any(seat.away or (seat.deck and seat.deck.sleeve) for seat in seats),
    )


def gm_rows(*plaques: GmPlaque) -> Rows:
    return Rows(
        bullets=any(plaque.bullets is not None for plaque in plaques),
        chips=any(plaque.face_down is not None for plaque in plaques),
    )


def board(w: float, h: float, theme: Theme, lit: bool = False) -> Panel:
    """A plaque's wood. The spotlight thickens its edge as well as gilding it."""
    if lit:
        return Panel(w, h, theme.lit_plaque, theme.trim, 6)
    return Panel(w, h, theme.plaque, theme.edge)


@lru_cache(maxsize=64)
def plaque_sprites(
    plaque: SeatPlaque | GmPlaque, rows: Rows, spot: Spot, theme: Theme, lit: bool
) -> tuple[Sprite, ...]:
    half = spot.w / 2 - _SIDE
    tabs = _TABS * rows.tabs
    away = isinstance(plaque, SeatPlaque) and bool(plaque.away)
    wood = board(spot.w, spot.h - tabs, theme, lit)
    if away and not lit:
        wood = Panel(wood.w, wood.h, None, theme.edge)
    ink = theme.muted if away else theme.gold if lit else theme.plain
    sprites = [
        Sprite(wood, 0, tabs / 2),
        Sprite(line(plaque.name, "slab", 40, ink, 2 * half), 0, rows.y(None)),
    ]
    if isinstance(plaque, GmPlaque):
        if plaque.bullets is not None:
            sprites += _bullets(BulletsShown(plaque.bullets, 0), half, rows.y("bullet"), theme)
        if plaque.face_down is not None:
            sprites += _face_down(plaque.face_down, half, rows.y("face-down"), theme)
        return spot.put_all(sprites)
    sprites += _tabs(plaque, half, (_TABS - spot.h) / 2, theme)
    if plaque.bullets:
        sprites += _bullets(plaque.bullets, half, rows.y("bullet"), theme)
    if plaque.chips is not None:
        sprites += _chips(plaque.chips, rows.counts, half, rows.y("white"), theme)
    if plaque.deck:
        sprites += _deck(plaque.deck, half, rows.y("shine"), theme)
    return spot.put_all(sprites)


def _count(count: int, right: float, y: float, theme: Theme) -> Sprite:
    ink = theme.plain if count else theme.muted
    return ending_at(right, y, label(str(count), "slab", 48, ink, _COUNT_WIDTH - 6))


def _socket(left: float, y: float, theme: Theme) -> Sprite:
    return starting_at(left, y, Panel(CHIP, CHIP, None, theme.edge, radius=CHIP / 2))


def _bullets(bullets: BulletsShown, half: float, y: float, theme: Theme) -> Iterator[Sprite]:
    total = bullets.free + bullets.held
    yield _count(total, half, y, theme)
    free, held = bullet(52), bullet(52, held=True)
    room = 2 * half - _COUNT_WIDTH
    if not total:
        yield Sprite(free, free.w / 2 - half, y, opacity=0.22)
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


def _face_down(count: int, half: float, y: float, theme: Theme) -> Iterator[Sprite]:
    yield _count(count, half, y, theme)
    chip = token("face-down", CHIP)
    if not count:
        yield _socket(-half, y, theme)
    shown = min(count, 10)
    step = min(CHIP + 4, (2 * half - _COUNT_WIDTH - CHIP) / max(1, shown - 1))
    if step < CHIP:
        step = 13  # a tight pile, so that no mark is half covered
    for index in range(shown):
        yield starting_at(index * step - half, y, chip)


def _chips(
    chips: tuple[ChipColour, ...], counts: bool, half: float, y: float, theme: Theme
) -> Iterator[Sprite]:
    if not chips:
        yield _socket(-half, y, theme)
    stacked = counts and len(chips) > _LOOSE_CHIPS
    order = list(CHIPS)
    shown = sorted(set(chips) if stacked else chips, key=order.index)
    step = min(CHIP + 6, (2 * half - CHIP) / max(1, len(shown) - 1))
    tally = Counter(chips)
    for index, colour in enumerate(shown):
        x = index * step - half + CHIP / 2
        yield Sprite(token(colour, CHIP), x, y if stacked else y + _COUNTS / 2 * counts)
        if stacked:
            times = label(f"×{tally[colour]}", "bold", SMALLEST, theme.plain, CHIP - 2)
            yield Sprite(times, x, y + CHIP / 2 + 20)


def _deck(deck: DeckShown, half: float, y: float, theme: Theme) -> Iterator[Sprite]:
    shines = _count(deck.shines, half, y, theme)
    star = token("shine", 42)
    yield shines
    yield Sprite(star, half - shines.figure.w - 27, y, opacity=1 if deck.shines else 0.35)
    back = starting_at(-half, y, card(None, CARD))
    yield back
    if piles := deck.piles:
        w = back.figure.w
        yield Sprite(Panel(w - 5, 42, ("#172a4a", "#172a4a"), radius=4), back.x, y)
        yield Sprite(label(str(piles.draw), "bold", SMALLEST, CREAM, w - 10), back.x, y)
        top = card(piles.top, CARD) if piles.top else Panel(w, CARD, None, theme.edge, radius=5)
        yield Sprite(top, back.x + w + 8, y)
        if piles.discard:
            discards = label(str(piles.discard), "bold", SMALLEST, theme.muted, 40)
            yield starting_at(2 * w + 14 - half, y, discards)


def _tabs(seat: SeatPlaque, half: float, y: float, theme: Theme) -> Iterator[Sprite]:
    left = -half
    if seat.away:
        away = label(seat.away, "bold", SMALLEST, theme.gold)
        yield starting_at(left, y, away)
        left += away.w + 8
    sleeve = seat.deck.sleeve if seat.deck else ()
    step = _TABS * TAB_ASPECT + 4
    room = int((half - left) / step)
    shown = sleeve if len(sleeve) <= room else sleeve[: room - 1]
    right = half
    if more := len(sleeve) - len(shown):
        yield ending_at(right, y, label(f"+{more}", "bold", SMALLEST, theme.plain, step - 6))
        right -= step
    for index, name in enumerate(reversed(shown)):
        tab = Art(step - 4, _TABS, paint_card_tab, (name,))
        yield ending_at(right - index * step, y, tab)
