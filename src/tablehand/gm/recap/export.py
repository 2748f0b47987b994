"""Writes a recap or the log to a file, without stopping play."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLocale, QSettings
from PySide6.QtWidgets import QFileDialog, QWidget

from tablehand.core.slices import Progress, Slices
from tablehand.core.text import isolated
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Campaign
from tablehand.recap.data import Recap
from tablehand.recap.export import draw, export, gather
from tablehand.recap.spreadsheet import Separator
from tablehand.recap.summary import latest_session, summarise
from tablehand.store.errors import StoreError
from tablehand.widgets.files import ask_to_save, file_name
from tablehand.widgets.work import run_with_progress

T = TypeVar("T")

KINDS = {".png": "Picture", ".pdf": "PDF", ".md": "Markdown", ".csv": "CSV"}
# With more steps than this to read, a recap is added up behind a progress bar.
_LONG_SESSION = 1000


def export_with_dialog(
    ui: Ui,
    parent: QWidget,
    suffix: str,
    session: int | None = None,
    tell: Callable[[Notice], None] | None = None,
) -> QFileDialog:
    """Asks where, then writes in the background. The outcome is told, or else said by the ui."""
    if session is None and suffix != ".csv":
        session = latest_session(ui.campaign)
    if suffix != ".csv":
        ending = f"session {session}"
    else:
        ending = f"session {session} log" if session else "log"
    name, kind = file_name(ui.table.title, ending + suffix), KINDS[suffix]
    # The writing outlasts a page that is closed meanwhile.
    owner = parent.parentWidget() or parent

    def chosen(path: Path) -> None:
        ui.play.queue.check()  # moves the campaign, if its file has been replaced meanwhile
        ui.play.queue.when_free(lambda: write(path))

    def write(path: Path) -> None:
        if ui.campaign.is_displaced():
            (tell or ui.notices.say)(Notice(f"Nothing was written. {ui.play.queue.trouble}", "bad"))
        else:
            _write(owner, ui.campaign, session, tell or ui.notices.say, path)

    return ask_to_save(parent, f"Export {kind}", kind, name, chosen, KINDS)


def list_separator() -> Separator:
    """What Excel expects between cells: Windows' setting, or else what the decimal mark leaves."""
    chosen = _windows_list_separator() or (";" if QLocale().decimalPoint() == "," else ",")
    return ";" if chosen == ";" else ","


def _windows_list_separator() -> str:
    key = r"HKEY_CURRENT_USER\Control Panel\International"
    settings = QSettings(key, QSettings.Format.NativeFormat) if sys.platform == "win32" else None
    return str(settings.value("sList", "")) if settings else ""


def _write(
    parent: QWidget,
    source: Campaign,
    session: int | None,
    tell: Callable[[Notice], None],
    path: Path,
) -> None:
    name, separator = isolated(path.name), list_separator()
    doing, suffix = f"Writing {name}…", path.suffix.lower()

    def drawing() -> Slices[None]:
        illustrated = yield on_a_copy(source, lambda own, progress: gather(own, session, progress))
        yield from draw(illustrated, path)

    def writing(own: Campaign, progress: Progress) -> None:
        export(own, path, session, progress, separator)

    def saved(_: None) -> None:
        tell(Notice(f"Saved {name}."))

    def failed(error: StoreError) -> None:
        tell(Notice(f"Could not write {name}. {error}", "bad"))

    job = drawing() if suffix in (".pdf", ".png") else on_a_copy(source, writing)
    run_with_progress(parent, doing, job, saved, failed)


def add_up(
    campaign: Campaign,
    session: int,
    parent: QWidget,
    done: Callable[[Recap], object],
    failed: Callable[[StoreError], object],
) -> None:
    """At once if there is little to read. Later sessions are read too, for their notes."""
    try:
        if campaign.head + 1 - campaign.session_span(session).start > _LONG_SESSION:
            job = on_a_copy(campaign, lambda copy, progress: summarise(copy, session, progress))
            run_with_progress(parent, "Adding up the session…", job, done, failed)
            return
        recap = summarise(campaign, session)
    except StoreError as error:
        failed(error)
    else:
        done(recap)


def on_a_copy(source: Campaign, job: Callable[[Campaign, Progress], T]) -> Callable[[Progress], T]:
    """A worker needs a connection of its own."""
    catalogue, path = source.table.catalogue, source.path

    def run(progress: Progress) -> T:
        with Campaign.open(catalogue, path, read_only=True) as campaign:
            return job(campaign, progress)

    return run
