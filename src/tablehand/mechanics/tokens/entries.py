"""Log entries of the tokens. A public one holds no secret count, and no hidden NPC."""

from tablehand.core.limits import Name, Phrase, Several, Signed
from tablehand.game.base import Effect, Entry, Person, State
from tablehand.mechanics.tokens.shown import TokenLook
from tablehand.mechanics.tokens.state import KEY, Amount


class TokenEntry(Entry, frozen=True):
    mechanic = KEY


class Gain(State, frozen=True):
    """What happened to one holder's tokens of one kind."""

    look: TokenLook
    who: Person | None  # None for the party
    change: Signed
    has: Amount | None  # afterwards; None where that is secret
    full: bool = False  # the cap kept some back (K5)


class TokensSpent(TokenEntry, frozen=True):
    paid: Gain
    by: Person | None = None  # the seat that spent from the party's pool
    crossed: Gain | None = None  # K6
    use: Phrase = ""  # secret unless the players spend


class TokensAwarded(TokenEntry, frozen=True):
    gain: Gain


class TokensGiven(TokenEntry, frozen=True):
    paid: Gain
    gain: Gain


class TokensDealt(TokenEntry, frozen=True):
    gains: Several[Gain]


class EventHeld(TokenEntry, frozen=True):
    name: Name
    gains: Several[Gain]


class TokensChanged(Effect, frozen=True):
    mechanic = KEY
    gains: Several[Gain]
    paid: bool = False  # its first gain is a spend, on something of another mechanic's
