"""The question before quitting, or leaving a campaign, while something is not saved."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablehand.gm.ui.ui import Ui
from tablehand.gm.urgent_keys import bind_urgent_keys
from tablehand.widgets.buttons import Button
from tablehand.widgets.dialog import Dialog
from tablehand.widgets.text import Label


class Unsaved(Dialog):
    """Enter and Esc both stay. It goes by itself, and leaves, once all is saved."""

    def __init__(
        self, ui: Ui, parent: QWidget, loss: Callable[[], str], leave: Callable[[], object]
    ) -> None:
        super().__init__(parent, "Not everything is saved", width=600)
        self._ui, self._loss, self._leave = ui, loss, leave
        self._was_waiting = bool(ui.play.queue.waiting)
        self.text = Label(loss(), wrap=True)
        self.body.addWidget(self.text)
        self.buttons.insertWidget(0, Button("Leave without saving", self._go))
        self.cancel.set_label("Stay")
        self.cancel.set_primary(True)
        bind_urgent_keys(ui, self)
        ui.play.saving_changed.connect(self._follow)

    def _follow(self) -> None:
        queue = self._ui.play.queue
        if not self.isVisible():
            return
        if loss := self._loss():
            self.text.setText(loss)
        elif self._was_waiting and not queue.trouble:
            self._go()
        else:
            self.reject()  # the banner behind says what became of it

    def _go(self) -> None:
        self.accept()
        self._leave()
