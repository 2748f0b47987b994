"""A seat's deck, and the latest move."""

from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from tablehand.core.cards import Cards
from tablehand.core.limits import Count, Name, Note, Phrase, Several
from tablehand.game.base import Holdings, Options, State
from tablehand.game.table import Table

KEY = "decks"
SHINE, SLEEVE_CARD = "shine", "sleeve"
HIGHEST_SCORE = 9
MOST_SHINES = 9999
MOST_PER_CARD = 9

Danger = Annotated[int, Meta(ge=1, le=3)]
Extras = Annotated[int, Meta(ge=0, le=HIGHEST_SCORE)]
Shines = Annotated[int, Meta(ge=0, le=MOST_SHINES)]


class Score(State, frozen=True):
    ability: Count
    value: Extras


class Deck(State, frozen=True):
    draw: Cards
    discard: Cards = b""
    sleeve: Cards = b""
    shines: Shines = 0
    scores: Several[Score] = ()
    # The seat turns real cards, and the piles here mean nothing.
    real: bool = False

    def extras_allowed(self, ability: int = 0) -> int:
        """D6. Ability 0 is none chosen."""
        if not self.scores:
            return HIGHEST_SCORE
        values = (each.value for each in self.scores if ability in (0, each.ability))
        return max(values, default=0)


class Move(State, frozen=True):
    seat: Count
    danger: Danger
    tall: Extras
    clean: bool
    cards: Cards = b""  # empty for a real deck
    ability: Count = 0
    name: Phrase = ""
    tested: Extras = 0
    # A shuffle has taken its cards back, so it is too late to test the waters.
    closed: bool = False

    @property
    def size(self) -> int:
        return self.danger + self.tall + self.tested

    @property
    def perks(self) -> int:
        return self.tall + self.tested if self.clean else 0


class Rival(State, frozen=True):
    """A seat's part in a showdown (D16)."""

    seat: Count
    move: Move | None = None
    played: Cards = b""  # from the sleeve


class Decks(Holdings, frozen=True):
    mechanic = KEY
    decks: dict[Count, Deck]  # by seat
    move: Move | None = None
    showdown: Several[Rival] | None = None  # None while there is none
    settled: Several[Rival] = ()  # the hands of one that has ended, until the next move


class Ability(State, frozen=True):
    key: Count  # above 0; scores and moves refer to it, so a rename keeps them
    name: Name


class CustomMove(State, frozen=True):
    name: Name
    trigger: Note = ""
    ability: Count = 0
    clean: Note = ""
    perks: Note = ""
    bust: Note = ""


class DeckOptions(Options, frozen=True):
    mechanic = KEY
    shines_per_card: Count = 1  # D7
    keep_piles: bool = False  # D13
    abilities: Several[Ability] = ()
    moves: Several[CustomMove] = ()

    def ability_name(self, key: int) -> str:
        return next((ability.name for ability in self.abilities if ability.key == key), "")

    def move(self, name: str) -> CustomMove | None:
        return next((move for move in self.moves if move.name == name), None)


def deck_of(table: Table, seat_id: int) -> Deck:
    return table.of(Decks).decks[table.seat(seat_id).id]


def latest_move(table: Table) -> Move | None:
    return table.of(Decks).move


def with_deck(table: Table, seat_id: int, deck: Deck, **changes: Any) -> Table:
    decks = table.of(Decks)
    return table.having(decks, decks={**decks.decks, seat_id: replace(deck, **changes)})


def hands_of(table: Table) -> tuple[Rival, ...] | None:
    return table.of(Decks).showdown


def hand_of(table: Table, seat_id: int) -> Rival:
    return next((hand for hand in hands_of(table) or () if hand.seat == seat_id), Rival(seat_id))


def move_to_test(table: Table, seat_id: int) -> Move | None:
    """D7 and D16: the latest move or, in a showdown, that seat's own."""
    return hand_of(table, seat_id).move or latest_move(table)


def with_hand(table: Table, seat_id: int, **changes: Any) -> Table:
    """Changes nothing outside a showdown."""
    if (hands := hands_of(table)) is None:
        return table
    by_seat = {hand.seat: hand for hand in hands}
    by_seat[seat_id] = replace(hand_of(table, seat_id), **changes)
    return table.having(table.of(Decks), showdown=tuple(by_seat.values()))


def with_move(table: Table, move: Move) -> Table:
    return with_hand(table.having(table.of(Decks), move=move, settled=()), move.seat, move=move)
