"""A second copy of the steps saved since a file was opened, in case it is overwritten."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tablehand.store import packing, pictures, rows
from tablehand.store.connection import connect_draft
from tablehand.store.errors import GARBLED, Damaged
from tablehand.store.formats import schema
from tablehand.store.formats.codec import codec_of
from tablehand.store.packing import Packed
from tablehand.store.record import Step


class RecentSteps:
    """In a temporary database, which SQLite spills to a file that it removes by itself.

    The lowest step is the last one that has not been played over. Any copy of the campaign that
    has that step has the history before it too. A failure here never fails a save.
    """

    def __init__(self, file: sqlite3.Connection, current: Step, tip: int) -> None:
        self._db = connect_draft(None)
        self._whole, self._codec = True, codec_of(current.table.catalogue)
        last = rows.read_packed(file, "steps", tip)
        with self.transaction(), self._trying():
            self._db.execute("PRAGMA cache_size = -256")  # KB
            schema.lay_out(self._db)
            self._keep(tip, last, current)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._trying():
            self._db.execute("BEGIN")
        try:
            yield
            with self._trying():
                self._db.commit()
        finally:
            with self._trying():
                self._db.rollback()

    def append(
        self,
        file: sqlite3.Connection,
        before: Step,
        step: Step,
        packed: Packed,
        house: Packed | None,
    ) -> None:
        if not self._whole:
            return
        number = step.record.number
        with self._trying():
            rows.delete_from(self._db, number)
            self._keep(number - 1, rows.read_packed(file, "steps", number - 1), before)
            if house:
                rows.write_house(self._db, number, house)
            rows.write_step(self._db, step.record, packed)

    def keep_picture(self, picture: str, data: bytes) -> None:
        with self._trying():
            pictures.write(self._db, pictures.key_of(picture), 0, data)

    @property
    def new_pictures(self) -> pictures.Source:
        return self._db

    def add_to(self, copy: sqlite3.Connection) -> None:
        """Brings an earlier copy of the campaign up to date, but for its position and pictures."""
        first = self._numbers()[0]
        shared = rows.read_packed(self._db, "steps", first)
        if not packing.is_intact(first, shared) or rows.read_packed(copy, "steps", first) != shared:
            raise Damaged("That copy lacks part of the campaign's history.")
        rows.delete_from(copy, first + 1)
        for table, places in {
            "steps": "?, ?, ?, ?",
            **dict.fromkeys(rows.HOUSES, "?, ?, ?"),
        }.items():
            later = self._db.execute(f"SELECT * FROM {table} WHERE number > ?", (first,))
            copy.executemany(f"INSERT INTO {table} VALUES ({places})", later)
        named: dict[str, int] = {}
        for step in self.steps(after=first):
            named = dict.fromkeys(pictures.named_by(step.table), step.record.number) | named
        pictures.play_over(copy, pictures.listed(copy, first + 1), first + 1, named)
        for picture, number in named.items():
            pictures.expect(copy, pictures.key_of(picture), number)

    def steps(self, after: int = 0) -> Iterator[Step]:
        """Oldest first."""
        numbers = self._numbers()
        for number in range(max(numbers.start, after + 1), numbers.stop):
            plain = packing.unseal(number, rows.read_packed(self._db, "steps", number))
            record, body = packing.unpack_record(self._codec, number, plain)
            house = rows.read_packed(self._db, "houses", body.house_at)
            yield packing.unpack_step(
                self._codec,
                record,
                body,
                packing.unpack_house(self._codec, packing.unseal(body.house_at, house)),
            )

    def _numbers(self) -> range:
        if not self._whole:
            raise Damaged(GARBLED)
        first, last = self._db.execute("SELECT min(number), max(number) FROM steps").fetchone()
        return range(first, last + 1)

    def _keep(self, number: int, packed: Packed, current: Step) -> None:
        """A step that was saved earlier, and the house rules in force."""
        self._db.execute("INSERT OR IGNORE INTO steps VALUES (?, NULL, ?, ?)", (number, *packed))
        if not rows.stored_size(self._db, "houses", current.house_at):
            house = packing.pack_house(current)
            rows.write_house(self._db, current.house_at, house)

    @contextmanager
    def _trying(self) -> Iterator[None]:
        with suppress(sqlite3.Error):
            yield
            return
        self._whole = False
