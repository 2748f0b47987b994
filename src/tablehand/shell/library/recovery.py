"""Backups: the list of them, restoring one, and the offer when a campaign does not open."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from tablehand.core.stderr import complain
from tablehand.gm.ui.notices import Notice
from tablehand.shell.host import Host
from tablehand.shell.library.file_list import FileList, Line, contents, when
from tablehand.shell.messages import ShellDialog, breakable
from tablehand.store.backups import Backup
from tablehand.store.errors import Damaged, StoreError, TooNew
from tablehand.widgets.buttons import Button
from tablehand.widgets.layouts import column, panel
from tablehand.widgets.text import Label
from tablehand.widgets.work import run_with_progress


def restore(shell: Host, path: Path, backup: Backup) -> None:
    def done(kept: Path | None) -> None:
        shell.open(path)
        text = f"Restored the backup of {when(backup.made)}."
        if kept:
            text += f" What it replaced is kept in the data folder, under {kept.parent.name}."
        if shell.workspace:
            shell.workspace.ui.notices.say(Notice(text))

    def failed(error: StoreError) -> None:
        if was_open:
            shell.open(path)
        shell.tell("The backup could not be restored", str(error))

    def copied(copy: Path) -> None:
        shell.open(copy)
        if shell.workspace:
            text = f"The backup of {when(backup.made)} is now a separate campaign."
            shell.workspace.ui.notices.say(Notice(text))

    if not shell.may_leave(partial(restore, shell, path, backup)):
        return
    was_open = path == shell.path
    if not shell.folder.holds(path) and not os.path.lexists(path):
        # Its drive may come back with later play, so nothing must stand in its place.
        copy = partial(shell.folder.import_file, backup.path)
        run_with_progress(shell.window, "Restoring the backup…", copy, copied, failed)
        return
    if shell.workspace and was_open:
        # The file must be closed to be replaced. Meanwhile the window shows the backup itself.
        shell.workspace.guard.wait_for_backups()
        try:
            shell.workspace.switch(shell.folder.open(backup.path, read_only=True))
        except StoreError as error:
            failed(error)
            return
    job = partial(shell.folder.backups(path).restore, backup.path)
    run_with_progress(shell.window, "Restoring the backup…", job, done, failed)


class BackupList(ShellDialog):
    def __init__(self, shell: Host, path: Path) -> None:
        super().__init__(shell, "Backups", "Restore", 680)
        self._path = path
        self._listed = shell.folder.backups(path).listed()
        self.files = FileList("Backups")
        self.body.addWidget(
            Label(
                "One is made when you open a campaign that has changed, and when a session ends. "
                "Restoring loses nothing: the campaign as it stands is kept as well.",
                "muted",
                wrap=True,
            )
        )
        self.body.addWidget(self.files)
        self.files.fill([_line(each) for each in self._listed], "There are no backups yet.")
        self.files.currentRowChanged.connect(self._offer)
        self._offer()

    def confirm(self) -> None:
        backup = self._listed[self.files.currentRow()]
        self.accept()
        restore(self.shell, self._path, backup)

    def _offer(self) -> None:
        if self._listed:
            self.ok.set_why(self._listed[self.files.currentRow()].summary.problem or "")
        else:
            self.ok.set_why("There is no backup to restore.")


def _line(backup: Backup) -> Line:
    summary = backup.summary
    aside = "" if summary.problem else f"Last step: {when(summary.played)}"
    if not summary.problem and not (backup.good and backup.whole):
        aside = "Some steps are damaged"
    return Line(when(backup.made), aside, contents(summary), bool(summary.problem), summary.last)


class CannotOpen(ShellDialog):
    """A backup comes first only for a damaged file: one that is held or away may be newer."""

    def __init__(self, shell: Host, path: Path, error: StoreError) -> None:
        self._path, self._backup = path, shell.folder.backups(path).last_good()
        there = True
        with suppress(OSError):
            there = path.exists()
        self._restoring = self._backup if isinstance(error, Damaged | TooNew) else None
        verb = "Restore this backup" if self._restoring else "Try again"
        super().__init__(shell, "This campaign does not open", verb, 620)
        complain(f"Could not open {path}. {error}")
        self.body.addWidget(Label(str(error), "bad", wrap=True))
        self.body.addWidget(Label(breakable(path), "small", wrap=True))
        if there:
            self.add_text("The file is kept untouched, whatever you choose.")
        elif not shell.folder.holds(path):
            self.add_text("Plug its drive in, then try again. A backup may lack your latest play.")
        if backup := self._backup:
            about = column(
                Label(f"The last good backup  ·  {when(backup.made)}", "caption"),
                Label(backup.summary.title, "heading", shrink=True),
                Label(contents(backup.summary), "muted", shrink=True),
                gap=2,
            )
            self.body.addWidget(panel(about))
            self.buttons.insertWidget(0, Button("All backups…", self._list))
            if not there and not self._restoring:
                offer = Button("Restore this backup", partial(self._restore, backup))
                self.buttons.insertWidget(1, offer)
        else:
            self.add_text("There is no backup of it. If you once exported it, import that file.")
        self.body.addStretch()
        self.cancel.set_label("Not now")

    def confirm(self) -> None:
        if self._restoring:
            self._restore(self._restoring)
        else:
            self.accept()
            self.shell.open(self._path)

    def _restore(self, backup: Backup) -> None:
        self.accept()
        restore(self.shell, self._path, backup)

    def _list(self) -> None:
        self.accept()
        BackupList(self.shell, self._path).open()
