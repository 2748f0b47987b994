"""Any game's tokens (K1 to K8)."""

from tablehand.game.mechanic import Rules, Wording
from tablehand.mechanics import MechanicFolder
from tablehand.mechanics.tokens.rules.hooks import TokenRules
from tablehand.mechanics.tokens.state import KEY
from tablehand.mechanics.tokens.words import TokenWording


class TokensMechanic(MechanicFolder):
    key, title = KEY, "Tokens"
    rules: Rules = TokenRules()
    words: Wording = TokenWording()
