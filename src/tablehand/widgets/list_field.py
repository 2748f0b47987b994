"""A field for one entry of a list, into which a whole list can be pasted."""

import re

from PySide6.QtCore import Signal
from PySide6.QtGui import QClipboard, QGuiApplication

from tablehand.widgets.fields import Field

_BREAK = re.compile("[\t\n\r\v\u2028\u2029]")


class ListField(Field):
    """It gives up pasted lines to `pasted`, and keeps the text that they did not replace."""

    pasted = Signal(str)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder=placeholder)
        self.setMaxLength(1_000_000)  # or Qt would cut a long list short, without a word
        # Qt has no hook for pasting here. This sees the key, the menu, the middle button and drops.
        self.textEdited.connect(self._edited)

    def _edited(self, text: str) -> None:
        if not _BREAK.search(text):
            return
        clipboard = QGuiApplication.clipboard()
        sources = [clipboard.text()]
        if clipboard.supportsSelection():
            sources.append(clipboard.text(QClipboard.Mode.Selection))
        lines = next((each for each in sources if _BREAK.search(each) and each in text), text)
        if _BREAK.search(lines.strip()):
            self.setText(text.replace(lines, "", 1))
            self.pasted.emit(lines)
        else:  # one cell of a spreadsheet, which ends in a line break
            self.setText(text.replace(lines, lines.strip(), 1))
