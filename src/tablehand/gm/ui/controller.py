"""The GM's window as a client of the open campaign."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QMenu

from tablehand.core.chance import DryRun
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM
from tablehand.game.table import P, Rule
from tablehand.gm.ui.notices import Notice, Notices
from tablehand.gm.ui.secrets import Secrets
from tablehand.play.campaign import Campaign
from tablehand.play.open_campaign import Done, OpenCampaign
from tablehand.play.queue import Result
from tablehand.store.errors import StoreError
from tablehand.widgets.menus import add_item
from tablehand.widgets.text import key_name

VEILED = f"Not done. Show secrets ({key_name('F7')}) to see why."


class Controller(QObject):
    changed = Signal(object)  # the Change that is now saved, or None for another campaign
    moved = Signal()  # the same campaign goes on in a new file
    saving_changed = Signal()

    def __init__(
        self, parent: QObject, campaign: Campaign, secrets: Secrets, notices: Notices
    ) -> None:
        super().__init__(parent)
        self._secrets, self._notices = secrets, notices
        self.open_campaign = OpenCampaign(
            campaign,
            call_later=lambda seconds, call: QTimer.singleShot(round(seconds * 1000), self, call),
            on_state=self.saving_changed.emit,
            on_bug=lambda bug: sys.excepthook(type(bug), bug, bug.__traceback__),
        )
        self.open_campaign.listeners.append(self.changed.emit)
        self.queue = self.open_campaign.queue

    @property
    def campaign(self) -> Campaign:
        return self.open_campaign.campaign

    def picture(self, picture: str) -> bytes | None:
        return self.campaign.picture(picture)

    def open(self, campaign: Campaign) -> None:
        """Goes on with another campaign. The caller closes the old one."""
        self._secrets.show(False)
        self.open_campaign.switch(campaign)

    def act(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Performs a rule. A refusal shows as a notice."""
        self.submit(self._notify, rule, *args, **kwargs)

    def submit(self, done: Done, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Calls done once the change is saved and shown, refused, or given up."""
        self.open_campaign.perform(GM.id, done, rule, *args, **kwargs)

    def undo(self) -> None:
        self.open_campaign.undo(self._notify)

    def redo(self) -> None:
        self.open_campaign.redo(self._notify)

    def why_not(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> str:
        """The reason to disable a control. A secret one is left for the attempt to meet."""
        refusal = self.campaign.why_not(rule, *args, **kwargs)
        return str(refusal) if refusal and (self._secrets.shown or not refusal.secret) else ""

    def would_change(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> bool:
        """False for a legal action that leaves the table as it is, and is not worth a step."""
        try:
            return rule(self.campaign.table, DryRun(), *args, **kwargs).table != self.campaign.table
        except Refusal:
            return True

    def offer(
        self, menu: QMenu, label: str, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Adds a menu entry that performs a rule, or says why it cannot."""
        why = self.why_not(rule, *args, **kwargs)
        add_item(menu, label, lambda: self.act(rule, *args, **kwargs), why=why)

    def reason(self, problem: Exception) -> str:
        """A refusal or a failed save, in words that the table may read."""
        from tablehand.widgets.work import BUG

        if isinstance(problem, Refusal) and problem.secret and not self._secrets.shown:
            return VEILED
        return str(problem) if isinstance(problem, Refusal | StoreError) else BUG

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Around a read of the history, which fails if the file is held or damaged meanwhile."""
        try:
            yield
        except StoreError as error:
            self._notices.say(Notice(f"The history could not be read. {error}", "bad"))

    def _notify(self, result: Result) -> None:
        if isinstance(result, Refusal):
            self._notices.say(Notice(self.reason(result), "bad"))
        elif isinstance(result, StoreError):
            self._notices.say(Notice("That could not be saved, so it did not happen.", "bad"))
