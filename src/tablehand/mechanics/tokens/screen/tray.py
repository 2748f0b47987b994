"""One holding in a box: its pieces and sockets, or of too many a piece and a number."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from tablehand.mechanics.tokens.art import TokenFace, paint_token
from tablehand.mechanics.tokens.shown import Holding, TokenLook
from tablehand.screen.paint.figures import Art, Figure, Words
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite, in_a_row
from tablehand.screen.paint.text import LEADING, SMALLEST, label, name_line

ROW, _LOWEST_ROW = 54, 48
ONE_ROW = 6  # of sockets, on a plaque

_MOST_PLACES, _SMALLEST_PIECE = 30, 27
_FEW = 3  # fewer are no larger than this many would be, so that neighbours match
_PITCH = 1.05
_COUNT = 50  # the room for a number beside a row


class Tray(NamedTuple):
    size: float
    places: list[tuple[float, float]]


def piece(look: TokenLook, h: float, face: TokenFace = "piece", shadow: str = "") -> Art:
    return Art(h, h, paint_token, (look.shape, look.tint, face), shadow)


def tray(places: int, w: float, h: float, few: int = 1) -> Tray | None:
    """Even rows around the origin. None if that many could not be seen well."""

    def size_in(rows: int) -> float:
        return min(h / rows, w / max(few, ceil(places / rows))) / _PITCH // 1

    # One long row is counted more easily than several short ones.
    rows = max(range(1, 5), key=lambda rows: size_in(rows) * 0.84**rows)
    size, across = size_in(rows), ceil(places / rows)
    if places > _MOST_PLACES or size < _SMALLEST_PIECE:
        return None
    cells = (divmod(index, across) for index in range(places))
    left, top, step = (across - 1) / 2, (ceil(places / across) - 1) / 2, size * _PITCH
    return Tray(size, [((along - left) * step, (down - top) * step) for down, along in cells])


def number(holding: Holding, px: float, widest: float, theme: Theme) -> Words:
    ink = theme.plain if holding.count else theme.muted
    return label(str(holding.count), "slab", max(SMALLEST, px // 1), ink, widest)


def brief(holding: Holding, w: float, h: float, theme: Theme) -> list[Sprite]:
    """A piece and its number."""
    if holding.count is None:
        return [Sprite(piece(holding.look, min(w, h) // 1, "veil"))]
    size = min(h * 0.92, w * 0.48) // 1
    one = piece(holding.look, size, "piece" if holding.count else "socket")
    return in_a_row([one, number(holding, size * 0.86, w - size - size * 0.08, theme)], size * 0.08)


def holdings(each: Sequence[Holding], w: float, h: float, theme: Theme) -> Iterator[Sprite]:
    """A row for each kind if there is room, or else a cell."""
    across = min(3, ceil(len(each) / max(1 + (len(each) > 3), h // _LOWEST_ROW)))
    down = ceil(len(each) / across)
    wide, high = w / across, h / down
    for index, holding in enumerate(each):
        row, place = divmod(index, across)
        x, y = (place - (across - 1) / 2) * wide, (row - (down - 1) / 2) * high
        if across > 1:
            sprites = brief(holding, wide - 6, min(high - 2, 84), theme)
            # Pieces line up in columns, whatever the length of their numbers.
            x += 3 + sprites[0].figure.w / 2 - sprites[0].x - wide / 2 if down > 1 else 0
        else:
            # A pool has no seat's name over it to say what it is, so it is named sooner.
            named = high >= (84 if holding.pool and holding.cap <= ONE_ROW else 104)
            sprites = (_named if named else _counted)(holding, wide, high - 2, theme)
        yield from moved(sprites, x, y)


def moved(sprites: Sequence[Sprite], x: float, y: float) -> list[Sprite]:
    return [replace(each, x=each.x + x, y=each.y + y) for each in sprites]


def _pieces(holding: Holding, w: float, h: float) -> list[Sprite]:
    count = holding.count or 0
    few = 1 if holding.cap == 1 else _FEW
    laid = tray(holding.cap or max(1, count), w, h, few) or tray(max(1, count), w, h, _FEW)
    if not laid:
        return []
    return [
        Sprite(piece(holding.look, laid.size, "piece" if index < count else "socket"), x, y)
        for index, (x, y) in enumerate(laid.places)
    ]


def _counted(holding: Holding, w: float, h: float, theme: Theme) -> list[Sprite]:
    """Its pieces, and then their number."""
    room = _COUNT + 12 * (h > ROW + 20)
    if holding.count is None or not (pieces := _pieces(holding, w - room, h)):
        return brief(holding, w, h, theme)
    right = max(each.x + each.figure.w / 2 for each in pieces)
    count = number(holding, min(h / LEADING, room + 2), room - 6, theme)
    return moved([*pieces, Sprite(count, right + 6 + count.w / 2)], -(count.w + 6) / 2, 0)


def _named(holding: Holding, w: float, h: float, theme: Theme) -> list[Sprite]:
    """Its pieces, over their number and their name."""
    look, px = holding.look, max(SMALLEST, min(44, h * 0.36)) // 1
    line = px * LEADING
    pieces = _pieces(holding, w, h - line) if holding.count is not None else []
    words: list[Figure] = (
        [number(holding, px, w * 0.3, theme)] if pieces and holding.cap != 1 else []
    )
    name = look.name if holding.count == 1 else look.plural
    words.append(name_line(name, "bold", SMALLEST, theme.muted, w - sum(f.w + 8 for f in words)))
    pieces = pieces or brief(holding, w, min(h - line, 130), theme)
    return [*moved(pieces, 0, -line / 2), *in_a_row(words, 8, (h - line) / 2)]
