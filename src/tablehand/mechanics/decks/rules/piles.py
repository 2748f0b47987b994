"""Everything done to a deck outside a move: shuffles, Shines and sleeve cards."""

from typing import Literal

from msgspec.structs import replace

from tablehand.core import limits
from tablehand.core.cards import FULL_DECK, card_named, is_face, shuffled, spoken, without
from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.game.table import Outcome, Seat, Table
from tablehand.mechanics.decks.entries import (
    CardSleeved,
    DeckSwapped,
    ShinesChanged,
    Shuffled,
    SleevePlayed,
)
from tablehand.mechanics.decks.state import (
    KEY,
    MOST_SHINES,
    Deck,
    Decks,
    deck_of,
    hand_of,
    latest_move,
    with_deck,
    with_hand,
)


def new_deck(chance: Chance) -> Deck:
    return Deck(shuffled(FULL_DECK, chance))


def may_shuffle(deck: Deck) -> bool:
    return not deck.real and len(deck.discard) > len(deck.draw)


def shuffle(table: Table, chance: Chance, seat_id: int) -> Outcome:
    """D8."""
    seat = _with_piles(table, seat_id)
    if not may_shuffle(deck_of(table, seat.id)):
        raise Refusal(f"{seat.person} may shuffle once the discards outnumber the draw pile.")
    table = with_deck(
        _close_move(table, seat_id), seat_id, gathered(deck_of(table, seat.id), chance)
    )
    return Outcome(table, Shuffled(seat.person, "asked"))


def penalise(table: Table, chance: Chance, seat_id: int) -> Outcome:
    """D9. Whether this is legal depends on buried cards, so no control may ask ahead."""
    seat = _with_piles(table, seat_id)
    deck = deck_of(table, seat.id)
    faces = bytes(card for card in deck.discard if is_face(card))
    if not faces:
        raise Refusal(f"{seat.person} has no face card among the discards, so nothing moves.")
    deck = replace(
        deck, draw=shuffled(deck.draw + faces, chance), discard=without(deck.discard, faces)
    )
    return Outcome(with_deck(table, seat_id, deck), Shuffled(seat.person, "penalty"))


def remix(table: Table, chance: Chance, seat_id: int) -> Outcome:
    """T6: after an undo the table knows the top cards, so mix the draw pile alone."""
    seat = _with_piles(table, seat_id)
    deck = replace(deck_of(table, seat.id), draw=shuffled(deck_of(table, seat.id).draw, chance))
    return Outcome(with_deck(table, seat_id, deck), Shuffled(seat.person, "remix"))


def add_shines(table: Table, seat_id: int, count: int) -> Table:
    who, deck = table.person(seat_id), deck_of(table, seat_id)
    if deck.shines + count < 0:
        too_few = f"{who} has only {deck.shines} of the {-count} Shines."
        raise Refusal(too_few if deck.shines else f"{who} has no Shines.")
    shines = limits.within(deck.shines + count, 0, MOST_SHINES, "A seat's Shines")
    return with_deck(table, seat_id, deck, shines=shines)


def change_shines(table: Table, chance: Chance, seat_id: int, change: Literal[1, -1]) -> Outcome:
    """D10."""
    table.require(KEY)
    seat = table.present(seat_id)
    return Outcome(
        add_shines(table, seat_id, change),
        ShinesChanged(seat.person, change, deck_of(table, seat.id).shines + change),
    )


def sleeve_top(
    table: Table, chance: Chance, seat_id: int, pile: Literal["discard", "draw"]
) -> Outcome:
    """D11."""
    seat = _with_piles(table, seat_id)
    deck = deck_of(table, seat.id)
    cards = deck.draw if pile == "draw" else deck.discard
    if not cards:
        raise Refusal(f"{seat.person}'s {pile} pile is empty.")
    return _sleeve(table, seat, CardSleeved(seat.person, cards[-1], pile))


def sleeve_named(table: Table, chance: Chance, seat_id: int, name: str) -> Outcome:
    table.require(KEY)
    seat, card = table.present(seat_id), card_named(name)
    if card in deck_of(table, seat.id).sleeve:
        raise Refusal(f"The {spoken(card)} is already up {seat.person}'s sleeve.")
    return _sleeve(table, seat, CardSleeved(seat.person, card, "named"))


def play_sleeve(table: Table, chance: Chance, seat_id: int, name: str) -> Outcome:
    table.require(KEY)
    seat, card = table.present(seat_id), card_named(name)
    deck, played = deck_of(table, seat.id), bytes([card])
    if card not in deck.sleeve:
        raise Refusal(f"The {spoken(card)} is not up {seat.person}'s sleeve.")
    deck = replace(deck, sleeve=without(deck.sleeve, played), discard=deck.discard + played)
    table = with_hand(
        table, seat_id, played=without(hand_of(table, seat_id).played, played) + played
    )
    return Outcome(with_deck(table, seat_id, deck), SleevePlayed(seat.person, card))


def swap_deck(table: Table, chance: Chance, seat_id: int, real: bool) -> Outcome:
    """Between real cards and the app's, which always start freshly shuffled."""
    table.require(KEY)
    seat = table.seat(seat_id)
    if deck_of(table, seat.id).real == real:
        raise Refusal(f"{seat.person} already plays with that deck.")
    deck = replace(gathered(deck_of(table, seat.id), chance), real=real)
    return Outcome(
        with_deck(_close_move(table, seat_id), seat_id, deck), DeckSwapped(seat.person, real)
    )


def _with_piles(table: Table, seat_id: int) -> Seat:
    table.require(KEY)
    seat = table.present(seat_id)
    if deck_of(table, seat.id).real:
        raise Refusal(f"{seat.person} turns real cards, so the app has no piles for that.")
    return seat


def gathered(deck: Deck, chance: Chance) -> Deck:
    return replace(deck, draw=shuffled(deck.draw + deck.discard, chance), discard=b"")


def _close_move(table: Table, seat_id: int) -> Table:
    if (move := latest_move(table)) and move.seat == seat_id:
        table = table.having(table.of(Decks), move=replace(move, closed=True))
    if move := hand_of(table, seat_id).move:
        table = with_hand(table, seat_id, move=replace(move, closed=True))
    return table


def _sleeve(table: Table, seat: Seat, entry: CardSleeved) -> Outcome:
    deck, card = deck_of(table, seat.id), bytes([entry.card])
    deck = replace(
        deck,
        draw=without(deck.draw, card),
        discard=without(deck.discard, card),
        sleeve=deck.sleeve + card,
    )
    return Outcome(with_deck(table, seat.id, deck), entry)
