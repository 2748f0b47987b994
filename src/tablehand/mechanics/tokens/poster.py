"""Each kind of token has a heading, and a lane for each who held it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from tablehand.art.drawing import mixed
from tablehand.art.fonts import body
from tablehand.art.icons import Mark
from tablehand.core.text import capitalised
from tablehand.mechanics.tokens.art import GLAZES, paint_bowl, paint_token, token_mark
from tablehand.mechanics.tokens.recap import Daybook, daybooks, unseen
from tablehand.recap.data import Character, Recap
from tablehand.recap.poster import lanes, rows
from tablehand.recap.poster.rows import MIDDLE, NAMES, PosterPart
from tablehand.recap.poster.strip import CENTRE, Inks, Strip

_HIGHEST_MARK = 30  # a cap far above the line would flatten it


class TokensPoster(PosterPart):
    emblems = ()

    def emblems_in(self, recap: Recap) -> Sequence[tuple[Sequence[Mark], int]]:
        return [((token_mark(each.look),), 0) for each in daybooks(recap)]

    def section(self, recap: Recap, width: float, inks: Inks) -> list[Strip]:
        return [strip for each in self.sections(recap, width, inks) for strip in each]

    def sections(self, recap: Recap, width: float, inks: Inks) -> list[list[Strip]]:
        return [_kind(each, width, inks) for each in daybooks(recap) if each.rows]


def _kind(book: Daybook, width: float, inks: Inks) -> list[Strip]:
    look, colour = book.look, GLAZES[book.look.tint].body
    strips = [rows.heading(look.plural, width, inks, lanes.captions(width), NAMES - 24)]
    capped = False
    for who, account in book.rows:
        strip = _row(who, book, width, inks)
        if account.held:
            cap = account.cap if account.cap <= _HIGHEST_MARK else 0
            scale = lanes.Scale(book.changes, max(cap, book.top), cap)
            lanes.chart(strip, who, account, scale, colour, mixed(colour, inks.text, 0.3))
            capped |= bool(cap)
        else:
            lane = lanes.lane_in(width)
            strip.small(unseen(account), lane.left(), lane.width(), y=MIDDLE - 8, align=CENTRE)
        counts = (*account.came, *account.went)
        extras = (capitalised(each).replace(" ", "\N{NO-BREAK SPACE}") for each in counts)
        detail = " · ".join(filter(None, (account.bought, *extras)))
        lanes.spending(strip, account.spent, detail, 1, paint_token, look.shape, look.tint)
        strips.append(rows.closed(strip))
    return rows.noted(strips, "The thin line marks the cap.") if capped else strips


def _row(who: Character, book: Daybook, width: float, inks: Inks) -> Strip:
    if who is not book.party:
        return rows.named_row(who, width, inks)
    strip = Strip(width, inks)
    strip.drawing(paint_bowl, QRectF(5, MIDDLE - 17, 40, 34), (book.look,))
    strip.text(who.name, 50, NAMES - 56, body(17, True), inks.gold, y=MIDDLE - 11)
    return strip


PART: PosterPart = TokensPoster()
