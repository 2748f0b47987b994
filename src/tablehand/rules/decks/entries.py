"""Log entries of the decks. None holds a card of a move (D2)."""

from typing import Literal

from tablehand.rules.base import Entry, Party


class DeckEntry(Entry, frozen=True):
    mechanic = "decks"
    seat: Party


class MoveMade(DeckEntry, frozen=True):
    danger: int
    tall: int
    clean: bool
    name: str = ""
    shuffled: bool = False
    real: bool = False


class WatersTested(DeckEntry, frozen=True):
    clean: bool
    perks: int
    cards: int  # in the whole move, this one included
    shines: int
    shuffled: bool = False
    real: bool = False


class Shuffled(DeckEntry, frozen=True):
    how: Literal["asked", "penalty", "remix"]


class ShinesChanged(DeckEntry, frozen=True):
    change: int
    has: int


class CardSleeved(DeckEntry, frozen=True):
    card: int
    source: Literal["discard", "draw", "named"]


class SleevePlayed(DeckEntry, frozen=True):
    card: int


class DeckSwapped(DeckEntry, frozen=True):
    real: bool
