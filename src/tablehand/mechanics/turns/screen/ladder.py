"""The order as a list, with a marker that slides down it. A long one is windowed around that."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from tablehand.art.drawing import GOLD, INK
from tablehand.mechanics.turns.screen.props import place_figures
from tablehand.mechanics.turns.shown import FighterShown, OrderShown
from tablehand.screen.layout import GAP
from tablehand.screen.paint.figures import Panel
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.pictured import cameo
from tablehand.screen.paint.sprites import Spot, Sprite, starting_at
from tablehand.screen.paint.text import SMALLEST, label, name_line
from tablehand.screen.parts import Arena, Group, Slat
from tablehand.screen.plaques import board
from tablehand.screen.rest.shelf import side_by_side

JOKER_NOTE = "+2, acts any time"
LOWEST_ROW = 92
NARROWEST_COLUMN = 620

_TALLEST_ROW, _BETWEEN, _MORE, _PAD = 150, 8, 48, 12
_LEAST_NAME = 200
_SPENT = 0.45  # the opacity of the portrait and card of one who has acted


class Window(NamedTuple):
    start: int
    rows: int
    columns: int


def rows_in(h: float) -> int:
    return int((h + _BETWEEN) / (LOWEST_ROW + _BETWEEN))


def window(count: int, marker: int, w: float, h: float) -> Window:
    """It keeps the marker near the top. Two columns move on by a whole column at a time."""
    columns = 2 if count > rows_in(h) and w >= 2 * NARROWEST_COLUMN + GAP else 1
    if count <= rows_in(h) * columns:
        return Window(0, ceil(count / columns), columns)
    rows = rows_in(h - _MORE - _BETWEEN)
    if columns == 1:
        return Window(max(0, min(marker - (rows > 3), count - rows)), rows, 1)
    return Window(rows * min(marker // rows, ceil(count / rows) - 2), rows, 2)


def ladder(order: OrderShown, room: Spot, arena: Arena, theme: Theme) -> Iterator[Group]:
    fighters, w, h = list(order.fighters), room.w, room.h
    if not fighters or h < _MORE:
        return
    start, rows, columns = window(len(fighters), _marker(fighters), w, h)
    if order.by_hand and rows * columns < len(fighters):
        # With no order to keep, the room goes to those who can still be picked.
        fighters.sort(key=lambda each: (each.standing != "up", each.standing == "acted"))
        start = 0
    end = start + rows * columns
    foot = (_MORE + _BETWEEN) * (rows * columns < len(fighters))
    step = min(_TALLEST_ROW + _BETWEEN, (h - foot + _BETWEEN) / max(1, rows)) // 1
    top = room.y - (step * rows - _BETWEEN + foot) / 2
    wide, high = (w + GAP) / columns - GAP, step - _BETWEEN
    marker = None
    for index, each in enumerate(fighters[start:end]):
        column, row = divmod(index, rows)
        x, y = room.x + (column - (columns - 1) / 2) * (wide + GAP), top + row * step + high / 2
        held = arena.holdings.get(each.plaque, ()) if each.plaque else ()
        yield Group((each.plaque, each.name), x, y, _row(each, order, held, wide, high, theme))
        if each.standing == "up":
            marker = Group("marker", x, y, [Sprite(Panel(wide, high, None, theme.trim, 7))])
    if marker:
        yield marker
    if foot:
        words = label(_left_out(fighters, start, end), "bold", SMALLEST, theme.plain, w - 40)
        under = Panel(words.w + 40, _MORE, theme.plaque, theme.edge, radius=_MORE / 2)
        yield Group("more", room.x, top + rows * step + _MORE / 2, [Sprite(under), Sprite(words)])


def _marker(fighters: Sequence[FighterShown]) -> int:
    standings = [each.standing for each in fighters]
    return next((standings.index(each) for each in ("up", "next") if each in standings), 0)


def _left_out(fighters: Sequence[FighterShown], start: int, end: int) -> str:
    hidden = [each.standing for each in (*fighters[:start], *fighters[end:])]
    acted, holding = hidden.count("acted"), hidden.count("holding")
    counts = ((len(hidden) - acted - holding, "to come"), (holding, "holding"), (acted, "acted"))
    parts = [f"{count} {what}" for count, what in counts if count]
    return (
        f"{len(hidden)} more: {', '.join(parts)}"
        if parts[1:]
        else parts[0].replace(" ", " more ", 1)
    )


def _row(
    fighter: FighterShown, order: OrderShown, held: Sequence[Slat], w: float, h: float, theme: Theme
) -> list[Sprite]:
    up, acted = fighter.standing == "up", fighter.standing == "acted"
    opacity = _SPENT if acted else 1
    wood = board(w, h, theme, owner=None if acted else fighter.avatar)
    if up:
        wood = Panel(w, h, theme.lit_plaque)
    face = starting_at(_PAD - w / 2, 0, cameo(fighter.avatar, h - 16))
    sprites = [Sprite(wood), replace(face, opacity=opacity)]
    left, right = face.x + face.figure.w / 2 + 14, w / 2 - _PAD - 2
    if any(each.card or each.number is not None for each in order.fighters):
        place = place_figures(fighter, h - 16, theme)
        right -= place[0].w
        sprites += (Sprite(each, right + place[0].w / 2, opacity=opacity) for each in place)
        right -= 14
    holdings = side_by_side(held, right - left - _LEAST_NAME * h / LOWEST_ROW, h - 10)
    sprites += holdings.at(right - holdings.w / 2, 0)
    room = right - left - holdings.w - 10
    ink = theme.gold if up else theme.muted if acted else theme.plain
    note = _note(fighter, room, theme)
    name = name_line(fighter.name, "slab", min(56, h * (0.39 if note else 0.45)) // 1, ink, room)
    sprites.append(starting_at(left, -20 * bool(note), name))
    return [*sprites, *(replace(s, x=s.x + left, y=name.h / 2 - 1) for s in note)]


def _note(fighter: FighterShown, room: float, theme: Theme) -> list[Sprite]:
    """Under the name, from x = 0."""
    joker, sprites = JOKER_NOTE if fighter.has_joker else "", []
    if fighter.standing in ("next", "holding"):
        is_next = fighter.standing == "next"
        word = label("NEXT" if is_next else "HOLDING", "bold", SMALLEST, INK, room - 20)
        fill = ("#ffe49a", GOLD) if is_next else ("#e3f3ff", "#8fc4f2")
        tab = starting_at(0, 0, Panel(word.w + 20, word.h, fill, radius=10))
        sprites, room = [tab, Sprite(word, tab.x)], room - tab.figure.w - 10
    said, ink = joker, theme.gold
    if fighter.standing == "acted":
        said, ink = "Acted, +2" if joker else "Acted", theme.muted
    elif joker and room < 190:
        said = "+2" * (room > 36)
    if said:
        left = sprites[0].figure.w + 10 if sprites else 0
        sprites.append(starting_at(left, 0, label(said, "bold", SMALLEST, ink, room)))
    return sprites
