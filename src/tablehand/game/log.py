"""Who and what a log entry is about."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from tablehand.game.base import Effect, Entry, Person
from tablehand.game.entries import Corrected, HouseChanged
from tablehand.game.mechanic import Catalogue, goods_of

T = TypeVar("T")


def found_in(thing: object, kind: type[T]) -> Iterator[T]:
    """Each part of that kind, however deep in an entry."""
    if isinstance(thing, kind):
        yield thing
    elif isinstance(thing, Struct | tuple):
        for part in astuple(thing) if isinstance(thing, Struct) else thing:
            yield from found_in(part, kind)


def people(entry: Entry) -> Iterator[Person]:
    """Everyone named in an entry, the one who acts first."""
    return found_in(entry, Person)


def mechanics_in(catalogue: Catalogue, entry: Entry) -> set[str]:
    """The mechanics whose things an entry touches."""
    if isinstance(entry, Corrected):
        return {goods_of(catalogue, shift.thing).mechanic for shift in entry.shifts}
    effects = () if isinstance(entry, HouseChanged) else found_in(entry, Effect)
    return {each.mechanic for each in (entry, *effects) if each.mechanic}
