"""Who held, spent and gave Bullets in a session."""

from collections.abc import Callable, Iterator

from tablehand.core.text import counted, detailed, isolated
from tablehand.game.base import GM, Entry, Person
from tablehand.game.entries import Noted
from tablehand.game.table import Table
from tablehand.mechanics.bullets.entries import (
    BulletsGiven,
    BulletsSpent,
    ContestSettled,
    transfer_in,
)
from tablehand.mechanics.bullets.state import KEY, PER_SEAT, bullets_of
from tablehand.recap.course import Course
from tablehand.recap.data import Character, Grid, Headline, Payments, Recap, RecapPart, Tally
from tablehand.recap.words import full_name
from tablehand.store.record import Record


class BulletFigures(Course):
    pass


class BulletTally(Tally):
    def __init__(self, cast: Callable[[Person], Character]) -> None:
        super().__init__(cast)
        self._payments: Payments[Entry] = Payments()
        self._purposes: dict[int, str] = {}  # by step
        self._holdings: dict[int, int] = {}
        self._changes = -1

    def look(self, table: Table) -> None:
        holdings = {n: bullets_of(table, n) for n in (*(seat.id for seat in table.seats), GM.id)}
        if table.plays(KEY) and holdings != self._holdings:
            self._holdings = holdings
            self._changes += 1
            for holder, count in holdings.items():
                self.cast(table.person(holder)).of(BulletFigures).holds(self._changes, count)

    def add(self, record: Record, table: Table) -> None:
        self._payments.correct(record.entry)
        if moved := transfer_in(record.entry):
            self._payments.by_step[record.number] = moved.source, record.entry

    def note(self, noted: Noted) -> None:
        self._purposes[noted.step] = noted.purpose

    def finish(self) -> None:
        for step, (payer, entry) in self._payments.by_step.items():
            figures, moved = self.cast(payer).of(BulletFigures), transfer_in(entry)
            assert moved
            if isinstance(entry, BulletsGiven):
                figures.given += moved.count
            else:
                figures.spent += moved.count
            own = entry.purpose if isinstance(entry, BulletsSpent) else ""
            if (purpose := self._purposes.get(step, own)) and payer.is_seat:  # B12
                figures.purposes[purpose] += 1


class BulletsRecap(RecapPart):
    figures, tally = BulletFigures, BulletTally

    def headlines(self, recap: Recap) -> list[Headline]:
        spent = sum(each.of(BulletFigures).spent for each in recap.cast)
        return [Headline(f"{spent:,}", "Bullet spent" if spent == 1 else "Bullets spent")]

    def lines(self, recap: Recap) -> Iterator[tuple[Character, str]]:
        for each, figures in bullet_holders(recap):
            yield each, figures.in_words(f"spent {figures.spent or 'none'}")

    def grid(self, recap: Recap) -> Grid:
        changes, top = chart_size(recap)
        rows = (
            (
                full_name(each),
                figures.held[0].number,
                figures.bars(changes, max(top, figures.most_held)),
                figures.held[-1].number,
                figures.spent,
                figures.given,
                figures.bought,
            )
            for each, figures in bullet_holders(recap)
        )
        return Grid(
            ("Who", "Start", "Held over the evening", "End", "Spent", "Given", "Spent on"),
            rows,
            (1, 3, 4, 5),
        )

    def occasion(self, entry: Entry, purpose: str) -> str:
        match entry:
            case BulletsSpent(transfer=moved):
                spent = f"{moved.source} spent {counted(moved.count, 'Bullet')}"
                return detailed(spent, isolated(purpose) if moved.source.is_seat else "")
            case BulletsGiven(transfer=moved):
                return f"{moved.source} gave {moved.target} {counted(moved.count, 'Bullet')}"
            case ContestSettled():
                won = f"{entry.winner} won the roll from {entry.loser.in_passing}"
                return detailed(won, isolated(purpose))
        return ""


def bullet_holders(recap: Recap) -> list[tuple[Character, BulletFigures]]:
    return [(each, figures) for each in recap.cast if (figures := each.of(BulletFigures)).held]


def chart_size(recap: Recap) -> tuple[int, int]:
    """How often Bullets changed hands, and the top. The GM's hoard would flatten every line."""
    changes = max(each.of(BulletFigures).held_until for each in recap.cast)
    return changes, max([PER_SEAT + 1, *(s.of(BulletFigures).most_held for s in recap.seats)])


PART: RecapPart = BulletsRecap()
