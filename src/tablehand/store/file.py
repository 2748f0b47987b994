"""One campaign's file: its steps, read with every check and written one transaction each."""

import os
import sqlite3
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from tablehand.game.base import Entry
from tablehand.game.mechanic import Catalogue
from tablehand.game.table import House
from tablehand.store import packing, pictures, rows
from tablehand.store.atomic import replacing
from tablehand.store.connection import (
    SHORT_PATIENCE,
    Access,
    connect,
    connect_draft,
    journal_of,
    reading,
)
from tablehand.store.errors import (
    GARBLED,
    UNFIT,
    Damaged,
    SaveFailed,
    StoreError,
    Unreadable,
    Unsound,
    saving,
)
from tablehand.store.formats import schema
from tablehand.store.formats.codec import Body, codec_of
from tablehand.store.packing import Packed
from tablehand.store.recent import RecentSteps
from tablehand.store.record import Record, Step
from tablehand.store.rows import Position

_BRIEF_WAIT = "PRAGMA busy_timeout = 15"  # milliseconds; the window tries again from a timer
_LARGEST_READ = 64  # rows under one lock, so that a reader never keeps a save waiting
_HEAVY_ROW = 65536  # bytes; only one such is held in memory at a time


@contextmanager
def new_file(path: Path) -> Iterator[sqlite3.Connection]:
    """An empty campaign database to fill, which appears at the path only once it is whole."""
    with replacing(path) as draft, closing(connect_draft(draft)) as db:
        with db:
            db.execute("BEGIN")
            schema.lay_out(db)
            yield db
        # Left by an earlier file of this name, it would be rolled back into the new one.
        journal_of(path).unlink(missing_ok=True)


def write_only_step(path: Path, step: Step) -> None:
    record = step.record
    packed, house = packing.pack_step(step), packing.pack_house(step)
    with new_file(path) as db:
        rows.write_house(db, step.house_at, house)
        rows.write_step(db, record, packed)
        rows.write_position(db, Position.fresh(record.number, record.number))


