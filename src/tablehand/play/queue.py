"""Runs changes to the campaign in order, and retries those that cannot be saved at once."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tablehand.core.refusal import Refusal
from tablehand.play.campaign import Change
from tablehand.store.errors import StoreError

RETRY_SECONDS = 0.1
RETRIES = 120  # rides out a lock of ten seconds, with some to spare
CHECK_SECONDS = 2.0
_UNNOTICED = 3  # tries; a shorter wait is not worth a warning

# An exception that is neither a Refusal nor a StoreError is a bug.
Result = Change | Exception
CallLater = Callable[[float, Callable[[], None]], object]


class _Job(NamedTuple):
    run: Callable[[], Change]
    done: Callable[[Result], None]


class ActionQueue:
    """Never blocks, and calls each action's `done` exactly once, whatever goes wrong."""

    def __init__(
        self,
        can_save: Callable[[], bool],
        call_later: CallLater,
        on_state: Callable[[], object],
        on_bug: Callable[[Exception], object],
    ) -> None:
        self.delay = ""  # why actions have been waiting for a noticeable time
        self.trouble = ""  # why saving fails, until it works again
        self.turned_away = 0  # actions refused since `pause`
        # Called before each action and each check, to see to the file. It may raise StoreError.
        self.guard: Callable[[], object] = lambda: None
        self.held = ""  # why actions wait their turn, until `release`
        self._when_free: list[Callable[[], object]] = []
        self._can_save, self._call_later = can_save, call_later
        self._on_state, self._on_bug = on_state, on_bug
        self._jobs: deque[_Job] = deque()
        self._paused = ""
        self._tries = self._alarm = 0
        self._told = 0, "", ""

    @property
    def waiting(self) -> int:
        """How many actions are held up, by `hold` or by a save that failed."""
        return len(self._jobs) if self._tries or self.held else 0

    def submit(self, run: Callable[[], Change], done: Callable[[Result], None]) -> None:
        job = _Job(run, done)
        if self._paused:
            self.turned_away += 1
            self._finish(job, Refusal(self._paused))
            return
        self._jobs.append(job)
        if self.held:
            self._wait_for_release()
        elif self._tries:
            self._tell()
        else:
            self._work()

    def check(self) -> None:
        """Tries what is waiting at once, or else sees whether the file is still in order."""
        if self.held:
            return
        if self._jobs:
            self._work()
            return
        try:
            self.guard()
            if self.trouble and not self.held and self._can_save():
                self.trouble = ""
        except StoreError as error:
            self.trouble = str(error)
        finally:
            self._set_alarm()
        self._tell()

    def hold(self, reason: str) -> None:
        """Nothing touches the file until `release`. The guard may ask for this."""
        self.held = reason

    def release(self) -> None:
        self.held = ""
        self.check()
        waiting, self._when_free = self._when_free, []
        for then in waiting:
            self.when_free(then)

    def when_free(self, then: Callable[[], object]) -> None:
        if self.held:
            self._when_free.append(then)
        else:
            then()

    def pause(self, reason: str) -> None:
        """Refuses every action with this reason, until `reset`."""
        self._paused = reason

    def reset(self) -> None:
        """For another campaign, to which nothing that is waiting applies."""
        self._paused, self.turned_away = "", 0
        self._drop_all(Refusal("The campaign was closed before that could be saved."), "")

    def _work(self) -> None:
        while self._jobs:
            job = self._jobs.popleft()
            result: Result
            try:
                self.guard()
                if self.held:
                    self._jobs.appendleft(job)
                    self._wait_for_release()
                    return
                result = job.run()
                self.trouble = ""
            except StoreError as error:
                self._jobs.appendleft(job)
                self._failed(error)
                return
            except Exception as problem:
                result = problem
            self._tries, self.delay = 0, ""
            self._set_alarm()
            self._finish(job, result)
            self._tell()
            if self._tries or self.held:  # `done` submitted an action, which now waits
                return

    def _wait_for_release(self) -> None:
        self.delay = self.delay or self.held
        self._tell()

    def _failed(self, error: StoreError) -> None:
        self._tries += 1
        if self._tries > RETRIES:
            # Later actions were chosen on top of this one, so none of them may be applied.
            self._drop_all(error, str(error))
            return
        self.delay = str(error) if self._tries > _UNNOTICED else ""
        self._set_alarm()
        self._tell()

    def _drop_all(self, cause: Exception, trouble: str) -> None:
        jobs, self._jobs = self._jobs, deque()
        self._tries, self.delay, self.trouble = 0, "", trouble
        self._set_alarm()
        self._tell()
        for job in jobs:
            self._finish(job, cause)

    def _finish(self, job: _Job, result: Result) -> None:
        if not isinstance(result, Change | Refusal | StoreError):
            self._on_bug(result)
        self._safely(partial(job.done, result))

    def _tell(self) -> None:
        state = self.waiting, self.delay, self.trouble
        if state != self._told:
            self._told = state
            self._safely(self._on_state)

    def _safely(self, listener: Callable[[], object]) -> None:
        try:
            listener()
        except Exception as bug:
            self._on_bug(bug)

    def _set_alarm(self) -> None:
        """A call that was asked for cannot be taken back, so only the latest one counts."""
        self._alarm += 1
        if self._tries or self.trouble:
            seconds = RETRY_SECONDS if self._tries else CHECK_SECONDS
            self._call_later(seconds, partial(self._wake, self._alarm))

    def _wake(self, alarm: int) -> None:
        if alarm == self._alarm:
            self.check()
