"""Steps and house rules as bytes in today's format, and back from those of any format."""

from collections.abc import Callable, Mapping
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Generic, TypeVar

from msgspec import DecodeError, Meta, Raw, Struct, convert, msgpack
from msgspec.structs import astuple, replace

from tablehand.core.limits import MOST, Count, Name, Several
from tablehand.game.base import Effects, Entry, Holdings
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
Seats, Npcs = Several[Seat], Several[Npc]
E = TypeVar("E")


class Body(Struct, Generic[E], array_like=True):
    at: Annotated[int, Meta(ge=0, le=LATEST)]
    session: _Number
    house_at: _Number
    actor: Count
    entry: E
    table: Raw  # left packed until it is needed, which the log never does


class SavedTable(Struct, array_like=True):
    """Its long parts are still bytes, which are quick to compare with the last step's."""

    title: Name
    session: _Number
    seats: Raw  # Seats
    seats_made: Count
    npcs: Raw  # Npcs
    npcs_made: Count
    holdings: dict[Name, Raw]  # by mechanic, and only those that have any
    scene: Count = 0


class _Opened(Body[E], Generic[E]):
    """For a reader that needs every table, and so saves a pass over each."""

    table: SavedTable  # type: ignore[assignment]


class _Listed(Struct, Generic[E], array_like=True):
    """msgspec remembers how to check a Struct, and works out any other type on every call."""

    each: Several[E]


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
        self._opened = msgpack.Decoder(_Opened[self.entries], dec_hook=self._read_effects)  # type: ignore[name-defined]
        self._listed = _Listed[self.effects]  # type: ignore[name-defined]
        self._table, self._house = msgpack.Decoder(SavedTable), msgpack.Decoder(SavedHouse)
        self._seats, self._npcs = msgpack.Decoder(Seats), msgpack.Decoder(Npcs)
        self._holdings = {key: msgpack.Decoder(each.holdings) for key, each in rules.items()}
        self._options = {key: msgpack.Decoder(each.options) for key, each in rules.items()}

    def body(self, plain: bytes, opened: bool = False) -> Body[Entry]:
        return (self._opened if opened else self._body).decode(_current(plain, v1.body))

    def table(self, body: Body[Entry], house: House) -> Table:
        packed = self.packed_table(body)
        roster = self.roster(packed, house, told_apart(self.seats(packed)))
        return replace(roster, holdings=_each(self._holdings, packed.holdings))

    def packed_table(self, body: Body[Entry]) -> SavedTable:
        return body.table if isinstance(body, _Opened) else self._table.decode(body.table)

    def seats(self, packed: SavedTable) -> tuple[Seat, ...]:
        return self._seats.decode(packed.seats)

    def roster(self, packed: SavedTable, house: House, seats: tuple[Seat, ...]) -> Table:
        """The table without its holdings."""
        _require_known(self._holdings, packed.holdings)
        title, session, _, seats_made, npcs, npcs_made, _, scene = astuple(packed)
        npcs = self._npcs.decode(npcs)
        return Table(
            self.catalogue, title, house, session, seats, seats_made, npcs, npcs_made, {}, scene
        )

    def holdings(self, mechanic: str, packed: Raw) -> Holdings:
        return self._holdings[mechanic].decode(packed)

    def house(self, plain: bytes) -> House:
        saved = self._house.decode(_current(plain, v1.house))
        options = _each(self._options, saved.options)
        return House(saved.mechanics, saved.real_dice, options, saved.scenes)

    def _read_effects(self, kind: type, plain: object) -> Effects:
        return Effects(convert([plain], self._listed).each)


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
    _require_known(decoders, saved)
    return {key: decoders[key].decode(raw) for key, raw in saved.items()}


def _require_known(decoders: Mapping[str, object], saved: Mapping[str, Raw]) -> None:
    if saved.keys() - decoders.keys():  # not damage, or play would go on over those steps
        raise TooNew("This campaign has a mechanic that this Tablehand lacks. Update Tablehand.")


def _current(plain: bytes, upgrade: Callable[[bytes], object]) -> bytes:
    if plain.startswith(_MARK):
        return plain[1:]
    try:
        return msgpack.encode(upgrade(plain))
    except (TypeError, ValueError, LookupError, AttributeError, OverflowError) as error:
        raise DecodeError("it has the shape of no format") from error
