"""Decks in random play."""

from tablehand.core import cards
from tablehand.mechanics.decks.rules import moves, piles, showdown
from tablehand.mechanics.decks.rules.hooks import Scores
from tablehand.mechanics.decks.shown import MoveCall
from tablehand.mechanics.decks.state import (
    HIGHEST_SCORE,
    Ability,
    CustomMove,
    DeckOptions,
    deck_of,
    hands_of,
    move_to_test,
    with_deck,
)
from tests.random_play import do


def picks(pick):
    table, one, seat = pick.table, pick.one, pick.seat()
    move, duel = move_to_test(table, seat.id), hands_of(table) is not None
    sleeved = pick.seat(lambda each: deck_of(pick.table, each.id).sleeve)
    return [
        (20, lambda: _move(pick, seat)),
        (
            5 if move and move.clean else 0.2,
            lambda: do(moves.try_waters, _seen(pick, move and table.find(move.seat)), seat.id),
        ),
        (
            1,
            lambda: do(
                piles.shuffle, pick.seat(lambda s: len(deck_of(pick.table, s.id).discard) > 26).id
            ),
        ),
        (0.1 if duel else 1, lambda: do(showdown.call_showdown)),
        (4 if duel else 0.1, lambda: do(showdown.end_showdown, one((0, 0, seat.id)))),
        (0.5, lambda: do(piles.penalise, seat.id)),
        (0.3, lambda: do(piles.remix, seat.id)),
        (5, lambda: do(piles.change_shines, seat.id, one((1, 1, 1, -1)))),
        (0.6, lambda: do(piles.sleeve_top, seat.id, one(("draw", "discard")))),
        (0.3, lambda: do(piles.sleeve_named, seat.id, one((*cards.NAMES, "1X")))),
        (
            1,
            lambda: do(
                piles.play_sleeve,
                sleeved.id,
                one(cards.names(deck_of(pick.table, sleeved.id).sleeve) or ["AS"]),
            ),
        ),
        (
            0.8 if deck_of(pick.table, seat.id).real else 0.3,
            lambda: do(piles.swap_deck, seat.id, not deck_of(pick.table, seat.id).real),
        ),
    ]


def option_changes(pick, options):
    return [
        {"shines_per_card": pick.one((0, 1, 2))},
        {"keep_piles": not options.keep_piles},
        {"abilities": pick.one(((), (Ability(1, "Grit"), Ability(2, "Wits"))))},
        {"moves": (CustomMove("Slap leather", "On a draw", 1, "First", "Fast", "Slow"),)},
    ]


def on_editing(pick, seat):
    scores = {"Grit": pick.one(range(4)), "Wits": pick.one((1, 3, HIGHEST_SCORE + 1))}
    return pick.one(([], [Scores(scores)], [Scores({})]))


def a_call(rng):
    """Or its withdrawal."""
    return MoveCall(rng.randint(1, 3)) if rng.random() < 0.4 else None


def other_secrets(table, rng):
    for seat in table.seats:
        deck = deck_of(table, seat.id)
        unseen = list(deck.draw + deck.discard[:-1])
        rng.shuffle(unseen)
        draw, buried = bytes(unseen[: len(deck.draw)]), bytes(unseen[len(deck.draw) :])
        table = with_deck(table, seat.id, deck, draw=draw, discard=buried + deck.discard[-1:])
    return table


def assert_balanced(table):
    for deck in (deck_of(table, seat.id) for seat in table.seats):
        assert sorted([*deck.draw, *deck.discard, *deck.sleeve]) == list(range(52))


def _seen(pick, seat):
    return pick.one((True, False)) if seat and deck_of(pick.table, seat.id).real else None


def _move(pick, seat):
    options, one = pick.table.house.of(DeckOptions), pick.one
    return do(
        moves.make_move,
        seat.id,
        4 if pick.slips() else one((1, 2, 3)),
        one((0, 0, 0, 0, 1, 2)),
        ability=one([0, 0, *(ability.key for ability in options.abilities)]),
        name=one(["", "", *(move.name for move in options.moves)]),
        clean=_seen(pick, seat),
    )
