"""A campaign in play. Perform, undo and redo are the only ways that anything changes."""

import time
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from random import SystemRandom
from typing import Literal, NamedTuple, Self

from tablehand.core import limits
from tablehand.core.chance import Chance, DryRun
from tablehand.core.pictures import is_keepable, picture_id
from tablehand.core.refusal import Refusal
from tablehand.core.slices import Job, Slices
from tablehand.game.base import GM, Entry
from tablehand.game.entries import Corrected, Noted
from tablehand.game.mechanic import Catalogue
from tablehand.game.table import Outcome, P, Rule, Table
from tablehand.store.connection import PATIENCE, connect
from tablehand.store.errors import Damaged, SaveFailed
from tablehand.store.file import CampaignFile, write_only_step
from tablehand.store.formats import schema
from tablehand.store.formats.codec import LATEST
from tablehand.store.importing import LARGEST_FILE
from tablehand.store.pictures import named_by
from tablehand.store.record import Record, Step
from tablehand.store.rescue import rescue

Clock = Callable[[], float]
_FULLEST = LARGEST_FILE * 9 // 10  # leaves years of steps before an export could not be imported
_MOST_ATTACHED = limits.SCENES + limits.SEATS  # that wait for a step, which may never come


class Change(NamedTuple):
    how: Literal["did", "undid", "redid"]
    record: Record
    before: Table

    @property
    def by_gm(self) -> bool:
        """Only the GM can undo and redo."""
        return self.how != "did" or self.record.actor == GM.id


class _Since:
    def __init__(self, records: Callable[[], Iterator[Record]]) -> None:
        self._records = records

    def __iter__(self) -> Iterator[Entry]:
        return (record.entry for record in self._records())


