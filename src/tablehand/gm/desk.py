"""What every part of the GM's window shares: the campaign, the selection and the secrets."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Concatenate, Literal, NamedTuple, ParamSpec

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QMenu

from tablehand.campaign import Campaign, Change
from tablehand.gm.kit.menus import add_item
from tablehand.gm.kit.text import key_name
from tablehand.gm.settings import Settings
from tablehand.gm.theme import theme
from tablehand.play.queue import ActionQueue, Result
from tablehand.public.stagehand import Stagehand
from tablehand.rules.base import GM
from tablehand.rules.chance import Chance, DryRun
from tablehand.rules.refusal import Refusal
from tablehand.rules.state import Outcome, Table
from tablehand.screen.look import Look
from tablehand.screen.show import Show
from tablehand.store.errors import StoreError

VEILED = f"Not done. Show secrets ({key_name('F7')}) to see why."
# A bug's own words could hold a secret.
BUG = "Something went wrong, so that did not happen. See Help, Open the error log."

P = ParamSpec("P")
Rule = Callable[Concatenate[Table, Chance, P], Outcome]


class Offer(NamedTuple):
    label: str
    key: str
    take: Callable[[], object]


class Notice(NamedTuple):
    """One line under the controls. A brief one goes by itself."""

    text: str
    look: Literal["muted", "bad", "gold"] = "muted"
    offer: Offer | None = None
    brief: bool = False


class Desk(QObject):
    # The Change that is now saved, or None when another campaign has been opened.
    changed = Signal(object)
    selection_changed = Signal()
    secrets_changed = Signal()
    concealed = Signal()
    blank_changed = Signal()
    saving_changed = Signal()
    said = Signal(object)

    def __init__(self, campaign: Campaign, settings: Settings) -> None:
        super().__init__()
        self.campaign = campaign
        self.settings = settings
        self.saver = ActionQueue(
            can_save=lambda: self.campaign.can_save(),
            call_later=lambda seconds, call: QTimer.singleShot(round(seconds * 1000), self, call),
            on_state=self.saving_changed.emit,
            on_bug=lambda bug: sys.excepthook(type(bug), bug, bug.__traceback__),
        )
        self.secrets = False
        # Why secrets cannot be shown just now, such as this window being on the table's display.
        self.secrets_barred = ""
        # The selected seat, and whoever is selected in the Fate pot: that seat, the GM or an NPC.
        self.seat_id = self.holder = self.table.seats[0].id if self.table.seats else GM.id
        self._stagehand = Stagehand()
        self.show = Show(self._stagehand.view(self.table), self)
        settings.changed.connect(self._apply_settings)
        self._apply_settings()

    @property
    def table(self) -> Table:
        return self.campaign.table

    def open(self, campaign: Campaign) -> None:
        """Goes on with another campaign. The caller closes the old one."""
        self.saver.reset()
        self.set_secrets(False)
        self.campaign = campaign
        self._stagehand.clear()
        self.seat_id = self.holder = GM.id
        self._publish(None)

    def act(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Performs a rule. A refusal shows as a notice."""
        self.submit(partial(self.campaign.perform, rule, *args, **kwargs), self._notify)

    def undo(self) -> None:
        self.submit(self.campaign.undo, self._notify)

    def redo(self) -> None:
        self.submit(self.campaign.redo, self._notify)

    def submit(self, change: Callable[[], Change], done: Callable[[Result], None]) -> None:
        """Calls done once the change is saved and shown, refused, or given up."""

        def finish(result: Result) -> None:
            try:
                if isinstance(result, Change):
                    self._publish(result)
            finally:
                done(result)

        self.saver.submit(change, finish)

    def why_not(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> str:
        """The reason to disable a control. A secret one is left for the attempt to meet."""
        refusal = self.campaign.why_not(rule, *args, **kwargs)
        return str(refusal) if refusal and (self.secrets or not refusal.secret) else ""

    def would_change(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> bool:
        """False for a legal action that leaves the table as it is, and is not worth a step."""
        try:
            return rule(self.table, DryRun(), *args, **kwargs).table != self.table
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
        if isinstance(problem, Refusal) and problem.secret and not self.secrets:
            return VEILED
        return str(problem) if isinstance(problem, Refusal | StoreError) else BUG

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Around a read of the history, which fails if the file is held or damaged meanwhile."""
        try:
            yield
        except StoreError as error:
            self.say(Notice(f"The history could not be read. {error}", "bad"))

    def say(self, notice: Notice | None) -> None:
        self.said.emit(notice)

    def select(self, holder: int) -> None:
        if holder != self.holder:
            self.holder = holder
            self.seat_id = holder if holder > 0 else self.seat_id
            self.selection_changed.emit()

    def set_secrets(self, shown: bool) -> None:
        if shown and self.secrets_barred:
            self.say(Notice(self.secrets_barred, "bad"))
        elif shown != self.secrets:
            self.secrets = shown
            self._keep_selection(0)
            if not shown:
                self.concealed.emit()
            self.secrets_changed.emit()

    def toggle_secrets(self) -> None:
        self.set_secrets(not self.secrets)

    def toggle_blank(self) -> None:
        self.show.set_blank(not self.show.blank)
        self.blank_changed.emit()

    def add_sum(self, text: str) -> None:
        """Shows the table's own numbers under the chip on the stage."""
        self._stagehand.add_sum(text)
        self.show.present(self._stagehand.view(self.table))

    def visible_npcs(self) -> list[int]:
        return [npc.id for npc in self.table.fate.npcs if self.secrets or not npc.hidden]

    def _notify(self, result: Result) -> None:
        if isinstance(result, Refusal):
            self.say(Notice(self.reason(result), "bad"))
        elif isinstance(result, StoreError):
            self.say(Notice("That could not be saved, so it did not happen.", "bad"))

    def _publish(self, change: Change | None) -> None:
        place = 0
        if change:
            ids = [seat.id for seat in change.before.seats]
            place = ids.index(self.seat_id) if self.seat_id in ids else 0
            if change.how == "undid":
                self._stagehand.undid(change.record.entry)
            else:
                self._stagehand.did(change.record.entry, self.table)
        self._keep_selection(place)
        if change is None or not change.before.seats:
            self.holder = self.seat_id
        self.show.present(self._stagehand.view(self.table))
        self.changed.emit(change)

    def _keep_selection(self, place: int) -> None:
        """When the selected one is gone, the seat now in that place takes over."""
        seats = self.table.seats
        if not self.table.find(self.seat_id):
            self.seat_id = seats[min(place, len(seats) - 1)].id if seats else GM.id
        if self.holder > 0 or self.holder not in (GM.id, *self.visible_npcs()):
            self.holder = self.seat_id

    def _apply_settings(self) -> None:
        values = self.settings.values
        theme.apply(values.light, values.text_size)
        self.show.set_look(Look(values.table_light, values.table_flat, values.table_motion))
