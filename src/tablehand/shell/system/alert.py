"""Shows why a launch failed to someone who started it with no terminal. Qt may be the cause."""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress

from tablehand.core.stderr import is_heard

_TITLE = "Tablehand could not start"
_STOP_SIGN_IN_FRONT = 0x10010
_APPLESCRIPT = """on run argv
display alert (item 1 of argv) message (item 2 of argv) as critical
end run"""


def alert(message: str, qt_works: bool = True) -> None:
    if is_heard() or os.environ.get("QT_QPA_PLATFORM", "").startswith("offscreen"):
        return
    widgets = sys.modules.get("PySide6.QtWidgets")
    if qt_works and widgets and widgets.QApplication.instance():
        qt_box(message)
    else:
        system_box(message, sys.platform)


def qt_box(message: str) -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QMessageBox

    box = QMessageBox(QMessageBox.Icon.Critical, _TITLE, "")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(message)
    box.exec()


def system_box(message: str, platform: str) -> None:
    if platform == "win32":
        user32 = vars(ctypes)["windll"].user32
        user32.MessageBoxW(None, message, _TITLE, _STOP_SIGN_IN_FRONT)
        return
    commands = [
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={message}"],
        ["kdialog", f"--title={_TITLE}", f"--error={message}"],
        ["xmessage", "-center", f"{_TITLE}. {message}"],
    ]
    if platform == "darwin":
        commands = [["osascript", "-e", _APPLESCRIPT, _TITLE, message]]
    for command in commands:
        with suppress(OSError):
            subprocess.run(command, check=False)
            return
