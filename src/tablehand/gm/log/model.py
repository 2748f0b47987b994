"""The log: a line for each step that passes the filter."""

import unicodedata
from typing import NamedTuple

from tablehand.gm.desk import Desk
from tablehand.gm.kit.marks import Mark
from tablehand.gm.log.history import HistoryModel, when
from tablehand.gm.rows import Cell, Column, Row
from tablehand.narration.lines import line
from tablehand.rules.base import Mechanic
from tablehand.rules.log import mechanics, parties
from tablehand.store.record import Record

# The rest of a longer line is in its tooltip.
_LONGEST = 240


class Filter(NamedTuple):
    seat: int | None = None
    mechanic: Mechanic | None = None
    session: int | None = None
    words: str = ""


class LogModel(HistoryModel):
    columns = (Column("When", 56), Column("What"))

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.filter = Filter()
        self.restart()

    def set_filter(self, wanted: Filter) -> None:
        if wanted != self.filter:
            self.filter = wanted
            self.restart()

    def steps(self) -> range:
        session = self.filter.session
        return super().steps() if session is None else self.desk.campaign.session_span(session)

    def rows_of(self, record: Record) -> list[Row]:
        seat, mechanic, session, words = self.filter
        entry = record.entry
        if (
            session not in (None, record.session)
            or (mechanic and mechanic not in mechanics(entry))
            or (seat is not None and all(party.id != seat for party in parties(entry)))
        ):
            return []
        text = line(entry, self.desk.secrets)
        if words and not all(word in _plain(text) for word in _plain(words).split()):
            return []
        text = f"Secret: {text}" if entry.secret else text
        shown = text if len(text) <= _LONGEST else text[:_LONGEST] + "…"
        words_cell = Cell(text, (Mark("passage", shown, "gold" if entry.secret else ""),))
        return [Row(record.number, (when(record), words_cell))]


def _plain(text: str) -> str:
    """Without case or accents, so that "jose" finds José."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return (
        letters
        if letters.isascii()
        else "".join(c for c in letters if not unicodedata.combining(c))
    )
