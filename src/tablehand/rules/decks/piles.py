"""Everything done to a deck outside a move: shuffles, Shines and sleeve cards."""

from typing import Literal

from msgspec.structs import replace

from tablehand.rules import limits
from tablehand.rules.chance import Chance
from tablehand.rules.decks.cards import FULL_DECK, card_named, is_face, shuffled, spoken, without
from tablehand.rules.decks.entries import (
    CardSleeved,
    DeckSwapped,
    ShinesChanged,
    Shuffled,
    SleevePlayed,
)
from tablehand.rules.decks.state import Deck
from tablehand.rules.refusal import Refusal
from tablehand.rules.state import Outcome, Seat, Table


def new_deck(chance: Chance) -> Deck:
    return Deck(shuffled(FULL_DECK, chance))


def may_shuffle(deck: Deck) -> bool:
    return not deck.real and len(deck.discard) > len(deck.draw)


def shuffle(table: Table, chance: Chance, seat_id: int) -> Outcome:
    """D8."""
    seat = _with_piles(table, seat_id)
    if not may_shuffle(seat.deck):
        raise Refusal(f"{seat.party} may shuffle once the discards outnumber the draw pile.")
    table = _close_move(table, seat_id).with_seat(seat_id, deck=_gathered(seat.deck, chance))
    return Outcome(table, Shuffled(seat.party, "asked"))


def penalise(table: Table, chance: Chance, seat_id: int) -> Outcome:
    """D9. Whether this is legal depends on buried cards, so no control may ask ahead."""
    seat = _with_piles(table, seat_id)
    deck = seat.deck
    faces = bytes(card for card in deck.discard if is_face(card))
    if not faces:
        raise Refusal(f"{seat.party} has no face card among the discards, so nothing moves.")
    deck = replace(
        deck, draw=shuffled(deck.draw + faces, chance), discard=without(deck.discard, faces)
    )
    return Outcome(table.with_seat(seat_id, deck=deck), Shuffled(seat.party, "penalty"))


def remix(table: Table, chance: Chance, seat_id: int) -> Outcome:
    """T6: after an undo the table knows the top cards, so mix the draw pile alone."""
    seat = _with_piles(table, seat_id)
    deck = replace(seat.deck, draw=shuffled(seat.deck.draw, chance))
    return Outcome(table.with_seat(seat_id, deck=deck), Shuffled(seat.party, "remix"))


def add_shines(table: Table, seat_id: int, count: int) -> Table:
    seat = table.seat(seat_id)
    shines = seat.deck.shines + count
    if shines < 0:
        has = f"only {seat.deck.shines} of the {-count}" if seat.deck.shines else "no"
        raise Refusal(f"{seat.party} has {has} Shines.")
    limits.within(shines, 0, limits.SHINES, "A seat's Shines")
    return table.with_seat(seat_id, deck=replace(seat.deck, shines=shines))


def change_shines(table: Table, chance: Chance, seat_id: int, change: Literal[1, -1]) -> Outcome:
    """D10."""
    table.house.require("decks")
    seat = table.present(seat_id)
    return Outcome(
        add_shines(table, seat_id, change),
        ShinesChanged(seat.party, change, seat.deck.shines + change),
    )


def sleeve_top(
    table: Table, chance: Chance, seat_id: int, pile: Literal["discard", "draw"]
) -> Outcome:
    """D11."""
    seat = _with_piles(table, seat_id)
    cards = seat.deck.draw if pile == "draw" else seat.deck.discard
    if not cards:
        raise Refusal(f"{seat.party}'s {pile} pile is empty.")
    return _sleeve(table, seat, CardSleeved(seat.party, cards[-1], pile))


def sleeve_named(table: Table, chance: Chance, seat_id: int, name: str) -> Outcome:
    table.house.require("decks")
    seat, card = table.present(seat_id), card_named(name)
    if card in seat.deck.sleeve:
        raise Refusal(f"The {spoken(card)} is already up {seat.party}'s sleeve.")
    return _sleeve(table, seat, CardSleeved(seat.party, card, "named"))


def play_sleeve(table: Table, chance: Chance, seat_id: int, name: str) -> Outcome:
    table.house.require("decks")
    seat, card = table.present(seat_id), card_named(name)
    deck, played = seat.deck, bytes([card])
    if card not in deck.sleeve:
        raise Refusal(f"The {spoken(card)} is not up {seat.party}'s sleeve.")
    deck = replace(deck, sleeve=without(deck.sleeve, played), discard=deck.discard + played)
    return Outcome(table.with_seat(seat_id, deck=deck), SleevePlayed(seat.party, card))


def swap_deck(table: Table, chance: Chance, seat_id: int, real: bool) -> Outcome:
    """Between real cards and the app's, which always start freshly shuffled."""
    table.house.require("decks")
    seat = table.seat(seat_id)
    if seat.deck.real == real:
        raise Refusal(f"{seat.party} already plays with that deck.")
    deck = replace(_gathered(seat.deck, chance), real=real)
    return Outcome(
        _close_move(table, seat_id).with_seat(seat_id, deck=deck), DeckSwapped(seat.party, real)
    )


def next_session(table: Table, chance: Chance) -> Table:
    """D13."""
    seats = table.seats
    if "decks" in table.house.mechanics and not table.house.keep_piles:
        seats = tuple(replace(seat, deck=_gathered(seat.deck, chance)) for seat in seats)
    return replace(table, seats=seats, move=None)


def _with_piles(table: Table, seat_id: int) -> Seat:
    table.house.require("decks")
    seat = table.present(seat_id)
    if seat.deck.real:
        raise Refusal(f"{seat.party} turns real cards, so the app has no piles for that.")
    return seat


def _gathered(deck: Deck, chance: Chance) -> Deck:
    return replace(deck, draw=shuffled(deck.draw + deck.discard, chance), discard=b"")


def _close_move(table: Table, seat_id: int) -> Table:
    if table.move and table.move.seat == seat_id:
        return replace(table, move=replace(table.move, closed=True))
    return table


def _sleeve(table: Table, seat: Seat, entry: CardSleeved) -> Outcome:
    deck, card = seat.deck, bytes([entry.card])
    deck = replace(
        deck,
        draw=without(deck.draw, card),
        discard=without(deck.discard, card),
        sleeve=deck.sleeve + card,
    )
    return Outcome(table.with_seat(seat.id, deck=deck), entry)
