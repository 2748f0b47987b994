"""What can be done to a deck outside a move."""

from functools import partial

from PySide6.QtWidgets import QMenu

from tablehand.core.cards import NAMES, RANKS, SUITS, card_named, spoken
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.decks.rules import piles
from tablehand.mechanics.decks.state import deck_of
from tablehand.widgets.menus import add_item


def fill_deck_menu(menu: QMenu, ui: Ui, seat_id: int) -> None:
    deck = deck_of(ui.table, seat_id)
    for card in deck.sleeve:
        ui.play.offer(menu, f"Play the {spoken(card)}", piles.play_sleeve, seat_id, NAMES[card])
    sleeve = menu.addMenu("Sleeve a card")
    ui.play.offer(sleeve, "The top discard", piles.sleeve_top, seat_id, "discard")
    ui.play.offer(sleeve, "The top of the draw pile", piles.sleeve_top, seat_id, "draw")
    sleeve.addSeparator()
    for letter, suit in SUITS.items():
        cards = sleeve.addMenu(suit.capitalize())
        for name in (rank + letter for rank in RANKS):
            label = spoken(card_named(name)).capitalize()
            ui.play.offer(cards, label, piles.sleeve_named, seat_id, name)
    if not deck.real:
        ui.play.offer(menu, "Shuffle", piles.shuffle, seat_id)
        # Never disabled: whether it would do anything depends on buried cards.
        penalty = partial(ui.play.act, piles.penalise, seat_id)
        add_item(menu, "Messy pile: shuffle its faces back in", penalty)
        ui.play.offer(menu, "Remix the draw pile", piles.remix, seat_id)
    swap = "Use the app's deck" if deck.real else "Use a real deck"
    ui.play.offer(menu, swap, piles.swap_deck, seat_id, not deck.real)
