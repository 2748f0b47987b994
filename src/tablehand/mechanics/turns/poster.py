"""A fight's drawings in the recap. It is told in the story, and has no section of its own."""

from tablehand.art.icons import Mark
from tablehand.mechanics.turns.art import SWORDS_ICON
from tablehand.recap.data import Recap
from tablehand.recap.poster.rows import PosterPart
from tablehand.recap.poster.strip import Inks, Strip


class TurnsPoster(PosterPart):
    sign = Mark(SWORDS_ICON)
    emblems = (((Mark(SWORDS_ICON),), 0),)

    def section(self, recap: Recap, width: float, inks: Inks) -> list[Strip]:
        return []


PART: PosterPart = TurnsPoster()
