"""The fate pot (F1 to F16)."""

from tablehand.game.mechanic import Rules, Wording
from tablehand.mechanics import MechanicFolder
from tablehand.mechanics.fate.rules.hooks import FateRules
from tablehand.mechanics.fate.state import KEY
from tablehand.mechanics.fate.words import FateWording


class FateMechanic(MechanicFolder):
    key, title = KEY, "Fate pot"
    rules: Rules = FateRules()
    words: Wording = FateWording()
