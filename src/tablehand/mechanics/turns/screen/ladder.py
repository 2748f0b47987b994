"""The order as a list, with a marker that slides down it. A long one is windowed around that."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from tablehand.art.cards import CARD_ASPECT
from tablehand.art.drawing import GOLD, INK
from tablehand.mechanics.turns.art import paint_marker
from tablehand.mechanics.turns.screen.props import face_of, place_figures
from tablehand.mechanics.turns.shown import FighterShown, OrderShown
from tablehand.screen.paint.figures import Art, Panel
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Spot, Sprite, starting_at
from tablehand.screen.paint.text import SMALLEST, label, name_line
from tablehand.screen.parts import Arena, Group, Slat
from tablehand.screen.plaques import CARD, board
from tablehand.screen.rest.shelf import side_by_side

JOKER_NOTE = "+2, acts any time"
GUTTER = 30  # before each column, for the marker
TWO_COLUMNS = 2 * (620 + GUTTER)  # the least width for them

_BRIEF_ROW, _LOWEST_ROW, _TALLEST_ROW = 78, 92, 150
_BETWEEN, _MORE, _PAD = 8, 48, 12
_LEAST_NAME = 200
_SPENT = 0.45  # the opacity of the portrait and card of one who has acted


class Window(NamedTuple):
    start: int
    rows: int
    columns: int


def rows_in(h: float, lowest: float = _LOWEST_ROW) -> int:
    return max(0, int((h + _BETWEEN) / (lowest + _BETWEEN)))


def _window(count: int, marker: int, w: float, h: float, lowest: float) -> Window:
    """It keeps the marker near the top. Two columns move on by a whole column at a time."""
    columns = 2 if count > rows_in(h, lowest) and w >= TWO_COLUMNS else 1
    if count <= rows_in(h, lowest) * columns:
        return Window(0, ceil(count / columns), columns)
    rows = rows_in(h - _MORE - _BETWEEN, lowest)
    if columns == 1 or not rows:
        return Window(max(0, min(marker - (rows > 6), count - rows)), rows, 1)
    return Window(rows * min(marker // rows, ceil(count / rows) - 2), rows, 2)


def ladder(
    order: OrderShown, room: Spot, arena: Arena, brief: bool, theme: Theme
) -> Iterator[Group]:
    """A brief one has lower rows, and if it is short of them, none for whoever is up."""
    fighters, w, h = list(order.fighters), room.w, room.h
    lowest = _BRIEF_ROW if brief else _LOWEST_ROW
    if brief and len(fighters) > rows_in(h, lowest):
        fighters = [each for each in fighters if each.standing != "up"]
    if not fighters or h < _MORE:
        return
    start, rows, columns = _window(len(fighters), _marker(fighters), w, h, lowest)
    if order.by_hand and rows * columns < len(fighters):
        # With no order to keep, the room goes to those who can still be picked.
        fighters.sort(key=lambda each: (each.standing != "up", each.standing == "acted"))
        start = 0
    end = start + rows * columns
    foot = (_MORE + _BETWEEN) * (rows * columns < len(fighters))
    step = min(_TALLEST_ROW + _BETWEEN, (h - foot + _BETWEEN) / max(1, rows)) // 1
    top = room.y - (step * rows - _BETWEEN + foot) / 2
    gutter = GUTTER * (not brief)
    wide, high = w / columns - gutter, step - _BETWEEN
    marker = None
    for index, each in enumerate(fighters[start:end]):
        column, row = divmod(index, rows)
        x = room.x + (column - (columns - 1) / 2) * (wide + gutter) + gutter / 2
        y = top + row * step + high / 2
        held = arena.holdings.get(each.plaque, ()) if each.plaque else ()
        yield Group((each.plaque, each.name), x, y, _row(each, order, held, wide, high, theme))
        if each.standing == "up":
            arrow = Sprite(Art(gutter + 8, 64, paint_marker), 6 - (wide + gutter) / 2)
            frame = Sprite(Panel(wide, high, None, theme.trim, 7))
            marker = Group("marker", x, y, [frame, arrow] if gutter else [frame])
    if marker:
        yield marker
    if foot:
        words = label(_left_out(fighters, start, end), "bold", SMALLEST, theme.plain, w - 40)
        under = Panel(words.w + 40, _MORE, theme.plaque, theme.edge, radius=_MORE / 2)
        yield Group("more", room.x, top + rows * step + _MORE / 2, [Sprite(under), Sprite(words)])


def _marker(fighters: Sequence[FighterShown]) -> int:
    """In the last turn of a round, a list that leaves out whoever is up shows its end."""
    standings = [each.standing for each in fighters]
    return next((standings.index(s) for s in ("up", "next") if s in standings), len(fighters) - 1)


def _left_out(fighters: Sequence[FighterShown], start: int, end: int) -> str:
    hidden = [each.standing for each in (*fighters[:start], *fighters[end:])]
    acted, holding = hidden.count("acted"), hidden.count("holding")
    counts = ((len(hidden) - acted - holding, "to come"), (holding, "holding"), (acted, "acted"))
    kinds = [(count, what) for count, what in counts if count]
    if len(kinds) == 1:
        return f"{len(hidden)} more {kinds[0][1]}"
    return f"{len(hidden)} more: " + ", ".join(f"{count} {what}" for count, what in kinds)


def _row(
    fighter: FighterShown, order: OrderShown, held: Sequence[Slat], w: float, h: float, theme: Theme
) -> list[Sprite]:
    up, acted = fighter.standing == "up", fighter.standing == "acted"
    opacity, inside = _SPENT if acted else 1, max(CARD, h - 16)
    wood = board(w, h, theme, owner=None if acted else fighter.owner)
    if up:
        wood = Panel(w, h, theme.lit_plaque)
    face = starting_at(_PAD - w / 2, 0, face_of(fighter, inside))
    sprites = [Sprite(wood), replace(face, opacity=opacity)]
    left, right = face.x + inside / 2 + 14, w / 2 - _PAD - 2
    if any(each.card or each.number is not None for each in order.fighters):
        wide = inside * (CARD_ASPECT if any(each.card for each in order.fighters) else 1)
        place = place_figures(fighter, inside, theme)
        sprites += (Sprite(each, right - wide / 2, opacity=opacity) for each in place)
        right -= wide + 22
    holdings = side_by_side(held, right - left - _LEAST_NAME * h / _LOWEST_ROW, min(h - 12, 84))
    sprites += holdings.at(right - holdings.w / 2, 0)
    room = right - left - holdings.w - 10
    ink = theme.gold if up else theme.muted if acted else theme.plain
    if h < _LOWEST_ROW:  # the note goes beside the name
        note = _note(fighter, room * 0.45, theme)
        wide = max((each.x + each.figure.w / 2 for each in note), default=0)
        name = name_line(fighter.name, "slab", 40, ink, room - wide - 10)
        return [*sprites, starting_at(left, 0, name), *Slat(0, note).at(left + room - wide, 0)]
    note = _note(fighter, room, theme)
    name = name_line(fighter.name, "slab", min(56, h * (0.39 if note else 0.45)) // 1, ink, room)
    sprites.append(starting_at(left, -20 * bool(note), name))
    return [*sprites, *Slat(0, note).at(left, name.h / 2)]


def _note(fighter: FighterShown, room: float, theme: Theme) -> tuple[Sprite, ...]:
    """From x = 0."""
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
    return tuple(sprites)
