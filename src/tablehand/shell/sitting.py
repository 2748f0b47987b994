"""The GM's window with a campaign in it: its Campaign menu, its backups and its warnings."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from tablehand.campaign import Campaign, Change
from tablehand.gm.desk import Desk, Notice
from tablehand.gm.projection.displays import DisplayWatch, place_of
from tablehand.gm.window import MainWindow
from tablehand.rules.entries import SessionEnded
from tablehand.shell.menus import fill_menus
from tablehand.store.errors import StoreError

if TYPE_CHECKING:
    from tablehand.gm.work import Work
    from tablehand.shell.shell import Shell

# The backup on opening waits until the window is up.
_BACKUP_DELAY_MS = 500


class Sitting(QObject):
    def __init__(self, shell: "Shell", campaign: Campaign) -> None:
        super().__init__(shell)
        self._shell = shell
        self.desk = Desk(campaign, shell.settings)
        self.window = MainWindow(self.desk)
        self.watch = DisplayWatch.of(self.desk, self.window)
        self._backups: list[Work] = []
        self._warning = self._read_notice = ""
        self._banner: QWidget | None = None
        self.last_said: Notice | None = None
        self.desk.said.connect(self._heard)
        self._opened = QTimer(self, singleShot=True, interval=_BACKUP_DELAY_MS)
        self._opened.timeout.connect(self.back_up)
        self._opened.start()
        self.desk.changed.connect(self._changed)
        self.desk.saving_changed.connect(self._warn)
        self.window.installEventFilter(self)
        fill_menus(shell, self.window)
        self._warn()

    def switch(self, campaign: Campaign) -> None:
        old, self._read_notice = self.desk.campaign, ""
        self.desk.say(None)
        self.desk.open(campaign)
        if old is not campaign:
            old.close()
        self._opened.start()

    def back_up(self) -> None:
        from tablehand.gm.work import Work

        path = self.desk.campaign.path
        if path.parent == self._shell.folder.path / "backups":
            return  # on show only while it is being restored
        backups = self._shell.folder.backups(path)
        self._backups = [each for each in self._backups if each.thread_of_work.is_alive()]
        self._backups.append(Work(self, backups.back_up, self._backed_up, self._no_backup).start())

    def wait_for_backups(self) -> None:
        for work in self._backups:
            work.thread_of_work.join()

    def end(self) -> None:
        self._opened.stop()
        self.desk.saver.reset()
        self.window.close()
        self.wait_for_backups()
        self.desk.campaign.close()
        for part in (self.window, self.desk, self):
            part.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and self.window.isVisible():
            self._shell.settings.change(window=place_of(self.window))
        return False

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
        """A failing save outranks a lost step."""
        trouble, notice = self.desk.saver.trouble, self.desk.campaign.notice or ""
        warning = trouble or (notice if notice != self._read_notice else "")
        if warning == self._warning:
            return
        from tablehand.shell.banners import cannot_save, lost_step

        self._warning = warning
        if self._banner:
            self._banner.deleteLater()
        if trouble:
            self._banner = cannot_save(self._shell, trouble)
        else:
            self._banner = lost_step(self._shell, warning, self._read) if warning else None
        self.window.set_banner(self._banner)

    def _read(self) -> None:
        self._read_notice = self._warning
        self._warn()
