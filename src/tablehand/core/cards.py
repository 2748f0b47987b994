"""A card is a number from 0 to 51, and a pile is bytes with its top card last."""

from typing import Annotated

from msgspec import Meta

from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
FULL_DECK = bytes(range(52))

Card = Annotated[int, Meta(ge=0, le=51)]
Cards = Annotated[bytes, Meta(max_length=52)]


def is_face(card: int) -> bool:
    return card % 13 >= 10


def names(pile: bytes) -> tuple[str, ...]:
    return tuple(NAMES[card] for card in pile)


def card_named(name: str) -> int:
    try:
        return NAMES.index(name.strip().upper())
    except ValueError:
        raise Refusal("A card is its rank and suit letter, such as AS, 10D or QH.") from None


def spoken(card: int) -> str:
    if card in JOKERS:
        return "red joker" if card == RED_JOKER else "black joker"
    name = NAMES[card]
    rank = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}.get(name[:-1], name[:-1])
    return f"{rank} of {SUITS[name[-1]]}"


def shuffled(pile: bytes, chance: Chance) -> bytes:
    cards = list(pile)
    chance.shuffle(cards)
    return bytes(cards)


def without(pile: bytes, cards: bytes) -> bytes:
    return pile.translate(None, cards)


# A shared deck may have two jokers after the 52.
RED_JOKER, BLACK_JOKER = 52, 53
JOKERS = {RED_JOKER: "RJ", BLACK_JOKER: "BJ"}
WITH_JOKERS = bytes(range(54))
ActionCard = Annotated[int, Meta(ge=0, le=53)]


def name_of(card: int) -> str:
    return JOKERS.get(card) or NAMES[card]
