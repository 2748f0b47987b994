"""The save format: its tables, its version, and the way up from older versions."""

import sqlite3
from collections.abc import Callable

SUFFIX = ".tablehand"
APPLICATION_ID = int.from_bytes(b"TblH")
FORMAT = 1

# Each format's statements stay here, since a file is compared with them before it is read.
SCHEMAS: dict[int, tuple[str, ...]] = {
    1: (
        "CREATE TABLE position (only INTEGER PRIMARY KEY, head, tip, stamp, checksum)",
        "CREATE TABLE houses (number INTEGER PRIMARY KEY, checksum, body)",
        "CREATE TABLE steps (number INTEGER PRIMARY KEY, fixes, checksum, body)",
        "CREATE INDEX corrections ON steps (fixes) WHERE fixes IS NOT NULL",
        "CREATE TABLE spare_houses (number INTEGER PRIMARY KEY, checksum, body)",
    )
}

# MIGRATIONS[n] turns format n into n + 1. It runs inside a transaction.
MIGRATIONS: dict[int, Callable[[sqlite3.Connection], None]] = {}


def lay_out(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {FORMAT}")
    for statement in SCHEMAS[FORMAT]:
        db.execute(statement)


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_outdated(db: sqlite3.Connection) -> bool:
    return version(db) < FORMAT


def migrate(db: sqlite3.Connection) -> None:
    """All the way up, or not at all."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for old in range(version(db), FORMAT):
            MIGRATIONS[old](db)
        db.execute(f"PRAGMA user_version = {FORMAT}")
