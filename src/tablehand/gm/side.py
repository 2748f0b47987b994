"""The right-hand column: what the table sees, above the log."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tablehand.gm.desk import Desk, Notice
from tablehand.gm.keys import command
from tablehand.gm.kit.buttons import Button
from tablehand.gm.kit.layouts import column, row
from tablehand.gm.kit.text import TWINS, Label
from tablehand.gm.log.panel import LogPanel
from tablehand.screen.preview import Preview


class Side(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.preview = Preview(desk.show)
        keys = ("F8", TWINS["F8"])
        self.remind = command(self, "Remind the table what chips buy", self.toggle_reminder, keys)
        self.reminder = Button("What chips buy", self.remind, small=True)
        self.log = LogPanel(desk)
        head = row(Label("The table sees", "caption"), None, self.reminder)
        self.setLayout(column(head, self.preview, 2, self.log, gap=5))
        desk.show.reminder_changed.connect(self.reminder.set_primary)
        desk.changed.connect(self._refresh)
        self._refresh()

    def toggle_reminder(self) -> None:
        if self.reminder.why:
            self._desk.say(Notice(self.reminder.why, "bad"))
        else:
            self._desk.show.set_reminder(not self._desk.show.reminder)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.preview.setFixedHeight(min(self.width() * 9 // 16, self.height() // 2))

    def _refresh(self) -> None:
        fate = "fate" in self._desk.table.house.mechanics
        self.reminder.set_why("" if fate else "This campaign plays without chips.")
        self.reminder.set_shown(fate)
        self._desk.show.set_reminder(fate and self._desk.show.reminder)
