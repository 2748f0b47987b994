"""Keeps a campaign's backups from each holding its own copy of every picture."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from tablehand.store import pictures, rows
from tablehand.store.connection import SQLITE_ERRORS, connect
from tablehand.store.errors import StoreError
from tablehand.store.file import new_file

COMPLETE = 2  # so many of the newest backups keep every picture
WORTH_IT = 4 * 1024**2  # bytes; a backup that would save less stays complete


def slim(backups: list[Path]) -> None:
    """Newest first. The older ones give up the pictures that all the complete ones hold intact."""
    for path in backups[COMPLETE:]:
        with suppress(StoreError):
            held = _weights(path)
            shared = set(held)
            for complete in backups[:COMPLETE]:
                if sum(held[key] for key in shared) >= WORTH_IT:
                    shared = _intact(complete, shared)
            if sum(held[key] for key in shared) >= WORTH_IT:
                _rewrite(path, shared)


def has_last_copy(path: Path, others: Iterable[Path]) -> bool:
    """Whether it holds a picture that none of the others does."""
    own = set(_weights(path))
    for other in others:
        if own:
            own -= _intact(other, own)
    return bool(own and _intact(path, own))


def _weights(path: Path) -> dict[int, int]:
    with suppress(*SQLITE_ERRORS), closing(connect(path, "peek")) as db:
        return {key: size for key in pictures.listed(db) if (size := pictures.weight(db, key))}
    return {}


def _intact(path: Path, keys: set[int]) -> set[int]:
    return {key for key, _ in pictures.found_in(path, keys)}


def _rewrite(path: Path, without: set[int]) -> None:
    """Row by row, so that the pictures which go are never read."""
    with new_file(path) as new, closing(connect(path, "peek")) as old:
        for table in ("position", "steps", *rows.HOUSES):
            _copy(old, new, table)
        for key, step in old.execute("SELECT key, step FROM pictures").fetchall():
            pictures.expect(new, key, step)
            if key not in without and (data := pictures.read(old, key)):
                pictures.write(new, key, step, data)


def _copy(old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> None:
    found = old.execute(f"SELECT * FROM {table}")
    places = ", ".join("?" * len(found.description))
    new.executemany(f"INSERT INTO {table} VALUES ({places})", found)
