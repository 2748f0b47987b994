"""The status bar: the notice line, the books, and whether the game is saved."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStatusBar, QWidget

from tablehand.campaign import Change
from tablehand.gm.announce import announce
from tablehand.gm.desk import Desk, Notice
from tablehand.gm.kit.buttons import Button
from tablehand.gm.kit.layouts import row
from tablehand.gm.kit.text import Label, tip
from tablehand.gm.theme import theme
from tablehand.rules.bullets.actions import bullets_of

_BRIEF_MS = 2500


class Status(QStatusBar):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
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
        desk.said.connect(self.say)
        desk.changed.connect(self._changed)
        desk.selection_changed.connect(self.dismiss)
        desk.secrets_changed.connect(self._changed)
        desk.saving_changed.connect(self._refresh)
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
        self.say(None)

    def take_offer(self) -> None:
        if self.notice and self.notice.offer:
            self.notice.offer.take()

    def _changed(self, change: Change | None = None) -> None:
        self.dismiss()
        self._refresh()

    def _refresh(self) -> None:
        table, saver = self._desk.table, self._desk.saver
        seats = len(table.seats)
        bullets = sum(bullets_of(table, each) for each in (0, *(seat.id for seat in table.seats)))
        parts = {
            "bullets": f"{bullets} Bullets",
            "decks": f"{seats} deck{'s' * (seats != 1)} of 52",
            # The total would drop when a hidden NPC spends a legend.
            "fate": f"{table.fate.stock.total} chips" if self._desk.secrets else "all chips",
        }
        self.books.setText("Books balance: " + " · ".join(parts[m] for m in table.house.mechanics))
        waiting = f"Saving {saver.waiting} actions…" if saver.waiting > 1 else "Saving…"
        self.saved.setText(waiting if saver.waiting else "Not saving" if saver.trouble else "Saved")
        self.saved.set_look("gold" if saver.waiting else "bad" if saver.trouble else "good")
