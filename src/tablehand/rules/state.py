"""The whole state of a campaign at one step."""

import unicodedata
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from tablehand.rules.base import GM, Entry, Party, State
from tablehand.rules.bullets.state import Ledger, Purse
from tablehand.rules.decks.state import Deck, Move
from tablehand.rules.fate.state import Fate, Hand
from tablehand.rules.house import House
from tablehand.rules.refusal import Refusal

Presence = Literal["here", "absent", "home"]


class Seat(State, frozen=True):
    id: int
    name: str
    player: str
    deck: Deck
    purse: Purse = Purse()
    hand: Hand = Hand()
    presence: Presence = "here"
    guest: bool = False

    @property
    def party(self) -> Party:
        return Party(self.id, self.name)

    @property
    def here(self) -> bool:
        return self.presence == "here"

    @property
    def player_key(self) -> str:
        """Equal for seats of one player (T1). No name has a line break, so none can collide."""
        return unicodedata.normalize("NFKC", self.player).casefold() or f"\n{self.id}"


class Table(State, frozen=True):
    title: str
    house: House
    fate: Fate
    session: int = 1
    seats: tuple[Seat, ...] = ()
    seats_made: int = 0
    ledger: Ledger = Ledger()
    move: Move | None = None

    def find(self, seat_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def seat(self, seat_id: int) -> Seat:
        seat = self.find(seat_id)
        if seat is None:
            raise Refusal("That character is not at the table." if seat_id > 0 else "Pick a seat.")
        return seat

    def present(self, seat_id: int) -> Seat:
        """The seat, if it may act or receive (T2)."""
        seat = self.seat(seat_id)
        if not seat.here:
            where = "is absent" if seat.presence == "absent" else "has gone home"
            raise Refusal(f"{seat.party} {where}.")
        return seat

    def party(self, holder: int) -> Party:
        if holder < 0:
            return self.fate.npc(holder).party
        return GM if holder == GM.id else self.seat(holder).party

    def with_seat(self, seat_id: int, **changes: Any) -> "Table":
        seats = (replace(seat, **changes) if seat.id == seat_id else seat for seat in self.seats)
        return replace(self, seats=tuple(seats))

    def with_fate(self, **changes: Any) -> "Table":
        return replace(self, fate=replace(self.fate, **changes))

    def with_ledger(self, **changes: Any) -> "Table":
        return replace(self, ledger=replace(self.ledger, **changes))


class Outcome(NamedTuple):
    """What every rule returns. Its arguments start with the table and a source of chance."""

    table: Table
    entry: Entry
