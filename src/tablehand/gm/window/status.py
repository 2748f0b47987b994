"""The status bar: the notice line, the books, and whether the game is saved."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStatusBar, QWidget

from tablehand.gm.parts import mechanics_on
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.layouts import row
from tablehand.widgets.text import Label, tip
from tablehand.widgets.theme import theme

_BRIEF_MS = 2500


class Status(QStatusBar):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.notice: Notice | None = None
        self.line = Label(shrink=True)
        self.offer = Button("Take the offer", self.take_offer, primary=True, small=True)
        self.books = Label(look="small", shrink=True)
        self.saved = Label(look="good")
        layout = row(self.line, self.offer, None, self.books, 6, self.saved)
        layout.setContentsMargins(12, 0, 12, 0)
        layout.addStrut(theme.px(26))
        holder = QWidget()
        holder.setLayout(layout)
        self.offer.hide()
        # Permanent, or an empty status tip from a menu would hide it.
        self.addPermanentWidget(holder, 1)
        self.setSizeGripEnabled(False)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.dismiss)
        ui.notices.said.connect(self.say)
        ui.play.changed.connect(self._changed)
        ui.selection.changed.connect(self.dismiss)
        ui.secrets.changed.connect(self._changed)
        ui.play.saving_changed.connect(self._refresh)
        self._refresh()

    def say(self, notice: Notice | None) -> None:
        if notice is None and self.notice is None:
            return
        self.notice = notice
        text, look, offer, brief = notice or Notice("")
        self.line.setText(text)
        self.line.setToolTip(tip(text))
        self.line.set_look(look)
        self.books.setHidden(bool(text) and theme.compact)  # there is no room for both
        if offer:
            self.offer.set_label(offer.label, offer.key)
        self.offer.set_shown(offer is not None)
        announce(self, text)
        if brief:
            self._timer.start(_BRIEF_MS)
        else:
            self._timer.stop()

    def dismiss(self) -> None:
        if self.notice:
            self._ui.notices.say(None)

    def take_offer(self) -> None:
        if self.notice and self.notice.offer:
            self.notice.offer.take()

    def _changed(self, change: Change | None = None) -> None:
        if change is None or change.by_gm:
            self.dismiss()
        self._refresh()

    def _refresh(self) -> None:
        table, queue = self._ui.table, self._ui.play.queue
        each = (m.words.books(table, self._ui.secrets.shown) for m in mechanics_on(table))
        books = " · ".join(filter(None, each))
        self.books.setText(f"Books balance: {books}" if books else "")
        waiting = f"Saving {queue.waiting} actions…" if queue.waiting > 1 else "Saving…"
        self.saved.setText(waiting if queue.waiting else "Not saving" if queue.trouble else "Saved")
        self.saved.set_look("gold" if queue.waiting else "bad" if queue.trouble else "good")
