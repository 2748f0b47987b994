"""What the Turns tab tells the GM, and how it shares the window with the other mechanics."""

import pytest
from PySide6.QtWidgets import QApplication

from tablehand.mechanics.fate.state import Chips, chips_of
from tests.mechanics.turns.tab import add, enter, fight


def test_a_colours_letter_answers_which_chip(table_of):
    gm = table_of("pot-35")
    gm.hand(2, "white", "blue")
    gm.press("Space 2 S B")
    assert (chips_of(gm.table, 2), QApplication.activePopupWidget()) == (Chips(white=1), None)


def test_a_step_on_a_row_that_shows_is_not_called_hidden(table_of):
    gm = table_of("numbers")
    add(gm, "Ogre")
    gm.click_cell(4)
    gm.press("Shift+K")
    enter(gm, "5")
    assert gm.notice == "Saved. The table is not told."
    gm.press("X")
    assert (fight(gm).waiting, gm.notice) == ((), "Saved. The table is not told.")
    add(gm, "Sniper", "Shift+F")
    assert gm.notice.startswith("A hidden step is saved.")
    gm.press("Ctrl+Z")
    assert gm.notice == "A hidden step is taken back."


@pytest.mark.parametrize(("how", "pays"), [("bennies", True), ("cards", False)])
def test_a_card_typed_over_a_joker_says_that_its_payout_stays(table_of, how, pays):
    gm = table_of(how, real_cards=True)
    gm.press("Space Space")
    enter(gm, "joker")
    assert [mark.value for mark in gm.tab.model.rows[0].cells[3].marks] == ["Now", "+2"]
    gm.press("Up")
    enter(gm, "js")
    assert gm.notice.startswith("What the joker paid stays. To take it back, Undo") == pays


def test_the_deal_says_each_only_once(table_of):
    gm = table_of("bennies")
    gm.press("Ctrl+4 D")
    assert "The seats and the GM have 3 Bennies each" in repr(gm.ui.screen.playback.view)
