"""The campaign that is being played: the one way in, for the GM's window or any other client."""

from collections import deque
from collections.abc import Callable
from functools import partial

from tablehand.game.table import P, Rule
from tablehand.play.campaign import Campaign, Change
from tablehand.play.queue import ActionQueue, CallLater, Result

Listener = Callable[[Change | None], object]  # None when another campaign has been opened
Done = Callable[[Result], None]


class OpenCampaign:
    """Actions run in order. Listeners hear of a change once it is saved, before its `done`.

    Every call is made on one thread. A client on another hands its calls over.
    """

    def __init__(
        self,
        campaign: Campaign,
        call_later: CallLater,
        on_state: Callable[[], object],
        on_bug: Callable[[Exception], object],
    ) -> None:
        self.campaign = campaign
        self.listeners: list[Listener] = []
        self.queue = ActionQueue(lambda: self.campaign.can_save(), call_later, on_state, on_bug)
        self._on_bug = on_bug
        self._untold: deque[Callable[[], object]] = deque()

    def perform(
        self, actor: int, done: Done, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        self._submit(partial(self.campaign.perform_as, actor, rule, *args, **kwargs), done)

    def undo(self, done: Done) -> None:
        self._submit(self.campaign.undo, done)

    def redo(self, done: Done) -> None:
        self._submit(self.campaign.redo, done)

    def switch(self, campaign: Campaign) -> None:
        """Goes on with another campaign. The caller closes the old one."""
        self.queue.reset()
        self.campaign = campaign
        self._publish(None)

    def _submit(self, change: Callable[[], Change], done: Done) -> None:
        def finish(result: Result) -> None:
            if isinstance(result, Change):
                self._publish(result)
            done(result)

        self.queue.submit(change, finish)

    def _publish(self, change: Change | None) -> None:
        # A listener may act in its turn. The others must still hear of the older change first.
        self._untold.extend(partial(listener, change) for listener in self.listeners)
        while self._untold:
            try:
                self._untold.popleft()()
            except Exception as bug:  # one client's fault must not keep the news from the others
                self._on_bug(bug)
