"""What can be done to a deck outside a move."""

from functools import partial

from PySide6.QtWidgets import QMenu

from tablehand.art.icons import CARD_ICON, Mark
from tablehand.core.cards import NAMES, RANKS, SUITS, card_named, spoken
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.decks.art import SHINE_ICON
from tablehand.mechanics.decks.rules import piles
from tablehand.mechanics.decks.rules.moves import try_waters
from tablehand.mechanics.decks.rules.showdown import end_showdown
from tablehand.mechanics.decks.state import deck_of, hands_of, move_to_test
from tablehand.widgets.menus import add_item


def waiting(ui: Ui) -> str:
    """D15: why the piles must be left alone just now. Any other reason could tell."""
    return "Turn the rest of the cards first." if ui.screen.withheld else ""


def fill_deck_menu(menu: QMenu, ui: Ui, seat_id: int) -> None:
    deck = deck_of(ui.screen.known, seat_id)
    for card in deck.sleeve:
        ui.play.offer(menu, f"Play the {spoken(card)}", piles.play_sleeve, seat_id, NAMES[card])
    if why := waiting(ui):
        add_item(menu, "Cards are being turned", lambda: None, why=why)
        return
    if hands_of(ui.table) is not None:
        ui.play.offer(menu, "Wins the showdown", end_showdown, seat_id)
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


def fill_uses(menu: QMenu, ui: Ui, seat_id: int, mark: Mark) -> None:
    """Of a Shine, a sleeve card or the top discard, in a seat's row."""
    deck, offer, wait = deck_of(ui.screen.known, seat_id), ui.play.offer, waiting(ui)
    if mark.kind is SHINE_ICON:
        if not wait and (move := move_to_test(ui.table, seat_id)) and move.seat == seat_id:
            if deck.real:
                offer(menu, "Test the waters: safe", try_waters, True, seat_id)
                offer(menu, "Test the waters: a face", try_waters, False, seat_id)
            else:
                offer(menu, "Test the waters", try_waters, None, seat_id)
        offer(menu, "Spend a Shine", piles.change_shines, seat_id, -1)
        offer(menu, "Gain a Shine", piles.change_shines, seat_id, 1)
    elif mark.kind is CARD_ICON and mark.value:
        card = card_named(mark.value)
        if card in deck.sleeve:
            offer(menu, f"Play the {spoken(card)}", piles.play_sleeve, seat_id, mark.value)
        elif not wait:
            offer(menu, f"Sleeve the {spoken(card)}", piles.sleeve_top, seat_id, "discard")
