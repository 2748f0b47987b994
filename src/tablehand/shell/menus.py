"""The Campaign menu and the rest of Help. Each dialog is imported when it is first asked for."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from tablehand.gm.kit import add_item
from tablehand.gm.window import MainWindow

if TYPE_CHECKING:
    from tablehand.shell.shell import Shell


def fill_menus(shell: "Shell", window: MainWindow) -> None:
    def new() -> None:
        from tablehand.shell.welcome import Welcome

        Welcome(shell, window).open()

    def campaigns() -> None:
        from tablehand.shell.campaigns import Campaigns

        Campaigns(shell).open()

    def rename() -> None:
        from tablehand.shell.campaigns import Rename

        Rename(shell, window.desk.campaign.path, window.desk.table.title).open()

    def backups() -> None:
        from tablehand.shell.recovery import BackupList

        BackupList(shell, window.desk.campaign.path).open()

    def bring_in() -> None:
        from tablehand.shell.moving import ask_to_import

        ask_to_import(shell)

    def send_out() -> None:
        from tablehand.shell.moving import ask_to_export

        ask_to_export(shell, window.desk.campaign)

    def data_folder() -> None:
        from tablehand.shell.messages import reveal

        reveal(shell, shell.folder.path)

    def bug_log() -> None:
        from tablehand.shell.messages import open_log

        open_log(shell)

    def about() -> None:
        from tablehand.gm.about import AboutSheet

        AboutSheet(window).open()

    menu = window.campaign_menu
    _add(menu, "New campaign…", new, "Ctrl+N")
    _add(menu, "All campaigns…", campaigns, "Ctrl+O")
    _add(menu, "Rename…", rename)
    _add(menu, "Open the sample campaign", shell.open_sample)
    menu.addSeparator()
    _add(menu, "Import a campaign file…", bring_in)
    _add(menu, "Export this campaign…", send_out)
    _add(menu, "Backups…", backups)
    menu.addSeparator()
    _add(menu, "Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
    menu = window.help_menu
    menu.addSeparator()
    _add(menu, "Open the data folder", data_folder)
    _add(menu, "Open the error log", bug_log)
    _add(menu, "About Tablehand", about).setMenuRole(QAction.MenuRole.AboutRole)


def _add(menu: QMenu, label: str, run: Callable[[], object], key: str = "") -> QAction:
    action = add_item(menu, label, run)
    action.setShortcut(QKeySequence(key))
    action.setAutoRepeat(False)
    return action
