"""The code that phones scan, with the address to type and who has joined."""

from collections.abc import Iterable
from math import ceil

from tablehand.art.qr import paint_qr
from tablehand.public.view import Invitation, Plaque
from tablehand.screen.paint.figures import Art, Figure, Panel
from tablehand.screen.paint.look import Look, Theme
from tablehand.screen.paint.pictured import cameo
from tablehand.screen.paint.sprites import Spot, Sprite
from tablehand.screen.paint.text import LEADING, SMALLEST, label, name_line, paragraph
from tablehand.screen.plaques import board, handset

_GAP, _FRAME, _PAD = 48, 14, 22
_UNDER_TITLE = 14  # for the tail of its y
_NAME = SMALLEST * LEADING + 6
_LARGEST_FACE, _SMALLEST_NAMED = 170, 56


def invitation_sprites(
    invitation: Invitation, seats: tuple[Plaque, ...], w: float, h: float, look: Look
) -> list[Sprite]:
    """In a box around the origin. A flat table has the code in the middle, and the words twice."""
    if look.flat:
        side = min(h, w * 0.42)
        x, across = (w + side) / 4 + _GAP / 4, (w - side - _GAP) / 2
        code, words = (0.0, 0.0), [Spot(x, 0, across, h), Spot(-x, 0, across, h, turn=180)]
    elif w > h:
        side = min(h, w * 0.5)
        code, words = ((side - w) / 2, 0), [Spot((side + _GAP) / 2, 0, w - side - _GAP, side)]
    else:
        side = min(w, h * 0.5)
        code, words = (0, (side - h) / 2), [Spot(0, (side + _GAP) / 2, w, h - side - _GAP)]
    theme, inside = look.theme, side - 2 * _FRAME
    here = [seat for seat in seats if seat.phone or not seat.away]
    beside = _words(invitation.address, here, words[0].w, words[0].h, theme)
    return [
        Sprite(Panel(side, side, theme.lit_plaque, theme.trim, 5, side / 28 + 12), *code),
        Sprite(Art(inside, inside, paint_qr, (invitation.modules,)), *code),
        *(sprite for spot in words for sprite in spot.put_all(beside)),
    ]


def _words(address: str, seats: list[Plaque], w: float, h: float, theme: Theme) -> list[Sprite]:
    title = paragraph("Take your seat", "slab", 104, theme.gold, w, 130, theme.relief)
    how = "On the GM’s Wi-Fi, scan the code with your phone’s camera, or type:"
    lines = paragraph(how, "bold", 40, theme.plain, w, 100)
    heading, y = _stacked(title, 0)
    sprites, y = _stacked(lines, y + _UNDER_TITLE)
    sprites += heading
    host, _, key = address.removeprefix("http://").rstrip("/").partition("/")
    typed, bottom = _stacked(
        [
            label(f"{host}/", "bold", 60, theme.plain, w - 2 * _PAD),
            label(key, "bold", 76, theme.gold, w - 2 * _PAD),
        ],
        y + 2 * _PAD,
    )
    sprites += [Sprite(board(w, bottom - y, theme), 0, (y + bottom) / 2 + _PAD), *typed]
    y = bottom + 2 * _PAD
    roll, tall = _roll(seats, w, h - y, theme)
    return [*Spot(0, -(y + tall) / 2, w, h).put_all([*sprites, *Spot(0, y, w, h).put_all(roll)])]


def _stacked(figures: Iterable[Figure], y: float) -> tuple[list[Sprite], float]:
    sprites = []
    for figure in figures:
        sprites.append(Sprite(figure, 0, y + figure.h / 2))
        y += figure.h
    return sprites, y


def _roll(seats: list[Plaque], w: float, h: float, theme: Theme) -> tuple[list[Sprite], float]:
    """Everyone's face, faint until their phone is in, from y = 0 down. And its height."""
    if not seats:
        return [], 0
    joined = f"{sum(seat.phone for seat in seats)} of {len(seats)} joined"
    sprites, top = _stacked([label(joined, "slab", 40, theme.muted, w)], 0)
    top += 12

    def fitted(rows: int, below: float, narrowest: float) -> tuple[float, int, float]:
        pitch = w / ceil(len(seats) / rows)
        face = min(_LARGEST_FACE, pitch - 16, (h - top) / rows - below - 8)
        return face if pitch >= narrowest else 0, -rows, below

    counts = range(1, len(seats) + 1)
    face, rows, below = max(fitted(rows, _NAME, 190) for rows in counts)
    if face < _SMALLEST_NAMED:
        face, rows, below = max(fitted(rows, 0, 0) for rows in counts)
    across, step = ceil(len(seats) / -rows), face + below + 8
    pitch = min(300, w / across)
    for place, seat in enumerate(seats):
        row, column = divmod(place, across)
        x = (column - (min(across, len(seats) - row * across) - 1) / 2) * pitch
        y = top + row * step + face / 2
        sprites.append(Sprite(cameo(seat.avatar, face), x, y, opacity=1 if seat.phone else 0.35))
        if seat.phone:
            sprites.append(Sprite(handset(face * 0.5), x + face * 0.42, y + face * 0.25))
        if below:
            ink = theme.plain if seat.phone else theme.muted
            name = name_line(seat.name, "bold", SMALLEST, ink, pitch - 12)
            sprites.append(Sprite(name, x, y + (face + below) / 2))
    return sprites, top + step * ceil(len(seats) / across)
