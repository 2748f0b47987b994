"""The resting screen in a fight: whoever is up, large, and the order beside or below them."""

from tablehand.mechanics.turns.art import paint_swords
from tablehand.mechanics.turns.screen.ladder import (
    JOKER_NOTE,
    TWO_COLUMNS,
    ladder,
    rows_in,
)
from tablehand.mechanics.turns.screen.props import face_of, place_figures
from tablehand.mechanics.turns.shown import OrderShown
from tablehand.screen.layout import GAP
from tablehand.screen.paint.figures import Art, Figure
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Spot, Sprite, in_a_row, starting_at
from tablehand.screen.paint.text import SMALLEST, label, name_line
from tablehand.screen.parts import Arena, Group, Spread
from tablehand.screen.plaques import board
from tablehand.screen.rest.shelf import side_by_side

_APART = 8  # between whoever is up and the list
_NEXT, _HOLDINGS, _DIAL = 116, 124, 190


def arranged(order: OrderShown, arena: Arena, theme: Theme) -> Spread:
    w, h, count = arena.w, arena.h, len(order.fighters)
    if w > 1250 and h > 640:
        two = count > rows_in(h) and w - TWO_COLUMNS >= 500
        listed = max(TWO_COLUMNS, w * 0.66) if two else min(w * 0.57, 1150)
        up = Spot(-(listed + _APART) / 2, 0, w - listed - _APART, h)
        room = Spot((w - listed) / 2, 0, listed, h)
    else:
        grand = h > 1200
        high = (
            max(660, min(860, h - count * 124)) if grand else min(h, max(136, min(170, h * 0.24)))
        )
        up = Spot(0, (high - h) / 2, w, high)
        room = Spot(0, (high + GAP) / 2, w, h - high - GAP)
    brief = up.h < 600
    groups, dial = (_brief if brief else _grand)(order, up, arena, theme)
    return Spread([*groups, *ladder(order, room, arena, brief, theme)], dial)


def _grand(order: OrderShown, room: Spot, arena: Arena, theme: Theme) -> Spread:
    """A portrait on a lit plaque, between the timer and its card. Who is next lies below."""
    up, w = order.up, room.w
    held = arena.holdings.get(up.plaque, ()) if up and up.plaque else ()
    holdings = side_by_side(held, w - 48, _HOLDINGS)
    lines = _lines(order, min(108, room.h * 0.13), w - 48, theme)
    if up and not (up.has_joker or holdings.w):
        whose = "Your turn" if (up.plaque or 0) > 0 else "Their turn"
        lines.append(label(whose, "bold", 44, theme.plain))
    words = sum(each.h for each in lines) + _HOLDINGS * bool(holdings.w) + 20
    # The same with or without holdings, so that the portrait stays put from turn to turn.
    face = min(w * 0.6, room.h - _NEXT - GAP - 290, 520) // 1
    below = max(words, min(290, room.h - _NEXT - GAP - face))
    face = min(face, room.h - _NEXT - GAP - below) // 1
    top = -(face + below + GAP + _NEXT) / 2
    middle, edge = top + face / 2, top + face * 0.8
    plaque = board(w, below + face * 0.2, theme, lit=bool(up))
    sprites = [Sprite(_face(order, face, theme), 0, middle)]
    y = top + face + (below - words) / 2 + 6
    for line in lines:
        sprites.append(Sprite(line, 0, y + line.h / 2))
        y += line.h
    sprites += holdings.at(0, y + _HOLDINGS / 2)
    size = min(_DIAL, face * 0.6, w * 0.27) // 1
    beside = min(face / 2 + size * 0.42, (w - size) / 2 - 4)
    if up and (up.card or up.number is not None):
        tall = size * (1.3 if up.card else 0.9) // 1
        place = place_figures(up, tall, theme, theme.shadow)
        sprites += (Sprite(each, beside, top + face - tall / 2) for each in place)
    after = top + face + below + GAP + _NEXT / 2
    groups = [
        Group("plaque", room.x, room.y, [Sprite(plaque, 0, edge + plaque.h / 2)]),
        Group(("up", order.turn), room.x, room.y, sprites),
        Group("next", room.x, room.y + after, _next(order, w, theme)),
    ]
    return Spread(groups, Spot(room.x - beside, room.y + top + face - size / 2, size, size))


def _brief(order: OrderShown, room: Spot, arena: Arena, theme: Theme) -> Spread:
    """One strip, for where there is little room."""
    up, w, h = order.up, room.w, room.h
    size = min(h - 24, w * 0.2) // 1
    sprites = [starting_at(14 - w / 2, 0, _face(order, size, theme))]
    left, right = size + 28 - w / 2, w / 2 - 16
    dial = Spot(room.x + right - size / 2, room.y, size, size)
    if arena.timed and up:
        right -= size + 10
    elif up and (up.card or up.number is not None):
        place = place_figures(up, size, theme)
        sprites += (Sprite(each, right - place[0].w / 2) for each in place)
        right -= place[0].w + 10
    lines = _lines(order, min(64, h - 92) // 1, right - left, theme)
    said = " ".join(_after(order))
    lines.append(name_line(said, "bold", SMALLEST, theme.plain, right - left))
    lines = lines[-3:] if sum(each.h for each in lines[-3:]) < h - 12 else lines[-2:]
    y = -sum(each.h for each in lines) / 2
    for line in lines:
        sprites.append(starting_at(left, y + line.h / 2, line))
        y += line.h
    plaque = Group("plaque", room.x, room.y, [Sprite(board(w, h, theme, lit=bool(up)))])
    return Spread([plaque, Group(("up", order.turn), room.x, room.y, sprites)], dial)


def _face(order: OrderShown, h: float, theme: Theme) -> Figure:
    return face_of(order.up, h) if order.up else Art(h, h, paint_swords, (), theme.shadow)


def _lines(order: OrderShown, px: float, w: float, theme: Theme) -> list[Figure]:
    if not (up := order.up):
        said = "Who goes next?" if order.still_to_act else "The round is over"
        return [label(said, "slab", max(SMALLEST, px * 0.62 // 1), theme.plain, w)]
    name = name_line(up.name, "slab", px, theme.gold, w)
    return [
        name,
        *[label(JOKER_NOTE, "bold", max(SMALLEST, px * 0.38 // 1), theme.plain, w)] * up.has_joker,
    ]


def _after(order: OrderShown) -> tuple[str, str]:
    """What comes after this turn: a small word, and the news."""
    if order.next:
        return "Next:", order.next.name
    if order.still_to_act:
        return "Still to act:", str(order.still_to_act)
    return "Next:", f"Round {order.round + 1}"


def _next(order: OrderShown, w: float, theme: Theme) -> list[Sprite]:
    small, news = _after(order)
    figures: list[Figure] = [label(small.rstrip(":"), "bold", 38, theme.muted)]
    if order.next:
        figures.append(face_of(order.next, _NEXT - 22))
    room = w - 40 - sum(each.w + 16 for each in figures)
    figures.append(name_line(news, "slab", 56, theme.plain, room))
    wood = board(w, _NEXT, theme, owner=order.next.owner if order.next else None)
    return [Sprite(wood), *in_a_row(figures, 16)]
