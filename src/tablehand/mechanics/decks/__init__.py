"""A card deck for each seat (D1 to D14)."""

from functools import cached_property
from typing import TYPE_CHECKING

from tablehand.game.mechanic import Rules, Wording
from tablehand.mechanics.decks.public import DecksPublic
from tablehand.mechanics.decks.rules.hooks import DeckRules
from tablehand.mechanics.decks.state import KEY
from tablehand.mechanics.decks.words import DeckWording
from tablehand.public.build import PublicPart

if TYPE_CHECKING:
    from tablehand.games.parts import GamePart
    from tablehand.gm.parts import GmPart
    from tablehand.phones.parts import PhonePart
    from tablehand.recap.data import RecapPart
    from tablehand.recap.poster.rows import PosterPart
    from tablehand.screen.parts import ScreenPart


class DecksMechanic:
    """Its other parts are imported when they are first needed."""

    key, title = KEY, "Decks"
    rules: Rules = DeckRules()
    words: Wording = DeckWording()
    public: PublicPart = DecksPublic()

    @cached_property
    def recap(self) -> "RecapPart":
        from tablehand.mechanics.decks.recap import DecksRecap

        return DecksRecap()

    @cached_property
    def screen(self) -> "ScreenPart":
        from tablehand.mechanics.decks.screen import DecksScreen

        return DecksScreen()

    @cached_property
    def poster(self) -> "PosterPart":
        from tablehand.mechanics.decks.poster import DecksPoster

        return DecksPoster()

    @cached_property
    def gm(self) -> "GmPart":
        from tablehand.mechanics.decks.gm.hooks import DecksGm

        return DecksGm()

    @cached_property
    def game(self) -> "GamePart":
        from tablehand.mechanics.decks.game import DecksGame

        return DecksGame()

    @cached_property
    def phone(self) -> "PhonePart":
        from tablehand.mechanics.decks.phone import DecksPhone

        return DecksPhone()
