"""The right-hand column: what the table sees, above the log."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tablehand.core.refusal import Refusal
from tablehand.game.mechanic import catalogue_of
from tablehand.gm.log.panel import LogPanel
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.screen.preview import Preview
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import command
from tablehand.widgets.layouts import column, row
from tablehand.widgets.text import TWINS, Label


class Side(QWidget):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.preview = Preview(ui.screen.playback)
        keys = ("F8", TWINS["F8"])
        cards = ((key, each.words.reminder) for key, each in catalogue_of(ui.table).items())
        self._card, (label, does) = next(((k, card) for k, card in cards if card), ("", ("", "")))
        self.remind = command(self, does, self.toggle_reminder, keys)
        self.remind.setVisible(bool(self._card))
        self.reminder = Button(label, self.remind, small=True)
        self.log = LogPanel(ui)
        head = row(Label("The table sees", "caption"), None, self.reminder)
        self.setLayout(column(head, self.preview, 2, self.log, gap=5))
        ui.screen.playback.reminder_changed.connect(self.reminder.set_primary)
        ui.play.changed.connect(self._refresh)
        self._refresh()

    def toggle_reminder(self) -> None:
        playback = self._ui.screen.playback
        try:
            self._ui.table.require(self._card)
        except Refusal as refusal:
            self._ui.notices.say(Notice(str(refusal), "bad"))
        else:
            playback.set_reminder("" if playback.reminder else self._card)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.preview.setFixedHeight(min(self.width() * 9 // 16, self.height() // 2))

    def _refresh(self) -> None:
        self.reminder.set_shown(self._ui.table.plays(self._card))
        if self.reminder.isHidden():
            self._ui.screen.playback.set_reminder("")
