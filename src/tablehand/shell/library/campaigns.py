"""Every campaign in the data folder: open, rename, duplicate, delete, and back from the bin."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QTabBar

from tablehand.core.refusal import Refusal
from tablehand.core.text import isolated
from tablehand.game.house import retitle
from tablehand.play.campaign import Change
from tablehand.play.queue import Result
from tablehand.shell.host import Host
from tablehand.shell.library.file_list import FileList, Line, contents, when
from tablehand.shell.messages import ShellDialog
from tablehand.store.errors import StoreError
from tablehand.store.summary import Summary
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Field
from tablehand.widgets.work import BUG, run_with_progress


class Campaigns(ShellDialog):
    def __init__(self, shell: Host) -> None:
        super().__init__(shell, "All campaigns", "Open", 680)
        if shell.workspace:
            shell.workspace.guard.save_now()
        self._listed: list[Summary] = []
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Campaigns or the bin")
        self.tabs.setExpanding(False)
        self.tabs.setDrawBase(False)
        self.tabs.addTab("In play")
        self.tabs.addTab("Bin")
        self.files = FileList("Campaigns")
        self.rename = Button("Rename…", self._rename)
        self.duplicate = Button("Duplicate", self._duplicate)
        self.delete = Button("Delete…", self._delete)
        for place, button in enumerate((self.rename, self.duplicate, self.delete)):
            self.buttons.insertWidget(place, button)
        self.body.addWidget(self.tabs)
        self.body.addWidget(self.files)
        self.tabs.currentChanged.connect(lambda: self.refresh())
        self.files.currentRowChanged.connect(self._offer)
        self.files.itemDoubleClicked.connect(self.confirm)
        self.refresh(shell.path)
        self.files.setFocus()

    @property
    def _in_bin(self) -> bool:
        return self.tabs.currentIndex() == 1

    @property
    def _chosen(self) -> Summary:
        return self._listed[self.files.currentRow()]

    def refresh(self, select: Path | None = None) -> None:
        folder = self.shell.folder
        self._listed = folder.binned() if self._in_bin else folder.campaigns()
        paths = [each.path for each in self._listed]
        self.files.fill(
            [self._line(each) for each in self._listed],
            "The bin is empty." if self._in_bin else "There are no campaigns yet.",
            paths.index(select) if select and select in paths else 0,
        )
        self.refuse("")
        self._offer()

    def confirm(self) -> None:
        path = self._chosen.path
        if not self._in_bin:
            self.accept()
            workspace = self.shell.workspace
            if path != self.shell.path or (workspace and workspace.ui.campaign.is_displaced()):
                self.shell.open(path)
            return
        try:
            path = self.shell.folder.restore_from_bin(path)
        except StoreError as error:
            self.refuse(str(error))
        else:
            self.tabs.setCurrentIndex(0)
            self.refresh(path)

    def _line(self, summary: Summary) -> Line:
        aside = "" if summary.problem else when(summary.played)
        last, workspace = summary.last, self.shell.workspace
        if workspace and summary.path == self.shell.path:
            aside, last = "Open now", "" if workspace.ui.screen.withheld else last
        return Line(summary.title, aside, contents(summary), bool(summary.problem), last)

    def _offer(self) -> None:
        nothing = "" if self.files.currentRow() >= 0 else "There is no campaign here."
        binned = nothing or ("Restore it from the bin first." if self._in_bin else "")
        unreadable = binned or self._chosen.problem or ""
        self.ok.set_label("Restore" if self._in_bin else "Open")
        self.ok.updateGeometry()
        self.ok.set_why(nothing)
        self.rename.set_why(unreadable)
        self.duplicate.set_why(unreadable)
        self.delete.set_why(binned)

    def _rename(self) -> None:
        dialog = Rename(self.shell, self._chosen.path, self._chosen.title)
        dialog.accepted.connect(partial(self.refresh, self._chosen.path))
        dialog.open()

    def _duplicate(self) -> None:
        job = partial(self.shell.folder.duplicate, self._chosen.path)
        run_with_progress(
            self, "Duplicating…", job, self.refresh, lambda error: self.refuse(str(error))
        )

    def _delete(self) -> None:
        Delete(self.shell, self._chosen, self).open()


class Rename(ShellDialog):
    def __init__(self, shell: Host, path: Path, title: str) -> None:
        super().__init__(shell, "Rename the campaign", "Rename")
        self._path = path
        self.title = Field("Title", title)
        self.title.selectAll()
        self.body.addWidget(self.title)

    def confirm(self) -> None:
        workspace, title = self.shell.workspace, self.title.text()
        if workspace and self._path == self.shell.path:
            self.ok.set_why("Saving…")
            workspace.ui.play.submit(self._done, retitle, title)
            return
        try:
            with self.shell.open_file(self._path) as campaign:
                self._done(campaign.perform(retitle, title))
        except (Refusal, StoreError) as problem:
            self._done(problem)

    def reject(self) -> None:
        if not self.ok.why:
            super().reject()

    def _done(self, result: Result) -> None:
        self.ok.set_why("")
        if isinstance(result, Change):
            self.accept()
        else:
            self.refuse(str(result) if isinstance(result, Refusal | StoreError) else BUG)


class Delete(ShellDialog):
    def __init__(self, shell: Host, campaign: Summary, listing: Campaigns) -> None:
        super().__init__(shell, "Delete this campaign?", "Move to the bin")
        self._path, self._listing = campaign.path, listing
        self.add_text(
            f"“{isolated(campaign.title)}” goes to the bin with all its history. You can restore "
            "it from there at any time."
        )

    def confirm(self) -> None:
        if self._path == self.shell.path and not self.shell.may_leave(self.confirm):
            return
        shell, was_open = self.shell, self._path == self.shell.path
        self.accept()
        if shell.workspace:
            shell.workspace.guard.wait_for_backups()
        if was_open:
            others = [e for e in shell.folder.campaigns() if e.path != self._path and not e.problem]
            if others:
                shell.open(others[0].path)
            if shell.path == self._path:
                shell.welcome()
        try:
            shell.folder.delete(self._path)
        except StoreError as error:
            shell.tell("The campaign could not be deleted", str(error))
            return
        shell.library_changed.emit()
        if not was_open:
            self._listing.refresh()
        elif shell.workspace:
            Campaigns(shell).open()
