"""Adds up one session from its public steps. It reads no other session."""

from collections.abc import Mapping

from tablehand.game.base import GM, Person
from tablehand.game.entries import Departed, NpcChanged, SessionEnded
from tablehand.game.log import mechanics_in
from tablehand.game.table import Table
from tablehand.play.campaign import Campaign
from tablehand.recap.data import Character, Highlight, Recap, RecapMechanic
from tablehand.recap.highlights import COMINGS, comings
from tablehand.store.copying import Progress
from tablehand.store.errors import StoreError
from tablehand.store.record import Record

_STEPS_PER_REPORT = 500


def latest_session(campaign: Campaign) -> int:
    """The current one, unless the table has seen nothing happen since the last one ended."""
    seen = campaign.next_undo(secrets=False)
    return seen.session if seen else campaign.table.session


def span_of(campaign: Campaign, session: int) -> range:
    if not 1 <= session <= campaign.table.session:
        raise StoreError(f"This campaign has no session {session}.")
    return campaign.session_span(session)


def summarise(
    campaign: Campaign, session: int | None = None, progress: Progress | None = None
) -> Recap:
    session = latest_session(campaign) if session is None else session
    span = span_of(campaign, session)
    evening = _Evening(campaign.table_at(max(span.start - 1, 1)))
    for done, (record, table) in enumerate(campaign.session_steps(session)):
        if not record.entry.secret:
            evening.add(record, table)
        if progress and done % _STEPS_PER_REPORT == 0:
            progress(done, len(span))
    return evening.recap(session, finished=session < campaign.table.session)


class _Evening:
    def __init__(self, table: Table) -> None:
        self._catalogue: Mapping[str, RecapMechanic] = table.catalogue
        self._cast: dict[int, Character] = {}
        self._tallies = {key: m.recap.tally(self._character) for key, m in self._catalogue.items()}
        self._stories: dict[str, list[Highlight]] = {COMINGS: []}
        self._used: set[str] = set()
        self._played: tuple[int, int] | None = None
        self._attended: set[int] = set()
        self._character(GM)
        self._look_at(table)

    def add(self, record: Record, table: Table) -> None:
        entry = record.entry
        # Setting up and End session may be days from the game, so only play sets the clock.
        if entry.mechanic or isinstance(entry, NpcChanged):
            self._played = (self._played[0] if self._played else record.at, record.at)
            self._attended.update(seat.id for seat in table.seats if seat.here)
        self._used |= mechanics_in(self._catalogue, entry)
        self._stories[COMINGS] += comings(record.at, entry)
        # The table after End session is already set for the next one.
        if not isinstance(entry, SessionEnded):
            self._look_at(table)
        if isinstance(entry, Departed):
            for seat in entry.seats:
                self._character(seat).status = "died" if entry.died else "left"
        for key in table.holdings:
            part = self._catalogue[key].recap
            self._tallies[key].add(record, table)
            for text in part.highlights(entry):
                self._stories.setdefault(part.story, []).append(Highlight(record.at, key, text))

    def recap(self, session: int, finished: bool) -> Recap:
        for tally in self._tallies.values():
            tally.finish()
        table = self._table
        places = {seat.id: place for place, seat in enumerate(table.seats)}
        order = sorted(self._cast, key=lambda n: (n <= 0, places.get(n, len(places))))
        return Recap(
            table.title,
            session,
            finished,
            self._played,
            [m for key, m in self._catalogue.items() if key in self._used or table.plays(key)],
            [self._cast[each] for each in order],
            {heading: told for heading, told in self._stories.items() if told},
        )

    def _character(self, person: Person) -> Character:
        if person.id not in self._cast:
            figures = [mechanic.recap.figures() for mechanic in self._catalogue.values()]
            self._cast[person.id] = Character(person.name, person.is_seat, figures)
        return self._cast[person.id]

    def _look_at(self, table: Table) -> None:
        self._table = table
        for seat in table.seats:
            character = self._character(seat.person)
            character.name, character.player = seat.called, seat.player
            missed = seat.presence == "absent" and seat.id not in self._attended
            character.status = "absent" if missed else ""
        for key in table.holdings:
            self._tallies[key].look(table)
