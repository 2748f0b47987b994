"""Long work, kept off the thread that paints the windows."""

import contextlib
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from tablehand.gm.kit.layouts import column
from tablehand.gm.kit.text import Label
from tablehand.store.copying import Progress
from tablehand.store.errors import StoreError

T = TypeVar("T")

# Work that ends sooner than this never flashes a window.
_PATIENCE_MS = 250


class Work(QObject):
    """Runs job in a thread, then calls done or failed back on this one."""

    progressed = Signal(int)  # in thousandths
    ended = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        job: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[StoreError], object],
    ) -> None:
        super().__init__(parent)
        self._done: Callable[[Any], object] = done
        self._failed = failed
        self.ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        # Not a daemon: quitting waits for a backup rather than cutting it off.
        self.thread_of_work = threading.Thread(target=self._run, args=(job,))

    def start(self) -> "Work":
        self.thread_of_work.start()
        return self

    def _run(self, job: Callable[[Progress], object]) -> None:
        outcome: tuple[object, Exception | None]
        try:
            outcome = job(self._progress), None
        except Exception as error:
            outcome = None, error
        self._tell(lambda: self.ended.emit(*outcome))

    def _progress(self, done: int, total: int) -> None:
        self._tell(lambda: self.progressed.emit(1000 * done // max(total, 1)))

    def _tell(self, emit: Callable[[], None]) -> None:
        # The window that asked may have closed meanwhile; the work still counts.
        with contextlib.suppress(RuntimeError):
            emit()

    def _finish(self, result: object, error: Exception | None) -> None:
        self.deleteLater()
        if error is None:
            self._done(result)
        elif isinstance(error, StoreError):
            self._failed(error)
        else:
            raise error


class _Waiting(QDialog):
    def __init__(self, parent: QWidget | None, doing: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Tablehand")
        self.bar = QProgressBar()
        self.bar.setRange(0, 1000)
        self.bar.setTextVisible(False)
        self.bar.setAccessibleName(doing)
        self.bar.setMinimumWidth(320)
        layout = column(Label(doing, "strong"), self.bar, gap=12)
        layout.setContentsMargins(24, 20, 24, 24)
        self.setLayout(layout)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.show)
        self._timer.start(_PATIENCE_MS)

    def end(self) -> None:
        self._timer.stop()
        self.hide()


def run_with_progress(
    parent: QWidget | None,
    doing: str,
    job: Callable[[Progress], T],
    done: Callable[[T], object],
    failed: Callable[[StoreError], object],
) -> Work:
    """For work that the GM is waiting for. Play can go on behind the progress bar."""
    waiting = _Waiting(parent, doing)

    def ending(then: Callable[[Any], object]) -> Callable[[Any], None]:
        def call(value: object) -> None:
            waiting.end()
            waiting.deleteLater()
            then(value)

        return call

    work = Work(waiting, job, ending(done), ending(failed))
    work.progressed.connect(waiting.bar.setValue)
    work.ended.connect(waiting.end)  # also after a bug, which calls neither
    return work.start()
