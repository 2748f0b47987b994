"""Turns a public log entry into its moment on the stage."""

from itertools import islice

from msgspec.structs import replace

from tablehand.core.text import capitalised, listed
from tablehand.game.base import Entry, Person
from tablehand.game.corrections import is_face_up
from tablehand.game.entries import (
    Arrived,
    Corrected,
    Departed,
    Noted,
    NpcChanged,
    PresenceChanged,
    SceneShown,
    SessionEnded,
    Shift,
)
from tablehand.game.log import people
from tablehand.game.mechanic import goods_of
from tablehand.game.table import Table
from tablehand.game.words import AWAY, headline, line, remarks_in_words, shifts_in_words
from tablehand.public.build import PublicMechanic, actor, fly, lit, place_of_person, public_parts
from tablehand.public.view import FACE_DOWN, Flight, GravesProp, Moment, Place, PortraitsProp, Token

# A correction may move hundreds of things; a handful in the air says enough.
_MOST_IN_THE_AIR = 12
_NEWS = (Arrived, Departed, PresenceChanged, NpcChanged, SessionEnded, Corrected)


def is_news(entry: Entry) -> bool:
    """The rest is secret or housekeeping, and leaves the stage as it is, done or undone."""
    if entry.secret or (isinstance(entry, NpcChanged) and entry.how == "renamed"):
        return False
    return bool(entry.mechanic) or isinstance(entry, _NEWS)


def sets_the_scene(entry: Entry) -> bool:
    """It clears the stage, so that the new scene is seen."""
    return isinstance(entry, SceneShown) and not entry.edited


def moment_of(entry: Entry, after: Table) -> Moment:
    if entry.mechanic:
        mechanic: PublicMechanic = after.catalogue[entry.mechanic]
        moment = mechanic.public.moment(entry, after)
    else:
        moment = _of_the_table(entry, after)
    if not entry.mechanic or hasattr(entry, "effects"):
        for part in public_parts(after):
            moment = part.joined(moment, entry, after)
    if not moment.line:
        # What the table's own entries set off is too much for one line.
        brief = not entry.mechanic and not isinstance(entry, Corrected)
        said = headline(entry) if brief else line(after.catalogue, entry, secrets=False)
        moment = replace(moment, line=said)
    if entry.mechanic or isinstance(entry, SessionEnded | Corrected):
        return moment
    return lit(moment, after, *islice(people(entry), 1))


def noted_moment(entry: Entry, after: Table, noted: Noted) -> Moment:
    """With the purpose and note that it was given afterwards, in place of its own."""
    bare = after.catalogue[entry.mechanic].words.remarks(entry)[0] if entry.mechanic else entry
    moment = moment_of(bare, after)
    if added := remarks_in_words(noted.purpose, noted.note):
        detail = " — ".join(filter(None, (moment.detail, added)))
        return replace(moment, detail=detail, line=f"{moment.line} — {added}")
    return moment


def _of_the_table(entry: Entry, after: Table) -> Moment:
    said = headline(entry)
    match entry:
        case Arrived():
            return Moment(said, "WELCOME", tone="good", prop=_faces(after, *entry.seats))
        case Departed():
            if entry.replacement:
                said = f"{said}, and {listed(entry.replacement.seats)} joins"
            if not entry.died:
                return Moment(said, "FAREWELL")
            graves = GravesProp(tuple(seat.name for seat in entry.seats))
            return Moment(said, "REST IN PEACE", tone="bad", prop=graves)
        case PresenceChanged():
            word = AWAY[entry.presence].upper() or "WELCOME"
            return Moment(said, word, prop=_faces(after, entry.seat))
        case NpcChanged(how="appeared" | "revealed", npc=npc):
            return Moment("Someone important steps in", npc.name, "", "bad", _faces(after, npc))
        case NpcChanged():
            return Moment(said, "GONE")
        case SessionEnded():
            over = f"Session {entry.number} is over"
            return Moment(over, "UNTIL NEXT TIME", tone="gold", session=entry.number)
        case Corrected():
            detail = capitalised(shifts_in_words(after.catalogue, entry, secrets=False))
            if entry.how == "reassign":
                said = f"That was meant for {entry.right}, not {entry.wrong}"
            shifts = entry.shifts if entry.how != "recount" else ()
            flights = tuple(flight for shift in shifts for flight in _flights(shift, after))
            return Moment(said, "PUT RIGHT", detail, flights=flights)
    return Moment(line(after.catalogue, entry, secrets=False))


def _faces(after: Table, *people: Person) -> PortraitsProp | None:
    actors = (actor(person, after) for person in people)
    avatars = tuple(each.avatar for each in actors if each and each.avatar)
    return PortraitsProp(avatars) if avatars else None


def _flights(shift: Shift, after: Table) -> tuple[Flight, ...]:
    goods = goods_of(after.catalogue, shift.thing)

    def place(end: Person | str | None) -> Place:
        if isinstance(end, Person):
            return place_of_person(end, after)
        return "reserve" if end == goods.reserve and not goods.endless else "away"

    token = Token(goods.mechanic, shift.thing if is_face_up(after.catalogue, shift) else FACE_DOWN)
    return fly(token, place(shift.source), place(shift.target), min(shift.count, _MOST_IN_THE_AIR))
