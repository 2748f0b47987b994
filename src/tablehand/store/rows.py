"""The SQL that reads and writes single rows.

Rows are fetched by number, at least when a scan fails, so a garbled page costs only the rows on it.
"""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from tablehand.game.base import Entry
from tablehand.game.entries import Noted
from tablehand.store.connection import SQLITE_ERRORS
from tablehand.store.errors import GARBLED, Damaged, code_of, outside_cause, saving
from tablehand.store.formats import schema
from tablehand.store.packing import Packed, checksum
from tablehand.store.record import Record

# Two tables rather than two rows, so that the copies lie on different pages.
HOUSES = ("houses", "spare_houses")
MOST_LOST = 1000  # a file that lacks more steps than this is not worth searching
_SMALLEST_STEP, _SMALL_ROW = 64, 65536  # bytes


class Position(NamedTuple):
    head: int  # the current step
    tip: int  # the last step that can be redone
    stamp: int  # new with every change, so equal stamps mean equal content

    @classmethod
    def fresh(cls, head: int, tip: int) -> "Position":
        return cls(head, tip, int.from_bytes(os.urandom(7)))


def read_position(db: sqlite3.Connection) -> Position | None:
    row = one(db, "SELECT head, tip, stamp, checksum FROM position WHERE only = 1")
    if row is None or any(type(each) is not int for each in row):
        return None
    position = Position(*row[:3])
    return position if _checksum(position) == row[3] else None


def find_position(db: sqlite3.Connection) -> Position:
    """If the position is lost, it is the last step with a stamp of 0."""
    position = read_position(db)
    if position is None:
        last = (one(db, "SELECT max(number) FROM steps") or (0,))[0] or 0
        position = Position(last, last, 0)
    if not 1 <= position.head <= position.tip <= _claimed_size(db) // _SMALLEST_STEP + MOST_LOST:
        raise Damaged(GARBLED)
    return position


def write_position(db: sqlite3.Connection, position: Position) -> None:
    db.execute("REPLACE INTO position VALUES (1, ?, ?, ?, ?)", (*position, _checksum(position)))


def read_packed(db: sqlite3.Connection, table: str, number: int) -> Packed:
    """A row that is lost comes back empty, and so fails its checksum."""
    row = one(db, f"SELECT checksum, body FROM {table} WHERE number = ?", number)
    return Packed(*row) if row else Packed(None, b"")


def read_small_steps(db: sqlite3.Connection, numbers: range) -> dict[int, Packed]:
    """A quick way to most of them. Ask by number for any that is left out: it may well be there."""
    query = (
        "SELECT number, iif(typeof(checksum) = 'integer', checksum, NULL), "
        "iif(typeof(body) = 'blob' AND length(body) <= ?, body, NULL) "
        "FROM steps WHERE number >= ? LIMIT ?"
    )
    with suppress(*SQLITE_ERRORS):
        found = db.execute(query, (_SMALL_ROW, numbers.start, len(numbers))).fetchall()
        return {number: Packed(check, body) for number, check, body in found if body}
    return {}


def stored_size(db: sqlite3.Connection, table: str, number: int) -> int:
    """Also of a row that is too large to fetch."""
    query = f"SELECT length(body) FROM {table} WHERE number = ? AND typeof(body) = 'blob'"
    return int((one(db, query, number) or (0,))[0])


def write_step(db: sqlite3.Connection, record: Record, packed: Packed) -> None:
    write_steps(db, [(record, packed)])


def write_steps(db: sqlite3.Connection, steps: Iterable[tuple[Record, Packed]]) -> None:
    found = [(record.number, _fixes(record.entry), *packed) for record, packed in steps]
    db.executemany("REPLACE INTO steps VALUES (?, ?, ?, ?)", found)


def _fixes(entry: Entry) -> int | None:
    """Notes share the corrections' index, below zero."""
    return -entry.step if isinstance(entry, Noted) else getattr(entry, "fixes", None)


def write_house(db: sqlite3.Connection, number: int, packed: Packed) -> None:
    for table in HOUSES:
        db.execute(f"REPLACE INTO {table} VALUES (?, ?, ?)", (number, *packed))


def delete_from(db: sqlite3.Connection, number: int) -> None:
    for table in ("steps", *HOUSES):
        db.execute(f"DELETE FROM {table} WHERE number >= ?", (number,))


def last_house(db: sqlite3.Connection) -> int:
    return int((one(db, "SELECT max(number) FROM houses") or (0,))[0] or 0)


def first_fix(db: sqlite3.Connection, number: int) -> int | None:
    """The first step that claims to correct this one."""
    row = one(db, "SELECT min(number) FROM steps WHERE fixes = ?", number)
    return row[0] if row and type(row[0]) is int else None


def last_note(db: sqlite3.Connection, number: int, head: int) -> int | None:
    """The last step up to the head that claims to be a note on this one."""
    row = one(db, "SELECT max(number) FROM steps WHERE fixes = ? AND number <= ?", -number, head)
    return row[0] if row and type(row[0]) is int else None


def rehearse(db: sqlite3.Connection, head: int, tip: int) -> None:
    """Needs more room than the next action will, in the journal and the file. Changes nothing."""
    db.execute("SAVEPOINT rehearsal")
    delete_from(db, head + 1)
    write_house(db, head + 1, Packed(0, b""))
    write_position(db, Position.fresh(head, head))
    db.execute("ROLLBACK TO rehearsal")
    for number in range(tip + 1, tip + 5):
        db.execute("REPLACE INTO steps VALUES (?, 0, 0, zeroblob(4000))", (number,))
    delete_from(db, tip + 1)


def pages_are_sound(db: sqlite3.Connection) -> bool:
    """Reads the whole file."""
    return one(db, "PRAGMA quick_check(1)") == (b"ok",)


def upgrade(db: sqlite3.Connection, size: int) -> bool:
    """False for a file too garbled for a new table, or read-only. It can be read, and copied."""
    if _claimed_size(db) != size:  # the table would be written over its end
        return False
    with saving():
        try:
            schema.migrate(db)
        except sqlite3.DatabaseError as error:
            if code_of(error) & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_READONLY):
                raise
            return False
    return True


def _claimed_size(db: sqlite3.Connection) -> int:
    pages, size = (db.execute(f"PRAGMA page_{each}").fetchone()[0] for each in ("count", "size"))
    return int(pages * size)


def _checksum(position: Position) -> int:
    return checksum(0, b"%d %d %d" % position)


def one(db: sqlite3.Connection, query: str, *values: int) -> tuple[Any, ...] | None:
    try:
        row: tuple[Any, ...] | None = db.execute(query, values).fetchone()
    except sqlite3.ProgrammingError:
        raise
    except SQLITE_ERRORS as error:
        # A file that cannot be reached just now has lost nothing.
        if outside_cause(error):
            raise
        return None
    return row
