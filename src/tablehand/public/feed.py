"""Keeps the latest public event on the stage."""

from msgspec.structs import replace

from tablehand.core.text import capitalised
from tablehand.game.base import Entry
from tablehand.game.table import Table
from tablehand.game.words import step_name
from tablehand.public.build import public_view
from tablehand.public.moments import is_news, moment_of, sets_the_scene
from tablehand.public.view import HeldUp, Moment, PublicView, TakenBackProp


class PublicFeed:
    """A secret step or housekeeping, done or undone, leaves the stage exactly as it was."""

    def __init__(self) -> None:
        self._moment: Moment | None = None
        self._beat = 0
        self._sum = ""
        self.held_up: HeldUp | None = None

    def view(self, table: Table) -> PublicView:
        moment = self._moment
        moment = replace(moment, detail=self._sum) if moment and self._sum else moment
        return replace(public_view(table, moment), held_up=self.held_up)

    def did(self, entry: Entry, after: Table) -> None:
        if is_news(entry):
            self._stage(moment_of(entry, after))
        elif sets_the_scene(entry):
            self.clear()

    def undid(self, entry: Entry, after: Table) -> None:
        if is_news(entry):
            name = capitalised(step_name(after.catalogue, entry))
            self._stage(Moment(name, "TAKEN BACK", prop=TakenBackProp()))
        elif sets_the_scene(entry):
            self.clear()

    def add_sum(self, text: str) -> None:
        """Puts the table's own numbers under what is on the stage."""
        self._sum = text

    def clear(self) -> None:
        self._moment = self.held_up = None

    def _stage(self, moment: Moment) -> None:
        self._beat += 1
        self._sum, self.held_up = "", None
        self._moment = replace(moment, beat=self._beat)
