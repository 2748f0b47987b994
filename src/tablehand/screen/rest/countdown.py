"""The turn timer. It is no part of the campaign, and wakes once a second only while it counts."""

from math import ceil

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal


class Countdown(QObject):
    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.seconds = 0  # that each turn gets, or 0 while it is off
        self.left: int | None = None  # None while it is off, or there is nobody to time
        self.turn = ""
        self.clock = QElapsedTimer()
        self.timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._tick)

    def set(self, seconds: int, turn: str) -> None:
        """Starts again from the top."""
        self.seconds, self.turn = max(0, seconds), turn
        self.timer.stop()
        self.left = self.seconds if self.seconds and turn else None
        if self.left:
            self.clock.start()
            self.timer.start(1000)

    def _tick(self) -> None:
        # From the clock, so that late ticks do not add up.
        remaining = self.seconds * 1000 - self.clock.elapsed()
        self.left = max(0, ceil(remaining / 1000))
        if self.left:
            self.timer.start(remaining - (self.left - 1) * 1000)
        self.ticked.emit()
