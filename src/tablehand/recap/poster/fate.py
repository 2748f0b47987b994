"""The chips that were spent, the dice of the cash-in, and the experience."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF

from tablehand.art.chips import paint_chip
from tablehand.art.dice import paint_die
from tablehand.art.fonts import body, slab
from tablehand.recap import words
from tablehand.recap.data import Recap
from tablehand.recap.poster import rows
from tablehand.recap.poster.rows import MIDDLE, NAMES, PAD
from tablehand.recap.poster.strip import LEFT, RIGHT, Inks, Strip

_TONIGHT, _TOTAL = 140, 100  # widths of the columns of figures
_PIECE, _PITCH = 28, 31
_MOST_DRAWN = 24

Piece = tuple[Callable[..., None], object]


def section(recap: Recap, width: float, inks: Inks) -> list[Strip]:
    total_at = width - PAD - _TOTAL
    tonight_at = total_at - _TONIGHT
    spent_at = NAMES + 8
    room = (tonight_at - spent_at) / 2
    cashed_at = spent_at + room + 12
    cashed = any(each.dice or each.legends_traded for each in recap.cast)
    captions = (
        ("Chips spent", spent_at, room, LEFT),
        ("Cashed in" * cashed, cashed_at, room, LEFT),
        ("Experience tonight", tonight_at, _TONIGHT, RIGHT),
        ("In total", total_at, _TOTAL, RIGHT),
    )
    strips = [rows.heading("Fate pot", width, inks, captions)]
    for each in recap.chip_users:
        strip = rows.named_row(each, width, inks)
        _lay(strip, [(paint_chip, colour) for colour in each.chips_spent.each()], spent_at, room)
        if not each.chips_spent.total:
            strip.small("None", spent_at, room, y=MIDDLE - 8)
        dice: list[Piece] = [(paint_die, die) for die in each.dice]
        _lay(strip, dice + [(paint_chip, "legend")] * each.legends_traded, cashed_at, room)
        if each.is_seat:
            colour, y = inks.gold if each.xp_tonight else inks.muted, MIDDLE - 10
            gained = words.gained(each)
            strip.text(gained, tonight_at, _TONIGHT, slab(17), colour, y=y - 2, align=RIGHT)
            strip.text(f"{each.xp:,}", total_at, _TOTAL, body(16), y=y, align=RIGHT)
        strips.append(rows.closed(strip))
    return strips if recap.finished else rows.noted(strips, words.CASH_IN_NOTE)


def _lay(strip: Strip, pieces: Sequence[Piece], left: float, room: float) -> None:
    across = int(room // _PITCH)
    for place, (paint, which) in enumerate(pieces[:_MOST_DRAWN]):
        down, along = divmod(place, across)
        top = MIDDLE - _PIECE / 2 + down * _PITCH
        strip.drawing(paint, QRectF(left + along * _PITCH, top, _PIECE, _PIECE), which)
    if len(pieces) > _MOST_DRAWN:
        strip.small(f"and {len(pieces) - _MOST_DRAWN:,} more", left, room, y=top + _PITCH)
