"""What need not hold up a window's first paint."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tablehand.widgets.layouts import column

W = TypeVar("W", bound=QWidget)

# The desktop hands a new window the keyboard, and any keys that wait, a moment after it shows.
_BREATH_MS = 15


class Berth(QWidget, Generic[W]):
    """Keeps the place of a widget that is built when it is first asked for."""

    filled = Signal()

    def __init__(self, build: Callable[[], W]) -> None:
        super().__init__()
        self._build = build
        self.widget: W | None = None

    def fill(self) -> W:
        if self.widget is None:
            self.widget = self._build()
            self.setLayout(column(self.widget))
            self.widget.show()
            self.filled.emit()
        return self.widget


class Afterwards(QObject):
    """Runs its jobs once the window has been painted, one in each turn of the event loop.

    A job only gets ahead with something that would otherwise be done on first use.
    """

    def __init__(self, window: QWidget, *jobs: Callable[[], object]) -> None:
        super().__init__(window)
        self._jobs = deque(jobs)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next)
        window.installEventFilter(self)

    def finish(self) -> None:
        while self._jobs:
            self._jobs.popleft()()

    def cancel(self) -> None:
        self._jobs.clear()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, lambda: self._timer.start(_BREATH_MS))  # once it is over
        return False

    def _next(self) -> None:
        if self._jobs:
            self._timer.start(0)  # first, so that a bug in one job does not strand the rest
            self._jobs.popleft()()
