"""Hands the table screen each new public view."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from tablehand.art.pictures import Pictures
from tablehand.core.chance import Chance
from tablehand.game.base import GM, Entry
from tablehand.game.table import Outcome, P, Rule, Table
from tablehand.gm.ui.controller import Controller
from tablehand.gm.ui.settings import Settings
from tablehand.play.campaign import Change
from tablehand.public.calls import Call
from tablehand.public.feed import PublicFeed
from tablehand.public.view import HeldUp, Moment, PublicView
from tablehand.screen.paint.look import Look

if TYPE_CHECKING:
    from tablehand.screen.playback import Playback

_RECALL_AFTER_MS = 6000


class _PutUp(NamedTuple):
    """By the GM. A player's step takes none of it down for good."""

    held_up: HeldUp | None = None
    reminder: str = ""
    preview: bool = False


_NOTHING = _PutUp()


class Presenter(QObject):
    changed = Signal()  # the view, the calls or the blanking may differ
    blank_changed = Signal()
    reminder_changed = Signal()
    revealed = Signal()  # more of a withheld step has been told, with no change to the campaign
    preview_wanted = Signal()  # again, and up to date, after it made way for a player

    def __init__(
        self, parent: QObject, play: Controller, settings: Settings, pictures: Pictures
    ) -> None:
        super().__init__(parent)
        self._play, self._settings, self._feed = play, settings, PublicFeed()
        self._to_withhold: Entry | None = None
        self._aside = _NOTHING  # until the stage is recalled
        self._pictures, self._at_launch = pictures, play.campaign.table
        self._playback: Playback | None = None
        self.recall_timer = QTimer(self, interval=_RECALL_AFTER_MS)
        self.recall_timer.timeout.connect(self._recall)
        play.changed.connect(self._follow)
        settings.changed.connect(self._apply_settings)
        self._timer = 0

    @property
    def playback(self) -> Playback:
        """Built on first use, so that a launch need not wait for the table screen's code."""
        if self._playback is None:
            from tablehand.screen.playback import Playback

            # From the table at launch, so that a step taken since then is played like any other.
            view = PublicFeed().view(self._at_launch)
            self._playback = Playback(self._at_launch.catalogue, view, self, self._pictures)
            self._playback.reminder_changed.connect(self.reminder_changed)
            self._apply_settings()
            self._playback.present(self._feed.view(self._play.campaign.table))
        return self._playback

    @property
    def blank(self) -> bool:
        return self._playback is not None and self._playback.blank

    @property
    def reminder(self) -> str:
        return self._playback.reminder if self._playback else ""

    @property
    def held_up(self) -> HeldUp | None:
        return self._feed.held_up

    @property
    def view(self) -> PublicView:
        return self.playback.view

    @property
    def calls(self) -> Mapping[int, Call]:
        """By seat, the latest last."""
        return self._feed.calls

    @property
    def recent(self) -> tuple[Entry, ...]:
        """The latest public steps, oldest first."""
        return self._feed.recent

    @property
    def telling(self) -> int | None:
        """Who took the withheld step: a seat, or the GM."""
        return self._feed.telling

    @property
    def previewing(self) -> bool:
        """Also while the preview has made way for a player."""
        return self._feed.previewing or self._aside.preview

    @property
    def withheld(self) -> int:
        """The number of the step whose outcome no window may give away yet, or 0."""
        return self._feed.withheld

    @property
    def known(self) -> Table:
        """The table without a withheld step."""
        return self._feed.known(self._play.campaign.table)

    def preview(self, moment: Moment | None) -> None:
        """Shows what is about to happen, until the next event. None takes it down."""
        was = self._feed.previewing
        self._aside = _PutUp(preview=moment is not None and self._player_is_telling)
        self._feed.preview(moment)
        if was:
            self._feed.recall(self.known)
        self._present()

    def call(self, seat: int, call: Call | None) -> None:
        """Makes a seat's call, or changes it. None withdraws it."""
        if call and seat not in self.calls:
            self._aside = _NOTHING
        self._feed.call(seat, call, self.known)
        self._present()

    def act_in_suspense(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Performs and saves a rule whole, and withholds its outcome until `reveal` gets there."""
        self._play.act(self.suspenseful(rule), *args, **kwargs)

    def suspenseful(self, rule: Rule[P]) -> Rule[P]:
        """The same rule, whose outcome is withheld whoever performs it."""

        def marked(table: Table, chance: Chance, /, *args: P.args, **kwargs: P.kwargs) -> Outcome:
            # By its entry, since the action may wait behind others, or be refused.
            outcome = rule(table, chance, *args, **kwargs)
            self._to_withhold = outcome.entry
            return outcome

        return marked

    def reveal(self, everything: bool = False) -> None:
        if self.withheld:
            if self._player_is_telling:
                self._set_aside(self._put_up)
            self._feed.reveal(everything)
            self._present()
            self.revealed.emit()

    def toggle_blank(self) -> None:
        self.playback.set_blank(not self.playback.blank)
        self.blank_changed.emit()
        self.changed.emit()

    def add_sum(self, text: str) -> None:
        """Shows the table's own numbers under what is on the stage."""
        self._feed.add_sum(text)
        self._present()

    def hold_up(self, thing: HeldUp | None) -> None:
        if thing:
            self._feed.preview(None)
            self.playback.set_reminder("")
        self._feed.held_up, self._aside = thing, _NOTHING
        self._present()

    @property
    def _player_is_telling(self) -> bool:
        return self.telling not in (None, GM.id)

    @property
    def _put_up(self) -> _PutUp:
        return _PutUp(self.held_up, self.reminder, self._feed.previewing)

    def _set_aside(self, shown: _PutUp) -> None:
        if shown != _NOTHING:
            self._aside = shown

    def _put_back(self, shown: _PutUp) -> None:
        self._feed.held_up = shown.held_up or self.held_up
        self._present()
        if shown.reminder:  # afterwards, since a new event takes it down
            self.playback.set_reminder(shown.reminder)

    def _present(self) -> None:
        if self._playback or self.calls or self._aside != _NOTHING:
            self._show(self._feed.view(self._play.campaign.table))
        self.changed.emit()

    def _show(self, view: PublicView) -> None:
        if not self.calls and self._aside == _NOTHING:
            self.recall_timer.stop()
        elif not self._playback or view != self.view:  # or its timing would tell of a hidden step
            self.recall_timer.start()
        self.playback.present(view)

    def _recall(self) -> None:
        if self.playback.reminder or self.withheld:
            return
        aside, self._aside = self._aside, _NOTHING
        if aside.preview:
            self.preview_wanted.emit()
        if not aside.held_up:
            self._feed.recall(self.known)
        self._put_back(aside)

    def _follow(self, change: Change | None) -> None:
        table, shown = self._play.campaign.table, self._put_up
        if change is None:
            self._feed.forget()
        elif change.how == "did" and change.record.entry is self._to_withhold:
            record = change.record
            self._feed.withhold(record.number, record.entry, change.before, table, record.actor)
        elif change.how == "undid":
            self._feed.undid(change.record.entry, table)
        else:
            self._feed.did(change.record.entry, table, change.record.number, change.record.actor)
        if change is None or change.by_gm:
            if not (change and change.record.entry.secret):
                self._aside = _NOTHING
            self._present()
        elif change.record.number == self.withheld:  # the table must see the cards turned
            self._set_aside(shown)
            self._present()
        else:
            if shown.preview and not self._feed.previewing:
                self._set_aside(_PutUp(preview=True))
            self._put_back(shown)

    def _apply_settings(self) -> None:
        if self._playback is None:
            return
        values = self._settings.values
        self.playback.set_look(
            Look(values.table_light, values.table_flat, values.table_motion, values.table_margin)
        )
        if values.turn_timer != self._timer:
            self._timer = values.turn_timer
            self.playback.set_countdown(self._timer)
