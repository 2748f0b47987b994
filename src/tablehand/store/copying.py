"""Whole copies of a campaign file, made while it may be in play."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from tablehand.core.slices import Progress
from tablehand.game.mechanic import Catalogue
from tablehand.store.atomic import replacing
from tablehand.store.connection import PATIENCE, connect, connect_draft, journal_of
from tablehand.store.errors import HELD, SaveFailed, Unreadable
from tablehand.store.file import CampaignFile

_PAGES = 256  # under one lock: a megabyte, copied in a few milliseconds
_PAUSE = 0.01  # seconds between tries while the file is locked
_RESTARTS = 4


class _Overtaken(Exception):
    """Saves keep sending the copy back to its start."""


def export_campaign(
    catalogue: Catalogue, source: Path, target: Path, progress: Progress | None = None
) -> None:
    """The campaign with all its history, as one file. It replaces any file at the target."""
    require_other(source, target)
    with replacing(target) as draft:
        copy_into(catalogue, source, draft, progress).close()
        journal_of(target).unlink(missing_ok=True)


def copy_into(
    catalogue: Catalogue, source: Path, draft: Path, progress: Progress | None = None
) -> CampaignFile:
    """Returns the copy opened, which proves that it opens."""
    with closing(connect(source, "read", PATIENCE)) as db:
        db.execute("PRAGMA busy_timeout = 0")
        copy_pages(db, draft, progress, PATIENCE)
    return CampaignFile(catalogue, draft, "peek")


def require_other(source: Path, target: Path) -> None:
    with suppress(OSError):
        if source.samefile(target):
            raise SaveFailed("That is the campaign's own file. Choose another name or folder.")


def copy_pages(
    source: sqlite3.Connection, draft: Path, progress: Progress | None, wait: float
) -> None:
    # Each save restarts the copy. Larger bites make sure that it ends, however fast the play.
    pages = _PAGES
    while True:
        with suppress(_Overtaken), closing(connect_draft(draft)) as copy:
            source.backup(copy, pages=pages, progress=_Watch(progress, wait), sleep=_PAUSE)
            return
        pages *= 4


class _Watch:
    """Reports a copy's progress, and stops one that is locked out or keeps restarting."""

    def __init__(self, progress: Progress | None, wait: float) -> None:
        self._progress, self._wait = progress, wait
        self._done = self._restarts = self._locked = 0

    def __call__(self, status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            self._locked += 1
            if self._locked * _PAUSE > self._wait:
                raise Unreadable(HELD)
            return
        done = total - remaining
        self._restarts += bool(remaining) and done <= self._done
        self._done, self._locked = done, 0
        if self._restarts > _RESTARTS:
            raise _Overtaken
        if self._progress:
            self._progress(done, total)
