"""A card deck for each seat (D1 to D14)."""

from tablehand.game.mechanic import Rules, Wording
from tablehand.mechanics import MechanicFolder
from tablehand.mechanics.decks.rules.hooks import DeckRules
from tablehand.mechanics.decks.state import KEY
from tablehand.mechanics.decks.words import DeckWording


class DecksMechanic(MechanicFolder):
    key, title = KEY, "Decks"
    rules: Rules = DeckRules()
    words: Wording = DeckWording()
