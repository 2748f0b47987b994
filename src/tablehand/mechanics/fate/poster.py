"""The chips that were spent, the dice of the cash-in, and the experience."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from tablehand.art.fonts import body, slab
from tablehand.art.icons import DIE_ICON, Icon, Mark
from tablehand.art.star import paint_star
from tablehand.mechanics.fate.art import CHIP_ICON, chip_marks
from tablehand.mechanics.fate.recap import chip_users, note_of, options_of, score_of
from tablehand.recap.data import Recap
from tablehand.recap.poster import rows
from tablehand.recap.poster.rows import MIDDLE, NAMES, PAD, PosterPart
from tablehand.recap.poster.strip import LEFT, RIGHT, Inks, Strip

_TONIGHT, _TOTAL = 140, 100  # widths of the columns of figures
_PIECE, _PITCH = 28, 31
_MOST_DRAWN = 24
BOUNTY = Mark(Icon(lambda painter, rect, _: paint_star(painter, rect), 0.9))


class FatePoster(PosterPart):
    emblems = ((chip_marks(("blue", "red")), 30), ((Mark(DIE_ICON, "6"),), 0))
    sign: Mark = Mark(CHIP_ICON, "legend")

    def emblems_in(self, recap: Recap) -> Sequence[tuple[Sequence[Mark], int]]:
        """No die is rolled for bounty points."""
        return (self.emblems[0], ((BOUNTY,), 0)) if options_of(recap).bounty else self.emblems

    def section(self, recap: Recap, width: float, inks: Inks) -> list[Strip]:
        total_at = width - PAD - _TOTAL
        tonight_at = total_at - _TONIGHT
        spent_at = NAMES + 8
        room = (tonight_at - spent_at) / 2
        cashed_at = spent_at + room + 12
        score, users = score_of(recap), chip_users(recap)
        cashed = any(each.dice or each.legends_traded or each.cashed.total for _, each in users)
        captions = (
            ("Chips spent", spent_at, room, LEFT),
            ("Cashed in" if cashed else "", cashed_at, room, LEFT),
            (score and f"{score.capitalize()} tonight", tonight_at, _TONIGHT, RIGHT),
            (score and "In total", total_at, _TOTAL, RIGHT),
        )
        strips = [rows.heading("Fate pot", width, inks, captions)]
        for character, each in users:
            strip = rows.named_row(character, width, inks)
            _lay(strip, chip_marks(each.spent.each()), spent_at, room)
            if not each.spent.total:
                strip.small("None", spent_at, room, y=MIDDLE - 8)
            dice = [Mark(DIE_ICON, str(die)) for die in each.dice]
            dice += chip_marks(each.cashed.each())
            _lay(strip, dice + [self.sign] * each.legends_traded, cashed_at, room)
            if character.is_seat and score:
                colour, y = inks.gold if each.xp_tonight else inks.muted, MIDDLE - 10
                strip.text(
                    each.gained, tonight_at, _TONIGHT, slab(17), colour, y=y - 2, align=RIGHT
                )
                strip.text(f"{each.xp:,}", total_at, _TOTAL, body(16), y=y, align=RIGHT)
            extras = " · ".join(each.extras)
            strip.small(extras, tonight_at, _TONIGHT + _TOTAL, y=MIDDLE + 12, align=RIGHT)
            strips.append(rows.closed(strip))
        return rows.noted(strips, note) if (note := note_of(recap)) else strips


def _lay(strip: Strip, pieces: Sequence[Mark], left: float, room: float) -> None:
    across = int(room // _PITCH)
    for place, piece in enumerate(pieces[:_MOST_DRAWN]):
        down, along = divmod(place, across)
        top = MIDDLE - _PIECE / 2 + down * _PITCH
        strip.mark(piece, QRectF(left + along * _PITCH, top, _PIECE, _PIECE))
    if len(pieces) > _MOST_DRAWN:
        strip.small(f"and {len(pieces) - _MOST_DRAWN:,} more", left, room, y=top + _PITCH)


PART: PosterPart = FatePoster()
