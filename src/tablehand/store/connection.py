"""Opens a campaign's database, and says what is wrong with a file that is not one."""

import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from tablehand.store.errors import (
    GARBLED,
    GONE,
    Damaged,
    TooNew,
    Unreadable,
    outside_cause,
)
from tablehand.store.formats import schema
from tablehand.store.packing import LARGEST_STEP

# "peek" takes no lock, and neither makes nor trusts a file beside this one. "read" may roll
# back the journal that a killed app left, and writes nothing else.
Access = Literal["write", "read", "peek"]
PATIENCE = 12.0  # seconds for which a copy or an export waits on a lock
SHORT_PATIENCE = 3.0  # where a window stands still meanwhile
# Python's sqlite3 raises the second when a garbled name gets into an error message.
SQLITE_ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError)

_FOREIGN = "This is not a Tablehand campaign file."
_CUT_OFF = "The campaign file is cut off: its end is missing."
_MAGIC = b"SQLite format 3\0"
_HEADER = 100  # bytes
_SCHEMA_STEPS = 5000  # of SQLite's machine; a true schema loads in under a hundred


def connect(path: Path, access: Access, wait: float = SHORT_PATIENCE) -> sqlite3.Connection:
    """A connection to a file that has exactly the tables of a format that we know."""
    with reading(path):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Damaged(_FOREIGN)
        if not status.st_size:
            raise Damaged("The campaign file is empty.")
        if status.st_size < _HEADER:
            raise _diagnosis(path)
        options = "mode=ro&immutable=1" if access == "peek" else "mode=rw"
        db = _open(f"{_uri(path)}?{options}", wait)
        try:
            _recognise(db, path)
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA fullfsync = ON")
            db.execute("PRAGMA cache_size = -256")  # KB; play reads only the newest steps
            # Steps that were undone and played over must not linger in an export.
            db.execute("PRAGMA secure_delete = ON")
            db.execute(f"PRAGMA query_only = {access != 'write'}")
        except BaseException:
            db.close()
            raise
    return db


def connect_draft(draft: Path | None) -> sqlite3.Connection:
    """For a file that is flushed or thrown away as a whole. None makes a temporary one."""
    db = _open(_uri(draft) if draft else "", 0)
    db.execute("PRAGMA journal_mode = MEMORY")
    db.execute("PRAGMA synchronous = OFF")
    return db


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns the failures of a read into Unreadable or Damaged."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except PermissionError as error:
        raise Unreadable("You do not have permission to read the file.") from error
    except (OSError, *SQLITE_ERRORS) as error:
        if cause := outside_cause(error):
            raise Unreadable(cause) from error
        raise _diagnosis(path) from error


def _uri(path: Path) -> str:
    uri = path.absolute().as_uri()
    # SQLite wants a Windows share as part of the path, not as a host.
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _open(uri: str, wait: float) -> sqlite3.Connection:
    db = sqlite3.connect(uri, timeout=wait, isolation_level=None, check_same_thread=False, uri=True)
    db.text_factory = bytes
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LARGEST_STEP + 4096)
    db.setlimit(sqlite3.SQLITE_LIMIT_SQL_LENGTH, 4096)
    db.execute("PRAGMA trusted_schema = OFF")
    db.execute("PRAGMA cell_size_check = ON")
    return db


def _recognise(db: sqlite3.Connection, path: Path) -> None:
    budget = iter(range(_SCHEMA_STEPS))
    db.set_progress_handler(lambda: next(budget, None) is None, 1)
    with db:
        db.execute("BEGIN")
        if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
            raise Damaged(_FOREIGN)
        version = schema.version(db)
        if version > schema.FORMAT:
            raise TooNew(
                f"This campaign was saved by a newer Tablehand (format {version}; this one reads "
                f"up to {schema.FORMAT}). Update Tablehand to open it."
            )
        if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
            raise _diagnosis(path)
        expected = [(each.encode(),) for each in schema.SCHEMAS.get(version, ())]
        found = db.execute("SELECT sql FROM sqlite_master").fetchmany(len(expected) + 1)
        if not expected or len(found) != len(expected) or set(found) != set(expected):
            raise Damaged("The campaign file is damaged: its tables are not Tablehand's.")
    db.set_progress_handler(None, 0)


def _diagnosis(path: Path) -> Damaged | Unreadable:
    # Only after SQLite has given up: closing a file drops this process's locks on it.
    with suppress(OSError), path.open("rb") as file:
        header, size = file.read(_HEADER), path.stat().st_size
        if not _MAGIC.startswith(header[:16]):
            ours = header[68:72] == schema.APPLICATION_ID.to_bytes(4)
            return Damaged(GARBLED if ours else _FOREIGN)
        promised = int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])
        return Damaged(_CUT_OFF if size < max(promised, _HEADER) else GARBLED)
    return Unreadable(GONE)
