"""The turn timer. It is no part of the campaign, and wakes once a second only while it counts."""

from math import ceil

from PySide6.QtCore import QElapsedTimer, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from tablehand.art.drawing import CREAM, RED
from tablehand.screen.paint.figures import Art, Panel
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite
from tablehand.screen.paint.text import label

_HURRY = 10  # seconds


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


def dial(left: int, seconds: int, h: float, theme: Theme) -> list[Sprite]:
    """A ring that empties around the time that is left. Run out, it is red and says so."""
    if not left:
        words = [label(word, "slab", h * 0.235, CREAM, h * 0.78) for word in ("TIME’S", "UP")]
        return [
            Sprite(Panel(h, h, ("#d5301f", RED), CREAM, h * 0.04, h / 2)),
            *(Sprite(each, 0, h * y) for each, y in zip(words, (-0.11, 0.18), strict=True)),
        ]
    ink = theme.bad if left <= min(_HURRY, seconds // 3) else theme.gold
    said = str(left) if left < 60 else f"{left // 60}:{left % 60:02}"
    return [
        Sprite(Panel(h, h, theme.plaque, theme.edge, 2, h / 2)),
        Sprite(Art(h, h, _paint_ring, (left / seconds, ink))),
        Sprite(label(said, "slab", h * (0.42 if left < 60 else 0.3), theme.plain, h * 0.62)),
    ]


def _paint_ring(painter: QPainter, rect: QRectF, share: float, ink: str) -> None:
    inset = rect.height() * 0.09
    painter.setPen(QPen(QColor(ink), inset, c=Qt.PenCapStyle.RoundCap))
    painter.drawArc(rect.adjusted(inset, inset, -inset, -inset), 90 * 16, round(share * 360 * 16))
