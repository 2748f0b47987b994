"""Each seat's clean draws against the odds: a small card for every move."""

from PySide6.QtCore import QRectF

from tablehand.art.drawing import CREAM, RED, polygon
from tablehand.art.fonts import body, slab
from tablehand.art.icons import CARD_ICON, Mark
from tablehand.mechanics.decks.recap import ODDS_NOTE, DeckFigures, movers
from tablehand.recap.data import Recap
from tablehand.recap.poster import rows
from tablehand.recap.poster.rows import MIDDLE, NAMES, PAD, PosterPart
from tablehand.recap.poster.strip import LEFT, RIGHT, Inks, Strip, fill, lines, rounded

_CLEAN, _EXPECTED, _LUCK = 110, 76, 64  # widths of the columns of figures
_WIDEST_CARD, _NARROWEST_CARD, _CARD_HEIGHT = 23, 9, 27


class DecksPoster(PosterPart):
    emblems = (((Mark(CARD_ICON), Mark(CARD_ICON, "AS")), 14),)

    def section(self, recap: Recap, width: float, inks: Inks) -> list[Strip]:
        luck_at = width - PAD - _LUCK
        expected_at = luck_at - _EXPECTED
        clean_at = expected_at - _CLEAN
        room = clean_at - NAMES
        captions = (
            ("Clean draws, then busts", NAMES + 8, room, LEFT),
            ("Clean", clean_at, _CLEAN, RIGHT),
            ("Expected", expected_at, _EXPECTED, RIGHT),
            ("Luck", luck_at, _LUCK, RIGHT),
        )
        strips = [rows.heading("Decks", width, inks, captions)]
        pitch = min(_WIDEST_CARD, (room - 8) / max([1, *(each.moves for _, each in movers(recap))]))
        for character, each in movers(recap):
            strip = rows.named_row(character, width, inks)
            if each.moves:
                _cards(strip, each, NAMES + 8, pitch)
                score, luck = f"{each.clean:,} of {each.moves:,}", each.luck
                colour = inks.good if each.gap > 0 else inks.bad if each.gap else inks.muted
                y = MIDDLE - 10
                strip.text(score, clean_at, _CLEAN, slab(17), y=y - 2, align=RIGHT)
                strip.text(
                    f"{each.expected:,.1f}", expected_at, _EXPECTED, body(16), y=y, align=RIGHT
                )
                strip.text(luck, luck_at, _LUCK, body(16, True), colour, y=y, align=RIGHT)
            else:
                strip.small("No moves", NAMES + 8, room, y=MIDDLE - 8)
            extras = " · ".join(each.extras)
            strip.small(extras, width / 2, width / 2 - PAD, y=MIDDLE + 10, align=RIGHT)
            strips.append(rows.closed(strip))
        return rows.noted(strips, f"{ODDS_NOTE} The pointer marks it.")


def _cards(strip: Strip, figures: DeckFigures, left: float, pitch: float) -> None:
    top = MIDDLE - _CARD_HEIGHT / 2 + 2
    clean, moves = figures.clean, figures.moves
    if pitch >= _NARROWEST_CARD:
        runs = [(place, 1) for place in range(moves)]
    else:  # too many to draw singly, so one long card of each kind
        runs = [run for run in ((0, clean), (clean, moves - clean)) if run[1]]
    for place, length in runs:
        card = QRectF(left + place * pitch, top, max(length * pitch - 3, 1), _CARD_HEIGHT)
        strip.shape(rounded(card, 3), fill(CREAM if place < clean else RED), "#6b573d", 0.8)
        x, y, size = card.center().x(), card.center().y(), min(card.width() * 0.24, 4.5)
        if place < clean:
            tick = [(x - size, y), (x - size / 3, y + size), (x + size, y - size)]
            strip.shape(lines(tick), line="#186232", width=size / 2)
        else:
            cross = [[(x - size, y - size * way), (x + size, y + size * way)] for way in (1, -1)]
            strip.shape(lines(*cross), line=CREAM, width=size / 2)
    x = left + figures.expected * pitch - 1.5
    strip.shape(
        polygon((x - 5.5, top - 9), (x + 5.5, top - 9), (x, top - 1)), fill(strip.inks.gold)
    )


PART: PosterPart = DecksPoster()
