"""Keeps the latest public event on the stage, or one that is still to come, or half told."""

from typing import NamedTuple

from msgspec.structs import replace

from tablehand.core.text import capitalised
from tablehand.game.base import Entry
from tablehand.game.table import Table
from tablehand.game.words import step_name
from tablehand.public.build import PublicMechanic, public_view
from tablehand.public.moments import is_news, moment_of, sets_the_scene
from tablehand.public.view import HeldUp, Moment, PublicView, TakenBackProp


class _Suspense(NamedTuple):
    step: int
    entry: Entry
    before: Table
    after: Table
    glimpses: list[Moment]  # those still to be shown


class PublicFeed:
    """A secret step or housekeeping, done or undone, leaves the stage exactly as it was."""

    def __init__(self) -> None:
        self._moment: Moment | None = None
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
        return self._suspense.before if self._suspense else table

    def view(self, table: Table) -> PublicView:
        moment = self._moment
        moment = replace(moment, detail=self._sum) if moment and self._sum else moment
        view = public_view(self.known(table), self._preview or moment)
        return replace(view, held_up=self.held_up)

    def did(self, entry: Entry, after: Table) -> None:
        if not entry.secret:
            self.reveal(everything=True)
        if is_news(entry):
            self._stage(moment_of(entry, after))
        elif sets_the_scene(entry):
            self.clear()
        elif not entry.secret:
            self.preview(None)

    def undid(self, entry: Entry, after: Table) -> None:
        if not entry.secret:
            self._suspense = None
            self.preview(None)
        if is_news(entry):
            name = capitalised(step_name(after.catalogue, entry))
            self._stage(
                Moment(name, "TAKEN BACK", prop=TakenBackProp(), line=f"Taken back: {name}")
            )
        elif sets_the_scene(entry):
            self.clear()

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

        The next public step tells the rest. Undoing this one never does.
        """
        self.reveal(everything=True)
        mechanic: PublicMechanic = after.catalogue[entry.mechanic or ""]
        glimpses = list(mechanic.public.glimpses(entry, after))
        self._suspense = _Suspense(step, entry, before, after, glimpses)
        self.reveal()

    def reveal(self, everything: bool = False) -> None:
        """The next glimpse of a withheld step or, after the last one, its outcome."""
        if not (suspense := self._suspense):
            return
        if suspense.glimpses and not everything:
            self._stage(replace(suspense.glimpses.pop(0), stays=True))
        else:
            self._suspense = None
            self._stage(moment_of(suspense.entry, suspense.after))

    def add_sum(self, text: str) -> None:
        """Puts the table's own numbers under what is on the stage."""
        self._sum = text

    def clear(self) -> None:
        self._moment = self._preview = self._suspense = self.held_up = None

    def _stage(self, moment: Moment) -> None:
        self._beat += 1
        self._moment = self._following(moment)
        self._sum, self._preview, self.held_up = "", None, None

    def _following(self, moment: Moment) -> Moment:
        """On this beat, and taking up from a prop that was left waiting on the stage."""
        earlier, prop = self._preview or self._moment, moment.prop
        if prop and earlier and earlier.stays and earlier.prop:
            prop = prop.following(earlier.prop)
        return replace(moment, prop=prop, beat=self._beat)
