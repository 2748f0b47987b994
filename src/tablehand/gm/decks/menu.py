"""What can be done to a deck outside a move."""

from functools import partial

from PySide6.QtWidgets import QMenu

from tablehand.gm.desk import Desk
from tablehand.gm.kit.menus import add_item
from tablehand.rules.decks import piles
from tablehand.rules.decks.cards import NAMES, RANKS, SUITS, card_named, spoken


def fill_deck_menu(menu: QMenu, desk: Desk, seat_id: int) -> None:
    deck = desk.table.seat(seat_id).deck
    for card in deck.sleeve:
        desk.offer(menu, f"Play the {spoken(card)}", piles.play_sleeve, seat_id, NAMES[card])
    sleeve = menu.addMenu("Sleeve a card")
    desk.offer(sleeve, "The top discard", piles.sleeve_top, seat_id, "discard")
    desk.offer(sleeve, "The top of the draw pile", piles.sleeve_top, seat_id, "draw")
    sleeve.addSeparator()
    for letter, suit in SUITS.items():
        cards = sleeve.addMenu(suit.capitalize())
        for name in (rank + letter for rank in RANKS):
            label = spoken(card_named(name)).capitalize()
            desk.offer(cards, label, piles.sleeve_named, seat_id, name)
    if not deck.real:
        desk.offer(menu, "Shuffle", piles.shuffle, seat_id)
        # Never disabled: whether it would do anything depends on buried cards.
        penalty = partial(desk.act, piles.penalise, seat_id)
        add_item(menu, "Messy pile: shuffle its faces back in", penalty)
        desk.offer(menu, "Remix the draw pile", piles.remix, seat_id)
    swap = "Use the app's deck" if deck.real else "Use a real deck"
    desk.offer(menu, swap, piles.swap_deck, seat_id, not deck.real)
