"""Warnings that stay above the tabs: one at a time, the most pressing first."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFrame, QWidget

from tablehand.gm.window.main import MainWindow
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.layouts import column, panel, row
from tablehand.widgets.text import Label


class Banners(QObject):
    copy_wanted = Signal()
    backups_wanted = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._ui = window, window.ui
        self._warning: tuple[object, ...] = ()
        self._banner: QWidget | None = None
        self._news: tuple[str, str] | None = None  # a title and a text, until they are dismissed
        self.read_notice = ""
        self._ui.play.changed.connect(self.refresh)
        self._ui.play.saving_changed.connect(self.refresh)
        window.playing_on.connect(self._dismiss)
        self.refresh()

    def tell(self, title: str, text: str) -> None:
        self._news = title, text
        self.refresh()

    def refresh(self) -> None:
        queue, notice = self._ui.play.queue, self._ui.campaign.notice or ""
        notice = "" if notice == self.read_notice else notice
        displaced = bool(queue.trouble) and self._ui.campaign.is_displaced()
        warning = queue.trouble, displaced, queue.delay, self._news, notice
        if warning == self._warning or not (any(warning) or self._banner):
            return
        self._warning = warning
        if self._banner:
            self._banner.deleteLater()
        self._banner = self._most_pressing(displaced, notice)
        self._window.set_banner(self._banner)

    def _most_pressing(self, displaced: bool, notice: str) -> QFrame | None:
        queue, play_on = (
            self._ui.play.queue,
            partial(Button, "Play on", self._dismiss, "Esc", primary=True),
        )
        if queue.trouble:
            state = (
                "The campaign's file was deleted or replaced, so what you see is in this "
                "window only."
                if displaced
                else "All that you see is saved, and this goes once saving works again."
            )
            copy = Button("Save a copy elsewhere and play on…", self.copy_wanted.emit, primary=True)
            return _banner(
                "Tablehand cannot save, so play is on hold", f"{queue.trouble} {state}", copy
            )
        if queue.delay:
            text = f"{queue.delay} What you pressed will happen as soon as it can be saved."
            return _banner("Waiting to save", text)
        if self._news:
            return _banner(*self._news, play_on())
        if notice:
            backups = Button("Backups…", self.backups_wanted.emit)
            return _banner("Part of this campaign's file was damaged", notice, backups, play_on())
        return None

    def _dismiss(self) -> None:
        queue = self._ui.play.queue
        if queue.trouble or queue.delay:  # what it covers has not been read
            return
        if not self._news:
            self.read_notice = self._ui.campaign.notice or ""
        self._news = None
        self.refresh()


def _banner(title: str, text: str, *buttons: Button) -> QFrame:
    layout = row(*buttons)
    layout.insertLayout(
        0, column(Label(title, "bad", shrink=True), Label(text, wrap=True), gap=0), 1
    )
    banner = panel(layout, 8)
    banner.setObjectName("banner")
    banner.setAccessibleName(f"{title}. {text}")
    announce(banner, banner.accessibleName())
    return banner
