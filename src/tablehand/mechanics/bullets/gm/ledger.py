"""Each transfer of Bullets, with what both sides hold afterwards."""

from collections import Counter
from collections.abc import Iterator

from tablehand.art.icons import Mark
from tablehand.core.text import counted
from tablehand.game.base import GM, Entry, Person
from tablehand.game.entries import Arrived, Corrected, Departed, Founded, SessionEnded
from tablehand.game.log import found_in
from tablehand.gm.log.history import HistoryModel, when
from tablehand.gm.tabs.rows import Cell, Column, Row
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.bullets.art import bullet_marks
from tablehand.mechanics.bullets.entries import BulletsGiven, BulletsSpent, ContestSettled, Taxed
from tablehand.mechanics.bullets.state import BULLET, KEY, Ledger, bullets_of
from tablehand.store.record import Record
from tablehand.widgets.marks import ARROW_ICON

# An end is someone, or a word for where the Bullets came from or went.
End = Person | str


class LedgerModel(HistoryModel):
    columns = (
        Column("Ledger", 56),
        Column("From"),
        Column("has", 33),
        Column("", 44, words=False),
        Column("To"),
        Column("has", 33),
    )

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.restart()

    def rows_of(self, record: Record) -> list[Row]:
        entry = record.entry
        if KEY not in self.ui.table.holdings:
            return []
        if isinstance(entry, BulletsSpent | BulletsGiven | ContestSettled):
            if (moved := entry.transfer) is None:
                return []
            has = {moved.source.id: moved.source_has, moved.target.id: moved.target_has}
            return [_row(record, moved.source, moved.target, moved.count, has)]
        moves = list(_moves(entry, self.ui.table.of(Ledger).per_seat))
        if not moves and not isinstance(entry, SessionEnded):
            return []
        has = self._holdings(record.number - 1)
        rows = [_row(record, *move, _moved(has, *move)) for move in moves]
        if isinstance(entry, SessionEnded):
            rows += self._reset(record, has)
        return rows[::-1]

    def _holdings(self, step: int) -> dict[int, int]:
        if step < 1 or KEY not in (table := self.ui.campaign.table_at(step)).holdings:
            return {}
        return {GM.id: table.of(Ledger).gm} | {
            seat.id: bullets_of(table, seat.id) for seat in table.seats
        }

    def _reset(self, record: Record, has: dict[int, int]) -> Iterator[Row]:
        """What B13's switch moved, if it is on."""
        table, after = self.ui.campaign.table_at(record.number), self._holdings(record.number)
        for holder, count in after.items():
            if change := count - has.get(holder, 0):
                ends: tuple[End, End] = ("reset", table.person(holder))
                source, target = ends if change > 0 else ends[::-1]
                yield _row(record, source, target, abs(change), after)


def _moves(entry: Entry | None, per_seat: int) -> Iterator[tuple[End, End, int]]:
    match entry:
        case Founded() | Arrived():
            yield from (("arrives", seat, per_seat) for seat in entry.seats)
        case Departed():
            for tax in found_in(entry.effects, Taxed):
                yield from ((levy.person, GM, levy.count) for levy in tax.handed_in if levy.count)
                yield from ((person, "tax", count) for person, count in Counter(tax.paid).items())
            yield from _moves(entry.replacement, per_seat)
        case SessionEnded():
            yield from _moves(entry.guests, per_seat)
        case Corrected():
            for shift in entry.shifts:
                if shift.thing == BULLET:
                    yield shift.source or "recount", shift.target or "recount", shift.count


def _moved(has: dict[int, int], source: End, target: End, count: int) -> dict[int, int]:
    for end, change in ((source, -count), (target, count)):
        if isinstance(end, Person):
            has[end.id] = has.get(end.id, 0) + change
    return has


def _row(record: Record, source: End, target: End, count: int, has: dict[int, int]) -> Row:
    amount = Cell(counted(count, "Bullet"), (*bullet_marks(count), Mark(ARROW_ICON)))
    return Row(record.number, (when(record), *_end(source, has), amount, *_end(target, has)))


def _end(end: End, has: dict[int, int]) -> tuple[Cell, Cell]:
    if isinstance(end, str):
        return Cell(end, (Mark("note", end),)), Cell()
    balance = str(has[end.id])
    return Cell(end.name, (Mark("who", end.name),)), Cell(balance, (Mark("count", balance),))
