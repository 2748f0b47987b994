"""The dialogs that ask for a file."""

import os
import unicodedata
from collections.abc import Callable, Collection
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QTextBoundaryFinder
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QSplitter, QWidget

from tablehand.core.text import isolated
from tablehand.widgets.theme import DARK, theme

_NAME_BYTES = 255
_TITLE_LETTERS = 50
# The two joiners are part of the spelling in Persian and in the scripts of India.
_ALSO_KEPT = "'’&-_\u200c\u200d"


def file_name(title: str, ending: str) -> str:
    """One that every system accepts. The ending's word keeps it clear of names such as CON."""
    kept = (
        each if unicodedata.category(each)[0] in "LMN" or each in _ALSO_KEPT else " "
        for each in unicodedata.normalize("NFC", title)
    )
    # A word of marks alone is what an emoji left behind.
    words = " ".join(word for word in "".join(kept).split() if any(map(_is_seen, word)))
    # Cut between letters as they are seen, so that none loses its marks.
    letters = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, words)
    units, name = words.encode("utf-16-le"), ending
    for _ in range(_TITLE_LETTERS):
        if (end := letters.toNextBoundary()) < 0:
            break
        longer = f"{units[: 2 * end].decode('utf-16-le').rstrip()} {ending}"
        if len(longer.encode()) > _NAME_BYTES:
            break
        name = longer
    return name


def _is_seen(letter: str) -> bool:
    return unicodedata.category(letter)[0] not in "MC"


def file_dialog(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    # The system's dialog would swallow the key that blanks the table screen, and may open on it.
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog, _table_screen_is_open())
    home = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog.setDirectory(home if Path(home).is_dir() else str(Path.home()))
    # Where the system has no dialog of its own, Qt's draws black arrows.
    dialog.setStyleSheet(f"QToolButton {{ background: {DARK.muted}; border-radius: 4px; }}")
    if splitter := dialog.findChild(QSplitter):
        _widen_sidebar(splitter)
    dialog.finished.connect(dialog.deleteLater)
    # Once the dialog has gone, so that it cannot become the parent of the next.
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    return dialog


def _widen_sidebar(splitter: QSplitter) -> None:
    """Qt sizes it by its icons alone."""
    if sidebar := splitter.widget(0):
        sidebar.setMinimumWidth(theme.px(130))


def _table_screen_is_open() -> bool:
    # By name, as importing it would slow the launch.
    windows = QApplication.topLevelWidgets()
    return any(each.isVisible() and each.inherits("TableWindow") for each in windows)


def ask_to_save(
    parent: QWidget,
    title: str,
    kind: str,
    name: str,
    chosen: Callable[[Path], object],
    other_suffixes: Collection[str] = (),
) -> QFileDialog:
    """The chosen file ends as `name` does, unless one of the other suffixes was typed."""
    suffix = Path(name).suffix

    def ask(suggested: Path) -> QFileDialog:
        dialog = file_dialog(parent, title, typed)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(f"{kind} (*{suffix})")
        # Qt takes the end of "vol. 2" for a suffix, adds none, and would ask about the wrong file.
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.selectFile(str(suggested))
        dialog.open()
        return dialog

    def typed(path: Path) -> None:
        if path.suffix.lower() not in (suffix, *other_suffixes):
            path = path.parent / (path.name.rstrip(". ") + suffix)
        elif path.suffix.lower() == suffix:
            path = path.with_suffix(suffix)  # a filter may not show it in capitals
        if os.path.lexists(path):
            _ask_to_replace(parent, path, lambda: chosen(path), lambda: ask(path))
        else:
            chosen(path)

    return ask(Path(name))


def _ask_to_replace(
    parent: QWidget, path: Path, yes: Callable[[], object], no: Callable[[], object]
) -> None:
    box = QMessageBox(parent)
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    box.setWindowTitle("Replace the file?")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"“{isolated(path.name)}” exists already. Replace it?")
    replace = box.addButton("Replace", QMessageBox.ButtonRole.DestructiveRole)
    keep = box.addButton("Choose another name", QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(keep)
    box.setEscapeButton(keep)
    box.finished.connect(box.deleteLater)
    box.finished.connect(lambda: yes() if box.clickedButton() is replace else no())
    box.open()
