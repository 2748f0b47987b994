"""The save format: its tables, its version, and the way up from older versions."""

import sqlite3

SUFFIX = ".tablehand"
APPLICATION_ID = int.from_bytes(b"TblH")
FORMAT = 2

_TABLES = (
    "CREATE TABLE position (only INTEGER PRIMARY KEY, head, tip, stamp, checksum)",
    "CREATE TABLE houses (number INTEGER PRIMARY KEY, checksum, body)",
    "CREATE TABLE steps (number INTEGER PRIMARY KEY, fixes, checksum, body)",
    "CREATE INDEX corrections ON steps (fixes) WHERE fixes IS NOT NULL",
    "CREATE TABLE spare_houses (number INTEGER PRIMARY KEY, checksum, body)",
)
_PICTURES = (
    "CREATE TABLE pictures (key INTEGER PRIMARY KEY, step, body)",
    "CREATE INDEX pictures_by_step ON pictures (step)",
)
# Each format's statements stay here, since a file is compared with them before it is read.
# A format may only add to them, so that an old file can be read as it is.
SCHEMAS: dict[int, tuple[str, ...]] = {1: _TABLES, 2: _TABLES + _PICTURES}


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
    """Changes only the header and the tables, all the way up or not at all."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for statement in SCHEMAS[FORMAT][len(SCHEMAS[version(db)]) :]:
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {FORMAT}")