class Campaign:
    """Each change is on disk before `table` shows it. One that raises has changed nothing."""

    def __init__(self, file: CampaignFile, chance: Chance | None, clock: Clock) -> None:
        self._file = file
        self.chance: Chance = chance or SystemRandom()
        self.clock = clock
        self._attached: dict[str, bytes] = {}
        self._just_done: Record | None = None
        self._lost_its_place = not file.position.stamp
        self._set_back = file.position.head - self.head

    @classmethod
    def create(
        cls, path: Path, outcome: Outcome, *, chance: Chance | None = None, clock: Clock = time.time
    ) -> Self:
        if path.exists():
            raise SaveFailed("A file of that name is already there.")
        record = Record(1, _now(clock), outcome.table.session, outcome.entry)
        write_only_step(path, Step(record, outcome.table, 1))
        return cls(CampaignFile(outcome.table.catalogue, path, "write"), chance, clock)

    @classmethod
    def open(
        cls,
        catalogue: Catalogue,
        path: Path,
        *,
        read_only: bool = False,
        chance: Chance | None = None,
        clock: Clock = time.time,
    ) -> Self:
        """To play in a file that may be of an older format, use DataFolder.open."""
        if read_only:  # for an export or the command line, which can wait out a lock
            return cls(CampaignFile(catalogue, path, "read", PATIENCE), chance, clock)
        return cls(CampaignFile(catalogue, path, "write"), chance, clock)

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def table(self) -> Table:
        return self._file.current.table

    @property
    def head(self) -> int:
        return self._file.current.record.number

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def notice(self) -> str | None:
        """What the GM should know about the damage met so far. It can grow as history is read."""
        lost = len(self._file.lost)
        if self._set_back:
            many = f"The last {self._set_back:,} steps were damaged"
            damage = "The last step was damaged" if self._set_back == 1 else many
            return f"{damage}, so the table is as it was just before."
        if self._lost_its_place:
            return "The file had lost its place, so steps that you had undone may be back."
        if lost:
            which = "One damaged step is" if lost == 1 else f"{lost:,} damaged steps are"
            return f"{which} left out of the history. The table is not affected."
        return None

    def perform(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> Change:
        return self.perform_as(GM.id, rule, *args, **kwargs)

    def perform_as(self, actor: int, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> Change:
        """Raises Refusal or SaveFailed. Packing a step checks its books, so a bug is not saved."""
        last = self._file.current
        if actor != GM.id:
            last.table.present(actor)
        table, entry = rule(last.table, self.chance, *args, **kwargs)
        if isinstance(entry, Corrected) and entry.fixes:
            self._require_fixable(entry.fixes)
        if isinstance(entry, Noted) and entry.step > self.head:
            raise Refusal("That entry has been undone.")
        record = Record(self.head + 1, _now(self.clock), last.table.session, entry, actor)
        same_house = table.house is last.table.house or table.house == last.table.house
        step = Step(record, table, last.house_at if same_house else record.number)
        named = named_by(table) & self._attached.keys() if self._attached else ()
        self._file.append(step, {each: self._attached[each] for each in named})
        for each in named:
            del self._attached[each]
        self._just_done = record
        return Change("did", record, last.table)

    def attach(self, data: bytes) -> str:
        """Returns the picture's id. It is saved with the next step that names it."""
        if not is_keepable(data):
            raise Refusal("That picture cannot be kept: it is damaged, or too large.")
        with suppress(OSError):
            if self.path.stat().st_size > _FULLEST:
                raise Refusal("This campaign has no room for another picture: it is close to 1 GB.")
        picture = picture_id(data)
        self._attached.pop(picture, None)
        self._attached[picture] = data
        if len(self._attached) > _MOST_ATTACHED:
            del self._attached[next(iter(self._attached))]
        return picture

    def stow(self, picture: str) -> None:
        """Writes an attached picture ahead of its step, so that a step with many is quick."""
        with suppress(SaveFailed):  # the step will meet that too, and tell of it
            self._file.stow(picture, self._attached[picture])

    def picture(self, picture: str) -> bytes | None:
        """None for one that is missing or damaged. Ask on the thread that plays."""
        return (self._attached.get(picture) or self._file.picture(picture)) if picture else None

    def why_not(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> Refusal | None:
        try:
            rule(self.table, DryRun(), *args, **kwargs)
        except Refusal as refusal:
            return refusal
        return None

    def undo(self) -> Change:
        last = self._file.current
        self._move(_back_from(self.head - 1), "There is nothing to undo.")
        return Change("undid", last.record, last.table)

    def redo(self) -> Change:
        before = self.table
        self._move(self._ahead(), "There is nothing to redo.")
        return Change("redid", self._file.current.record, before)

    def next_undo(self, secrets: bool) -> Record | None:
        record = self._file.current.record
        if record is self._just_done and (secrets or not record.entry.secret):
            return record  # it was played on a sound step, so that need not be read back
        for earlier in self._file.records(_back_from(self.head - 1)):
            if secrets or not record.entry.secret:
                return record
            record = earlier
        return None  # the first step cannot be undone

    def next_redo(self, secrets: bool) -> Record | None:
        records = (step.record for step in self._file.steps(self._ahead()))
        return next((each for each in records if secrets or not each.entry.secret), None)

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Saves the steps of a `with` block in one transaction: all of them, or none."""
        attached = dict(self._attached)
        try:
            with self._file.transaction():
                yield
        except BaseException:
            self._attached |= attached
            raise

    def can_save(self) -> bool:
        """Makes a real write that changes nothing."""
        try:
            self._file.probe()
        except SaveFailed:
            return False
        return True

    def is_displaced(self, quick: bool = False) -> bool:
        """Whether its file was deleted, replaced or overwritten while it was open."""
        return self._file.is_displaced(quick)

    def move_to(
        self, target: Path, backups: Iterable[Path] = (), first: Job | None = None
    ) -> Slices[bool]:
        """Carries on in a copy. False if the earlier history was out of reach, and is left out.

        Meanwhile the campaign may be read, but not changed. `first` runs once the copy is made.
        """
        old = self._file
        with_history: bool = yield lambda progress: rescue(old, target, progress, backups)
        yield first
        self._file = CampaignFile(self.table.catalogue, target, "write")
        yield lambda _: old.close()  # which is when the disk frees a deleted file
        return with_history

    def records(self, before: int | None = None, limit: int = 200) -> list[Record]:
        """Newest first."""
        newest = self.head if before is None else min(before - 1, self.head)
        return list(islice(self._file.records(_back_from(newest)), limit))

    def session_span(self, session: int) -> range:
        return range(self._first_of(session), self._first_of(session + 1))

    def session_steps(self, session: int) -> Iterator[tuple[Record, Table]]:
        """Oldest first, with the table after each."""
        return ((step.record, step.table) for step in self._file.steps(self.session_span(session)))

    def table_at(self, number: int) -> Table:
        """The table after that step or, if it is damaged, after the nearest one before it."""
        if not 1 <= number <= self.head:
            raise IndexError(f"There is no step {number}.")
        for step in self._file.steps(_back_from(number)):
            return step.table
        raise Damaged("That part of the campaign's history is damaged.")

    def is_fixed(self, number: int) -> bool:
        return self.fix_of(number) is not None

    def fix_of(self, number: int) -> Corrected | None:
        fix = self._file.first_fix(number)
        if fix is None or fix > self.head:
            return None
        entries = (record.entry for record in self._file.records(range(fix, fix + 1)))
        return next((e for e in entries if isinstance(e, Corrected) and e.fixes == number), None)

    def noted(self, number: int) -> Noted | None:
        """The purpose and note that the step was last given afterwards."""
        note = self._file.last_note(number) if number < self.head else None
        entries = (r.entry for r in self._file.records(range(note, note + 1))) if note else ()
        return next((e for e in entries if isinstance(e, Noted) and e.step == number), None)

    def since(self, number: int) -> Iterable[Entry]:
        """The entries after that step, newest first, read afresh each time they are asked for."""
        return _Since(lambda: self._file.records(range(self.head, number, -1)))

    def _require_fixable(self, number: int) -> None:
        if number > self.head:
            raise Refusal("That entry has been undone.")
        if self.is_fixed(number):
            raise Refusal("That entry has already been put right.")

    def _ahead(self) -> range:
        return range(self.head + 1, self._file.position.tip + 1)

    def _move(self, numbers: range, otherwise: str) -> None:
        step = next(self._file.steps(numbers), None)
        if step is None:
            raise Refusal(otherwise)
        self._file.move_to(step)

    def _first_of(self, session: int) -> int:
        """The first step of this session or a later one, or else the step after the head."""

        def reached(number: int) -> bool:
            record = next(self._file.records(range(number, self.head + 1)), None)
            return record is None or record.session >= session

        # Strides back from the head, so that tonight costs the same after years of play.
        end, stride = self.head + 1, 1
        while end - stride >= 1 and reached(end - stride):
            end, stride = end - stride, stride * 2
        return bisect_left(range(end), True, max(end - stride, 0) + 1, key=reached)


def _back_from(number: int) -> range:
    return range(number, 0, -1)


def _now(clock: Clock) -> int:
    return min(max(int(clock()), 0), LATEST)


def needs_upgrade(path: Path) -> bool:
    with closing(connect(path, "read")) as db:
        return schema.is_outdated(db)
