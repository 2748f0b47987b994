"""Keeps the latest public event on the stage, or one that is still to come, or half told."""

from dataclasses import dataclass

from msgspec.structs import replace

from tablehand.core.text import capitalised
from tablehand.game.base import Entry
from tablehand.game.entries import HandoutShown, Noted
from tablehand.game.table import Table
from tablehand.game.words import step_name
from tablehand.public.build import PublicMechanic, PublicPart, public_view
from tablehand.public.moments import is_news, moment_of, noted_moment, sets_the_scene
from tablehand.public.view import HeldUp, Moment, PublicView, TakenBackProp


@dataclass
class _Suspense:
    step: int
    entry: Entry
    after: Table
    known: list[Table]  # before that step, and then with each step that was taken alongside it
    told: int = 0  # how many of its glimpses

    def glimpses(self) -> list[Moment]:
        return list(_part(self.entry, self.after).glimpses(self.entry, self.after))


@dataclass
class _Staged:
    """The step whose moment is on the stage, or at rest."""

    step: int
    entry: Entry
    after: Table
    notes: list[Noted]  # the last one counts


def _part(entry: Entry, table: Table) -> PublicPart:
    mechanic: PublicMechanic = table.catalogue[entry.mechanic or ""]
    return mechanic.public


def _clears_the_stage(entry: Entry, after: Table) -> bool:
    if entry.mechanic and not entry.secret:
        return _part(entry, after).is_quiet(entry)
    return sets_the_scene(entry)


class PublicFeed:
    """A secret step or housekeeping, done or undone, leaves the stage exactly as it was."""

    def __init__(self) -> None:
        self._moment: Moment | None = None
        self._staged: _Staged | None = None
        self._beat = 0
        self._sum = ""
        self._preview: Moment | None = None
        self._suspense: _Suspense | None = None
        self.held_up: HeldUp | None = None

    @property
    def previewing(self) -> bool:
        return self._preview is not None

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
        return replace(view, held_up=self.held_up)

    def did(self, entry: Entry, after: Table, step: int = 0) -> None:
        if not entry.secret:
            if self._goes_alongside(entry, after):
                return
            self.reveal(everything=True)
        if _clears_the_stage(entry, after):
            self.clear()
        elif is_news(entry):
            self._stage_step(step, entry, after)
        elif not entry.secret:
            self._follow_note(entry, undone=False)
            self._let_go()

    def undid(self, entry: Entry, after: Table) -> None:
        if not entry.secret:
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
            self._let_go()

    def preview(self, moment: Moment | None) -> None:
        """Shows what is about to happen, until the next event. None takes it down."""
        shown = self._preview
        if moment is None:
            self._preview = None
            if shown and self._moment:  # what it covered comes back without being played again
                self._moment = replace(self._moment, beat=self._beat)
        elif not self._suspense:
            self._beat += 1
            self._preview, self.held_up = self._following(replace(moment, stays=True)), None

    def withhold(self, step: int, entry: Entry, before: Table, after: Table) -> None:
        """In place of `did`: shows only the first of the glimpses that its mechanic gives.

        A public step that cannot go alongside tells the rest. Undoing this one never does.
        """
        self.reveal(everything=True)
        self._suspense = _Suspense(step, entry, after, [before])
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

    def clear(self) -> None:
        self._moment = self._staged = self._preview = self._suspense = self.held_up = None

    def _goes_alongside(self, entry: Entry, after: Table) -> bool:
        suspense = self._suspense
        if not (suspense and entry.mechanic):
            return False
        if told := _part(entry, after).alongside(entry, suspense.known[-1]):
            suspense.known.append(told[0])
            self._glimpse_again(suspense, after, told[1])
        return told is not None

    def _glimpse_again(self, suspense: _Suspense, after: Table, detail: str) -> None:
        suspense.after = after
        glimpse = suspense.glimpses()[suspense.told - 1]
        self._stage(replace(glimpse, detail=detail or glimpse.detail, stays=True))

    def _let_go(self) -> None:
        """Housekeeping may have outdated what waits on the stage, so that may now come to rest."""
        self.preview(None)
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
        self._sum, self._preview, self.held_up = "", None, None

    def _following(self, moment: Moment) -> Moment:
        """On this beat, and taking up from a prop that was left waiting on the stage."""
        earlier, prop = self._preview or self._moment, moment.prop
        if prop and earlier and earlier.stays and earlier.prop:
            prop = prop.following(earlier.prop)
        return replace(moment, prop=prop, beat=self._beat)
