"""The GM's window with a campaign in it: its Campaign menu, its backups and its warnings."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QFileSystemWatcher, QObject, QTimer
from PySide6.QtWidgets import QWidget

from tablehand.campaign import Campaign, Change
from tablehand.folder import Moved
from tablehand.gm.desk import Desk, Notice
from tablehand.gm.projection.displays import DisplayWatch, place_of
from tablehand.gm.window import MainWindow
from tablehand.rules.entries import SessionEnded
from tablehand.rules.text import isolated
from tablehand.shell.menus import fill_menus
from tablehand.store.errors import StoreError

if TYPE_CHECKING:
    from tablehand.gm.work import Work
    from tablehand.shell.shell import Shell

# The backup on opening waits until the window is up.
_BACKUP_DELAY_MS = 500
# A sync tool gets a moment to finish with the file before it is looked at.
_SETTLE_MS = 500


class Sitting(QObject):
    def __init__(self, shell: "Shell", campaign: Campaign) -> None:
        super().__init__(shell)
        self._shell = shell
        self.desk = Desk(campaign, shell.settings)
        self.window = MainWindow(self.desk)
        self.watch = DisplayWatch.of(self.desk, self.window)
        self._backups: list[Work] = []
        self._warning: tuple[object, ...] = ()
        self._read_notice = ""
        self._news: tuple[str, str] | None = None  # a title and a text, until they are dismissed
        self._leaving = False  # the GM has chosen to go without saving
        self._banner: QWidget | None = None
        self.last_said: Notice | None = None
        self.desk.said.connect(self._heard)
        self._opened = QTimer(self, singleShot=True, interval=_BACKUP_DELAY_MS)
        self._opened.timeout.connect(self.back_up)
        self._opened.start()
        self._touched = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._touched.timeout.connect(self._look_at_file)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(lambda: self._touched.start())
        self._watch_file()
        self.desk.saver.guard = lambda: self.keep_safe(quick=True)
        self.desk.changed.connect(self._changed)
        self.desk.saving_changed.connect(self._warn)
        self.window.installEventFilter(self)
        fill_menus(shell, self.window)
        self._warn()

    def switch(self, campaign: Campaign) -> None:
        old, self._read_notice = self.desk.campaign, ""
        if self.desk.saver.turned_away:
            self._news = (
                "What you pressed during the restore was not done",
                "Look at the table, and do it again if it is still needed.",
            )
        self.desk.say(None)
        self.desk.open(campaign)
        if old is not campaign:
            old.close()
        if self._shows_a_backup():
            self.desk.saver.pause("Not done: a backup is being restored.")
        self._watch_file()
        self._opened.start()

    def keep_safe(self, quick: bool = False) -> None:
        """Goes on in a new file if the campaign's own is displaced. Raises StoreError."""
        campaign = self.desk.campaign
        if self._leaving or not campaign.is_displaced(quick):
            return
        old = campaign.path
        moved = self._shell.folder.carry_on(campaign)
        self._watch_file()
        self._news = _carried_on(campaign.table.title, old, moved)
        if not moved.with_history:
            self.desk.changed.emit(None)  # the steps have new numbers
        self._warn()

    def unsaved(self) -> str:
        """What leaving the campaign now would lose, if anything."""
        saver = self.desk.saver
        if self._leaving:
            return ""
        if self.desk.campaign.is_displaced():
            return (
                "The campaign's file was deleted or replaced, and no new one could be made. If you "
                "leave, all since its last backup is lost. Stay, and save a copy elsewhere."
            )
        if saver.waiting == 1:
            return "Your last action is still waiting to be saved. If you leave, it is lost."
        if saver.waiting:
            return (
                f"Your last {saver.waiting} actions are still waiting to be saved. If you leave, "
                "they are lost."
            )
        return ""

    def save_now(self) -> None:
        """Before the file is read by its path, or closed. A failure shows in the banner."""
        with suppress(StoreError):
            self.keep_safe()
        self.desk.saver.check()

    def may_leave(self, again: Callable[[], object]) -> bool:
        """True if all is saved. Otherwise the GM is asked, and `again` is called to leave."""
        self.save_now()
        if not self.unsaved():
            return True
        from tablehand.shell.unsaved import Unsaved

        def leave() -> None:
            self._leaving = True
            self.desk.saver.reset()
            try:
                again()
            finally:
                self._leaving = False

        if not any(each.isVisible() for each in self.window.findChildren(Unsaved)):
            Unsaved(self.desk, self._shell.front, self.unsaved, leave).open()
        return False

    def back_up(self) -> None:
        from tablehand.gm.work import Work

        with suppress(StoreError):  # the next action, or the watcher, raises the banner
            self.keep_safe()
        if self._shows_a_backup() or self.desk.campaign.is_displaced():
            return
        backups = self._shell.folder.backups(self.desk.campaign.path)
        self._backups = [each for each in self._backups if each.thread_of_work.is_alive()]
        work = Work(self, "Backing up…", backups.back_up, self._backed_up, self._no_backup)
        self._backups.append(work.start())

    def wait_for_backups(self) -> None:
        for work in self._backups:
            work.thread_of_work.join()

    def end(self) -> None:
        self.save_now()  # a signal ends the app without asking
        self._leaving = True
        self._opened.stop()
        self._watcher.blockSignals(True)
        self._touched.stop()
        self.desk.saver.reset()
        self.window.close()
        self.wait_for_backups()
        self.desk.campaign.close()
        for part in (self.window, self.desk, self):
            part.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and self.window.isVisible():
            if not self.may_leave(self.window.close):
                event.ignore()
                return True
            self._shell.settings.change(window=place_of(self.window))
        return False

    def _shows_a_backup(self) -> bool:
        """As it does only while one is being restored."""
        return self.desk.campaign.path.parent == self._shell.folder.path / "backups"

    def _watch_file(self) -> None:
        """Qt stops watching a file that was replaced."""
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        self._watcher.addPath(str(self.desk.campaign.path))

    def _look_at_file(self) -> None:
        self.desk.saver.check()
        self._watch_file()

    def _heard(self, notice: Notice | None) -> None:
        self.last_said = notice

    def _changed(self, change: Change | None) -> None:
        if change and change.how != "undid" and isinstance(change.record.entry, SessionEnded):
            self.back_up()
        self._warn()

    def _backed_up(self, _: Path | None) -> None:
        self._warn()  # by now the log has been read, and may have met a damaged step

    def _no_backup(self, error: StoreError) -> None:
        self.desk.say(Notice(f"No backup could be made. {error}", "bad"))

    def _warn(self) -> None:
        """One banner at a time, the most pressing first."""
        saver, notice = self.desk.saver, self.desk.campaign.notice or ""
        notice = "" if notice == self._read_notice else notice
        displaced = bool(saver.trouble) and self.desk.campaign.is_displaced()
        warning = saver.trouble, displaced, saver.delay, self._news, notice
        if warning == self._warning or not (any(warning) or self._banner):
            return
        from tablehand.shell import banners

        self._warning = warning
        if self._banner:
            self._banner.deleteLater()
        if saver.trouble:
            self._banner = banners.cannot_save(self._shell, saver.trouble, displaced)
        elif saver.delay:
            self._banner = banners.waiting(saver.delay)
        elif self._news:
            self._banner = banners.news(*self._news, self._dismiss)
        else:
            self._banner = banners.lost_step(self._shell, notice, self._dismiss) if notice else None
        self.window.set_banner(self._banner)

    def _dismiss(self) -> None:
        if not self._news:
            self._read_notice = self.desk.campaign.notice or ""
        self._news = None
        self._warn()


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
