"""Where the GM types a session's paragraph."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from tablehand.core.refusal import Refusal
from tablehand.core.text import clean_note
from tablehand.game.notes import retell
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.play.queue import Result
from tablehand.widgets.buttons import ENTER
from tablehand.widgets.theme import theme


class ParagraphField(QPlainTextEdit):
    entered = Signal()
    refused = Signal(str)

    def __init__(self, ui: Ui) -> None:
        super().__init__(tabChangesFocus=True)
        self._ui = ui
        self.session = 0
        self.saving = False
        self._saved = ""
        self.setAccessibleName("The session in your own words")
        self.setPlaceholderText("Tell the session in your own words. The players will read this.")
        self.setFixedHeight(self.fontMetrics().lineSpacing() * (2 if theme.compact else 3) + 24)

    @property
    def edited(self) -> bool:
        return self.toPlainText() != self._saved

    def present(self, session: int, paragraph: str) -> None:
        """What is being typed stays."""
        if session != self.session or self.saving or not self.edited:
            self.setPlainText(paragraph)
        self.session, self._saved = session, paragraph

    def save(self, then: Callable[[], object]) -> None:
        """As a step, if it was changed. A refusal leaves the text to be put right."""
        if self.saving:
            return
        try:
            text = clean_note(self.toPlainText(), "The story")
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return

        def done(result: Result) -> None:
            self.saving = False
            if isinstance(result, Change):
                self._saved = text
                then()
            else:
                self.refused.emit(self._ui.play.reason(result))

        if text == self._saved:
            self.setPlainText(text)
            then()
        else:
            self.saving = True
            self._ui.play.submit(done, retell, self.session, text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.entered.emit()
        else:
            super().keyPressEvent(event)
