"""Whether the GM's window shows what the table must not see."""

from PySide6.QtCore import QObject, Signal

from tablehand.gm.ui.notices import Notice, Notices


class Secrets(QObject):
    concealed = Signal()
    changed = Signal()

    def __init__(self, parent: QObject, notices: Notices) -> None:
        super().__init__(parent)
        self._notices = notices
        self.shown = False
        self.barred = (
            ""  # why they cannot be shown, such as the window being on the table's display
        )

    def show(self, shown: bool) -> None:
        if shown and self.barred:
            self._notices.say(Notice(self.barred, "bad"))
        elif shown != self.shown:
            self.shown = shown
            if not shown:
                self.concealed.emit()
            self.changed.emit()

    def toggle(self) -> None:
        self.show(not self.shown)
