"""What can go wrong with a file. Each message is one plain line for the GM."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class StoreError(Exception):
    """A file could not be read or written."""


class Damaged(StoreError):
    """Empty, cut off, garbled, not a campaign, or past a limit."""


class Unsound(Damaged):
    """Intact as bytes, but past a limit or against the rules: Tablehand did not write it."""


class TooNew(StoreError):
    """Saved in a later format, or with a later mechanic."""


class Unreadable(StoreError):
    """Missing, forbidden or held by another program. It may be fine in itself."""


class SaveFailed(StoreError):
    """Nothing was written."""


FULL = "The disk is full."
READ_ONLY = "The file or its folder is read-only."
HELD = "Another program, such as an antivirus or a sync tool, is holding the file."
OPEN_ELSEWHERE = "The file may be open in another program. Close it there and try again."
GONE = "The file or its folder is missing: moved, deleted, or on a drive that is unplugged."
GARBLED = "The campaign file is damaged: part of it is garbled."
UNFIT = "The campaign file is damaged. Save a copy elsewhere, which repairs it, or use a backup."

_BY_ERRNO = {
    errno.ENOSPC: FULL,
    errno.EDQUOT: FULL,
    errno.EFBIG: FULL,
    errno.EACCES: READ_ONLY,
    errno.EPERM: READ_ONLY,
    errno.EROFS: READ_ONLY,
    errno.ENOENT: GONE,
    errno.ENOTDIR: "Part of that path is a file, where a folder should be.",
    errno.EEXIST: "A file of that name is in the way.",
    errno.EISDIR: "That is a folder, not a file.",
    errno.ENAMETOOLONG: "The file's name is too long.",
}
_BY_CODE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR_WRITE: "The disk is full, or it refused the write.",
    sqlite3.SQLITE_IOERR: "The disk is full, unplugged or failing.",
    sqlite3.SQLITE_BUSY: HELD,
    sqlite3.SQLITE_LOCKED: HELD,
    sqlite3.SQLITE_READONLY_DBMOVED: GONE,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "The file or its folder is read-only, missing or in use.",
}
_WINDOWS_SHARING_ERRORS = (32, 33)
_WINDOWS_ACCESS_DENIED = 5


def code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0)


def may_be_held(error: OSError, target: Path) -> bool:
    """Windows denies access alike to a file in use, a read-only file and a folder."""
    code = getattr(error, "winerror", 0)
    if code == _WINDOWS_ACCESS_DENIED:
        return not target.exists() or (target.is_file() and os.access(target, os.W_OK))
    return code in _WINDOWS_SHARING_ERRORS


def outside_cause(error: Exception) -> str | None:
    """The cause in plain words, if it lies outside the file's content."""
    if isinstance(error, OSError):
        if getattr(error, "winerror", 0) in _WINDOWS_SHARING_ERRORS:
            return HELD
        return _BY_ERRNO.get(error.errno or 0, f"The system says: {error.strerror or error}.")
    code = code_of(error)
    return _BY_CODE.get(code) or _BY_CODE.get(code & 0xFF)


@contextmanager
def saving() -> Iterator[None]:
    """Turns the failures of a write into SaveFailed."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except (OSError, sqlite3.Error) as error:
        raise SaveFailed(outside_cause(error) or UNFIT) from error
