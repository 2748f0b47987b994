"""Owns the open campaign and its window, or else the welcome page."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from tablehand.gm.projection.displays import centre_on, displays, find_display, put_back
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.settings import Settings
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.shell.host import Host
from tablehand.shell.system.instance import Instance, Request
from tablehand.store.errors import StoreError
from tablehand.widgets.keys.keyboard import keyboard
from tablehand.widgets.text import key_name

if TYPE_CHECKING:
    from tablehand.games.game import Game
    from tablehand.shell.workspace import Workspace

# Its true height is unknown until a window is on show, and it must not end up off the display.
_TITLE_BAR = 24


class Shell(Host):
    window_opened = Signal()  # the GM's, as opposed to the first page

    def __init__(self, folder: DataFolder, instance: Instance) -> None:
        super().__init__(folder)
        keyboard()
        self.settings = Settings(folder.path / "settings.json")
        self._instance = instance
        instance.asked.connect(self._asked_again)
        if sys.platform == "darwin":
            self.drops.hear_the_finder()

    def start(self, request: Request) -> None:
        try:
            if request.demo:
                self.open_sample()
            elif last := self.folder.last():
                self.open(last)
            else:
                self.welcome()
        finally:  # no sooner, since events are heard during a backup, before there is a window
            QTimer.singleShot(0, self, self._instance.listen)
        if request.file:
            self.import_file(Path(request.file))

    def open(self, path: Path) -> None:
        """Goes on with that campaign or, if it does not open, offers what can be done."""
        if not self.may_leave(lambda: self.open(path)):
            return
        try:
            campaign = self.open_file(path)
        except StoreError as error:
            from tablehand.shell.library.recovery import CannotOpen

            self._show_something()
            CannotOpen(self, path, error).open()
        else:
            self.play(campaign)

    def play(self, campaign: Campaign) -> None:
        from tablehand.shell.menus import add_shell_commands
        from tablehand.shell.workspace import Workspace

        if not self.may_leave(lambda: self.open(campaign.path)):
            campaign.close()
            if self.path:
                self.folder.set_last(self.path)
            return
        if self.workspace:
            another = campaign.path != self.path and not self.workspace.guard.shows_a_backup()
            self._dismiss_dialogs()
            self.workspace.switch(campaign)
            if another:
                self.workspace.window.tabs.go_to_start()
                self._clear_samples_away(self.workspace)
        else:
            self.workspace = Workspace(self, self.folder, self.settings, campaign)
            add_shell_commands(self, self.workspace)
            self._show(self.workspace.window, self.settings.values.window)
            self.workspace.window.joining.remind()
            self.window_opened.emit()
        self.folder.set_last(campaign.path)
        if page := self.page:
            self._dismiss_dialogs(page)
            self.page = None
            page.hide()
            page.deleteLater()

    def welcome(self) -> None:
        """Closes the campaign, if one is open, and shows the page for starting one."""
        from tablehand.shell.welcome.page import Welcome

        if not self.may_leave(self.welcome):
            return
        if not self.page:
            self.page = Welcome(self)
            self._show(self.page, "")
        self._end_workspace()

    def open_sample(self, game: "Game | None" = None) -> None:
        from tablehand.shell.sample import sample, sample_of

        if not self.may_leave(lambda: self.open_sample(game)):
            return
        try:
            path = sample_of(self.folder, game) if game else sample(self.folder)
        except StoreError as error:
            self.tell("The sample could not be made", str(error))
        else:
            self.open(path)
            if game and self.workspace and self.path == path:
                back = key_name("Ctrl+N")
                said = f"This is a sample, kept only if you play in it. {back} lists the games."
                self.workspace.ui.notices.say(Notice(said))

    def import_file(self, source: Path) -> None:
        """A game file fills the open campaign's House rules, or else starts a new campaign."""
        from tablehand.games.game import GAME_SUFFIX
        from tablehand.shell.library.transfer import import_file
        from tablehand.shell.welcome.page import Welcome

        if source.suffix.lower() != GAME_SUFFIX:
            import_file(self, source)
        elif isinstance(page := self.page or self.front, Welcome):
            page.take_game(source)
        elif self.workspace:
            self.workspace.window.dialogs.house_rules(source)

    def move_to(self, folder: DataFolder) -> None:
        """Uses another data folder until the app closes. Only while no campaign is open."""
        if not self._instance.move_to(folder.path):
            self.tell("That folder is in use", "Another Tablehand window has it open.")
            return
        self.folder = folder
        self.settings = Settings(folder.path / "settings.json")
        if last := folder.last():
            self.open(last)

    def tell(self, title: str, text: str) -> None:
        from tablehand.shell.messages import Message

        self._show_something()
        Message(self, title, text).open()

    def close(self) -> None:
        self._end_workspace()
        if page := self.page:
            self.page = None
            page.hide()
            page.deleteLater()

    def _clear_samples_away(self, workspace: "Workspace") -> None:
        from tablehand.shell.sample import clear_away, looked_at

        if looked_at(self.folder):
            workspace.guard.wait_for_backups()
            clear_away(self.folder, but=workspace.ui.campaign.path)

    def _end_workspace(self) -> None:
        if workspace := self.workspace:
            self._dismiss_dialogs()
            self.workspace = None
            workspace.end()

    def _show_something(self) -> None:
        if not self.workspace:
            self.welcome()

    def _show(self, window: QWidget, place: str) -> None:
        """Never on the table's display, if there is another."""
        table = find_display(self.settings.values.display)
        private = [screen for screen in displays() if screen is not table] or displays()
        if not put_back(window, place, private):
            main = QApplication.primaryScreen()
            screen = main if main in private else private[0]
            centre_on(window, screen)
            if window.height() + 2 * _TITLE_BAR > screen.availableGeometry().height():
                window.setWindowState(Qt.WindowState.WindowMaximized)
        self.drops.take_on(window)
        window.show()

    def _dismiss_dialogs(self, window: QWidget | None = None) -> None:
        """They were about the campaign that is being left."""
        for dialog in reversed((window or self.window).findChildren(QDialog)):
            if dialog.isVisible():
                dialog.done(QDialog.DialogCode.Rejected)

    def _asked_again(self, request: Request) -> None:
        window = self.window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        self.front.activateWindow()
        if request.demo:
            self.open_sample()
        elif request.file:
            self.import_file(Path(request.file))
        elif (last := self.folder.last()) and self.workspace and last != self.path:
            self.open(last)  # made by `tablehand new` meanwhile
