"""The shell's dialogs in general, and its plain messages."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from tablehand.gm.ui.notices import Notice
from tablehand.gm.urgent_keys import bind_urgent_keys
from tablehand.shell.host import Host
from tablehand.widgets.buttons import Button
from tablehand.widgets.dialog import Dialog
from tablehand.widgets.text import Label

_BUG = Notice("Something went wrong, but the game is saved. See Help, Open the error log.", "bad")


class ShellDialog(Dialog):
    """Opens over whatever is in front, with or without a campaign."""

    def __init__(self, shell: Host, title: str, verb: str = "", width: int = 520) -> None:
        super().__init__(shell.front, title, verb, width)
        self.shell = shell
        if shell.workspace:
            bind_urgent_keys(shell.workspace.ui, self)

    def add_text(self, text: str) -> None:
        self.body.addWidget(Label(text, wrap=True))


class Message(ShellDialog):
    def __init__(self, shell: Host, title: str, text: str) -> None:
        super().__init__(shell, title)
        self.text = text
        self.add_text(text)


class BugMessage(Message):
    """The error's own words stay in the log: they could hold a secret."""

    def __init__(self, shell: Host) -> None:
        super().__init__(
            shell,
            "Something went wrong",
            "That is a fault in Tablehand, not in anything you did. Every step so far is saved, "
            "and you can play on. The details are in the error log, which would help in a bug "
            "report.",
        )
        self.buttons.insertWidget(0, Button("Open the error log", lambda: open_log(shell)))
        self.cancel.set_label("Play on")
        self.cancel.set_primary(True)


def log_path(shell: Host) -> Path:
    return shell.folder.path / "tablehand.log"


def tell_of_bug(shell: Host, first: bool) -> None:
    workspace = shell.workspace
    # With one display, filled by the table screen, a dialog would open in front of the table.
    if first and (not workspace or workspace.window.projector.watch.private_displays()):
        if not any(each.isVisible() for each in shell.window.findChildren(BugMessage)):
            BugMessage(shell).open()
    elif workspace and workspace.ui.notices.last != _BUG:
        workspace.ui.notices.say(_BUG)


def open_log(shell: Host) -> None:
    if log_path(shell).is_file():
        reveal(shell, log_path(shell))
    else:
        shell.tell("The error log is empty", "Tablehand has written down no faults.")


def reveal(shell: Host, path: Path) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        shell.tell("No program would open it", f"You will find it at {breakable(path)}")


def breakable(path: Path) -> str:
    """A path that a label can wrap."""
    text = str(path).encode(errors="replace").decode()
    return "".join(
        f"{letter}\u200b" if letter in "/\\" or place % 30 == 29 else letter
        for place, letter in enumerate(text)
    )
