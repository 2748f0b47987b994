"""Log entries of the decks. None holds a card of a move (D2)."""

from typing import Annotated, Literal

from msgspec import Meta

from tablehand.core.cards import Card
from tablehand.core.limits import Phrase, Several
from tablehand.game.base import Entry, Person
from tablehand.mechanics.decks.state import HIGHEST_SCORE, KEY, MOST_SHINES, Danger, Extras, Shines


class DeckEntry(Entry, frozen=True):
    mechanic = KEY
    seat: Person


class MoveMade(DeckEntry, frozen=True):
    danger: Danger
    tall: Extras
    clean: bool
    name: Phrase = ""
    shuffled: bool = False
    real: bool = False


class WatersTested(DeckEntry, frozen=True):
    clean: bool
    perks: Extras
    cards: Annotated[int, Meta(ge=2, le=3 + HIGHEST_SCORE)]  # in the whole move, this one included
    shines: Shines
    shuffled: bool = False
    real: bool = False


class Shuffled(DeckEntry, frozen=True):
    how: Literal["asked", "penalty", "remix"]


class ShinesChanged(DeckEntry, frozen=True):
    change: Annotated[int, Meta(ge=-MOST_SHINES, le=MOST_SHINES)]
    has: Shines


class CardSleeved(DeckEntry, frozen=True):
    card: Card
    source: Literal["discard", "draw", "named"]


class SleevePlayed(DeckEntry, frozen=True):
    card: Card


class DeckSwapped(DeckEntry, frozen=True):
    real: bool


class ShowdownCalled(Entry, frozen=True):
    mechanic = KEY


class ShowdownEnded(Entry, frozen=True):
    mechanic = KEY
    rivals: Several[Person]
    winners: Several[Person]


def seen_drawing(entry: Entry) -> Person | None:
    """The seat whose draw pile the table has seen the top of, once this is undone (T6)."""
    if isinstance(entry, MoveMade | WatersTested) and not entry.real:
        return entry.seat
    return entry.seat if isinstance(entry, CardSleeved) and entry.source == "draw" else None
