"""The GM's window with a campaign in it, from its opening until it is left."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from tablehand.gm.projection.displays import place_of
from tablehand.gm.ui.settings import Settings
from tablehand.gm.ui.ui import Ui
from tablehand.gm.window.main import MainWindow
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.shell.banners import Banners
from tablehand.shell.guard import FileGuard


class Workspace(QObject):
    def __init__(
        self, parent: QObject, folder: DataFolder, settings: Settings, campaign: Campaign
    ) -> None:
        super().__init__(parent)
        self.ui = Ui(campaign, settings)
        self.window = MainWindow(self.ui)
        self.guard = FileGuard(self.ui, folder)
        self.banners = Banners(self.window)
        self.guard.moved.connect(self.banners.tell)
        # By then the log has been read, and may have met a damaged step.
        self.guard.backed_up.connect(self.banners.refresh)
        self.window.installEventFilter(self)

    def switch(self, campaign: Campaign) -> None:
        old, missed, self.banners.read_notice = self.ui.campaign, self.ui.play.queue.turned_away, ""
        self.ui.notices.say(None)
        self.ui.play.open(campaign)
        if old is not campaign:
            old.close()
        self.guard.start()
        if missed:
            self.banners.tell(
                "What you pressed during the restore was not done",
                "Look at the table, and do it again if it is still needed.",
            )

    def may_leave(self, again: Callable[[], object]) -> bool:
        """True if all is saved. Otherwise the GM is asked, and `again` is called to leave."""
        self.guard.save_now()
        if not self.guard.unsaved():
            return True
        from tablehand.shell.unsaved import Unsaved

        def leave() -> None:
            self.guard.abandoned = True
            self.ui.play.queue.reset()
            try:
                again()
            finally:
                self.guard.abandoned = False

        if not any(each.isVisible() for each in self.window.findChildren(Unsaved)):
            Unsaved(
                self.ui, QApplication.activeModalWidget() or self.window, self.guard.unsaved, leave
            ).open()
        return False

    def end(self) -> None:
        self.guard.stop()
        self.window.close()
        self.guard.wait_for_backups()
        self.ui.campaign.close()
        for part in (self.window, self.ui, self):
            part.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and self.window.isVisible():
            if not self.may_leave(self.window.close):
                event.ignore()
                return True
            self.ui.settings.change(window=place_of(self.window))
        return False
