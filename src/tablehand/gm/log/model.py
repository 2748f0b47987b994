"""The log: a line for each step that passes the filter."""

import unicodedata
from typing import NamedTuple

from tablehand.art.icons import Mark
from tablehand.game.corrections import fixable
from tablehand.game.entries import Corrected
from tablehand.game.log import mechanics_in, people
from tablehand.game.words import line
from tablehand.gm.log.history import HistoryModel, when
from tablehand.gm.tabs.rows import Cell, Column, Row
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.store.record import Record

# The rest of a longer line is in its tooltip.
_LONGEST = 240


class Filter(NamedTuple):
    seat: int | None = None
    mechanic: str | None = None
    session: int | None = None
    words: str = ""


class LogModel(HistoryModel):
    columns = (Column("When", 56), Column("What"))

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.filter = Filter()
        ui.play.changed.connect(self._mark_fixed)
        self.restart()

    def set_filter(self, wanted: Filter) -> None:
        if wanted != self.filter:
            self.filter = wanted
            self.restart()

    def steps(self) -> range:
        session = self.filter.session
        return super().steps() if session is None else self.ui.campaign.session_span(session)

    def rows_of(self, record: Record) -> list[Row]:
        seat, mechanic, session, words = self.filter
        entry, catalogue = record.entry, self.ui.table.catalogue
        if (
            session not in (None, record.session)
            or (mechanic and mechanic not in mechanics_in(catalogue, entry))
            or (seat is not None and all(person.id != seat for person in people(entry)))
        ):
            return []
        text = line(catalogue, entry, self.ui.secrets.shown)
        if words and not _holds_all(_plain(text), _plain(words).split()):
            return []
        text = f"Secret: {text}" if entry.secret else text
        fixed = bool(fixable(catalogue, entry)) and self._is_fixed(record.number)
        text = f"{text} (put right later)" if fixed else text
        shown = text if len(text) <= _LONGEST else text[:_LONGEST] + "…"
        words_cell = Cell(text, (Mark("passage", shown, "gold" if entry.secret else ""),))
        return [Row(record.number, (when(record), words_cell), fixed)]

    def _is_fixed(self, step: int) -> bool:
        return step < self.ui.campaign.head and self.ui.campaign.is_fixed(step)

    def _mark_fixed(self, change: Change | None) -> None:
        entry = change.record.entry if change else None
        step = entry.fixes if isinstance(entry, Corrected) else None
        if step and (place := self.place_of(step)) is not None:
            with self.ui.play.reading():
                (self.rows[place],) = self.rows_of(self.record(place))
                self.dataChanged.emit(self.index(place, 0), self.index(place, 1))


def _holds_all(text: str, words: list[str]) -> bool:
    return all(word in text for word in words)


def _plain(text: str) -> str:
    """Without case or accents, so that "jose" finds José."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return (
        letters
        if letters.isascii()
        else "".join(c for c in letters if not unicodedata.combining(c))
    )