class CampaignFile:
    """A file of an older format is left as it is, unless it is opened for "write"."""

    def __init__(
        self, catalogue: Catalogue, path: Path, access: Access, wait: float = SHORT_PATIENCE
    ) -> None:
        self.catalogue, self.codec = catalogue, codec_of(catalogue)
        self.path = path
        self.lost: dict[int, str] = {}  # the damaged steps met so far, each with its cause
        self._access = access
        self._house: tuple[int, House] | None = None
        self._sound: bool | None = None
        self._failed = self._writing = False
        self._stowed: set[str] = set()  # pictures that are in the file, and wait for their step
        self.db = connect(path, access, wait)
        with ExitStack() as on_failure, reading(path):
            on_failure.callback(lambda: self.db.close())
            self._opened = path.stat()
            with self._reading() as db:
                self.position = rows.find_position(db)
                # SQLite reports a garbled page only once, and every save goes to the last one.
                tip = self.position.tip
                self._tip_is_intact = packing.is_intact(tip, rows.read_packed(db, "steps", tip))
                with suppress(Damaged):  # these name any mechanic that is too new for us
                    self._house_at(rows.last_house(db))
                self.current = self._newest_good()
                if access == "write":
                    self.recent = RecentSteps(db, self.current, self.position.tip)
            if access == "write":
                # Only now, so that a refused file is left alone.
                if schema.is_outdated(self.db) and not rows.upgrade(self.db, path.stat().st_size):
                    self._sound = False
                self.db.execute(_BRIEF_WAIT)
            on_failure.pop_all()
        # A commit that reported a failure may still have landed, so its stamp is ours too.
        self._tried_stamp = self.position.stamp
        self._seen = _outside(path)

    def close(self) -> None:
        self.db.close()
        if self._access == "write":
            self.recent.close()

    def is_displaced(self, quick: bool = False) -> bool:
        """Whether the path no longer leads to what was saved: deleted, replaced or overwritten.

        A quick answer trusts a file whose size and times are as the last save left them.
        """
        outside = _outside(self.path)
        if self._access != "write" or (quick and not self._failed and outside == self._seen):
            return False
        try:
            # A new connection, since ours follows the old file and trusts its cache.
            with closing(connect(self.path, "read", wait=0)) as db, reading(self.path):
                found = rows.read_position(db)
        except Unreadable:
            return not self._is_same_file()
        except StoreError:
            return True
        if (found.stamp if found else 0) not in (self.position.stamp, self._tried_stamp):
            return True
        self._failed |= outside != self._seen  # an exact copy was swapped in: reconnect to it
        self._seen = outside
        return False

    def is_overwritten(self) -> bool:
        return self._is_same_file() and self.is_displaced()

    def is_ours(self, db: sqlite3.Connection) -> bool:
        found = rows.read_position(db)
        return found is None or found.stamp in (self.position.stamp, self._tried_stamp)

    def records(self, numbers: range) -> Iterator[Record]:
        """In the order of the range, without the damaged ones."""
        return (record for record, _ in self._bodies(numbers))

    def steps(self, numbers: range) -> Iterator[Step]:
        for record, body in self._bodies(numbers):
            try:
                yield packing.unpack_step(self.codec, record, body, self._house_at(body.house_at))
            except Damaged as damage:
                self._lose(record.number, damage)

    def packed_steps(self, numbers: range) -> Iterator[tuple[int, Packed]]:
        size = 1  # most callers stop at the first
        while numbers:
            found = []
            with self._reading() as db:
                for number in numbers[:size]:
                    packed = rows.read_packed(db, "steps", number)
                    found.append((number, packed))
                    if sys.getsizeof(packed.body) > _HEAVY_ROW:
                        break
            yield from found
            numbers, size = numbers[len(found) :], min(size * 4, _LARGEST_READ)

    def first_fix(self, number: int) -> int | None:
        with self._reading() as db:
            return rows.first_fix(db, number)

    def last_note(self, number: int) -> int | None:
        with self._reading() as db:
            return rows.last_note(db, number, self.current.record.number)

    def picture(self, picture: str) -> bytes | None:
        # A window may still ask once the file is closed.
        with suppress(StoreError, sqlite3.ProgrammingError), self._reading() as db:
            return pictures.read(db, pictures.key_of(picture))
        return None

    def append(self, step: Step, attached: Mapping[str, bytes] = {}) -> None:
        """The step after the current one, in place of any that could have been redone."""
        number = step.record.number
        packed = packing.pack_step(step)
        house = packing.pack_house(step) if step.house_at == number else None
        # Read first: a garbled page that is met inside a transaction fails it.
        undone = pictures.listed(self.db, number)
        with self.transaction():
            if self.position.tip >= number:
                rows.delete_from(self.db, number)
            stowed, self._stowed = self._stowed, self._stowed - attached.keys()
            if undone:
                waiting = undone & set(map(pictures.key_of, self._stowed))
                pictures.list_under(self.db, waiting, number + 1)
                pictures.play_over(self.db, undone - waiting, number, pictures.named_by(step.table))
            for picture in attached.keys() - stowed:
                self._write_picture(picture, number, attached[picture])
            if house:
                rows.write_house(self.db, number, house)
            rows.write_step(self.db, step.record, packed)
            self.recent.append(self.db, self.current, step, packed, house)
            self._point_at(step, number)
            # A garbled page can take a row and put it where no search will find it.
            if rows.read_packed(self.db, "steps", number) != packed:
                raise SaveFailed(UNFIT)

    def stow(self, picture: str, data: bytes) -> None:
        """Listed under the next step. If none names it, the next sitting's first removes it."""
        with self.transaction():
            self._write_picture(picture, self.position.head + 1, data)
        self._stowed.add(picture)

    def move_to(self, step: Step) -> None:
        with self.transaction():
            self._point_at(step, self.position.tip)

    def probe(self) -> None:
        with self.transaction():
            rows.rehearse(self.db, self.current.record.number, self.position.tip)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Durable when the outermost one ends. If it fails, this object is as it was."""
        if self._access != "write":
            raise SaveFailed("This campaign was opened only for reading.")
        if self._writing:
            with saving():
                yield
            return
        if self._failed:
            self._reconnect()
        before = self.position, self.current
        self._writing = True
        try:
            with self.recent.transaction(), saving(), self.db:
                self.db.execute("BEGIN IMMEDIATE")
                if not self.is_ours(self.db):
                    raise SaveFailed("Another program has changed this campaign's file.")
                doubt = self.lost or not self.position.stamp or not self._tip_is_intact
                if self._sound is False or (doubt and not self._pages_are_sound()):
                    raise SaveFailed(UNFIT)
                yield
                self._tried_stamp = self.position.stamp
        except BaseException:
            self.position, self.current = before
            self._house, self._failed = None, True
            raise
        finally:
            self._writing = False
        self._failed, self._seen = False, _outside(self.path)

    def _write_picture(self, picture: str, number: int, data: bytes) -> None:
        pictures.write(self.db, pictures.key_of(picture), number, data)
        self.recent.keep_picture(picture, data)

    def _point_at(self, step: Step, tip: int) -> None:
        position = Position.fresh(step.record.number, tip)
        rows.write_position(self.db, position)
        self.position, self.current = position, step
        self._house = step.house_at, step.table.house

    def _pages_are_sound(self) -> bool:
        """SQLite may take a write into a garbled page, and then refuse to read it back."""
        if self._sound is None:
            self._sound = rows.pages_are_sound(self.db)
        return self._sound

    def _is_same_file(self) -> bool:
        with suppress(OSError):
            return os.path.samestat(self.path.stat(), self._opened)
        return False

    def _reconnect(self) -> None:
        """SQLite never notices that a file is writable again, or was swapped for its copy."""
        with suppress(StoreError), reading(self.path):
            db = connect(self.path, "write", wait=0)
            try:
                db.execute(_BRIEF_WAIT)
                if self.is_ours(db):
                    self.db, db, self._opened = db, self.db, self.path.stat()
                    self._stowed = set()
            finally:
                db.close()

    def _newest_good(self) -> Step:
        head = self.position.head
        for step in self.steps(range(head, max(head - rows.MOST_LOST, 0), -1)):
            return step
        raise Damaged(self.lost[head])

    def _lose(self, number: int, damage: Damaged) -> None:
        # A peek vets a file before it is taken in, and a forged one is not worth reading on.
        if self._access == "peek" and isinstance(damage, Unsound):
            raise damage
        self.lost[number] = str(damage)

    def _bodies(self, numbers: range) -> Iterator[tuple[Record, Body[Entry]]]:
        for number, packed in self.packed_steps(numbers):
            try:
                yield packing.unpack_record(self.codec, number, packing.unseal(number, packed))
            except Damaged as damage:
                self._lose(number, damage)

    def _house_at(self, number: int) -> House:
        if self._house is None or self._house[0] != number:
            with self._reading() as db:
                plain = good_house(db, number, packing.unseal)[1]
            self._house = number, packing.unpack_house(self.codec, plain)
        return self._house[1]

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        with reading(self.path):
            if self.db.in_transaction:
                yield self.db
                return
            with ExitStack() as stack:
                db = self.db
                db.execute("BEGIN")
                stack.callback(db.rollback)  # a commit would fail once a garbled page was met
                try:
                    schema.version(db)  # takes the lock
                except sqlite3.OperationalError:
                    if self._access != "write":
                        raise
                    # Only we write here, so the log can be read past another program's lock.
                    db = stack.enter_context(closing(connect(self.path, "peek")))
                yield db


def _outside(path: Path) -> tuple[int, ...]:
    """What can be told of a file without opening it."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return ()


def good_house(
    db: sqlite3.Connection, number: int, unseal: Callable[[int, Packed], bytes]
) -> tuple[Packed, bytes]:
    """The first intact copy of the house rules, packed and unpacked."""
    for table in rows.HOUSES:
        packed = rows.read_packed(db, table, number)
        if packing.is_intact(number, packed):
            return packed, unseal(number, packed)
    raise Damaged(GARBLED)
