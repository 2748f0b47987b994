import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tablehand.mechanics.fate.state import Fate, hand_of
from tests.houses import house


@pytest.fixture
def gm(make_gm):
    """Ada holds nothing, and the others a chip or two."""
    gm = make_gm(names=("Doc", "Ada", "Boone", "Cruz"))
    gm.hand(1, "red", "blue")
    gm.hand(3, "white")
    gm.hand(4, "green")
    gm.press("Ctrl+E")
    return gm


def earned(gm):
    return [hand_of(gm.table, seat.id).xp for seat in gm.table.seats]


def hand(gm, seat):
    return gm.dialog.settling["fate"].hands[seat]


def test_enter_goes_from_seat_to_seat_and_then_to_the_button(gm):
    gm.press("3 Space 4 Return")
    assert (hand(gm, 1).worth.text(), gm.dialog.ok.label) == ("+700", "Roll the rest and finish")
    gm.press("5 Return 6 Return")
    assert (gm.table.session, gm.focus(), gm.dialog.ok.label) == (1, gm.dialog.ok, "Finish")
    gm.press("Return")
    assert (gm.table.session, earned(gm)) == (2, [700, 0, 500, 600])


def test_with_nothing_typed_enter_rolls_and_finishes(gm):
    gm.press("Return")
    assert (gm.table.session, [bool(xp) for xp in earned(gm)]) == (2, [True, False, True, True])


def test_seats_taken_out_of_order_are_all_visited(gm):
    gm.press("Down Down 6 Return")
    assert gm.focus() is hand(gm, 1).dice
    gm.press("Return 2 Return Return")
    assert (gm.table.session, gm.focus()) == (1, gm.dialog.ok)


def test_impossible_dice_keep_the_field(gm):
    gm.press("1 3 Return")
    assert gm.dialog.error.text() == "Doc: 2d6 cannot make 13. Type a total from 2 to 12."
    gm.press("9 Return")
    assert (hand(gm, 1).dice.text(), gm.focus()) == ("9", hand(gm, 3).dice)
    assert not gm.dialog.error.text()


def test_a_held_enter_goes_no_further(gm):
    gm.press("7")
    for _ in range(6):
        held = QKeyEvent(
            QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True
        )
        QApplication.sendEvent(gm.focus(), held)
    assert (gm.table.session, gm.focus()) == (1, hand(gm, 1).dice)


@pytest.mark.parametrize("menu", [("Session", "End session"), ("Seats", "Goes home")])
def test_a_legend_among_the_backs_is_one_die_fewer(make_gm, menu):
    gm = make_gm(names=["Doc"], house=house(real_pot=True))
    gm.press("Ctrl+3 D E")
    gm.menu(*menu)
    gm.press("8")
    gm.click("Has a legend")
    gm.click("Has a legend")
    gm.click("No legend")
    assert hand(gm, 1).worth.text() == "+1,800"
    gm.click(gm.dialog.ok)
    assert (earned(gm), gm.table.of(Fate).stock.legend) == ([1800], 0)
