"""Every kind of log entry, and who and what each one is about."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from tablehand.rules import entries as table
from tablehand.rules.base import Entry, Mechanic, Party
from tablehand.rules.bullets import entries as bullets
from tablehand.rules.decks import entries as decks
from tablehand.rules.fate import entries as fate

T = TypeVar("T")

AnyEntry = (
    table.Founded
    | table.Retitled
    | table.Arrived
    | table.Departed
    | table.SeatEdited
    | table.SeatMoved
    | table.PresenceChanged
    | table.SessionEnded
    | table.HouseChanged
    | table.Corrected
    | table.ExperienceAdjusted
    | bullets.BulletsSpent
    | bullets.BulletsGiven
    | bullets.RollOpened
    | bullets.ChainEnded
    | bullets.ContestSettled
    | decks.MoveMade
    | decks.WatersTested
    | decks.Shuffled
    | decks.ShinesChanged
    | decks.CardSleeved
    | decks.SleevePlayed
    | decks.DeckSwapped
    | fate.Dealt
    | fate.ChipSpent
    | fate.DieRead
    | fate.LegendEarned
    | fate.NpcChanged
    | fate.OwedSettled
)


def found_in(thing: object, kind: type[T]) -> Iterator[T]:
    """Each part of that kind, however deep in an entry."""
    if isinstance(thing, kind):
        yield thing
    elif isinstance(thing, Struct | tuple):
        for part in astuple(thing) if isinstance(thing, Struct) else thing:
            yield from found_in(part, kind)


def parties(entry: Entry) -> Iterator[Party]:
    """Everyone named in an entry, the one who acts first."""
    return found_in(entry, Party)


def mechanics(entry: Entry) -> set[Mechanic]:
    """The mechanics that an entry touches."""
    if isinstance(entry, table.Corrected):
        return {shift.mechanic for shift in entry.shifts}
    if isinstance(entry, table.Departed):
        taxed: set[Mechanic] = {"bullets"} if entry.taxed else set()
        return taxed | mechanics(entry.replacement) if entry.replacement else taxed
    if isinstance(entry, table.SessionEnded):
        earned: set[Mechanic] = {"fate"} if entry.earnings else set()
        return earned | mechanics(entry.guests) if entry.guests else earned
    if isinstance(entry, table.PresenceChanged | table.Arrived):
        cashed = isinstance(entry, table.PresenceChanged) and entry.earning
        return {"fate"} if entry.draws or cashed else set()
    return {entry.mechanic} if entry.mechanic else set()


def seen_drawing(entry: Entry) -> Party | None:
    """The seat whose draw pile the table has seen the top of, once this is undone (T6)."""
    if isinstance(entry, decks.MoveMade | decks.WatersTested) and not entry.real:
        return entry.seat
    return entry.seat if isinstance(entry, decks.CardSleeved) and entry.source == "draw" else None
