"""A fight's turn order (O1 to O11)."""

from tablehand.game.mechanic import Rules, Wording
from tablehand.mechanics import MechanicFolder
from tablehand.mechanics.turns.rules.hooks import TurnRules
from tablehand.mechanics.turns.state import KEY
from tablehand.mechanics.turns.words import TurnWording


class TurnsMechanic(MechanicFolder):
    key, title = KEY, "Turns"
    rules: Rules = TurnRules()
    words: Wording = TurnWording()
