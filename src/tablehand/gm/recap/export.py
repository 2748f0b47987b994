"""Writes a recap or the log to a file, without stopping play."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLocale, QSettings
from PySide6.QtWidgets import QFileDialog, QWidget

from tablehand.campaign import Campaign
from tablehand.gm.desk import Desk, Notice
from tablehand.gm.kit.files import ask_to_save, file_name
from tablehand.gm.work import run_with_progress
from tablehand.recap.data import Recap
from tablehand.recap.export import draw_pdf, export
from tablehand.recap.spreadsheet import Separator
from tablehand.recap.summary import latest_session, summarise
from tablehand.rules.text import isolated
from tablehand.store.atomic import write_bytes
from tablehand.store.copying import Progress
from tablehand.store.errors import StoreError

T = TypeVar("T")

KINDS = {".pdf": "PDF", ".md": "Markdown", ".csv": "CSV"}


def export_with_dialog(
    desk: Desk,
    parent: QWidget,
    suffix: str,
    session: int | None = None,
    tell: Callable[[Notice], None] | None = None,
) -> QFileDialog:
    """Asks where, then writes in the background. The outcome is told, or else said by the desk."""
    if session is None and suffix != ".csv":
        session = latest_session(desk.campaign)
    if suffix != ".csv":
        ending = f"session {session}"
    else:
        ending = f"session {session} log" if session else "log"
    name, kind = file_name(desk.table.title, ending + suffix), KINDS[suffix]
    # The writing outlasts a page that is closed meanwhile.
    owner = parent.parentWidget() or parent

    def write(path: Path) -> None:
        desk.saver.check()  # moves the campaign, if its file has been replaced meanwhile
        if desk.campaign.is_displaced():
            (tell or desk.say)(Notice(f"Nothing was written. {desk.saver.trouble}", "bad"))
        else:
            _write(owner, desk.campaign.path, session, tell or desk.say, path)

    return ask_to_save(parent, f"Export {kind}", kind, name, write, KINDS)


def list_separator() -> Separator:
    """What Excel expects between cells: Windows' setting, or else what the decimal mark leaves."""
    chosen = _windows_list_separator() or (";" if QLocale().decimalPoint() == "," else ",")
    return ";" if chosen == ";" else ","


def _windows_list_separator() -> str:
    key = r"HKEY_CURRENT_USER\Control Panel\International"
    settings = QSettings(key, QSettings.Format.NativeFormat) if sys.platform == "win32" else None
    return str(settings.value("sList", "")) if settings else ""


def _write(
    parent: QWidget, source: Path, session: int | None, tell: Callable[[Notice], None], path: Path
) -> None:
    name, separator = isolated(path.name), list_separator()
    doing = f"Writing {name}…"

    def job(campaign: Campaign, progress: Progress) -> Recap | None:
        if path.suffix.lower() == ".pdf":
            return summarise(campaign, session, progress)
        export(campaign, path, session, progress, separator)
        return None

    def done(to_draw: Recap | None) -> None:
        if not to_draw:
            saved()
            return
        try:
            pdf = draw_pdf(to_draw)
        except StoreError as error:
            failed(error)
        else:  # a worker can wait for a viewer to let go of the old file
            run_with_progress(parent, doing, lambda _: write_bytes(path, pdf), saved, failed)

    def saved(_: None = None) -> None:
        tell(Notice(f"Saved {name}."))

    def failed(error: StoreError) -> None:
        tell(Notice(f"Could not write {name}. {error}", "bad"))

    run_with_progress(parent, doing, on_a_copy(source, job), done, failed)


def on_a_copy(path: Path, job: Callable[[Campaign, Progress], T]) -> Callable[[Progress], T]:
    """A worker needs a connection of its own."""

    def run(progress: Progress) -> T:
        with Campaign.open(path, read_only=True) as campaign:
            return job(campaign, progress)

    return run
