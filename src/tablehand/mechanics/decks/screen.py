"""The decks on the table screen: a plaque's piles, a move, a showdown's hands and a shuffle."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import ceil, cos, inf, pi, radians, sin

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from tablehand.art.cards import CARD_ASPECT, TAB_ASPECT, paint_card, paint_card_tab
from tablehand.art.drawing import CREAM, GOLD, INK
from tablehand.art.icons import CARD_ICON, Mark
from tablehand.mechanics.decks.shown import (
    SHINE_TOKEN,
    CardsProp,
    DeckShown,
    HandShown,
    LatestMove,
    ShowdownProp,
)
from tablehand.public.view import Common, Held, Prop
from tablehand.screen.paint.cues import Cue, arch, ease, ease_out, last_rest, pop, stamp
from tablehand.screen.paint.figures import Art, Figure, Panel, card, star
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite, ending_at, in_a_row, starting_at
from tablehand.screen.paint.text import LEADING, SMALLEST, label, name_line
from tablehand.screen.parts import Band, Fit, ScreenPart
from tablehand.screen.plaques import CARD, TABS, count_at, pill

_TILTS = (-2.0, 1.2, -0.8, 1.8, -1.4, 0.6)
_PERK = 46
_KEPT = 5  # cards of the latest move, at rest
_DEAL, _FLIP = 0.2, 0.3
_GUTTER = 70  # between hands, with room for "vs"
_HAND = (420, 380)  # the least that a hand is drawn in; in less room, the whole of it shrinks


class DecksScreen(ScreenPart):
    order = 2
    emblem = tuple(Mark(CARD_ICON, each) for each in ("9S", "QH", ""))

    def token(self, kind: str, h: float, shadow: str = "") -> Art:
        return star(h, shadow) if kind == SHINE_TOKEN.kind else card(None, h, shadow)

    def band(self, holdings: Sequence[Held]) -> Band:
        tabs = any(
            isinstance(h, DeckShown) and (h.sleeve or h.may_shuffle or h.called) for h in holdings
        )
        return Band(78, 39, 0.2, tabs, most=2.3)

    def plaque(
        self, held: Held, band: Band, half: float, y: float, theme: Theme
    ) -> Iterable[Sprite]:
        assert isinstance(held, DeckShown)
        if band.grown > 1.6:
            return _large_deck(held, half, band.height, y, theme)
        tall = max(CARD, min(band.height - 8, (half - 92) / CARD_ASPECT)) // 1
        return _deck(held, half, tall, y, theme)

    def tabs(
        self, held: Held, left: float, right: float, y: float, theme: Theme
    ) -> Iterator[Sprite]:
        assert isinstance(held, DeckShown)
        step = TABS * TAB_ASPECT + 4
        word = f"Danger {held.called}" if held.called else "May shuffle" if held.may_shuffle else ""
        if word and (widest := right - left - step * bool(held.sleeve)) > 130:
            under, words = pill(word, left, y, widest, None)
            yield from (under, words)
            left += under.figure.w
        room = max(1, int((right - left) / step))
        shown = held.sleeve if len(held.sleeve) <= room else held.sleeve[: room - 1]
        if more := len(held.sleeve) - len(shown):
            yield from pill(f"+{more}", right - step + 4, y, step - 4, theme)
            right -= step
        for index, name in enumerate(reversed(shown)):
            yield ending_at(right - index * step, y, Art(step - 4, TABS, paint_card_tab, (name,)))

    def common(self, common: Common, h: float, theme: Theme) -> list[Figure]:
        assert isinstance(common, LatestMove)
        word, ink = ("CLEAN", theme.good) if common.clean else ("BUST", theme.bad)
        # A move ends at its first face, so its last cards are those that tell.
        cards: list[Figure] = [card(name, h) for name in common.cards[-_KEPT:]]
        if more := len(common.cards) - len(cards):
            cards.insert(0, label(f"+{more}", "bold", SMALLEST, theme.muted))
        name = name_line(common.name, "bold", SMALLEST, theme.plain, 190)
        return [name, *cards, label(word, "slab", 36, ink)]

    def prop(self, prop: Prop, w: float, h: float, theme: Theme) -> Iterable[Cue]:
        if isinstance(prop, ShowdownProp):
            return _showdown(prop, w, h, theme)
        if isinstance(prop, CardsProp):
            return _move(prop, w, h, theme)
        return _shuffle(w, h, theme)

    def fit(self, prop: Prop, w: float) -> Fit:
        cards = isinstance(prop, CardsProp | ShowdownProp)
        return Fit(w * 0.75, steady=True) if cards else Fit()

    def paint_cover(self, painter: QPainter) -> None:
        for name, angle in (("7C", -20), ("AS", 20), ("QH", 0)):
            rect = QRectF(-68 * CARD_ASPECT, -324, 136 * CARD_ASPECT, 136)
            painter.save()
            painter.translate(0, 218)
            painter.rotate(angle)
            shadow = QPainterPath()
            shadow.addRoundedRect(rect.adjusted(-3, 0, 3, 5), 10, 10)
            painter.fillPath(shadow, QColor(0, 0, 0, 80))
            paint_card(painter, rect, name)
            painter.restore()


def _large_deck(deck: DeckShown, half: float, h: float, y: float, theme: Theme) -> Iterator[Sprite]:
    """The draw pile, the discards and the Shines, each above its number."""
    step = 2 * half / 3 + 2
    tall = min(h - 52, (step - 8) / CARD_ASPECT) // 1
    above, below = y - 23, y + tall / 2 + 2

    def number(count: int, x: float) -> Sprite:
        ink = theme.plain if count else theme.muted
        return Sprite(label(str(count), "slab", 38, ink, step - 8), x, below)

    piles = deck.piles
    yield Sprite(card(None, tall), -step if piles else -step / 2, above)
    if piles:
        empty = Panel(tall * CARD_ASPECT, tall, None, theme.edge, radius=7)
        yield Sprite(card(piles.top, tall) if piles.top else empty, 0, above)
        yield from (number(piles.draw, -step), number(piles.discard, 0))
    x = step if piles else step / 2
    yield Sprite(star(min(tall, step - 8)), x, above, opacity=1 if deck.shines else 0.35)
    yield number(deck.shines, x)


def _deck(deck: DeckShown, half: float, tall: float, y: float, theme: Theme) -> Iterator[Sprite]:
    shines = count_at(deck.shines, half, y, theme)
    yield shines
    yield Sprite(star(42), half - shines.figure.w - 27, y, opacity=1 if deck.shines else 0.35)
    back = starting_at(-half, y, card(None, tall))
    yield back
    if piles := deck.piles:
        w = back.figure.w
        yield Sprite(Panel(w - 5, 42, ("#172a4a", "#172a4a"), radius=4), back.x, y)
        yield Sprite(label(str(piles.draw), "bold", SMALLEST, CREAM, w - 10), back.x, y)
        top = card(piles.top, tall) if piles.top else Panel(w, tall, None, theme.edge, radius=5)
        yield Sprite(top, back.x + w + 8, y)
        if piles.discard:
            discards = label(str(piles.discard), "bold", SMALLEST, theme.muted, 40)
            yield starting_at(2 * w + 14 - half, y, discards)


def _shuffle(w: float, h: float, theme: Theme) -> Iterator[Cue]:
    """The deck is cut, the halves fall together, and it spreads into a fan."""
    back = card(None, min(h * 0.78, w * 0.4, 300) // 1, theme.shadow)
    reach = back.h * 1.5
    for index in range(7):
        angle = (index - 3) * 7
        x, y = reach * sin(radians(angle)), reach * (1 - cos(radians(angle))) - back.h * 0.08
        yield Cue(Sprite(back, x, y, turn=angle), 0, 1.1, partial(_riffle, index))


def _riffle(index: int, sprite: Sprite, progress: float) -> Sprite:
    cut = arch(min(1, progress / (0.4 + index * 0.05))) * (1 if index % 2 else -1)
    fan = ease(max(0, progress - 0.7) / 0.3)
    x = sprite.x * fan + cut * sprite.figure.w * 0.7
    spin = sprite.turn * fan
    return replace(
        sprite,
        x=x,
        y=sprite.y * fan - index * 2 * (1 - fan),
        turn=0,
        spin=spin,
        opacity=min(1, progress * 10),
    )


def _move(prop: CardsProp, w: float, h: float, theme: Theme) -> Iterator[Cue]:
    count = len(prop.cards)
    if not count:
        return
    # A long move is laid straight and close, to keep its cards large.
    tilted = 1 < count <= len(_TILTS)
    pitch = 1.09 if tilted else 1.04
    below = _PERK * bool(prop.perks or prop.extras)

    def height_in(rows: int) -> float:
        return min(520, (h / rows - below) / 1.04, w / ceil(count / rows) / pitch / CARD_ASPECT)

    rows = max(range(1, 5), key=lambda rows: height_in(rows) * 0.9**rows)
    tall, across = max(1, height_in(rows) // 1), ceil(count / rows)
    back = card(None, tall, theme.shadow)
    hidden = sum(map(bool, prop.cards[prop.already_up :]))
    gap = min(0.32, 0.8 / max(1, hidden - 1))
    dealt = _DEAL * (max(prop.laid, prop.already_up) < count)
    # A card that is turned alone is what everyone is waiting for.
    takes = _FLIP * (1.6 if hidden == 1 and not dealt else 1)
    turned = dealt + (gap * (hidden - 1) + takes if hidden else 0)
    for index, name in enumerate(prop.cards):
        row, column = divmod(index, across)
        x = (column - (min(across, count - row * across) - 1) / 2) * back.w * pitch
        y = (row - (rows - 1) / 2) * (tall * 1.04 + below) - below / 2
        down = Sprite(back, x, y, turn=_TILTS[index] if tilted else 0)
        up = replace(down, figure=card(name, tall, theme.shadow))
        if index < prop.already_up:
            yield Cue(up)
        else:
            flip = dealt + gap * (index - prop.already_up) if name else inf
            yield Cue(down, 0, _DEAL * (index >= prop.laid), _slide, until=flip)
            if name:
                yield Cue(down, flip, takes / 2, _turn_away, until=flip + takes / 2)
                yield Cue(up, flip + takes / 2, takes / 2, _turn_up)
        under = y + tall * 0.52 + _PERK / 2 + 2
        perk = index - (count - prop.perks)
        won = turned + 0.12 * perk / prop.perks if perk >= 0 else inf
        if index >= count - prop.extras:
            yield from (Cue(each, until=won) for each in _extra(x, under, back.w, theme))
        for sprite in _perk(x, under, back.w) if perk >= 0 else ():
            yield Cue(sprite) if prop.already_up == count else Cue(sprite, won, 0.16, pop)


def _showdown(prop: ShowdownProp, w: float, h: float, theme: Theme) -> Iterator[Cue]:
    count = len(prop.hands)

    def cell(across: int) -> tuple[float, float]:
        return min(760, (w - _GUTTER * (across - 1)) / across), h / ceil(count / across)

    def scale(across: int) -> float:
        return min(room / least for room, least in zip(cell(across), _HAND, strict=True))

    across = max(range(count, 0, -1), key=scale)
    (wide, high), size = cell(across), min(1, scale(across))
    for index, hand in enumerate(prop.hands):
        row, column = divmod(index, across)
        x = (column - (min(across, count - row * across) - 1) / 2) * (wide + _GUTTER)
        y = (row + 0.5) * high - h / 2
        if column and prop.rivals:
            versus = label("vs", "slab", 40, theme.gold, _GUTTER - 14, theme.relief)
            yield Cue(Sprite(versus, x - (wide + _GUTTER) / 2, y))
        for cue in _hand(hand, wide / size, high / size - 8, theme):
            at = cue.sprite
            placed = replace(at, x=x + at.x * size, y=y + at.y * size, size=at.size * size)
            yield replace(cue, sprite=placed)


def _hand(hand: HandShown, w: float, h: float, theme: Theme) -> Iterator[Cue]:
    """Its name and any sleeve cards above its cards, and how it stands below them."""
    line = 46 * LEADING
    fill, edge = (theme.lit_plaque, theme.trim) if hand.lit else (theme.plaque, theme.edge)
    yield Cue(Sprite(Panel(w, h, fill, edge, radius=18)))
    tabs = [Art(48 * TAB_ASPECT, 48, paint_card_tab, (name,)) for name in hand.played[-3:]]
    room = w - 32 - sum(tab.w + 10 for tab in tabs)
    name = name_line(hand.name, "slab", 46, theme.gold if hand.lit else theme.plain, room)
    yield from map(Cue, in_a_row((name, *tabs), 10, (line - h) / 2 + 10))
    cards = list(_move(hand.cards, w - 36, h - 2 * line - 28, theme))
    yield from cards
    word = Sprite(label(hand.word, "slab", 42, theme.ink(hand.tone), w - 32), 0, (h - line) / 2 - 8)
    lands = last_rest(cards)
    yield Cue(word, lands, 0.12, stamp) if lands else Cue(word)


def _extra(x: float, y: float, widest: float, theme: Theme) -> tuple[Sprite, Sprite]:
    """Where a perk will lie, if the move is clean."""
    w = min(widest, 150)
    text = label("Extra" if w > 96 else "+", "bold", SMALLEST, theme.muted, max(1, w - 12))
    return Sprite(Panel(w, 42, theme.plaque, theme.edge, radius=12), x, y), Sprite(text, x, y)


def _perk(x: float, y: float, widest: float) -> tuple[Sprite, Sprite]:
    w = min(widest, 150)
    text = label("Perk" if w > 96 else "+1", "slab", SMALLEST, INK, max(1, w - 12))
    return Sprite(Panel(w, 42, ("#ffe49a", GOLD), "#7a5210", radius=12), x, y), Sprite(text, x, y)


def _slide(sprite: Sprite, progress: float) -> Sprite:
    left = 1 - ease_out(progress)
    return replace(sprite, y=sprite.y + 40 * left, zoom=1 - 0.1 * left, opacity=1 - left)


def _turn_away(sprite: Sprite, progress: float) -> Sprite:
    return replace(sprite, squash=cos(progress * pi / 2), zoom=1 + 0.08 * progress)


def _turn_up(sprite: Sprite, progress: float) -> Sprite:
    return _turn_away(sprite, 1 - progress)


PART: ScreenPart = DecksScreen()
