"""A fight's turn order (O1 to O11)."""

from functools import cached_property
from typing import TYPE_CHECKING

from tablehand.game.mechanic import Rules, Wording
from tablehand.mechanics.turns.rules.hooks import TurnRules
from tablehand.mechanics.turns.state import KEY
from tablehand.mechanics.turns.words import TurnWording

if TYPE_CHECKING:
    from tablehand.games.parts import GamePart


class TurnsMechanic:
    """Its other parts are imported when they are first needed."""

    key, title = KEY, "Turns"
    rules: Rules = TurnRules()
    words: Wording = TurnWording()

    @cached_property
    def game(self) -> "GamePart":
        from tablehand.mechanics.turns.game import TurnsGame

        return TurnsGame()
