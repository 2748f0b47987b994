"""Who held, spent and gave Bullets in a session."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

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
from tablehand.recap.data import Character, Grid, Headline, Payments, Recap, RecapPart, Tally
from tablehand.recap.words import full_name
from tablehand.store.record import Record

_PURPOSES_SHOWN = 4
_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 24


class Level(NamedTuple):
    since: int  # counted in changes of who holds Bullets, which are all public
    bullets: int


@dataclass
class BulletFigures:
    held: list[Level] = field(default_factory=list)
    held_until: int = 0
    spent: int = 0
    given: int = 0
    purposes: Counter[str] = field(default_factory=Counter)

    @property
    def most_held(self) -> int:
        return max((level.bullets for level in self.held), default=0)

    @property
    def bought(self) -> str:
        """What the Bullets were spent on, the commonest first."""
        ranked = self.purposes.most_common()
        named = [f"{isolated(name)} ×{n}" if n > 1 else isolated(name) for name, n in ranked]
        if len(named) > _PURPOSES_SHOWN:
            named[_PURPOSES_SHOWN - 1 :] = [f"{len(named) - _PURPOSES_SHOWN + 1} other things"]
        return " · ".join(named)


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
                figures = self.cast(table.person(holder)).of(BulletFigures)
                figures.held_until = self._changes
                if not figures.held or figures.held[-1].bullets != count:
                    figures.held.append(Level(self._changes, count))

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
            spent = f"spent {figures.spent or 'none'}"
            paid = [f"{spent} ({figures.bought})" if figures.purposes else spent]
            paid += [f"gave {figures.given}"] if figures.given else []
            yield each, f"{', '.join(paid)}; {_course(figures)}"

    def grid(self, recap: Recap) -> Grid:
        changes, top = chart_size(recap)
        rows = (
            (
                full_name(each),
                figures.held[0].bullets,
                _chart(figures, changes, max(top, figures.most_held)),
                figures.held[-1].bullets,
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


def _course(figures: BulletFigures) -> str:
    """The chart's line in words."""
    first, last, most = figures.held[0].bullets, figures.held[-1].bullets, figures.most_held
    if len(figures.held) == 1:
        return f"held {first} throughout"
    went = f"went from {first} to {last}"
    return f"{went} (peak {most})" if most > max(first, last) else went


def _chart(figures: BulletFigures, changes: int, most: int) -> str:
    """A dot marks the time before an arrival and after a departure."""
    bars = []
    for column in range(_CHART_WIDTH):
        change = round(column * changes / (_CHART_WIDTH - 1))
        so_far = [level.bullets for level in figures.held if level.since <= change]
        seated = so_far and change <= figures.held_until
        bars.append(_BARS[round(so_far[-1] * (len(_BARS) - 1) / most)] if seated else "·")
    return "".join(bars)
