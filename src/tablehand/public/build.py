"""Builds the public view. This and moments.py are the only doors from the table to the screen."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Protocol

from msgspec.structs import replace

from tablehand.game.base import GM, Entry, Person
from tablehand.game.npcs import has_npcs
from tablehand.game.table import Table
from tablehand.game.words import AWAY
from tablehand.public.calls import Call
from tablehand.public.view import (
    GM_KEY,
    PARTY_KEY,
    Actor,
    Centrepiece,
    Common,
    Flight,
    Held,
    Hint,
    Moment,
    Place,
    Plaque,
    PublicView,
    Token,
)


class PublicPart(ABC):
    """What one mechanic lets the table see."""

    @abstractmethod
    def held(self, table: Table, holder: int) -> Held | None:
        """For a seat, the GM or a revealed NPC. None if that holder has no part in it."""

    @abstractmethod
    def moment(self, entry: Entry, after: Table) -> Moment:
        """For one of its own entries that is not secret."""

    def glimpses(self, entry: Entry, after: Table) -> Iterable[Moment]:
        """What leads up to an entry's moment when it is told bit by bit. The first shows nothing
        of it yet, and none tells the end."""
        return ()

    def calling(self, table: Table, calls: Mapping[int, Call]) -> Moment | None:
        """The stage while its own calls wait: by seat, the latest last."""
        return None

    def after_step(self, seat: int, call: Call, did: Entry | None, after: Table) -> Call | None:
        """What is left of its own call, after a step that was done or else undone."""
        return call

    def alongside(self, entry: Entry, known: Table) -> tuple[Table, str] | None:
        """For its own entry that tells nothing of a withheld one, and so need not end the wait:
        the table as it is then known, and a line that says what happened."""
        return None

    def joined(self, moment: Moment, entry: Entry, after: Table) -> Moment:
        """The moment of the table's entry, or of one with effects, with this mechanic's share."""
        return moment

    def is_quiet(self, entry: Entry) -> bool:
        """For its own entry that is no event: it clears the stage, and shows in the centrepiece."""
        return False

    def centrepiece(self, table: Table) -> Centrepiece | None:
        return None

    def shared(self, table: Table) -> Held | None:
        """What the seats hold together, for the party's plaque."""
        return None

    def notice(self, table: Table) -> str:
        return ""

    def common(self, table: Table) -> Common | None:
        return None

    def hints(self, table: Table) -> tuple[Hint, ...]:
        return ()


class PublicMechanic(Protocol):
    @property
    def public(self) -> PublicPart: ...


def public_parts(table: Table) -> list[PublicPart]:
    catalogue: Mapping[str, PublicMechanic] = table.catalogue
    return [catalogue[key].public for key in table.house.mechanics]


def public_view(table: Table, moment: Moment | None = None) -> PublicView:
    parts = public_parts(table)

    def held(holder: int) -> tuple[Held, ...]:
        return tuple(filter(None, (part.held(table, holder) for part in parts)))

    gm = Plaque(GM_KEY, "GM", held(GM.id))
    shared = tuple(filter(None, (part.shared(table) for part in parts)))
    # The screen cannot rest under a moment that stays, and these might give away how it ends.
    commons = () if moment and moment.stays else (part.common(table) for part in parts)
    return PublicView(
        title=table.title,
        session=(moment and moment.session) or table.session,
        seats=tuple(
            Plaque(s.id, s.called, held(s.id), AWAY[s.presence], s.avatar) for s in table.seats
        ),
        gm=gm if gm.holdings else None,
        party=Plaque(PARTY_KEY, "The party", shared) if shared else None,
        npcs=tuple(
            Plaque(key, table.npc(n).name, held(n), avatar=table.avatar(n))
            for n, key in _npc_keys(table).items()
        ),
        notice=next(filter(None, (part.notice(table) for part in parts)), ""),
        moment=moment,
        scenery=table.scenery,
        commons=tuple(filter(None, commons)),
        hints=tuple(hint for part in parts for hint in part.hints(table)),
        centrepiece=next(filter(None, (part.centrepiece(table) for part in parts)), None),
    )


def place_of_person(person: Person, after: Table) -> Place:
    if person.id < 0:
        return _npc_keys(after).get(person.id, "stage")
    return person.id if person.id == GM_KEY or after.find(person.id) else "stage"


def actor(person: Person, after: Table) -> Actor | None:
    """None for someone who has no plaque."""
    if place_of_person(person, after) == "stage":
        return None
    return Actor(None if person.id == GM.id else after.avatar(person.id))


def lit(moment: Moment, after: Table, *people: Person) -> Moment:
    """With those of the people who have a plaque in the spotlight."""
    places = (place_of_person(person, after) for person in people)
    return replace(moment, spotlight=tuple(place for place in places if isinstance(place, int)))


def fly(token: Token, source: Place, target: Place, count: int = 1) -> tuple[Flight, ...]:
    return (Flight(token, source, target),) * count


def _npc_keys(table: Table) -> dict[int, int]:
    """Plaque keys by NPC id. The ids themselves would count the hidden NPCs."""
    shown = [npc for npc in table.npcs if npc.on_stage] if has_npcs(table) else []
    return {npc.id: -place for place, npc in enumerate(shown, 1)}
