"""Each transfer of Bullets, with what both sides hold afterwards."""

from collections import Counter
from collections.abc import Iterator

from tablehand.gm.desk import Desk
from tablehand.gm.kit.marks import Mark, bullet_marks
from tablehand.gm.log.history import HistoryModel, when
from tablehand.gm.rows import Cell, Column, Row
from tablehand.rules.base import GM, Entry, Party
from tablehand.rules.bullets.entries import BulletsGiven, BulletsSpent, ContestSettled
from tablehand.rules.bullets.state import PER_SEAT
from tablehand.rules.entries import Arrived, Corrected, Departed, Founded, SessionEnded
from tablehand.rules.text import counted
from tablehand.store.record import Record

# An end is someone, or a word for where the Bullets came from or went.
End = Party | str


class LedgerModel(HistoryModel):
    columns = (
        Column("Ledger", 56),
        Column("From"),
        Column("has", 33),
        Column("", 44, words=False),
        Column("To"),
        Column("has", 33),
    )

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.restart()

    def rows_of(self, record: Record) -> list[Row]:
        entry = record.entry
        if isinstance(entry, BulletsSpent | BulletsGiven | ContestSettled):
            if (moved := entry.transfer) is None:
                return []
            has = {moved.source.id: moved.source_has, moved.target.id: moved.target_has}
            return [_row(record, moved.source, moved.target, moved.count, has)]
        moves = list(_moves(entry))
        if not moves and not isinstance(entry, SessionEnded):
            return []
        has = self._holdings(record.number - 1)
        rows = [_row(record, *move, _moved(has, *move)) for move in moves]
        if isinstance(entry, SessionEnded):
            rows += self._reset(record, has)
        return rows[::-1]

    def _holdings(self, step: int) -> dict[int, int]:
        if step < 1:
            return {}
        table = self.desk.campaign.table_at(step)
        return {GM.id: table.ledger.gm} | {seat.id: seat.purse.total for seat in table.seats}

    def _reset(self, record: Record, has: dict[int, int]) -> Iterator[Row]:
        """What B13's switch moved, if it is on."""
        table, after = self.desk.campaign.table_at(record.number), self._holdings(record.number)
        for holder, count in after.items():
            if change := count - has.get(holder, 0):
                ends: tuple[End, End] = ("reset", table.party(holder))
                source, target = ends if change > 0 else ends[::-1]
                yield _row(record, source, target, abs(change), after)


def _moves(entry: Entry | None) -> Iterator[tuple[End, End, int]]:
    match entry:
        case Founded() | Arrived():
            yield from (("arrives", seat, PER_SEAT) for seat in entry.seats)
        case Departed():
            yield from ((levy.party, GM, levy.count) for levy in entry.handed_in if levy.count)
            yield from ((party, "tax", count) for party, count in Counter(entry.taxed).items())
            yield from _moves(entry.replacement)
        case SessionEnded():
            yield from _moves(entry.guests)
        case Corrected():
            for shift in entry.shifts:
                if shift.thing == "bullet":
                    yield shift.source or "recount", shift.target or "recount", shift.count


def _moved(has: dict[int, int], source: End, target: End, count: int) -> dict[int, int]:
    for end, change in ((source, -count), (target, count)):
        if isinstance(end, Party):
            has[end.id] = has.get(end.id, 0) + change
    return has


def _row(record: Record, source: End, target: End, count: int, has: dict[int, int]) -> Row:
    amount = Cell(counted(count, "Bullet"), (*bullet_marks(count), Mark("arrow")))
    return Row(record.number, (when(record), *_end(source, has), amount, *_end(target, has)))


def _end(end: End, has: dict[int, int]) -> tuple[Cell, Cell]:
    if isinstance(end, str):
        return Cell(end, (Mark("note", end),)), Cell()
    balance = str(has[end.id])
    return Cell(end.name, (Mark("text", end.name),)), Cell(balance, (Mark("count", balance),))
