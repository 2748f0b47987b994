"""Long work, kept off the thread that paints the windows."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QProgressBar, QProgressDialog, QWidget
from shiboken6 import isValid

from tablehand.core.slices import Job, Progress, Slices, whole
from tablehand.core.stderr import complain
from tablehand.store.errors import StoreError
from tablehand.widgets.text import Label

T = TypeVar("T")

# A bug's own words could hold a secret.
BUG = "Something went wrong, so that did not happen. See Help, Open the error log."
# Work that ends sooner than this never flashes a window.
_PATIENCE_MS = 250
_SLICE = 0.008  # seconds of work on the window's thread, between turns of the event loop
# A key press asks for Python's lock dozens of times, and by default waits 5 ms for each.
_SWITCH = 0.0005


class Work(QObject):
    """Runs a job in a thread, or slices between events. Then calls done or failed, on this thread.

    It outlives its owner. Once that has gone, a failure is told in a message of its own.
    Quitting finishes it first: a job without a word to anyone, slices with their done or failed.
    """

    progressed = Signal(int)  # in thousandths
    _returned = Signal()
    finishing = Signal()  # on this thread, just before done or failed

    def __init__(
        self,
        owner: QObject | None,
        doing: str,
        job: Callable[[Progress], T] | Slices[T],
        done: Callable[[T], object],
        failed: Callable[[StoreError], object],
    ) -> None:
        super().__init__(QCoreApplication.instance())
        self._owner, self.doing = owner, doing
        self._window = owner if isinstance(owner, QWidget) else None
        while self._window and self._window.parentWidget():
            self._window = self._window.parentWidget()
        self._done: Callable[[Any], object] = done
        self._failed = failed
        self._slices: Slices[Any] | None = whole(job) if callable(job) else job
        self._answer: tuple[object, Exception | None] = None, None
        self._thread: threading.Thread | None = None
        self._returned.connect(self._go_on, Qt.ConnectionType.QueuedConnection)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        if not callable(job) and (app := QCoreApplication.instance()):
            app.aboutToQuit.connect(self.finish)

    def start(self) -> "Work":
        sys.setswitchinterval(_SWITCH)
        self._go_on()
        return self

    @property
    def is_running(self) -> bool:
        """Whether its thread is."""
        return self._thread is not None and self._thread.is_alive()

    def wait(self) -> None:
        """Blocks until its thread has ended."""
        if self._thread:
            self._thread.join()

    def finish(self) -> None:
        """Blocks until done or failed has been called."""
        while self._slices:
            self._go_on()

    def _go_on(self) -> None:
        self.wait()
        if not self._slices:
            return
        (answer, error), self._answer = self._answer, (None, None)
        until = time.monotonic() + _SLICE
        try:
            job = self._slices.throw(error) if error else self._slices.send(answer)
            while not job and time.monotonic() < until:
                job = next(self._slices)
        except StopIteration as end:
            answer, error = end.value, None
        except Exception as failure:
            answer, error = None, failure
        else:
            if job:
                # Not a daemon: quitting waits for a backup rather than cutting it off.
                self._thread = threading.Thread(target=self._run, args=(job,))
                self._thread.start()
            else:
                self._timer.start()
            return
        self._finish(answer, error)

    def _run(self, job: Job) -> None:
        try:
            self._answer = job(self._progress), None
        except Exception as error:
            self._answer = None, error
        self._tell(lambda: self._returned.emit())

    def _progress(self, done: int, total: int) -> None:
        self._tell(lambda: self.progressed.emit(1000 * done // max(total, 1)))

    def _tell(self, emit: Callable[[], None]) -> None:
        # The app may have quit meanwhile; the work still counts.
        with contextlib.suppress(RuntimeError):
            emit()

    def _finish(self, result: object, error: Exception | None) -> None:
        self._slices = None
        self.deleteLater()
        self.finishing.emit()
        owner = self._owner
        exists = owner is None or isValid(owner)
        if error is None:
            if exists:
                self._done(result)
            return
        failure = error if isinstance(error, StoreError) else StoreError(BUG)
        if exists and not (isinstance(owner, QWidget) and owner.window().isHidden()):
            self._failed(failure)
        else:
            self._tell_without_owner(failure)
        if failure is not error:
            raise error

    def _tell_without_owner(self, failure: StoreError) -> None:
        complain(f"{self.doing} {failure}")
        if self._window and isValid(self._window) and self._window.isVisible():
            from tablehand.widgets.dialog import Dialog  # the backup at launch needs none

            message = Dialog(self._window, "That could not be finished")
            message.body.addWidget(Label(self.doing, "muted", wrap=True))
            message.body.addWidget(Label(str(failure), wrap=True))
            message.open()


def run_with_progress(
    parent: QWidget | None,
    doing: str,
    job: Callable[[Progress], T] | Slices[T],
    done: Callable[[T], object],
    failed: Callable[[StoreError], object],
) -> Work:
    """For work that the GM is waiting for. The keyboard stays with the game meanwhile."""
    work = Work(parent, doing, job, done, failed)
    show_progress(parent, work)
    return work.start()


def show_progress(parent: QWidget | None, work: Work) -> None:
    dialog = _progress_dialog(parent, work.doing)
    work.progressed.connect(dialog.setValue)
    work.finishing.connect(dialog.cancel)
    work.finishing.connect(dialog.deleteLater)


def wait_with_progress(doing: str, job: Callable[[Progress], object]) -> None:
    """For work that nothing may overtake, perhaps before any window is open. It takes no input."""
    dialog = _progress_dialog(QApplication.activeWindow(), doing)
    dialog.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    loop, failures = QEventLoop(), list[StoreError]()
    work = Work(None, doing, job, lambda _: None, failures.append)
    work.progressed.connect(dialog.setValue)
    work.finishing.connect(loop.quit)
    work.start()
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    dialog.cancel()
    dialog.deleteLater()
    if failures:
        raise failures[0]


def _progress_dialog(parent: QWidget | None, doing: str) -> QProgressDialog:
    dialog = QProgressDialog(parent)
    dialog.setWindowTitle("Tablehand")
    dialog.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
    dialog.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
    dialog.setCancelButton(None)
    dialog.setLabel(Label(doing, "strong"))
    bar = QProgressBar(textVisible=False, maximum=1000)
    bar.setAccessibleName(doing)
    dialog.setBar(bar)
    dialog.setAutoReset(False)
    dialog.setMinimumWidth(360)
    dialog.setMinimumDuration(_PATIENCE_MS)
    dialog.setValue(0)

    return dialog
