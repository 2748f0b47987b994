"""The shell's dialogs in general, and its plain messages."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from tablehand.gm.desk import Notice
from tablehand.gm.keys import bind_urgent_keys
from tablehand.gm.kit.buttons import Button
from tablehand.gm.kit.text import Label
from tablehand.gm.sheet import Sheet
from tablehand.shell.bugs import log_path

if TYPE_CHECKING:
    from tablehand.shell.shell import Shell

_BUG = Notice("Something went wrong, but the game is saved. See Help, Open the error log.", "bad")


class ShellSheet(Sheet):
    """Opens over whatever is in front, with or without a campaign."""

    def __init__(self, shell: "Shell", title: str, verb: str = "", width: int = 520) -> None:
        super().__init__(shell.front, title, verb, width)
        self.shell = shell
        if shell.sitting:
            bind_urgent_keys(shell.sitting.desk, self)

    def add_text(self, text: str) -> None:
        self.body.addWidget(Label(text, wrap=True))


class Message(ShellSheet):
    def __init__(self, shell: "Shell", title: str, text: str) -> None:
        super().__init__(shell, title)
        self.text = text
        self.add_text(text)


class BugMessage(Message):
    """The error's own words stay in the log: they could hold a secret."""

    def __init__(self, shell: "Shell") -> None:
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


def tell_of_bug(shell: "Shell", first: bool) -> None:
    sitting = shell.sitting
    # With one display, filled by the table screen, a dialog would open in front of the table.
    if first and (not sitting or sitting.watch.private_displays()):
        if not any(each.isVisible() for each in shell.window.findChildren(BugMessage)):
            BugMessage(shell).open()
    elif sitting and sitting.last_said != _BUG:
        sitting.desk.say(_BUG)


def open_log(shell: "Shell") -> None:
    if log_path(shell).is_file():
        reveal(shell, log_path(shell))
    else:
        shell.tell("The error log is empty", "Tablehand has written down no faults.")


def reveal(shell: "Shell", path: Path) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        shell.tell("No program would open it", f"You will find it at {breakable(path)}")


def breakable(path: Path) -> str:
    """A path that a label can wrap."""
    text = str(path).encode(errors="replace").decode()
    return "".join(
        f"{letter}\u200b" if letter in "/\\" or place % 30 == 29 else letter
        for place, letter in enumerate(text)
    )
