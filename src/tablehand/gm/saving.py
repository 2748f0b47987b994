"""Runs changes to the campaign in order, and retries those that cannot be saved at once."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from tablehand.campaign import Change
from tablehand.rules.refusal import Refusal
from tablehand.store.errors import StoreError

RETRY_MS = 100
RETRIES = 15
PROBE_MS = 2000

Result = Change | Refusal | StoreError


class _Job(NamedTuple):
    run: Callable[[], Change]
    done: Callable[[Result], None]


class Saver(QObject):
    """An antivirus or a sync tool may hold the file for a moment, so waiting is by timer."""

    state_changed = Signal()

    def __init__(self, can_save: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self.trouble = ""  # why saving fails, until it works again
        self._can_save = can_save
        self._jobs: deque[_Job] = deque()
        self._tries = 0
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._wake)

    @property
    def waiting(self) -> bool:
        return self._tries > 0

    def submit(self, run: Callable[[], Change], done: Callable[[Result], None]) -> None:
        self._jobs.append(_Job(run, done))
        if not self.waiting:
            self._work()

    def reset(self) -> None:
        """For another campaign, to which nothing that is waiting applies."""
        self._jobs.clear()
        self._timer.stop()
        self._settle("")

    def _wake(self) -> None:
        if self._jobs:
            self._work()
        elif self.trouble and self._can_save():
            self._settle("")
        elif self.trouble:
            self._timer.start(PROBE_MS)

    def _work(self) -> None:
        while self._jobs:
            job = self._jobs.popleft()
            result: Result
            try:
                result = job.run()
                self._settle("")
            except Refusal as refusal:
                result = refusal
                self._settle(self.trouble)
            except StoreError as error:
                self._jobs.appendleft(job)
                self._failed(error)
                return
            except Exception:
                self._settle(self.trouble)  # a bug must not leave later actions waiting
                raise
            job.done(result)

    def _failed(self, error: StoreError) -> None:
        self._tries += 1
        if self._tries <= RETRIES:
            self._timer.start(RETRY_MS)
            self.state_changed.emit()
            return
        # Later actions were chosen on top of this one, so none of them may be applied.
        jobs, self._jobs = self._jobs, deque()
        self._settle(str(error))
        for job in jobs:
            job.done(error)

    def _settle(self, trouble: str) -> None:
        if trouble:
            self._timer.start(PROBE_MS)
        if (trouble, 0) != (self.trouble, self._tries):
            self.trouble, self._tries = trouble, 0
            self.state_changed.emit()
