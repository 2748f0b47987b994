"""A session's story: the steps worth retelling, in order, with what was said of them since."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from tablehand.core.looks import BARE_FELT, Avatar, Scenery
from tablehand.core.text import detailed, isolated, listed
from tablehand.game.base import Entry, Person
from tablehand.game.entries import (
    Arrived,
    Corrected,
    Departed,
    HandoutShown,
    Noted,
    NpcChanged,
    PresenceChanged,
    Retold,
    SceneShown,
    SessionEnded,
)
from tablehand.game.log import people
from tablehand.game.notes import remarks_of
from tablehand.game.sessions import is_play
from tablehand.game.words import line
from tablehand.recap.data import Highlight, RecapMechanic, Telling
from tablehand.store.record import Record

_MOST_FACES = 3


class Chronicle:
    """It is handed public steps only: those of its session, and then those that came after."""

    def __init__(self, catalogue: Mapping[str, RecapMechanic], session: int) -> None:
        self._catalogue, self._session = catalogue, session
        self._steps: dict[int, Record] = {}
        self._notes: dict[int, Noted] = {}
        self._tellings: dict[int, list[Telling]] = {}
        self._opening: Highlight | None = None
        self._shown: Record | None = None
        self.paragraph = ""

    def add(self, record: Record, scenery: Scenery) -> None:
        """With the scene that is on show after it."""
        self.amend(entry := record.entry)
        if isinstance(entry, SceneShown):
            if entry.edited and self._shown:  # the same scene, put right
                record = self._shown._replace(entry=entry)
            elif entry.edited and self._opening:
                self._opening = self._opening._replace(scenery=scenery)
                return
            self._shown = record
        elif is_play(entry) and not (self._shown or self._opening):
            self._opening = Highlight(record.at, "scene", "", scenery=scenery)  # from last time
        if not entry.routine:
            self._steps[record.number] = record

    def tell(self, tellings: Mapping[int, Telling]) -> None:
        """What a mechanic has to tell at those steps."""
        for step, telling in tellings.items():
            self._tellings.setdefault(step, []).append(telling)

    def amend(self, entry: Entry) -> None:
        match entry:
            case Noted():
                self._notes[entry.step] = entry
            case Retold() if entry.session == self._session:
                self.paragraph = entry.story
            case Corrected(how="reverse", fixes=int(step)):
                self._steps.pop(step, None)
            case Corrected(fixes=int(step), wrong=Person() as wrong, right=Person() as right):
                if old := self._steps.get(step):
                    self._steps[step] = old._replace(entry=_swapped(old.entry, wrong, right))

    def story(self, avatars: Mapping[int, Avatar]) -> list[Highlight]:
        told = [each for record in self._steps.values() for each in self._told(record, avatars)]
        if self._opening:
            at = min(each.at for each in (self._opening, *told[:1]))
            told.insert(0, self._opening._replace(at=at))
        story, scenery = [], BARE_FELT
        for each in told:
            if each.scenery is None:
                story.append(each)
            elif each.scenery not in (scenery, BARE_FELT):
                scenery = each.scenery
                story.append(each._replace(text=scenery.caption))
            elif each.note:
                story.append(Highlight(each.at, "note", each.note))
        return story

    def _told(self, record: Record, avatars: Mapping[int, Avatar]) -> Iterator[Highlight]:
        entry = record.entry
        purpose, note = remarks_of(self._catalogue, entry, self._notes.get(record.number))
        if isinstance(entry, SceneShown):
            yield Highlight(record.at, "scene", "", note, scenery=entry.scenery)
            return
        tellings = [*_comings(entry), *self._tellings.get(record.number, ())]
        for mechanic in self._catalogue.values():
            tellings += mechanic.recap.highlights(entry)
        if note and not tellings:
            tellings = [self._occasion(entry, purpose)]
        for place, (kind, text, who) in enumerate(tellings):
            faces = (avatars[each.id] for each in who if each.id in avatars)
            said = "" if place else note
            yield Highlight(record.at, kind, text, said, tuple(islice(faces, _MOST_FACES)))

    def _occasion(self, entry: Entry, purpose: str) -> Telling:
        """For a step that only its note makes worth telling."""
        text = ""
        if entry.mechanic:
            mechanic = self._catalogue[entry.mechanic]
            text, entry = mechanic.recap.occasion(entry, purpose), mechanic.words.remarks(entry)[0]
        text = text or line(self._catalogue, entry, secrets=False)
        return Telling("note", text, tuple(dict.fromkeys(people(entry)))[:2])


def _comings(entry: Entry | None) -> Iterator[Telling]:
    match entry:
        case Arrived(guest=True, seats=seats):
            yield Telling("arrival", f"{listed(seats)} sat in for the evening", seats)
        case Arrived(seats=seats):
            yield Telling("arrival", f"{listed(seats)} joined the table", seats)
        case Departed(died=True, seats=seats):
            yield Telling("death", f"{listed(seats)} died", seats)
        case Departed(seats=seats):
            yield Telling("exit", f"{listed(seats)} left the story", seats)
        case PresenceChanged(presence="here", seat=seat):
            yield Telling("arrival", f"{seat} turned up", (seat,))
        case PresenceChanged(presence="home", seat=seat):
            yield Telling("exit", f"{seat} went home early", (seat,))
        case NpcChanged(how="revealed" | "appeared", npc=npc):
            yield Telling("arrival", f"{npc} came on the scene", (npc,))
        case NpcChanged(how="hidden", npc=npc):
            yield Telling("exit", f"{npc} slipped out of sight", (npc,))
        case NpcChanged(how="removed", npc=npc):
            yield Telling("exit", f"That was the last of {npc}", (npc,))
        case HandoutShown(caption=caption):
            yield Telling("note", detailed("The table saw a handout", isolated(caption)))
        case SessionEnded():
            yield from _comings(entry.guests)
    if isinstance(entry, Departed):
        yield from _comings(entry.replacement)


def _swapped(thing: Any, wrong: Person, right: Person) -> Any:
    if isinstance(thing, Person):
        return right if thing.id == wrong.id else thing
    if isinstance(thing, Struct):
        return replace(thing, **{k: _swapped(v, wrong, right) for k, v in asdict(thing).items()})
    if isinstance(thing, tuple):
        return type(thing)(_swapped(part, wrong, right) for part in thing)
    return thing
