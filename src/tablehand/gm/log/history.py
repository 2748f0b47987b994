"""A model of the campaign's history, newest first, that reads only as far as it is scrolled."""

import time
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QTimer

from tablehand.art.icons import HANDSET_ICON, Mark
from tablehand.game.base import GM
from tablehand.game.corrections import fixable
from tablehand.game.entries import Corrected, Noted
from tablehand.gm.tabs.rows import ROOT, Cell, Index, Row, RowsModel
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.store.record import Record

T = TypeVar("T")

_PAGE = 16
# Steps read in one turn of the event loop, so that a search of years never stalls a key.
_STRIDE = 300
# An evening's new rows push old ones out, which keeps memory flat.
_MOST_KEPT = 120
_AN_EVENING = 18 * 3600


class HistoryModel(RowsModel):
    """A row's key is its step's number."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._unread = range(0)
        self._wanted = 0
        self._busy = False
        self.by_gm = True  # the latest step
        self._withheld = 0  # the step left out until its outcome has been told
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._read_on)
        ui.play.changed.connect(self._follow)
        ui.secrets.changed.connect(self.restart)
        ui.screen.revealed.connect(self._catch_up)

    def rows_of(self, record: Record) -> list[Row]:
        raise NotImplementedError

    def tells(self, record: Record) -> bool:
        """Whether its rows say all that the step's line would, so that the log can leave it out."""
        return False

    def fix_of(self, record: Record) -> Corrected | None:
        """The correction that put the step right, if it may be shown."""
        campaign = self.ui.campaign
        if record.number == campaign.head or not fixable(campaign.table.catalogue, record.entry):
            return None
        fix = campaign.fix_of(record.number)
        return fix if fix and (self.ui.secrets.shown or not fix.secret) else None

    def steps(self) -> range:
        return range(1, self.ui.campaign.head + 1)

    @property
    def newest(self) -> int:
        return self.rows[0].key if self.rows else 0

    def record(self, place: int) -> Record:
        return self.ui.campaign.records(self.rows[place].key + 1, 1)[0]

    def restart(self) -> None:
        self._withheld, self.by_gm = 0, True
        self._unread = range(0)
        with self.ui.play.reading():
            self._unread = self.steps()
        self._busy = True
        self.beginResetModel()
        self.rows = []
        self.endResetModel()
        self._busy = False
        self.fetchMore()

    def canFetchMore(self, parent: Index = ROOT) -> bool:
        return not parent.isValid() and bool(self._unread)

    def fetchMore(self, parent: Index = ROOT) -> None:
        if not parent.isValid() and not self._busy:
            self._wanted = len(self.rows) + _PAGE
            self._read_on()

    def _read_on(self) -> None:
        rows: list[Row] = []
        read = 0
        with self.ui.play.reading():
            while self._unread and len(self.rows) + len(rows) < self._wanted and read < _STRIDE:
                records = self.ui.campaign.records(self._unread.stop, _PAGE)
                rows += [
                    r for each in records if each.number in self._unread for r in self._rows(each)
                ]
                self._unread = range(self._unread.start, records[-1].number if records else 0)
                read += _PAGE
        self._changing(self.insert, len(self.rows), rows)
        if read >= _STRIDE:
            self._timer.start(0)

    def _catch_up(self) -> None:
        if self._withheld != self.ui.screen.withheld:
            self.restart()

    def _rows(self, record: Record) -> list[Row]:
        if record.number == self.ui.screen.withheld:
            self._withheld = record.number
            return []
        return [] if record.entry.secret and not self.ui.secrets.shown else self.rows_of(record)

    def _follow(self, change: Change | None) -> None:
        if change is None or self._withheld not in (0, self.ui.screen.withheld):
            self.restart()
            return
        self.by_gm = change.by_gm
        if change.how == "undid":
            head = self.ui.campaign.head
            self._unread = range(self._unread.start, min(self._unread.stop, head + 1))
            self._changing(self.remove, 0, sum(row.key > head for row in self.rows))
        else:
            with self.ui.play.reading():
                self._changing(self.insert, 0, self._rows(change.record))
            # The GM may be reading far back as a phone's step comes.
            if len(self.rows) > _MOST_KEPT * (1 if change.by_gm else 8):
                oldest = self.rows[_MOST_KEPT // 2].key
                keep = sum(row.key >= oldest for row in self.rows)
                self._unread = range(self._unread.start, oldest)
                self._changing(self.remove, keep, len(self.rows) - keep)
        if isinstance(entry := change.record.entry, Noted):
            self._reword(entry.step)
        elif isinstance(entry, Corrected) and entry.fixes:
            self._reword(entry.fixes)

    def _reword(self, step: int) -> None:
        if (first := self.place_of(step)) is None:
            return
        with self.ui.play.reading():
            rows, had = self._rows(self.record(first)), sum(row.key == step for row in self.rows)
            if len(rows) == had:
                self.rows[first : first + had] = rows
                last = self.index(first + had - 1, len(self.columns) - 1)
                self.dataChanged.emit(self.index(first, 0), last)
            else:  # the search no longer finds it
                self._changing(self.remove, first, had)

    def _changing(self, change: Callable[[int, T], None], place: int, what: T) -> None:
        """A view may ask for more from inside a signal, when the rows are half changed."""
        self._busy = True
        try:
            change(place, what)
        finally:
            self._busy = False


def when(record: Record) -> Cell:
    """The time for tonight's steps, and the day for older ones."""
    at = time.localtime(record.at)
    short = time.strftime("%H:%M" if time.time() - record.at < _AN_EVENING else "%d %b", at)
    whole = time.strftime("%d %b %Y, %H:%M", at)
    if record.actor == GM.id:
        return Cell(whole, (Mark("note", short),))
    return Cell(f"{whole}, by phone", (Mark("note", short), Mark(HANDSET_ICON)))
