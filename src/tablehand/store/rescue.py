"""Gets a campaign in play out of a file that will take no more saves."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from tablehand.rules.entries import Founded
from tablehand.store.atomic import replacing
from tablehand.store.connection import connect, journal_of
from tablehand.store.copying import Progress, copy_pages, require_other
from tablehand.store.errors import StoreError, saving
from tablehand.store.file import CampaignFile, write_only_step
from tablehand.store.importing import rebuild
from tablehand.store.record import Record, Step
from tablehand.store.rows import Position, pages_are_sound


def rescue(file: CampaignFile, target: Path, progress: Progress | None = None) -> bool:
    """False if only the table as it stands could be had, without its history."""

    def through(db: sqlite3.Connection, draft: Path) -> None:
        copy_pages(db, draft, progress, wait=0)

    def past_a_lock(draft: Path) -> None:
        with closing(connect(file.path, "peek")) as db:
            through(db, draft)

    here = Position.fresh(file.current.record.number, file.position.tip)
    ways: list[Callable[[Path], None]] = [
        lambda draft: through(file.db, draft),  # still reaches a file that was deleted
        past_a_lock,
        lambda draft: rebuild(file, here, draft, progress),  # leaves garbled pages behind
    ]
    require_other(file.path, target)
    with replacing(target) as draft:
        with_history = any(_works(way, draft, file.current) for way in ways)
        if not with_history:
            write_only_step(draft, _founding(file.current))
        journal_of(target).unlink(missing_ok=True)
    return with_history


def _works(way: Callable[[Path], None], draft: Path, current: Step) -> bool:
    draft.write_bytes(b"")
    with suppress(StoreError), saving():
        way(draft)
        with closing(CampaignFile(draft, "write")) as copy:
            copy.probe()
            return copy.current == current and pages_are_sound(copy.db)
    return False


def _founding(current: Step) -> Step:
    table = current.table
    founded = Founded(table.title, tuple(seat.party for seat in table.seats))
    return Step(Record(1, current.record.at, table.session, founded), table, 1)
