"""Keeps the latest public event on the stage, or one that is still to come, or half told."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from tablehand.core.text import capitalised
from tablehand.game.base import GM, Entry
from tablehand.game.entries import HandoutShown, Noted, SessionEnded
from tablehand.game.table import Table
from tablehand.game.words import line, step_name
from tablehand.public.build import PublicMechanic, PublicPart, public_view
from tablehand.public.calls import Call
from tablehand.public.moments import is_news, moment_of, noted_moment, sets_the_scene
from tablehand.public.view import HeldUp, Moment, Plaque, PublicView, TakenBackProp

_RECENT = 24


class _Suspense(Struct):
    step: int
    entry: Entry
    after: Table
    known: list[Table]  # before that step, and then with each step that was taken alongside it
    actor: int
    told: int  # how many of its glimpses

    def glimpses(self) -> list[Moment]:
        return list(_part(self.entry.mechanic, self.after).glimpses(self.entry, self.after))


class _Staged(Struct):
    """The step whose moment is on the stage, or at rest."""

    step: int
    entry: Entry
    after: Table
    notes: list[Noted]  # the last one counts


def _part(key: str | None, table: Table) -> PublicPart:
    mechanic: PublicMechanic = table.catalogue[key or ""]
    return mechanic.public


def _clears_the_stage(entry: Entry, after: Table) -> bool:
    if entry.mechanic and not entry.secret:
        return _part(entry.mechanic, after).is_quiet(entry)
    return sets_the_scene(entry)


def _marked(plaque: Plaque, call: Call | None) -> Plaque:
    if call is None:
        return plaque
    holdings = (call.marked(h) if h.mechanic == call.mechanic else h for h in plaque.holdings)
    return replace(plaque, holdings=tuple(holdings))


class PublicFeed:
    """A secret step or housekeeping, done or undone, leaves the stage exactly as it was."""

    def __init__(self) -> None:
        self._moment: Moment | None = None
        self._staged: _Staged | None = None
        self._beat = 0
        self._sum = ""
        self._preview: Moment | None = None
        self._suspense: _Suspense | None = None
        self._calling: Moment | None = None  # the preview, if that is the calls' own
        self.held_up: HeldUp | None = None
        self.calls: Mapping[int, Call] = {}  # by seat, the latest last; replaced, never changed
        self.recent: tuple[
            Entry, ...
        ] = ()  # public steps, oldest first, but none that was withheld

    @property
    def previewing(self) -> bool:
        return self._preview is not None and not self._calling

    @property
    def telling(self) -> int | None:
        """Who took the withheld step."""
        return self._suspense.actor if self._suspense else None

    @property
    def withheld(self) -> int:
        """The number of the step whose outcome nobody may be told yet, or 0."""
        return self._suspense.step if self._suspense else 0

    def known(self, table: Table) -> Table:
        """The table as far as it has been told: without a withheld step."""
        return self._suspense.known[-1] if self._suspense else table

    def view(self, table: Table) -> PublicView:
        moment = self._moment
        moment = replace(moment, detail=self._sum) if moment and self._sum else moment
        view = public_view(self.known(table), self._preview or moment)
        if self.calls:
            view = replace(view, seats=tuple(_marked(p, self.calls.get(p.key)) for p in view.seats))
        return replace(view, held_up=self.held_up)

    def did(self, entry: Entry, after: Table, step: int = 0, actor: int = GM.id) -> None:
        if not entry.secret:
            self.recent = (*self.recent[1 - _RECENT :], entry)
            self._sift_calls(entry, after)
            if self._goes_alongside(entry, after, actor):
                return
            self.reveal(everything=True)
        if _clears_the_stage(entry, after):
            self.clear()
        elif is_news(entry):
            self._stage_step(step, entry, after)
        elif not entry.secret:
            self._follow_note(entry, undone=False)
            self._let_go(after, by_gm=actor == GM.id)

    def undid(self, entry: Entry, after: Table) -> None:
        if not entry.secret:
            self.recent = self.recent[:-1] if self.recent[-1:] == (entry,) else self.recent
            self._sift_calls(None, after)
            if self._suspense and self._suspense.known[1:]:
                self._suspense.known.pop()
                self._glimpse_again(self._suspense, after, "")
                return
            self._suspense = None
        if _clears_the_stage(entry, after):
            self.clear()
        elif is_news(entry):
            name = capitalised(step_name(after.catalogue, entry))
            self._stage(
                Moment(name, "TAKEN BACK", prop=TakenBackProp(), line=f"Taken back: {name}")
            )
        elif not entry.secret:
            self._follow_note(entry, undone=True)
            if isinstance(entry, HandoutShown):
                self.held_up = None
            self._let_go(after)

    def preview(self, moment: Moment | None) -> None:
        """Shows what is about to happen, until the next event. None takes it down."""
        if moment is None:
            if not self._calling:
                self._uncover()
        elif not self._suspense:
            self._beat += 1
            self._preview, self.held_up = self._following(replace(moment, stays=True)), None
            self._calling = None

    def call(self, seat: int, call: Call | None, table: Table) -> None:
        """Makes, changes or withdraws one. A new one takes the stage from all but a suspense."""
        new = call is not None and seat not in self.calls
        self.calls = {key: each for key, each in {**self.calls, seat: call}.items() if each}
        if new or self._calling or (call and not (self.previewing or self.held_up)):
            self._show_calls(table, covering=new)

    def recall(self, table: Table) -> None:
        """Brings the calls back to a stage that an event took from them."""
        if self.calls and not (self._preview or self.held_up):
            self._show_calls(table)

    def withhold(
        self, step: int, entry: Entry, before: Table, after: Table, actor: int = GM.id
    ) -> None:
        """In place of `did`: shows only the first of the glimpses that its mechanic gives, or the
        second to the GM, whose key both takes the step and tells the start of it.

        A public step that cannot go alongside tells the rest. Undoing this one never does.
        """
        self.reveal(everything=True)
        self._sift_calls(entry, after)
        self._suspense = _Suspense(step, entry, after, [before], actor, told=int(actor == GM.id))
        self.reveal()

    def reveal(self, everything: bool = False) -> None:
        """The next glimpse of a withheld step or, after the last one, its outcome."""
        if not (suspense := self._suspense):
            return
        if not everything and (untold := suspense.glimpses()[suspense.told :]):
            suspense.told += 1
            self._stage(replace(untold[0], stays=True))
        else:
            self._suspense = None
            self._stage_step(suspense.step, suspense.entry, suspense.after)

    def add_sum(self, text: str) -> None:
        """Puts the table's own numbers under what is on the stage."""
        self._sum = text

    def forget(self) -> None:
        """For another campaign."""
        self.clear()
        self.calls, self.recent = {}, ()

    def clear(self) -> None:
        self._moment = self._staged = self._preview = self._suspense = self.held_up = None
        self._calling = None

    def _uncover(self) -> None:
        if self._preview and self._moment:  # it comes back without being played again
            self._moment = replace(self._moment, beat=self._beat)
        self._preview = self._calling = None

    def _show_calls(self, table: Table, covering: bool = False) -> None:
        """Those of the latest call's mechanic. A call that is not new leaves a handout up."""
        key = next((call.mechanic for call in reversed([*self.calls.values()])), None)
        own = {seat: call for seat, call in self.calls.items() if call.mechanic == key}
        moment = _part(key, table).calling(table, own) if own and not self._suspense else None
        if moment is None:
            self._uncover()
        elif moment != self._calling:
            held_up = None if covering else self.held_up
            self.preview(moment)
            self._calling, self.held_up = moment, held_up

    def _sift_calls(self, did: Entry | None, after: Table) -> None:
        left = (
            (seat, _part(call.mechanic, after).after_step(seat, call, did, after))
            for seat, call in self.calls.items()
            if after.plays(call.mechanic) and (who := after.find(seat)) and who.here
        )
        self.calls = {} if isinstance(did, SessionEnded) else {s: call for s, call in left if call}

    def _goes_alongside(self, entry: Entry, after: Table, actor: int) -> bool:
        if not (suspense := self._suspense):
            return False
        key, known, told = suspense.entry.mechanic or "", suspense.known[-1], None
        # The GM ends the GM's own suspense by going on. Nobody else does, nor ends a player's.
        apart = actor != GM.id or (entry.mechanic and suspense.actor != GM.id)
        if entry.mechanic == key:
            told = _part(key, after).alongside(entry, known)
        elif apart and after.holdings[key] == suspense.after.holdings[key]:
            said = line(after.catalogue, entry, secrets=False) if entry.mechanic else ""
            told = after.having(known.holdings[key]), said
        if told:
            suspense.known.append(told[0])
            self._glimpse_again(suspense, after, told[1])
        return told is not None

    def _glimpse_again(self, suspense: _Suspense, after: Table, detail: str) -> None:
        suspense.after = after
        glimpse = suspense.glimpses()[suspense.told - 1]
        self._stage(replace(glimpse, detail=detail or glimpse.detail, stays=True))

    def _let_go(self, after: Table, by_gm: bool = True) -> None:
        """Housekeeping may have outdated what waits on the stage, so that may now come to rest."""
        if by_gm:
            self.preview(None)
        if self._calling:
            self._show_calls(after)
        if self._moment:
            self._moment = replace(self._moment, stays=False)

    def _follow_note(self, entry: Entry, undone: bool) -> None:
        staged, shown = self._staged, self._moment
        if not (isinstance(entry, Noted) and staged and shown and staged.step == entry.step):
            return
        staged.notes = staged.notes[:-1] if undone else [*staged.notes, entry]
        if staged.notes:
            moment = noted_moment(staged.entry, staged.after, staged.notes[-1])
        else:
            moment = moment_of(staged.entry, staged.after)
        self._moment, self._sum = replace(moment, beat=shown.beat), ""

    def _stage_step(self, step: int, entry: Entry, after: Table) -> None:
        self._stage(moment_of(entry, after))
        self._staged = _Staged(step, entry, after, [])

    def _stage(self, moment: Moment) -> None:
        self._beat += 1
        self._staged = None
        self._moment = self._following(moment)
        self._sum, self._preview, self._calling, self.held_up = "", None, None, None

    def _following(self, moment: Moment) -> Moment:
        """On this beat, and taking up from a prop that was left waiting on the stage."""
        earlier, prop = self._preview or self._moment, moment.prop
        if prop and earlier and earlier.stays and earlier.prop:
            prop = prop.following(earlier.prop)
        return replace(moment, prop=prop, beat=self._beat)
