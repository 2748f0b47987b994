"""Turns steps and house rules into checksummed bytes, and back with every check."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from msgspec import DecodeError, Raw, Struct, msgpack
from msgspec.structs import replace

from tablehand.rules.books import check_books, check_house
from tablehand.rules.house import House
from tablehand.rules.log import AnyEntry
from tablehand.rules.refusal import Refusal, Unbalanced, demand
from tablehand.rules.state import Table
from tablehand.store.errors import GARBLED, Damaged, Unsound
from tablehand.store.ranges import check_counters, check_record
from tablehand.store.record import Record, Step

LARGEST_STEP = 4 * 1024 * 1024
TOO_LARGE = "The campaign file is past a limit: a step unpacks to more than 4 MB."
# Stands in a step's table for the house rules, which are stored apart.
_NO_HOUSE = House(mechanics=(), purposes=())


class Packed(NamedTuple):
    """A row's content. From a damaged file, either part may be of any type."""

    checksum: Any
    body: Any


class Body(Struct, array_like=True):
    at: int
    session: int
    house_at: int
    entry: AnyEntry
    table: Raw  # left packed until it is needed, which the log never does


_BODY, _TABLE, _HOUSE = msgpack.Decoder(Body), msgpack.Decoder(Table), msgpack.Decoder(House)


def checksum(number: int, content: bytes) -> int:
    """Covers the row's number too, so that no row can pass for another."""
    return zlib.crc32(content, zlib.crc32(b"%d" % number))


def seal(number: int, plain: bytes) -> Packed:
    if len(plain) > LARGEST_STEP:
        raise Refusal("That is too much text to save: one step can hold at most 4 MB.")
    body = zlib.compress(plain)
    return Packed(checksum(number, body), body)


def is_intact(number: int, packed: Packed) -> bool:
    return isinstance(packed.body, bytes) and checksum(number, packed.body) == packed.checksum


def unseal(number: int, packed: Packed) -> bytes:
    try:
        plain = zlib.decompressobj().decompress(packed.body, LARGEST_STEP + 1)
    except (zlib.error, TypeError):
        raise Damaged(GARBLED) from None
    if len(plain) > LARGEST_STEP:
        raise Unsound(TOO_LARGE)
    if not is_intact(number, packed):
        raise Damaged(GARBLED)
    return plain


def pack_step(step: Step) -> Packed:
    """Raises Unbalanced for a step that would be refused when it is next loaded."""
    number, at, session, entry = step.record
    table = replace(step.table, house=_NO_HOUSE)
    plain = msgpack.encode((at, session, step.house_at, entry, table))
    try:
        record, body = _record(number, plain)
        _step(record, body, step.table.house)
    except DecodeError as error:
        raise Unbalanced(f"the step could not be read back ({error})") from error
    return seal(number, plain)


def pack_house(number: int, house: House) -> Packed:
    plain = msgpack.encode(house)
    packed = seal(number, plain)
    check_house(_HOUSE.decode(plain))
    return packed


def unpack_record(number: int, plain: bytes) -> tuple[Record, Body]:
    with _checking():
        return _record(number, plain)


def unpack_step(record: Record, body: Body, house: House) -> Step:
    with _checking():
        return _step(record, body, house)


def unpack_house(plain: bytes) -> House:
    with _checking():
        house = _HOUSE.decode(plain)
        check_house(house)
    return house


def _record(number: int, plain: bytes) -> tuple[Record, Body]:
    body = _BODY.decode(plain)
    record = Record(number, body.at, body.session, body.entry)
    check_record(record)
    demand(1 <= body.house_at <= number, "a step has no house rules")
    return record, body


def _step(record: Record, body: Body, house: House) -> Step:
    table = replace(_TABLE.decode(body.table), house=house)
    check_books(table)
    check_counters(table)
    return Step(record, table, body.house_at)


@contextmanager
def _checking() -> Iterator[None]:
    try:
        yield
    except Unbalanced as error:
        raise Unsound(f"The campaign file cannot be used: {error}.") from error
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Unsound("The campaign file holds a step that Tablehand did not write.") from error
