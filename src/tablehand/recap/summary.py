"""Adds up one session from its public steps. Later ones can only amend its story."""

from collections.abc import Iterator, Mapping

from tablehand.core.looks import Avatar
from tablehand.core.slices import Progress
from tablehand.game.base import GM, Entry, Person
from tablehand.game.entries import Departed, Noted, Retold, SessionEnded
from tablehand.game.log import mechanics_in
from tablehand.game.mechanic import title_of
from tablehand.game.sessions import is_play
from tablehand.game.table import Table
from tablehand.play.campaign import Campaign
from tablehand.recap.data import Character, Highlight, Recap, RecapMechanic
from tablehand.recap.story import Chronicle
from tablehand.store.errors import StoreError
from tablehand.store.record import Record

_STEPS_AT_ONCE = 500
_SAME_EVENING = 6 * 3600  # seconds before the first play, or after the last


def latest_session(campaign: Campaign) -> int:
    """The current one, unless the table has seen nothing happen since the last one ended."""
    for record in _newest_first(campaign):
        entry = record.entry
        looks_back = isinstance(entry, Retold) and entry.session < record.session
        if not (entry.secret or looks_back or isinstance(entry, Noted)):
            return record.session
    return campaign.table.session


def _newest_first(campaign: Campaign) -> Iterator[Record]:
    before = campaign.head + 1
    while records := campaign.records(before, limit=4):
        yield from records
        before = records[-1].number


def span_of(campaign: Campaign, session: int) -> range:
    if not 1 <= session <= campaign.table.session:
        raise StoreError(f"This campaign has no session {session}.")
    return campaign.session_span(session)


def summarise(
    campaign: Campaign, session: int | None = None, progress: Progress | None = None
) -> Recap:
    session = latest_session(campaign) if session is None else session
    span = span_of(campaign, session)
    evening = _Evening(campaign.table_at(max(span.start - 1, 1)), session)
    total = campaign.head + 1 - span.start
    for done, (record, table) in enumerate(campaign.session_steps(session)):
        if not record.entry.secret:
            evening.add(record, table)
        if progress and done % _STEPS_AT_ONCE == 0:
            progress(done, total)
    for record in oldest_first(campaign, range(span.stop, campaign.head + 1), progress, len(span)):
        if not record.entry.secret:
            evening.amend(record.entry)
    return evening.recap(campaign.table)


def oldest_first(
    campaign: Campaign, span: range, progress: Progress | None, ahead: int = 0
) -> Iterator[Record]:
    """A few hundred at a time. `ahead` is how many steps the progress has counted already."""
    for done in range(0, len(span), _STEPS_AT_ONCE):
        if progress:
            progress(ahead + done, ahead + len(span))
        part = span[done : done + _STEPS_AT_ONCE]
        newest_first = campaign.records(before=part.stop, limit=len(part))
        yield from (record for record in reversed(newest_first) if record.number in part)


def _times(played: tuple[int, int] | None, story: list[Highlight]) -> tuple[int, int] | None:
    """Wide enough for the story, but for what was set up or tidied on another day."""
    times = [each.at for each in story]
    if played:
        near = range(played[0] - _SAME_EVENING, played[1] + _SAME_EVENING)
        times = [*played, *(at for at in times if at in near)]
    return (min(times), max(times)) if times else None


class _Evening:
    def __init__(self, table: Table, session: int) -> None:
        self._session = session
        self._catalogue: Mapping[str, RecapMechanic] = table.catalogue
        self._cast: dict[int, Character] = {}
        self._tallies = {key: m.recap.tally(self._character) for key, m in self._catalogue.items()}
        self._chronicle = Chronicle(self._catalogue, session)
        self._avatars: dict[int, Avatar] = {}
        self._used: set[str] = set()
        self._played: tuple[int, int] | None = None
        self._attended: set[int] = set()
        self._character(GM)
        self._look_at(table)

    def add(self, record: Record, table: Table) -> None:
        entry = record.entry
        if is_play(entry):
            self._played = (self._played[0] if self._played else record.at, record.at)
            self._attended.update(seat.id for seat in table.seats if seat.here)
        self._used |= mechanics_in(self._catalogue, entry)
        self._chronicle.add(record, table.scenery)
        self._note(entry)
        # The table after End session is already set for the next one.
        if not isinstance(entry, SessionEnded):
            self._look_at(table)
        if isinstance(entry, Departed):
            for seat in entry.seats:
                self._character(seat).status = "died" if entry.died else "left"
        for key in table.holdings:
            self._tallies[key].add(record, table)

    def amend(self, entry: Entry) -> None:
        """With a public entry of a later session."""
        self._chronicle.amend(entry)
        self._note(entry)

    def _note(self, entry: Entry) -> None:
        if isinstance(entry, Noted):
            for tally in self._tallies.values():
                tally.note(entry)

    def recap(self, today: Table) -> Recap:
        # Portraits are often added between sessions.
        self._avatars |= {seat.id: seat.avatar for seat in today.seats}
        for holder, character in self._cast.items():
            character.avatar = self._avatars.get(holder)
        for tally in self._tallies.values():
            tally.finish()
            self._chronicle.tell(tally.tellings())
        table = self._table
        places = {seat.id: place for place, seat in enumerate(table.seats)}
        order = sorted(self._cast, key=lambda n: (n <= 0, places.get(n, len(places))))
        story = self._chronicle.story(self._avatars)
        used = [m for key, m in self._catalogue.items() if key in self._used or table.plays(key)]
        return Recap(
            table.title,
            self._session,
            self._session < today.session,
            _times(self._played, story),
            used,
            [self._cast[each] for each in order],
            story,
            self._chronicle.paragraph,
            {each.key: title_of(each, table.house) for each in used if table.plays(each.key)},
        )

    def _character(self, person: Person) -> Character:
        if person.id not in self._cast:
            figures = [mechanic.recap.figures() for mechanic in self._catalogue.values()]
            self._cast[person.id] = Character(person.name, person.is_seat, figures)
        return self._cast[person.id]

    def _look_at(self, table: Table) -> None:
        self._table = table
        self._avatars |= {npc.id: npc.avatar for npc in table.npcs if npc.on_stage}
        for seat in table.seats:
            self._avatars[seat.id] = seat.avatar
            character = self._character(seat.person)
            character.name, character.player = seat.called, seat.player
            missed = seat.presence == "absent" and seat.id not in self._attended
            character.status = "absent" if missed else ""
        for key in table.holdings:
            self._tallies[key].look(table)
