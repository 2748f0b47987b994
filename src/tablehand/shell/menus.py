"""The Campaign menu and the rest of Help. Each dialog is imported when it is first asked for."""

from PySide6.QtGui import QAction

from tablehand.gm.urgent_keys import bind_urgent_keys
from tablehand.shell.host import Host
from tablehand.shell.workspace import Workspace


def add_shell_commands(shell: Host, workspace: Workspace) -> None:
    window = workspace.window

    def new() -> None:
        from tablehand.shell.welcome.page import Welcome

        Welcome(shell, window).open()

    def campaigns() -> None:
        from tablehand.shell.library.campaigns import Campaigns

        Campaigns(shell).open()

    def rename() -> None:
        from tablehand.shell.library.campaigns import Rename

        Rename(shell, window.ui.campaign.path, window.ui.table.title).open()

    def backups() -> None:
        from tablehand.shell.library.recovery import BackupList

        BackupList(shell, window.ui.campaign.path).open()

    def bring_in() -> None:
        from tablehand.shell.library.transfer import ask_to_import

        ask_to_import(shell)

    def send_out() -> None:
        from tablehand.shell.library.transfer import ask_to_export

        ask_to_export(shell, window.ui.campaign)

    def copy_elsewhere() -> None:
        from tablehand.shell.library.transfer import ask_where_to_play_on

        ask_where_to_play_on(shell)

    def data_folder() -> None:
        from tablehand.shell.messages import reveal

        reveal(shell, shell.folder.path)

    def bug_log() -> None:
        from tablehand.shell.messages import open_log

        open_log(shell)

    def about() -> None:
        from tablehand.gm.help.about import AboutDialog

        dialog = AboutDialog(window, window.ui.table.catalogue)
        bind_urgent_keys(window.ui, dialog)
        dialog.open()

    workspace.banners.copy_wanted.connect(copy_elsewhere)
    workspace.banners.backups_wanted.connect(backups)
    menu, item = window.campaign_menu, window.keys.item
    item(menu, "New campaign…", new, "Ctrl+N")
    item(menu, "All campaigns…", campaigns, "Ctrl+O")
    item(menu, "Rename…", rename)
    item(menu, "Open the sample campaign", lambda: shell.open_sample())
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
