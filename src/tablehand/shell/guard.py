"""Looks after the open campaign's file: backs it up, and moves out of it if it is taken away."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tablehand.core.slices import Slices
from tablehand.core.text import isolated
from tablehand.game.entries import SessionEnded
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.play.folder import DataFolder, Moved
from tablehand.store.errors import StoreError

if TYPE_CHECKING:
    from tablehand.widgets.work import Work

T = TypeVar("T")

# The backup on opening waits until the window is up.
_BACKUP_DELAY_MS = 500
# A sync tool gets a moment to finish with the file before it is looked at.
_SETTLE_MS = 500
_MOVING = "The campaign is being saved to a new file."


class FileGuard(QObject):
    moved = Signal(str, str)  # a title and a text
    backed_up = Signal()

    def __init__(self, ui: Ui, folder: DataFolder) -> None:
        super().__init__(ui)
        self._ui, self._folder = ui, folder
        self.abandoned = False  # the GM has chosen to go without saving
        self._backups: list[Work] = []
        self._move: Work | None = None
        self._failure: StoreError | None = None  # of the last rescue, until the queue has heard
        self._opened = QTimer(self, singleShot=True, interval=_BACKUP_DELAY_MS)
        self._opened.timeout.connect(self.back_up)
        self._touched = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._touched.timeout.connect(self._look_at_file)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(lambda: self._touched.start())
        ui.play.queue.guard = self._before_an_action
        ui.play.changed.connect(self._changed)
        self.start()

    def start(self) -> None:
        """With each campaign that is opened."""
        if self.shows_a_backup():
            self._ui.play.queue.pause("Not done: a backup is being restored.")
        self._watch_file()
        self._opened.start()

    def stop(self) -> None:
        self.save_now()  # a signal ends the app without asking
        self.abandoned = True
        self._opened.stop()
        self._watcher.blockSignals(True)
        self._touched.stop()
        self._ui.play.queue.reset()

    def keep_safe(self, quick: bool = False) -> None:
        """Starts for a new file if the campaign's own is displaced. Actions wait meanwhile."""
        campaign = self._ui.campaign
        if self.abandoned or self._ui.play.queue.held or not campaign.is_displaced(quick):
            return
        old = campaign.path

        def done(moved: Moved) -> None:
            self.moved.emit(*_carried_on(campaign.table.title, old, moved))

        def failed(error: StoreError) -> None:
            self._failure = error

        self._start_move(None, None, done, failed)

    def play_on_at(
        self,
        target: Path,
        window: QWidget,
        done: Callable[[Moved], object],
        failed: Callable[[StoreError], object],
    ) -> None:
        self._ui.play.queue.when_free(lambda: self._start_move(target, window, done, failed))

    def unsaved(self) -> str:
        """What leaving the campaign now would lose, if anything."""
        queue = self._ui.play.queue
        if self.abandoned:
            return ""
        if self._ui.campaign.is_displaced():
            return (
                "The campaign's file was deleted or replaced, and no new one could be made. If you "
                "leave, all since its last backup is lost. Stay, and save a copy elsewhere."
            )
        if queue.waiting == 1:
            return "Your last action is still waiting to be saved. If you leave, it is lost."
        if queue.waiting:
            return (
                f"Your last {queue.waiting} actions are still waiting to be saved. If you leave, "
                "they are lost."
            )
        return ""

    def save_now(self) -> None:
        """Before the file is read by its path, or closed. A failure shows in the banner."""
        self.keep_safe()
        self._ui.play.queue.check()
        while self._move:
            self._move.finish()

    def back_up(self) -> None:
        from tablehand.widgets.work import Work

        self.keep_safe()  # a move ends with a backup
        if self._move or self.shows_a_backup() or self._ui.campaign.is_displaced():
            return
        backups = self._folder.backups(self._ui.campaign.path)
        self._backups = [each for each in self._backups if each.is_running]
        work = Work(
            self, "Backing up…", backups.back_up, lambda _: self.backed_up.emit(), self._no_backup
        )
        self._backups.append(work.start())

    def wait_for_backups(self) -> None:
        for work in self._backups:
            work.wait()

    def shows_a_backup(self) -> bool:
        """As it does only while one is being restored."""
        return self._folder.is_backup(self._ui.campaign.path)

    def _before_an_action(self) -> None:
        failure, self._failure = self._failure, None
        if failure:
            raise failure
        self.keep_safe(quick=True)

    def _start_move(
        self,
        target: Path | None,
        window: QWidget | None,
        done: Callable[[Moved], object],
        failed: Callable[[StoreError], object],
    ) -> None:
        from tablehand.phones.roster import carry_over
        from tablehand.widgets.work import Work, show_progress

        queue, old = self._ui.play.queue, self._ui.campaign.path

        def moving() -> Slices[Moved]:
            yield lambda _: None  # so that whoever started it never hears its end
            return (yield from self._folder.moving(self._ui.campaign, target))

        def arrived(moved: Moved) -> None:
            self._watch_file()
            carry_over(self._folder.phones_file, old, self._ui.campaign.path)
            self._ui.play.moved.emit()
            if not moved.with_history:
                self._ui.play.changed.emit(None)  # the steps have new numbers
            done(moved)

        def ending(then: Callable[[T], object]) -> Callable[[T], None]:
            def end(outcome: T) -> None:
                self._move = None
                try:
                    then(outcome)
                finally:
                    queue.release()
                if then is arrived:
                    self.back_up()

            return end

        queue.hold(_MOVING)
        self._move = Work(self, "Saving a copy…", moving(), ending(arrived), ending(failed))
        if window:
            show_progress(window, self._move)
        self._move.start()

    def _watch_file(self) -> None:
        """Qt stops watching a file that was replaced."""
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        self._watcher.addPath(str(self._ui.campaign.path))

    def _look_at_file(self) -> None:
        self._ui.play.queue.check()
        self._watch_file()

    def _changed(self, change: Change | None) -> None:
        if change and change.how != "undid" and isinstance(change.record.entry, SessionEnded):
            self.back_up()

    def _no_backup(self, error: StoreError) -> None:
        self._ui.notices.say(Notice(f"No backup could be made. {error}", "bad"))


def _carried_on(title: str, old: Path, moved: Moved) -> tuple[str, str]:
    sentences = ["Its old file went missing."]
    with suppress(OSError):
        if old.exists():
            sentences = [
                "Another program changed its old file, which is under Campaign, All campaigns."
            ]
    if moved.with_history:
        sentences.append("Every step is saved.")
    else:
        sentences.append("The table is saved, but the older part of the log is lost.")
    if not moved.remembered:
        sentences.append("Next time, open it from Campaign, All campaigns.")
    return f"“{isolated(title)}” goes on in a new file", " ".join(sentences)
