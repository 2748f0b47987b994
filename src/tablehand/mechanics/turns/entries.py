"""Log entries of the turn order. A public one names no hidden foe."""

from typing import Annotated, Literal

from msgspec import Meta

from tablehand.core.cards import ActionCard
from tablehand.core.limits import NAME, Count, Several
from tablehand.game.base import NO_EFFECTS, Effect, Effects, Entry, Person, State
from tablehand.game.table import Table
from tablehand.mechanics.turns.state import (
    KEY,
    NAMED_FOES,
    ActionCards,
    Fighter,
    Initiative,
    Knack,
    called,
)

# A seat or an NPC, or else the name of a foe.
Who = Person | Annotated[str, Meta(min_length=1, max_length=NAME + 3)]


def who_is(table: Table, fighter: Fighter) -> Who:
    return table.person(fighter.id) if fighter.id > NAMED_FOES else called(table, fighter)


class TurnEntry(Entry, frozen=True):
    mechanic = KEY


class Placing(State, frozen=True):
    """What put someone where they are in the order."""

    who: Who
    card: ActionCard | None = None
    number: Initiative | None = None
    passed_over: ActionCards = b""  # drawn too, and not kept


class RoundBegun(TurnEntry, frozen=True):
    round: Count
    placings: Several[Placing]  # in the order
    shuffled: bool = False  # after a joker
    effects: Effects = NO_EFFECTS


class TurnPassed(TurnEntry, frozen=True):
    routine = True
    to: Who | None


class TurnHeld(TurnEntry, frozen=True):
    who: Who


class CalledIn(TurnEntry, frozen=True):
    """They act out of turn."""

    who: Who


class FightersJoined(TurnEntry, frozen=True):
    placings: Several[Placing]
    effects: Effects = NO_EFFECTS


class FoesPrepared(TurnEntry, frozen=True):
    """Always secret: the table sees nothing until they join the order."""

    foes: Several[Who]


class DroppedOut(TurnEntry, frozen=True):
    who: Who


class Redrew(TurnEntry, frozen=True):
    placing: Placing
    drawn: ActionCard
    effects: Effects = NO_EFFECTS


class Placed(TurnEntry, frozen=True):
    """A real card or a number was entered, or a number rolled."""

    routine = True
    placing: Placing
    effects: Effects = NO_EFFECTS


class Reordered(TurnEntry, frozen=True):
    routine = True
    who: Who
    way: Literal["up", "down"]


class KnackSet(TurnEntry, frozen=True):
    who: Who
    knack: Knack


class FightEnded(TurnEntry, frozen=True):
    rounds: Count


class DealtIn(Effect, frozen=True):
    """Those who came to the table in mid-fight."""

    mechanic = KEY
    placings: Several[Placing]
