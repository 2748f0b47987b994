"""Gets a campaign in play out of a file that will take no more saves, or no longer holds it."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from tablehand.core.slices import Progress
from tablehand.game.entries import Corrected, Founded, Noted
from tablehand.store import packing, pictures, rows
from tablehand.store.atomic import replacing
from tablehand.store.connection import connect, connect_draft, journal_of
from tablehand.store.copying import copy_pages, require_other
from tablehand.store.errors import GARBLED, Damaged, StoreError, saving
from tablehand.store.file import CampaignFile, new_file
from tablehand.store.formats import schema
from tablehand.store.importing import rebuild
from tablehand.store.record import Record, Step
from tablehand.store.rows import Position


def rescue(
    file: CampaignFile, target: Path, progress: Progress | None = None, backups: Iterable[Path] = ()
) -> bool:
    """False if the earlier history was out of reach, so that the steps are numbered afresh."""
    here = Position.fresh(file.current.record.number, file.position.tip)
    backups = list(backups)

    def through(db: sqlite3.Connection, draft: Path) -> None:
        copy_pages(db, draft, progress, wait=0)
        with closing(connect_draft(draft)) as copy:
            if not file.is_ours(copy):
                raise Damaged(GARBLED)

    def past_a_lock(draft: Path) -> None:
        with closing(connect(file.path, "peek")) as db:
            through(db, draft)

    def on_top_of(earlier: Path, draft: Path) -> None:
        with closing(connect(earlier, "peek")) as db:
            copy_pages(db, draft, progress, wait=0)
        with closing(connect_draft(draft)) as copy, copy:
            copy.execute("PRAGMA secure_delete = ON")
            schema.migrate(copy)
            copy.execute("BEGIN")
            file.recent.add_to(copy)
            rows.write_position(copy, here)

    def ways() -> Iterator[Callable[[Path], None]]:
        # After an overwrite, the connection would mix cached pages with the other version's.
        intact = not file.is_overwritten()
        if intact:
            yield partial(through, file.db)  # still reaches a file that was deleted
            yield past_a_lock
        for earlier in (*backups, file.path):
            yield partial(on_top_of, earlier)
        if intact:
            yield lambda draft: rebuild(file, here, draft, progress)  # leaves garbled pages behind

    require_other(file.path, target)
    with replacing(target) as draft:
        with_history = any(_works(way, draft, file.current) for way in ways())
        if not with_history:
            with_history = _start_afresh(file, draft)
        with closing(connect_draft(draft)) as copy, copy:
            copy.execute("BEGIN")
            # A picture is known by its digest, so even a file that was overwritten may give it.
            pictures.mend(copy, (file.recent.new_pictures, file.db, file.path, *backups))
        journal_of(target).unlink(missing_ok=True)
    return with_history


def _works(way: Callable[[Path], None], draft: Path, current: Step) -> bool:
    """A full disk raises, since a poorer way might fit where the whole history did not."""
    draft.write_bytes(b"")
    try:
        with saving():
            way(draft)
            with closing(CampaignFile(current.table.catalogue, draft, "write")) as copy:
                copy.probe()
                return copy.current == current and rows.pages_are_sound(copy.db)
    except StoreError as error:
        code = getattr(error.__cause__, "sqlite_errorcode", 0)
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE):
            raise
    return False


def _start_afresh(file: CampaignFile, draft: Path) -> bool:
    """Keeps the steps saved since the file was opened. True if those are all that there were."""
    head, tip, _ = file.position
    with suppress(Damaged), new_file(draft) as db:
        skipped = None
        for step in file.recent.steps():
            skipped = step.record.number - 1 if skipped is None else skipped
            _write(db, _renumbered(step, skipped))
        if skipped is None or skipped >= head:
            raise Damaged(GARBLED)
        rows.write_position(db, Position.fresh(head - skipped, tip - skipped))
        return not skipped
    with new_file(draft) as db:
        _write(db, _founding(file.current))
        rows.write_position(db, Position.fresh(1, 1))
    return False


def _write(db: sqlite3.Connection, step: Step) -> None:
    if step.house_at == step.record.number:
        rows.write_house(db, step.house_at, packing.pack_house(step))
    rows.write_step(db, step.record, packing.pack_step(step))
    for picture in pictures.named_by(step.table):
        pictures.expect(db, pictures.key_of(picture), step.record.number)


def _renumbered(step: Step, skipped: int) -> Step:
    number, entry = step.record.number - skipped, step.record.entry
    if skipped and number == 1:
        return _founding(step)
    if isinstance(entry, Corrected) and entry.fixes:
        entry = replace(entry, fixes=max(entry.fixes - skipped, 1))
    elif isinstance(entry, Noted) and skipped:  # one whose step is lost is on no step
        entry = replace(entry, step=entry.step - skipped if entry.step > skipped + 1 else 0)
    record = step.record._replace(number=number, entry=entry)
    return Step(record, step.table, max(step.house_at - skipped, 1))


def _founding(current: Step) -> Step:
    table = current.table
    founded = Founded(table.title, tuple(seat.person for seat in table.seats))
    return Step(Record(1, current.record.at, table.session, founded), table, 1)
