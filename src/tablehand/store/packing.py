"""Turns steps and house rules into checksummed bytes, and back with every check."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from msgspec import DecodeError, ValidationError

from tablehand.core.refusal import Refusal, Unbalanced, demand
from tablehand.game.base import Entry
from tablehand.game.books import check_books, check_entry, check_house
from tablehand.game.table import House
from tablehand.store.errors import GARBLED, Damaged, Unsound
from tablehand.store.formats.codec import Body, Codec, codec_of, house_bytes, step_bytes
from tablehand.store.record import Record, Step

LARGEST_STEP = 4 * 1024 * 1024
TOO_LARGE = "The campaign file is past a limit: a step unpacks to more than 4 MB."
NO_HOLDINGS = "an entry's mechanic has no holdings"


class Packed(NamedTuple):
    """A row's content. From a damaged file, either part may be of any type."""

    checksum: Any
    body: Any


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
    plain, codec = step_bytes(step), codec_of(step.table.catalogue)
    packed = seal(step.record.number, plain)
    try:
        _step(codec, *read_record(codec, step.record.number, plain), step.table.house)
    except DecodeError as error:
        raise Unbalanced(f"the step could not be read back ({error})") from error
    return packed


def pack_house(step: Step) -> Packed:
    check_house(step.table.catalogue, step.table.house)
    return seal(step.house_at, house_bytes(step.table.house))


def unpack_record(codec: Codec, number: int, plain: bytes) -> tuple[Record, Body[Entry]]:
    with checking():
        return read_record(codec, number, plain)


def unpack_step(codec: Codec, record: Record, body: Body[Entry], house: House) -> Step:
    with checking():
        return _step(codec, record, body, house)


def unpack_house(codec: Codec, plain: bytes) -> House:
    with checking():
        house = codec.house(plain)
        check_house(codec.catalogue, house)
    return house


def read_record(
    codec: Codec, number: int, plain: bytes, opened: bool = False
) -> tuple[Record, Body[Entry]]:
    body = codec.body(plain, opened)
    check_entry(codec.catalogue, body.entry)
    demand(body.house_at <= number, "a step has no house rules")
    return Record(number, body.at, body.session, body.entry, body.actor), body


def _step(codec: Codec, record: Record, body: Body[Entry], house: House) -> Step:
    table = codec.table(body, house)
    check_books(table)
    demand(record.entry.mechanic in (None, *table.holdings), NO_HOLDINGS)
    return Step(record, table, body.house_at)


@contextmanager
def checking() -> Iterator[None]:
    foreign = "The campaign file holds a step that Tablehand did not write"
    try:
        yield
    except Unbalanced as error:
        raise Unsound(f"The campaign file cannot be used: {error}.") from error
    except ValidationError as error:
        raise Unsound(f"{foreign}: a value is out of range ({str(error)[:100]}).") from error
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Unsound(f"{foreign}.") from error
