"""Each transfer of Bullets, with what both sides hold afterwards."""

from collections import Counter
from collections.abc import Iterator

from tablehand.art.icons import Mark
from tablehand.core.text import counted
from tablehand.game.base import GM, Entry, Person
from tablehand.game.entries import Arrived, Corrected, Departed, Founded, SessionEnded
from tablehand.game.log import found_in
from tablehand.game.notes import remarks_of
from tablehand.game.words import headline, noted_line, remarks_in_words, step_name
from tablehand.gm.log.history import HistoryModel, when
from tablehand.gm.tabs.rows import Cell, Column, Row
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.bullets.art import bullet_marks
from tablehand.mechanics.bullets.entries import (
    BulletsGiven,
    BulletsSpent,
    ContestSettled,
    Taxed,
    transfer_in,
)
from tablehand.mechanics.bullets.state import BULLET, KEY, Ledger, bullets_of
from tablehand.mechanics.bullets.words import remarks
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
        Column("", 1, words=False),  # the whole line; its marks go under the row
    )

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.restart()

    def tells(self, record: Record) -> bool:
        entry = record.entry
        if isinstance(entry, Corrected):
            return all(shift.thing == BULLET for shift in entry.shifts)
        return isinstance(entry, BulletsSpent | BulletsGiven)

    def rows_of(self, record: Record) -> list[Row]:
        if KEY not in self.ui.table.holdings or not (rows := self._oldest_first(record)[::-1]):
            return []
        entry, catalogue, secrets = record.entry, self.ui.table.catalogue, self.ui.secrets.shown
        noted, fix = self.ui.campaign.noted(record.number), self.fix_of(record)
        whole = noted_line(catalogue, entry, noted, secrets)
        said = [_sequel(fix), _occasion(entry)]
        if self.tells(record):  # the log has the remarks on any other
            said.append(remarks_in_words(*remarks_of(catalogue, entry, noted)))
        if isinstance(entry, BulletsSpent) and secrets and not entry.transfer.source.is_seat:
            said += [f"Secret: {secret}"] if (secret := remarks(entry, secrets)) else []
        gold = "gold" if isinstance(entry, Corrected) else ""
        under = (Mark("note", words, gold),) if (words := " · ".join(filter(None, said))) else ()
        whole = f"{whole} (put right later)" if fix else whole
        unders = [under] * len(rows)
        if isinstance(left := entry.guests if isinstance(entry, SessionEnded) else entry, Departed):
            # Its rows are the oldest, and so the last.
            for place, _ in enumerate(_moves(left, 0), 1):
                unders[-place] = (Mark("note", f"For {step_name(catalogue, left)}"),)
        return [
            row if is_break(row) else Row(row.key, (*row.cells, Cell(whole, marks)), bool(fix))
            for row, marks in zip(rows, unders, strict=True)
        ]

    def _oldest_first(self, record: Record) -> list[Row]:
        entry = record.entry
        if moved := transfer_in(entry):
            has = {moved.source.id: moved.source_has, moved.target.id: moved.target_has}
            return [_row(record, moved.source, moved.target, moved.count, has)]
        moves = list(_moves(entry, self.ui.table.of(Ledger).per_seat))
        if not moves and not isinstance(entry, SessionEnded):
            return []
        has = self._holdings(record.number - 1)
        rows = [_row(record, *move, _moved(has, *move)) for move in moves]
        if isinstance(entry, SessionEnded):
            return [*rows, _break(record, entry.number + 1), *self._reset(record, has)]
        return [_break(record, record.session), *rows] if isinstance(entry, Founded) else rows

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


def is_break(row: Row) -> bool:
    """Whether it stands between two sessions."""
    return not row.cells[0].marks


def _break(record: Record, session: int) -> Row:
    words = Cell(f"Session {session} begins")
    return Row(record.number, (Cell(), words, *[Cell()] * (len(LedgerModel.columns) - 2)))


def _sequel(fix: Corrected | None) -> str:
    if fix and fix.right and fix.wrong:
        return f"Meant for {fix.right}, not {fix.wrong}"
    return "Reversed later" if fix else ""


def _occasion(entry: Entry) -> str:
    match entry:
        case Corrected():
            return headline(entry)
        case ContestSettled():
            return "A contest"
        case BulletsSpent(ended_chain=True):
            return "Once the roll was over"
    return ""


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
