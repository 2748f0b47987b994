"""The fate pot (F1 to F16)."""

from functools import cached_property
from typing import TYPE_CHECKING

from tablehand.game.mechanic import Rules, Wording
from tablehand.mechanics.fate.public import FatePublic
from tablehand.mechanics.fate.rules.hooks import FateRules
from tablehand.mechanics.fate.state import KEY
from tablehand.mechanics.fate.words import FateWording
from tablehand.public.build import PublicPart

if TYPE_CHECKING:
    from tablehand.games.parts import GamePart
    from tablehand.gm.parts import GmPart
    from tablehand.phones.parts import PhonePart
    from tablehand.recap.data import RecapPart
    from tablehand.recap.poster.rows import PosterPart
    from tablehand.screen.parts import ScreenPart


class FateMechanic:
    """Its other parts are imported when they are first needed."""

    key, title = KEY, "Fate pot"
    rules: Rules = FateRules()
    words: Wording = FateWording()
    public: PublicPart = FatePublic()

    @cached_property
    def recap(self) -> "RecapPart":
        from tablehand.mechanics.fate.recap import FateRecap

        return FateRecap()

    @cached_property
    def screen(self) -> "ScreenPart":
        from tablehand.mechanics.fate.screen import FateScreen

        return FateScreen()

    @cached_property
    def poster(self) -> "PosterPart":
        from tablehand.mechanics.fate.poster import FatePoster

        return FatePoster()

    @cached_property
    def gm(self) -> "GmPart":
        from tablehand.mechanics.fate.gm.hooks import FateGm

        return FateGm()

    @cached_property
    def game(self) -> "GamePart":
        from tablehand.mechanics.fate.game import FateGame

        return FateGame()

    @cached_property
    def phone(self) -> "PhonePart":
        from tablehand.mechanics.fate.phone import FatePhone

        return FatePhone()
