"""Campaign files coming in and going out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from tablehand.core.stderr import complain
from tablehand.core.text import isolated
from tablehand.gm.ui.notices import Notice
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder, Moved
from tablehand.shell.host import Host
from tablehand.shell.messages import breakable
from tablehand.store.errors import GONE, StoreError
from tablehand.store.formats.schema import SUFFIX
from tablehand.widgets.files import ask_to_save, file_dialog, file_name
from tablehand.widgets.work import run_with_progress

_KIND = "Tablehand campaigns"


def import_file(shell: Host, source: Path) -> None:
    def done(path: Path) -> None:
        shell.open(path)
        _say(shell, f"Imported a copy of {_name(source)}. The file itself is left as it was.")

    def failed(error: StoreError) -> None:
        shell.status = 1
        complain(f"Could not import {source}. {error}")
        shell.tell("That file could not be imported", f"{_name(source)}\n\n{error}")

    job = partial(shell.folder.import_file, source)
    run_with_progress(shell.window, "Checking and importing the campaign…", job, done, failed)


def ask_to_import(shell: Host) -> None:
    dialog = file_dialog(shell.front, "Import a campaign file", shell.import_file)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([f"{_KIND} (*{SUFFIX})", "All files (*)"])
    dialog.open()


def ask_to_export(shell: Host, campaign: Campaign) -> None:
    workspace = shell.workspace
    assert workspace
    queue = workspace.ui.play.queue

    def chosen(target: Path) -> None:
        workspace.guard.keep_safe()
        queue.when_free(partial(export, target))

    def export(target: Path) -> None:
        failed = shell.failure("The campaign could not be exported")
        if campaign.is_displaced():
            failed(StoreError(queue.trouble or queue.delay or GONE))
            return
        run_with_progress(
            shell.window,
            "Exporting the campaign…",
            partial(shell.folder.export, campaign.path, target),
            lambda _: _say(shell, f"Exported {_name(target)}. It holds your secrets too."),
            failed,
        )

    _ask_to_save(shell, "Export this campaign", campaign.table.title, chosen)


def ask_where_to_play_on(shell: Host) -> None:
    workspace = shell.workspace
    assert workspace
    campaign = workspace.ui.campaign

    def move(target: Path) -> None:
        failed = shell.failure("The copy could not be saved there")
        workspace.guard.play_on_at(target, shell.window, partial(done, target), failed)

    def done(target: Path, moved: Moved) -> None:
        _say(shell, f"Play goes on in {_name(target)}, which is saved at every step.")
        caveats = []
        if not moved.with_history:
            caveats.append("The old file was out of reach, so the log's older part is lost.")
        if not moved.remembered:
            caveats.append(
                "Tablehand could not note down the new place. Next time, import this file to "
                f"carry on: {breakable(target)}"
            )
        if caveats:
            shell.tell("The table is safe", "\n\n".join(caveats))

    _ask_to_save(shell, "Save a copy and play on there", campaign.table.title, move)


def ask_for_data_folder(shell: Host, then: Callable[[], None]) -> None:
    def use(path: Path) -> None:
        shell.move_to(DataFolder(shell.folder.catalogue, path))
        if shell.page:
            then()

    dialog = file_dialog(shell.front, "Keep campaigns in this folder", use)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def _ask_to_save(shell: Host, title: str, name: str, chosen: Callable[[Path], None]) -> None:
    ask_to_save(shell.front, title, _KIND, file_name(name, f"campaign{SUFFIX}"), chosen)


def _name(path: Path) -> str:
    return isolated(breakable(Path(path.name)))


def _say(shell: Host, text: str) -> None:
    if shell.workspace:
        shell.workspace.ui.notices.say(Notice(text))
