"""The Campaign menu and the rest of Help. Each dialog is imported when it is first asked for."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from tablehand.gm.keys import bind_urgent_keys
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

        sheet = AboutSheet(window)
        bind_urgent_keys(window.desk, sheet)
        sheet.open()

    menu, item = window.campaign_menu, window.keys.item
    item(menu, "New campaign…", new, "Ctrl+N")
    item(menu, "All campaigns…", campaigns, "Ctrl+O")
    item(menu, "Rename…", rename)
    item(menu, "Open the sample campaign", shell.open_sample)
    menu.addSeparator()
    item(menu, "Import a campaign file…", bring_in)
    item(menu, "Export this campaign…", send_out)
    item(menu, "Backups…", backups)
    menu.addSeparator()
    item(menu, "Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
    menu = window.help_menu
    menu.addSeparator()
    item(menu, "Open the data folder", data_folder)
    item(menu, "Open the error log", bug_log)
    item(menu, "About Tablehand", about).setMenuRole(QAction.MenuRole.AboutRole)
