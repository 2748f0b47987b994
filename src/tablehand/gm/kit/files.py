"""The dialogs that ask for a file."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from tablehand.gm.theme import DARK


def file_name(title: str, ending: str) -> str:
    """One that every system accepts. The ending's word keeps it clear of names such as CON."""
    return " ".join([*re.findall(r"[\w'&-]+", title[:50]), ending])


def file_dialog(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> QFileDialog:
    home = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, home if Path(home).is_dir() else str(Path.home()))
    # Where the system has no dialog of its own, Qt's draws black arrows.
    dialog.setStyleSheet(f"QToolButton {{ background: {DARK.muted}; border-radius: 4px; }}")
    dialog.finished.connect(dialog.deleteLater)
    # Once the dialog has gone, so that it cannot become the parent of the next.
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    return dialog


def ask_to_save(
    parent: QWidget, title: str, kind: str, name: str, chosen: Callable[[Path], object]
) -> QFileDialog:
    suffix = Path(name).suffix
    dialog = file_dialog(parent, title, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{suffix})")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.open()
    return dialog
