"""What happens at the table that a mechanic may answer, and the GM's say in how it does."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from tablehand.game.entries import NpcChange
from tablehand.game.table import House, Seat

D = TypeVar("D", bound="Decision")


class Decision(Struct, frozen=True):
    """Something that one mechanic asked the GM about an event, such as who pays a tie."""


class Event(Struct, frozen=True, kw_only=True):
    decisions: Sequence[Decision] = ()

    def decided(self, kind: type[D]) -> D | None:
        return next((each for each in self.decisions if isinstance(each, kind)), None)


class Arriving(Event, frozen=True):
    """The seats are already on the roster."""

    seats: Sequence[int]


class Leaving(Event, frozen=True):
    """The seats are still on the roster. A mechanic forgets them here."""

    seats: Sequence[int]


class Returning(Event, frozen=True):
    seat: int


class GoingHome(Event, frozen=True):
    seat: int


class GoingMissing(Event, frozen=True):
    """It is marked absent."""

    seat: int


class SeatChanging(Event, frozen=True):
    before: Seat


class NpcEntering(Event, frozen=True):
    """Its first appearance tonight."""

    npc: int


class NpcChanging(Event, frozen=True):
    """Any other change. One that is removed is still on the list."""

    npc: int
    how: NpcChange


class JokerDrawn(Event, frozen=True):
    by_seat: bool  # or else by a foe
    npcs: Sequence[int] = ()  # those in the fight


class Paying(Event, frozen=True):
    """Someone pays one token, by its name. The mechanic that has it takes it, or refuses."""

    holder: int
    token: str


class HouseChanging(Event, frozen=True):
    before: House


class SessionEnding(Event, frozen=True):
    """Before the guests leave."""


class SessionStarting(Event, frozen=True):
    pass
