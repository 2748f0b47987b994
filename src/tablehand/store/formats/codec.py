"""Steps and house rules as bytes in today's format, and back from those of any format."""

from collections.abc import Callable, Mapping
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Generic, TypeVar

from msgspec import DecodeError, Meta, Raw, Struct, convert, msgpack
from msgspec.structs import astuple

from tablehand.core.limits import MOST, Count, Name, Several
from tablehand.game.base import Effects, Entry
from tablehand.game.entries import TABLE_ENTRIES
from tablehand.game.mechanic import Catalogue
from tablehand.game.seating import told_apart
from tablehand.game.table import House, Npc, Scene, Seat, Table
from tablehand.store.errors import TooNew
from tablehand.store.formats import v1
from tablehand.store.record import Step

LATEST = 32_000_000_000  # about the year 2984; Windows cannot show a date much later
# A row begins with its format's number. Those of format 1 have none, and begin with a list.
_MARK = b"\x02"

_Number = Annotated[int, Meta(ge=1, le=MOST)]
E = TypeVar("E")


class Body(Struct, Generic[E], array_like=True):
    at: Annotated[int, Meta(ge=0, le=LATEST)]
    session: _Number
    house_at: _Number
    actor: Count
    entry: E
    table: Raw  # left packed until it is needed, which the log never does


class SavedTable(Struct, array_like=True):
    title: Name
    session: _Number
    seats: Several[Seat]
    seats_made: Count
    npcs: Several[Npc]
    npcs_made: Count
    holdings: dict[Name, Raw]  # by mechanic, and only those that have any
    scene: Count = 0


class SavedHouse(Struct, array_like=True):
    mechanics: Several[Name]
    real_dice: bool
    options: dict[Name, Raw]
    scenes: Several[Scene] = ()


class Codec:
    """Reading raises msgspec's DecodeError for a field out of bounds, or else TooNew."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        rules = {key: mechanic.rules for key, mechanic in catalogue.items()}
        for key, each in rules.items():
            for kind in (each.holdings, each.options, *each.entries, *each.effects):
                if getattr(kind, "mechanic", None) != key:
                    raise TypeError(f"{kind.__name__}.mechanic must be {key!r}.")
        self.entries = _either(
            *TABLE_ENTRIES, *(kind for r in rules.values() for kind in r.entries)
        )
        self.effects = _either(*(kind for each in rules.values() for kind in each.effects))
        self._body = msgpack.Decoder(Body[self.entries], dec_hook=self._read_effects)  # type: ignore[name-defined]
        self._table, self._house = msgpack.Decoder(SavedTable), msgpack.Decoder(SavedHouse)
        self._holdings = {key: msgpack.Decoder(each.holdings) for key, each in rules.items()}
        self._options = {key: msgpack.Decoder(each.options) for key, each in rules.items()}

    def body(self, plain: bytes) -> Body[Entry]:
        return self._body.decode(_current(plain, v1.body))

    def table(self, body: Body[Entry], house: House) -> Table:
        title, session, seats, *rest, holdings, scene = astuple(self._table.decode(body.table))
        seats_made, npcs, npcs_made = rest
        return Table(
            self.catalogue,
            title,
            house,
            session,
            told_apart(seats),
            seats_made,
            npcs,
            npcs_made,
            _each(self._holdings, holdings),
            scene,
        )

    def house(self, plain: bytes) -> House:
        saved = self._house.decode(_current(plain, v1.house))
        options = _each(self._options, saved.options)
        return House(saved.mechanics, saved.real_dice, options, saved.scenes)

    def _read_effects(self, kind: type, plain: object) -> Effects:
        return Effects(convert(plain, Several[self.effects]))  # type: ignore[name-defined]


def step_bytes(step: Step) -> bytes:
    record, t = step.record, step.table
    table = (t.title, t.session, t.seats, t.seats_made, t.npcs, t.npcs_made, t.holdings, t.scene)
    body = (record.at, record.session, step.house_at, record.actor, record.entry, table)
    return _MARK + msgpack.encode(body)


def house_bytes(house: House) -> bytes:
    return _MARK + msgpack.encode(astuple(house))


def codec_of(catalogue: Catalogue) -> Codec:
    mechanics: tuple[tuple[str, Any], ...] = tuple(catalogue.items())
    return _codec(mechanics)


@cache
def _codec(catalogue: tuple[tuple[str, Any], ...]) -> Codec:
    return Codec(dict(catalogue))


def _either(*kinds: type) -> Any:
    return reduce(or_, kinds) if kinds else None


def _each(decoders: Mapping[str, msgpack.Decoder[E]], saved: Mapping[str, Raw]) -> dict[str, E]:
    if saved.keys() - decoders.keys():  # not damage, or play would go on over those steps
        raise TooNew("This campaign has a mechanic that this Tablehand lacks. Update Tablehand.")
    return {key: decoders[key].decode(raw) for key, raw in saved.items()}


def _current(plain: bytes, upgrade: Callable[[Any], object]) -> bytes:
    if plain.startswith(_MARK):
        return plain[1:]
    try:
        return msgpack.encode(upgrade(msgpack.decode(plain)))
    except (TypeError, ValueError, LookupError, AttributeError, OverflowError) as error:
        raise DecodeError("it has the shape of no format") from error
