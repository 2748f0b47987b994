"""The question before quitting, or leaving a campaign, while something is not saved."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablehand.gm.desk import Desk
from tablehand.gm.keys import bind_urgent_keys
from tablehand.gm.kit.buttons import Button
from tablehand.gm.kit.text import Label
from tablehand.gm.sheet import Sheet


class Unsaved(Sheet):
    """Enter and Esc both stay. It goes by itself, and leaves, once all is saved."""

    def __init__(
        self, desk: Desk, parent: QWidget, loss: Callable[[], str], leave: Callable[[], object]
    ) -> None:
        super().__init__(parent, "Not everything is saved", width=600)
        self._desk, self._loss, self._leave = desk, loss, leave
        self._was_waiting = bool(desk.saver.waiting)
        self.text = Label(loss(), wrap=True)
        self.body.addWidget(self.text)
        self.buttons.insertWidget(0, Button("Leave without saving", self._go))
        self.cancel.set_label("Stay")
        self.cancel.set_primary(True)
        bind_urgent_keys(desk, self)
        desk.saving_changed.connect(self._follow)

    def _follow(self) -> None:
        saver = self._desk.saver
        if not self.isVisible():
            return
        if loss := self._loss():
            self.text.setText(loss)
        elif self._was_waiting and not saver.trouble:
            self._go()
        else:
            self.reject()  # the banner behind says what became of it

    def _go(self) -> None:
        self.accept()
        self._leave()
