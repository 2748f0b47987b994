"""The phones that ask for a seat, one at a time. A key answers only the one that was read."""

from time import monotonic

from PySide6.QtCore import QObject

from tablehand.gm.phones.link import PhoneLink, SeatRequest
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui

# Seconds in which a key was surely meant for a request that has just gone.
_TO_READ = 1.5


class Door(QObject):
    def __init__(self, ui: Ui, link: PhoneLink) -> None:
        super().__init__(link)
        self._ui, self._link = ui, link
        self._first: SeatRequest | None = None
        self._answered: object = None
        self._unsure_until = 0.0
        link.changed.connect(self._follow)

    @property
    def first(self) -> SeatRequest | None:
        return next(iter(self._link.requests), None)

    def name_of(self, seat_id: int) -> str:
        seat = self._ui.table.find(seat_id)
        return seat.called if seat else "a seat that has left"

    def admit(self) -> None:
        if request := self._take():
            self._link.admit(request.id)
            self._say(f"{self.name_of(request.seat)} has a phone.")

    def refuse(self) -> None:
        if request := self._take():
            self._link.refuse(request.id)
            self._say(f"The phone that asked for {self.name_of(request.seat)} is refused.")

    def _take(self) -> SeatRequest | None:
        self._follow()
        if self._first is None:
            self._ui.notices.say(Notice("No phone is asking for a seat.", "bad"))
        elif monotonic() < self._unsure_until:
            words = "Another phone is asking now. Check its name and code, and answer again."
            self._ui.notices.say(Notice(words, "bad"))
        else:
            self._answered = self._first.id
            return self._first
        return None

    def _follow(self) -> None:
        before, self._first = self._first, self.first
        if before and before.id not in (self._answered, self._first and self._first.id):
            self._unsure_until = monotonic() + _TO_READ

    def _say(self, words: str) -> None:
        self._ui.notices.say(Notice(words, brief=True))
