"""A GM's window with phones switched on, on loopback."""

import time

from PySide6.QtWidgets import QApplication

from tablehand.gm.phones.link import PhoneLink
from tests.phones.client import PATIENCE, Phone


def wait_until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, "it never happened"
        QApplication.processEvents()
        time.sleep(0.001)


class Room:
    def __init__(self, ui, chance=None, host="127.0.0.1", port=0):
        self.ui, self.link, self._phones = ui, PhoneLink(ui, chance), []
        self.link.start(host, port)

    def stranger(self):
        """A phone that has only scanned the code."""
        self._phones.append(Phone(self.link.address, QApplication.processEvents))
        return self._phones[-1]

    def phone(self, *seats):
        """One that is connected, and has been let in to those seats."""
        phone = self.stranger().connect()
        for seat in seats:
            self.let_in(phone, seat)
        return phone

    def let_in(self, phone, seat):
        code = phone.ask(seat)["code"]
        self.link.admit(next(each.id for each in self.link.requests if each.code == code))
        phone.until(lambda _: seat in phone.seats)

    def catch_up(self, *phones):
        """They have then heard whatever has happened so far."""
        for _ in range(2):
            QApplication.processEvents()
        for phone in phones:
            phone.say("ping")
            phone.next("pong")

    def close(self):
        for phone in self._phones:
            phone.close()
        self.link.stop()
