"""Who holds which Bullets, and the roll that is open."""

from typing import Annotated, Any

from msgspec import Meta

from tablehand.core.limits import Count, Name, Several
from tablehand.game.base import GM, Holdings, Options, Person, State
from tablehand.game.table import Table

KEY = "bullets"
BULLET = "bullet"
PER_SEAT = 3  # B1
HIGHEST_COST = 9

Bullets = Annotated[int, Meta(ge=0, le=200)]


class Purse(State, frozen=True):
    free: Bullets = PER_SEAT
    held: Bullets = 0  # gifts that wait for the chain to end (B8)

    @property
    def total(self) -> int:
        return self.free + self.held

    def less(self, count: int) -> "Purse":
        """Free Bullets go before held ones (B8, B11)."""
        free = min(self.free, count)
        return Purse(self.free - free, self.held - (count - free))

    def passing_on(self, count: int) -> "Purse":
        """Held Bullets go before free ones, so that their mark follows them (B8)."""
        held = min(self.held, count)
        return Purse(self.free - (count - held), self.held - held)


class Ledger(Holdings, frozen=True):
    mechanic = KEY
    purses: dict[Count, Purse]  # by seat
    gm: Bullets = 0
    chain: bool = False
    roll: Count = 0  # which roll of the chain is open; 0 for none
    spent_by: Person | None = None  # who has spent on that roll (B6)
    per_seat: Annotated[int, Meta(ge=1, le=9)] = PER_SEAT


class Purpose(State, frozen=True):
    name: Name
    cost: Count = 1


class BulletOptions(Options, frozen=True):
    mechanic = KEY
    reset: bool = False  # B13
    purposes: Several[Purpose] = (
        Purpose("An extra die"),
        Purpose("A reroll"),
        Purpose("An NPC's reroll"),
        Purpose("Less damage"),
        Purpose("A scene detail"),
        Purpose("A round of ammunition"),
        Purpose("Act first", 3),
        Purpose("Cheat death", 3),
    )


def purse_of(table: Table, seat_id: int) -> Purse:
    return table.of(Ledger).purses[table.seat(seat_id).id]


def bullets_of(table: Table, holder: int) -> int:
    return table.of(Ledger).gm if holder == GM.id else purse_of(table, holder).total


def with_ledger(table: Table, **changes: Any) -> Table:
    return table.having(table.of(Ledger), **changes)


def with_purse(table: Table, seat_id: int, purse: Purse) -> Table:
    return with_ledger(table, purses={**table.of(Ledger).purses, seat_id: purse})
