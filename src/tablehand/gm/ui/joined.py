"""Which seats have a phone. It stays empty until phones are switched on."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal


class Joined(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.seats: Mapping[int, bool] = {}  # whether its phone is connected just now

    def set(self, seats: Mapping[int, bool]) -> None:
        if seats != self.seats:
            self.seats = seats
            self.changed.emit()
