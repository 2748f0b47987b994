"""Long work, kept off the thread that paints the windows."""

import contextlib
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QProgressBar, QProgressDialog, QWidget
from shiboken6 import isValid

from tablehand.core.stderr import complain
from tablehand.store.copying import Progress
from tablehand.store.errors import StoreError
from tablehand.widgets.dialog import Dialog
from tablehand.widgets.text import Label

T = TypeVar("T")

# A bug's own words could hold a secret.
BUG = "Something went wrong, so that did not happen. See Help, Open the error log."
# Work that ends sooner than this never flashes a window.
_PATIENCE_MS = 250


class Work(QObject):
    """Runs job in a thread, then calls done or failed back on this one.

    It outlives its owner. Once that has gone, a failure is told in a message of its own.
    """

    progressed = Signal(int)  # in thousandths
    ended = Signal(object, object)
    finishing = Signal()  # on this thread, just before done or failed

    def __init__(
        self,
        owner: QObject | None,
        doing: str,
        job: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[StoreError], object],
    ) -> None:
        super().__init__(QCoreApplication.instance())
        self._owner, self._doing = owner, doing
        self._window = owner if isinstance(owner, QWidget) else None
        while self._window and self._window.parentWidget():
            self._window = self._window.parentWidget()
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
        # The app may have quit meanwhile; the work still counts.
        with contextlib.suppress(RuntimeError):
            emit()

    def _finish(self, result: object, error: Exception | None) -> None:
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
        complain(f"{self._doing} {failure}")
        if self._window and isValid(self._window) and self._window.isVisible():
            message = Dialog(self._window, "That could not be finished")
            message.body.addWidget(Label(self._doing, "muted", wrap=True))
            message.body.addWidget(Label(str(failure), wrap=True))
            message.open()


def run_with_progress(
    parent: QWidget | None,
    doing: str,
    job: Callable[[Progress], T],
    done: Callable[[T], object],
    failed: Callable[[StoreError], object],
) -> Work:
    """For work that the GM is waiting for. The keyboard stays with the game meanwhile."""
    dialog = _progress_dialog(parent, doing)
    work = Work(parent, doing, job, done, failed)
    work.progressed.connect(dialog.setValue)
    work.finishing.connect(dialog.cancel)
    work.finishing.connect(dialog.deleteLater)
    return work.start()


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
