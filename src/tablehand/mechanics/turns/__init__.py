"""A fight's turn order (O1 to O11)."""

from functools import cached_property
from typing import TYPE_CHECKING

from tablehand.game.mechanic import Rules, Wording
from tablehand.mechanics.turns.public import TurnsPublic
from tablehand.mechanics.turns.rules.hooks import TurnRules
from tablehand.mechanics.turns.state import KEY
from tablehand.mechanics.turns.words import TurnWording
from tablehand.public.build import PublicPart

if TYPE_CHECKING:
    from tablehand.games.parts import GamePart
    from tablehand.gm.parts import GmPart
    from tablehand.phones.parts import PhonePart
    from tablehand.recap.data import RecapPart
    from tablehand.recap.poster.rows import PosterPart
    from tablehand.screen.parts import ScreenPart


class TurnsMechanic:
    """Its other parts are imported when they are first needed."""

    key, title = KEY, "Turns"
    rules: Rules = TurnRules()
    words: Wording = TurnWording()
    public: PublicPart = TurnsPublic()

    @cached_property
    def recap(self) -> "RecapPart":
        from tablehand.mechanics.turns.recap import TurnsRecap

        return TurnsRecap()

    @cached_property
    def screen(self) -> "ScreenPart":
        from tablehand.mechanics.turns.screen import TurnsScreen

        return TurnsScreen()

    @cached_property
    def poster(self) -> "PosterPart":
        from tablehand.mechanics.turns.poster import TurnsPoster

        return TurnsPoster()

    @cached_property
    def game(self) -> "GamePart":
        from tablehand.mechanics.turns.game import TurnsGame

        return TurnsGame()

    @cached_property
    def gm(self) -> "GmPart":
        from tablehand.mechanics.turns.gm.hooks import TurnsGm

        return TurnsGm()

    @cached_property
    def phone(self) -> "PhonePart":
        from tablehand.mechanics.turns.phone import TurnsPhone

        return TurnsPhone()
