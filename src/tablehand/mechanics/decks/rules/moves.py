"""D3 to D8: making a move, and testing the waters."""

from functools import partial
from math import comb

from msgspec.structs import replace

from tablehand.core import limits
from tablehand.core.cards import is_face, shuffled, without
from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.core.text import counted, isolated
from tablehand.game.table import Outcome, Rule, Seat, Table
from tablehand.mechanics.decks.entries import MoveMade, WatersTested
from tablehand.mechanics.decks.shown import MoveCall
from tablehand.mechanics.decks.state import (
    HIGHEST_SCORE,
    KEY,
    Deck,
    DeckOptions,
    Move,
    deck_of,
    hand_of,
    move_to_test,
    with_deck,
    with_hand,
    with_move,
)


def make_move(
    table: Table,
    chance: Chance,
    seat_id: int,
    danger: int,
    tall: int = 0,
    *,
    ability: int = 0,
    name: str = "",
    clean: bool | None = None,
) -> Outcome:
    """For a real deck, clean is what the GM saw. A named move brings its own ability."""
    table.require(KEY)
    seat, options = table.present(seat_id), table.house.of(DeckOptions)
    limits.within(danger, 1, 3, "The Danger Count")
    limits.within(tall, 0, HIGHEST_SCORE, "The extra cards")
    if name:
        custom = options.move(name)
        if custom is None:
            raise Refusal(f"“{isolated(name)}” is not in the list of moves.")
        ability = ability or custom.ability
    if ability and not options.ability_name(ability):
        raise Refusal("That ability is not in the list.")
    require_extras(table, seat, ability, tall)
    deck, cards, clean, mixed = _draw(table, seat, chance, danger + tall, b"", clean)
    move = Move(seat_id, danger, tall, clean, cards, ability, name)
    if hand_of(table, seat_id).move:  # a new round of a showdown
        table = with_hand(table, seat_id, played=b"")
    return Outcome(
        with_move(with_deck(table, seat_id, deck), move),
        MoveMade(seat.person, danger, tall, clean, name, mixed, deck.real),
    )


def called_move(seat_id: int, call: MoveCall, clean: bool | None = None) -> Rule[[]]:
    return partial(
        make_move,
        seat_id=seat_id,
        danger=call.danger,
        tall=call.tall,
        ability=call.ability,
        name=call.name,
        clean=clean,
    )


def try_waters(
    table: Table, chance: Chance, clean: bool | None = None, seat_id: int = 0
) -> Outcome:
    """D7: testing the waters, with one more card on the latest move, or on a showdown's hand."""
    table.require(KEY)
    move = move_to_test(table, seat_id)
    if move is None:
        raise Refusal("There is no move to test the waters on.")
    seat = table.present(move.seat)
    if not move.clean:
        raise Refusal(f"{seat.person} has bust: only a clean move can test the waters.")
    if move.closed:
        raise Refusal(f"{seat.person}'s cards have been put away since that move.")
    require_extras(table, seat, move.ability, move.tall + move.tested + 1)
    cost = table.house.of(DeckOptions).shines_per_card
    if (has := deck_of(table, seat.id).shines) < cost:
        raise Refusal(
            f"Testing the waters costs {counted(cost, 'Shine')},"
            f" and {seat.person} has {has or 'none'}."
        )
    deck, card, clean, mixed = _draw(table, seat, chance, 1, move.cards, clean)
    move = replace(move, cards=move.cards + card, tested=move.tested + 1, clean=clean)
    table = with_deck(table, seat.id, deck, shines=deck.shines - cost)
    return Outcome(
        with_move(table, move),
        WatersTested(seat.person, clean, move.perks, move.size, cost, mixed, deck.real),
    )


def must_shuffle(deck: Deck, count: int) -> bool:
    """D8."""
    return not deck.real and len(deck.draw) < count


def clean_odds(cards: int) -> float:
    """From a fresh deck. The live odds would give away the buried discards (D2)."""
    return comb(40, cards) / comb(52, cards)


def require_extras(table: Table, seat: Seat, ability: int, extras: int) -> None:
    allowed = deck_of(table, seat.id).extras_allowed(ability)
    if extras > allowed:
        name = table.house.of(DeckOptions).ability_name(ability)
        ride = f"ride tall on {isolated(name)}" if name else "ride tall"
        if not allowed:
            raise Refusal(f"{seat.person} needs a score above 0 to {ride}.")
        raise Refusal(f"{seat.person} can {ride} by {allowed} at most.")


def _draw(
    table: Table, seat: Seat, chance: Chance, count: int, stay_out: bytes, clean: bool | None
) -> tuple[Deck, bytes, bool, bool]:
    """The deck afterwards, the cards, whether they were clean, and whether it shuffled."""
    deck = deck_of(table, seat.id)
    if deck.real:
        if clean is None:
            raise Refusal(f"{seat.person} turns real cards: say clean or bust.")
        return deck, b"", clean, False
    if clean is not None:
        raise Refusal(f"{seat.person} plays with the app's deck: draw the cards.")
    draw, discard = deck.draw, deck.discard
    if mixed := must_shuffle(deck, count):
        returning = without(discard, stay_out)
        draw, discard = shuffled(draw + returning, chance), without(discard, returning)
    if len(draw) < count:
        raise Refusal(f"{seat.person} has too few cards outside the sleeve for that.")
    cards = draw[-count:][::-1]
    deck = replace(deck, draw=draw[:-count], discard=discard + cards)
    return deck, cards, not any(map(is_face, cards)), mixed
