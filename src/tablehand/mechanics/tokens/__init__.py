"""Any game's tokens (K1 to K8)."""

from functools import cached_property
from typing import TYPE_CHECKING

from tablehand.game.mechanic import Rules, Wording
from tablehand.mechanics.tokens.public import TokensPublic
from tablehand.mechanics.tokens.rules.hooks import TokenRules
from tablehand.mechanics.tokens.state import KEY
from tablehand.mechanics.tokens.words import TokenWording
from tablehand.public.build import PublicPart

if TYPE_CHECKING:
    from tablehand.games.parts import GamePart
    from tablehand.gm.parts import GmPart
    from tablehand.phones.parts import PhonePart
    from tablehand.recap.data import RecapPart
    from tablehand.recap.poster.rows import PosterPart
    from tablehand.screen.parts import ScreenPart


class TokensMechanic:
    """Its other parts are imported when they are first needed."""

    key, title = KEY, "Tokens"
    rules: Rules = TokenRules()
    words: Wording = TokenWording()
    public: PublicPart = TokensPublic()

    @cached_property
    def recap(self) -> "RecapPart":
        from tablehand.mechanics.tokens.recap import TokensRecap

        return TokensRecap()

    @cached_property
    def gm(self) -> "GmPart":
        from tablehand.mechanics.tokens.gm.hooks import TokensGm

        return TokensGm()

    @cached_property
    def screen(self) -> "ScreenPart":
        from tablehand.mechanics.tokens.screen import TokensScreen

        return TokensScreen()

    @cached_property
    def poster(self) -> "PosterPart":
        from tablehand.mechanics.tokens.poster import TokensPoster

        return TokensPoster()

    @cached_property
    def game(self) -> "GamePart":
        from tablehand.mechanics.tokens.game import TokensGame

        return TokensGame()

    @cached_property
    def phone(self) -> "PhonePart":
        from tablehand.mechanics.tokens.phone import TokensPhone

        return TokensPhone()
