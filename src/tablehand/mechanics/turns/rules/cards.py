"""O4 to O6 and O11: the shared deck."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from tablehand.core.cards import BLACK_JOKER, JOKERS, NAMES, RED_JOKER, shuffled, spoken, without
from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.core.text import isolated
from tablehand.mechanics.turns.state import Fight, Knack

_SUIT_SIGNS = str.maketrans("♠♥♦♣", "SHDC")
_DRAWS = {"one": 1, "best of 2": 2, "best of 3": 3, "worse of 2": 2}


def worth(card: int) -> tuple[int, int]:
    """The rank, with aces at 14 and jokers above, and then the suit."""
    suit, rank = divmod(card, 13)
    return (15, -card) if card in JOKERS else (rank + 1 if rank else 14, -suit)


def typed_card(text: str, on_the_table: Collection[int | None]) -> int:
    """Such as qh, 10s or joker. A joker of no colour is whichever is free."""
    name = re.sub(r"[\s\ufe0f]", "", text).upper().translate(_SUIT_SIGNS)
    jokers = {"REDJOKER": [RED_JOKER], "BLACKJOKER": [BLACK_JOKER], "JOKER": list(JOKERS)}
    jokers |= {short: [card] for card, short in JOKERS.items()}
    name = re.sub(r"^T(?=.$)", "10", name)
    if not (meant := jokers.get(name) or [card for card, each in enumerate(NAMES) if each == name]):
        said = isolated(text.strip()[:20])
        raise Refusal(f"“{said}” is not a card. Type its rank and suit, such as qh, 10s or joker.")
    for card in meant:
        if card not in on_the_table:
            return card
    raise Refusal(f"The {spoken(meant[-1])} is already on the table.")


def draw_one(fight: Fight, chance: Chance) -> tuple[Fight, int]:
    """There is always one, since the table has far fewer fighters than the deck has cards."""
    if not fight.deck:
        fight = replace(fight, deck=shuffled(fight.discard, chance), discard=b"")
    return replace(fight, deck=fight.deck[:-1]), fight.deck[-1]


def draw_with(fight: Fight, chance: Chance, knack: Knack) -> tuple[Fight, int, bytes]:
    """The card that is kept, and those passed over, which are discarded."""
    drawn = []
    for _ in range(_DRAWS[knack.pick]):
        fight, card = draw_one(fight, chance)
        drawn.append(card)
    kept = max(drawn, key=worth)
    if knack.pick == "worse of 2" and kept not in JOKERS:
        kept = min(drawn, key=worth)
    while knack.above_five and worth(kept)[0] <= 5 and (fight.deck or fight.discard):
        fight, kept = draw_one(fight, chance)
        drawn.append(kept)
    passed = bytes(card for card in drawn if card != kept)
    return discarding(fight, *passed), kept, passed


def taking(fight: Fight, card: int) -> Fight:
    """A real card, from wherever the app has it."""
    gone = bytes([card])
    return replace(fight, deck=without(fight.deck, gone), discard=without(fight.discard, gone))


def discarding(fight: Fight, *cards: int | None) -> Fight:
    return replace(fight, discard=fight.discard + bytes(c for c in cards if c is not None))
