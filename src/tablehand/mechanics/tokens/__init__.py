"""Any game's tokens (K1 to K8)."""

from functools import cached_property
from typing import TYPE_CHECKING

from tablehand.game.mechanic import Rules, Wording
from tablehand.mechanics.tokens.rules.hooks import TokenRules
from tablehand.mechanics.tokens.state import KEY
from tablehand.mechanics.tokens.words import TokenWording

if TYPE_CHECKING:
    from tablehand.games.parts import GamePart


class TokensMechanic:
    """Its other parts are imported when they are first needed."""

    key, title = KEY, "Tokens"
    rules: Rules = TokenRules()
    words: Wording = TokenWording()

    @cached_property
    def game(self) -> "GamePart":
        from tablehand.mechanics.tokens.game import TokensGame

        return TokensGame()
