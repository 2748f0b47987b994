"""How much a campaign may hold. Saves are checked against these, so none may ever shrink."""

from typing import Annotated, TypeVar

from msgspec import Meta

from tablehand.core.refusal import Refusal

SEATS = 12
NPCS = 50
SCENES = 200
NAME = 60
NOTE = 2000
LIST_ENTRIES = 200
MOVED = 9999  # things in one correction
MOST = 2**31 - 1  # the largest number that Qt takes

# The bounds of saved fields, which msgspec checks as it reads them.
T = TypeVar("T")
Count = Annotated[int, Meta(ge=0, le=MOST)]
Signed = Annotated[int, Meta(ge=-MOST, le=MOST)]
Name = Annotated[str, Meta(min_length=1, max_length=NAME)]
Phrase = Annotated[str, Meta(max_length=NAME)]
Note = Annotated[str, Meta(max_length=NOTE)]
Several = Annotated[tuple[T, ...], Meta(max_length=1000)]


def within(value: int, low: int, high: int, what: str) -> int:
    if not low <= value <= high:
        raise Refusal(f"{what} must be from {low:,} to {high:,}.")
    return value
