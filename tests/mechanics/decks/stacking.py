"""Stacked decks, so that a test knows what will be drawn."""

from tablehand.core.cards import card_named, without
from tablehand.game.table import Outcome
from tablehand.mechanics.decks.entries import Shuffled
from tablehand.mechanics.decks.state import deck_of, with_deck


def stacked(table, chance, seat_id, names):
    """A rule that puts those cards on the draw pile, the first on top."""
    deck, top = deck_of(table, seat_id), bytes(map(card_named, reversed(names.split())))
    draw, discard = without(deck.draw, top) + top, without(deck.discard, top)
    after = with_deck(table, seat_id, deck, draw=draw, discard=discard)
    return Outcome(after, Shuffled(table.person(seat_id), "remix"))


def stack(gm, seat_id, names):
    gm.ui.play.act(stacked, seat_id, names)
