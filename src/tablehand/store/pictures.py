"""The pictures in a campaign's file: each once, under its digest, which is also its checksum.

A row with no body is a picture that the steps name and this file lacks. `mend` fills those in.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from tablehand.core.pictures import HEAVIEST, is_keepable, picture_id
from tablehand.game.table import House, Table
from tablehand.store.connection import SQLITE_ERRORS, connect
from tablehand.store.errors import StoreError
from tablehand.store.rows import one

Source = sqlite3.Connection | Path


def key_of(picture: str) -> int:
    """A number, since SQLite would load a forged text key whole just to compare it."""
    return int(picture[:15], 16)


def portraits(table: Table) -> set[str]:
    return {each.avatar.portrait for some in (table.seats, table.npcs) for each in some} - {""}


def scenes(house: House) -> set[str]:
    return {scene.scenery.picture for scene in house.scenes} - {""}


def named_by(table: Table) -> set[str]:
    return portraits(table) | scenes(table.house)


def read(db: sqlite3.Connection, key: int) -> bytes | None:
    """None for one that is missing, damaged or past a limit. A huge one is never fetched."""
    query = (
        "SELECT body FROM pictures WHERE key = ? AND typeof(body) = 'blob' AND length(body) <= ?"
    )
    data: bytes = (one(db, query, key, HEAVIEST) or (b"",))[0]
    return data if data and key_of(picture_id(data)) == key and is_keepable(data) else None


def weight(db: sqlite3.Connection, key: int) -> int:
    query = "SELECT length(body) FROM pictures WHERE key = ? AND typeof(body) = 'blob'"
    return int((one(db, query, key) or (0,))[0])


def listed(db: sqlite3.Connection, since: int = 0) -> set[int]:
    """Those that came with that step or later. Empty if the list is damaged, or in format 1."""
    with suppress(*SQLITE_ERRORS):
        return {key for (key,) in db.execute("SELECT key FROM pictures WHERE step >= ?", (since,))}
    return set()


def expect(db: sqlite3.Connection, key: int, step: int) -> bool:
    """Lists a picture under the first step that names it. False if it was listed already."""
    return bool(
        db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?, NULL)", (key, step)).rowcount
    )


def write(db: sqlite3.Connection, key: int, step: int, data: bytes) -> None:
    if expect(db, key, step) or read(db, key) is None:
        _fill(db, key, data)
    db.execute("UPDATE pictures SET step = ? WHERE key = ? AND step > ?", (step, key, step))


def list_under(db: sqlite3.Connection, keys: set[int], step: int) -> None:
    """SQLite goes through a whole picture to change its row, so one that is right is left."""
    query = "UPDATE pictures SET step = ? WHERE key = ? AND step != ?"
    db.executemany(query, ((step, key, step) for key in keys))


def play_over(db: sqlite3.Connection, keys: set[int], step: int, named: Iterable[str]) -> None:
    """Removes the pictures of steps that are gone, but for those named in their place."""
    kept = keys & set(map(key_of, named))
    list_under(db, kept, step)
    db.executemany("DELETE FROM pictures WHERE key = ?", ((key,) for key in keys - kept))


def mend(db: sqlite3.Connection, sources: Iterable[Source]) -> None:
    """Takes what is missing or damaged from the first source that has it. Any file will do."""
    lacking = {key for key in listed(db) if read(db, key) is None}
    for source in sources:
        if not lacking:
            break
        for key, data in found_in(source, sorted(lacking)):
            _fill(db, key, data)
            lacking.remove(key)


def found_in(source: Source, keys: Iterable[int]) -> Iterator[tuple[int, bytes]]:
    """One at a time. A source that is out of reach has none."""
    with suppress(StoreError, *SQLITE_ERRORS):
        if isinstance(source, Path):
            with closing(connect(source, "peek")) as db:
                yield from found_in(db, keys)
        else:
            yield from ((key, data) for key in keys if (data := read(source, key)))


def _fill(db: sqlite3.Connection, key: int, data: bytes) -> None:
    db.execute("UPDATE pictures SET body = ? WHERE key = ?", (data, key))
