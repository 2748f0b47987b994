"""Log entries of the fate pot."""

from typing import Annotated, Literal

from msgspec import Meta

from tablehand.core.dice import Die
from tablehand.core.limits import Count, Several, Signed
from tablehand.game.base import Effect, Entry, Person, State
from tablehand.mechanics.fate.state import (
    KEY,
    MOST_ROLLED,
    NO_CHIPS,
    ChipCount,
    Chips,
    ChipUse,
    Colour,
)


class FateEntry(Entry, frozen=True):
    mechanic = KEY


class Draw(State, frozen=True):
    """What one party drew. The colours are secret unless the party is a seat."""

    person: Person
    chips: Chips = NO_CHIPS
    short: ChipCount = 0  # not drawn, as the pot was dry (F11)
    owed: ChipCount = 0  # drawn from a real pot, with no colour entered


class Cashed(State, frozen=True):
    """A seat's chips that became bounty points (F17)."""

    seat: Person
    chips: Chips
    points: Count
    total: Count


class Dealt(FateEntry, frozen=True):
    draws: Several[Draw]
    cashed: Several[Cashed] = ()  # here and below: what was above the most in a hand


class ChipSpent(FateEntry, frozen=True):
    person: Person
    colour: Colour
    use: Literal["save", "attack", "boost", "reroll", "halve", "shake", "own"]  # the key of a Use
    die: Die | None = None  # None for a boost too, while a real die is unread
    gm_draw: Draw | None = None
    from_pool: bool = False
    bonus: Count = 0  # added to the die
    unentered: bool = False  # its colour was not known until now (F16)
    own: ChipUse | None = None  # a house's own use, as it was then
    rolled: Annotated[int, Meta(ge=0, le=MOST_ROLLED)] = 0  # on any die but a plain d6

    @property
    def roll(self) -> int:
        """0 until it is known."""
        return self.die or self.rolled


class ChipCashed(FateEntry, frozen=True):
    cashed: Cashed
    unentered: bool = False

    @property
    def colour(self) -> Colour:
        return (*self.cashed.chips.each(), "white")[0]


class Rewarded(FateEntry, frozen=True):
    """A seat's blind draw, as the GM's reward (F15)."""

    draw: Draw
    cashed: Several[Cashed] = ()


class Passed(FateEntry, frozen=True):
    giver: Person
    receiver: Person
    colour: Colour | None = None  # None if it passed with no colour entered
    unentered: bool = False  # in the giver's hand
    cashed: Several[Cashed] = ()


class DieRead(FateEntry, frozen=True):
    """The real die that an earlier spend bought."""

    spend: ChipSpent


class LegendEarned(FateEntry, frozen=True):
    pass


class OwedSettled(FateEntry, frozen=True):
    draws: Several[Draw]  # what was dismissed counts as short
    cashed: Several[Cashed] = ()


class Earning(State, frozen=True):
    seat: Person
    dice: Several[Die]
    legends: ChipCount  # traded
    gained: Count
    tonight: Signed
    total: Count


class ExperienceAdjusted(FateEntry, frozen=True):
    seat: Person
    change: Signed
    total: Count
    bounty: bool = False


class Drew(Effect, frozen=True):
    """Any change to an NPC has one, with or without draws, so that the log files it here."""

    mechanic = KEY
    draws: Several[Draw] = ()


class CashedIn(Effect, frozen=True):
    mechanic = KEY
    earnings: Several[Earning]


class Overflowed(Effect, frozen=True):
    mechanic = KEY
    cashed: Several[Cashed]


class PotWaits(Effect, frozen=True):
    """New counts for the pot apply from the next session."""

    mechanic = KEY
