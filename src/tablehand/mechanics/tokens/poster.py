"""Who spent tokens."""

from tablehand.mechanics.tokens.recap import TokenFigures
from tablehand.recap.data import Recap
from tablehand.recap.poster import rows
from tablehand.recap.poster.rows import MIDDLE, NAMES, PosterPart
from tablehand.recap.poster.strip import Inks, Strip


class TokensPoster(PosterPart):
    emblems = ()

    def section(self, recap: Recap, width: float, inks: Inks) -> list[Strip]:
        strips = [rows.heading("Tokens", width, inks)]
        for each in recap.seats:
            strip = rows.named_row(each, width, inks)
            strip.small(f"Spent {each.of(TokenFigures).spent}", NAMES, 200, y=MIDDLE - 8)
            strips.append(rows.closed(strip))
        return strips
