"""The log: a line for each step that passes the filter."""

import unicodedata
from typing import NamedTuple

from tablehand.art.icons import Mark
from tablehand.game.base import GM
from tablehand.game.entries import Noted
from tablehand.game.log import mechanics_in, people
from tablehand.game.words import noted_line
from tablehand.gm.log.history import HistoryModel, when
from tablehand.gm.tabs.rows import Cell, Column, Row
from tablehand.gm.ui.ui import Ui
from tablehand.store.record import Record

# The rest of a longer line is in its tooltip.
_LONGEST = 240


class Filter(NamedTuple):
    seat: int | None = None
    mechanic: str | None = None
    session: int | None = None
    words: str = ""
    whole: bool = False  # also the lines that a ledger beside it has


class LogModel(HistoryModel):
    columns = (Column("When", 56), Column("What"))

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.filter = Filter()
        self.ledger: HistoryModel | None = None  # a list beside it, which it does not repeat
        self.restart()

    def set_filter(self, wanted: Filter) -> None:
        if wanted != self.filter:
            self.filter = wanted
            self.restart()

    def leave_to(self, ledger: HistoryModel | None) -> None:
        if ledger is not self.ledger:
            self.ledger = ledger
            self.restart()

    @property
    def is_brief(self) -> bool:
        """A search or a filter looks at every line."""
        return self.ledger is not None and self.filter == Filter()

    def steps(self) -> range:
        session = self.filter.session
        return super().steps() if session is None else self.ui.campaign.session_span(session)

    def rows_of(self, record: Record) -> list[Row]:
        seat, mechanic, session, words, _ = self.filter
        entry, catalogue = record.entry, self.ui.table.catalogue
        if (
            isinstance(entry, Noted)  # it shows on the line that it is about
            or (entry.routine and not getattr(entry, "effects", ()))
            or (self.ledger and self.is_brief and self.ledger.tells(record))
            or session not in (None, record.session)
            or (mechanic and mechanic not in mechanics_in(catalogue, entry))
            or (seat is not None and all(person.id != seat for person in people(entry)))
        ):
            return []
        text = noted_line(
            catalogue, entry, self.ui.campaign.noted(record.number), self.ui.secrets.shown
        )
        if words and not _holds_all(_plain(text), _plain(words).split()):
            return []
        text = f"Secret: {text}" if entry.secret else text
        fixed = self.fix_of(record) is not None
        text = f"{text} (put right later)" if fixed else text
        shown = text if len(text) <= _LONGEST else text[:_LONGEST] + "…"
        text = text if record.actor == GM.id else f"{text} (by phone)"  # its time has the mark
        words_cell = Cell(text, (Mark("passage", shown, "gold" if entry.secret else ""),))
        return [Row(record.number, (when(record), words_cell), fixed)]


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
