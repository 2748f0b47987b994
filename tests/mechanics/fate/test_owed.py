import random

import pytest

from tablehand.game.corrections import move_things
from tablehand.game.npcs import summon_npc
from tablehand.mechanics.fate.gm.owed import OwedDialog
from tablehand.mechanics.fate.rules.pot import deal
from tablehand.mechanics.fate.state import Chips, chips_of, hand_of, owed_to
from tests.gm.dialog_keys import click, opened, press, write
from tests.houses import house


@pytest.fixture
def ui(make_ui):
    ui = make_ui([f"Seat {n}" for n in range(1, 9)], house(real_pot=True))
    ui.play.act(deal)
    return ui


def hands(ui, count):
    return [hand_of(ui.table, seat.id).chips for seat in ui.table.seats[:count]]


def test_letters_fill_the_draws_in_order_and_the_rest_stay_owed(ui):
    dialog = opened(OwedDialog, ui)
    write("wgrxBb")
    press("Return")
    assert not dialog.isVisible()
    assert hands(ui, 3) == [Chips(1, 1, 1), Chips(), Chips(blue=2)]
    assert [owed_to(ui.table, seat) for seat in (1, 2, 3, 4)] == [0, 0, 1, 3]


def test_backspace_goes_back_over_the_end_of_a_draw(ui):
    opened(OwedDialog, ui)
    write("wwwg")
    press("Backspace", "Backspace")
    write("r")
    press("Down", "Delete", "Up", "Delete", "Return")
    assert hands(ui, 2) == [Chips(white=2, red=1), Chips()]
    assert owed_to(ui.table, 3) == 3


def test_by_mouse_alone(ui):
    dialog = opened(OwedDialog, ui)
    chips = dialog.chips
    for control in (dialog.rows[2], chips["red"], chips["blue"], dialog.back, dialog.rows[1]):
        click(control)
    click(dialog.dismiss)
    click(dialog.ok)
    assert hands(ui, 2) == [Chips(), Chips(red=1)]
    assert owed_to(ui.table, 1) == 0


def test_a_21st_red_is_refused_in_place(ui):
    ui.secrets.show(True)
    dialog = opened(OwedDialog, ui)
    write("r" * 21 + "w")
    assert dialog.error.text().startswith("Not entered for Seat 7. The pot has no red chip left")
    press("Return")
    assert hand_of(ui.table, 7).chips == Chips(white=1, red=2)


def test_the_gms_colours_are_masked_even_in_a_refusal(ui):
    dialog = opened(OwedDialog, ui)
    click(dialog.rows[0])
    write("bl")
    assert dialog.rows[0].chips == ("face-down",)
    assert dialog.error.text().startswith("Not entered for the GM.")
    assert "legend" not in dialog.error.text()
    press("F7")
    assert dialog.rows[0].chips == ("blue",)


def test_a_hidden_npcs_draw_is_a_step_of_its_own(ui):
    ui.play.act(summon_npc, "Black Bart")
    dialog = opened(OwedDialog, ui)
    assert -1 not in dialog.rows
    write("www")
    press("F7")
    click(dialog.rows[-1])
    write("gg")
    press("Return")
    assert not dialog.isVisible()
    assert hands(ui, 1) == [Chips(white=3)]
    ui.play.undo()
    assert (hands(ui, 1), chips_of(ui.table, -1)) == ([Chips()], Chips(green=2))


def test_with_nothing_owed_it_only_closes(make_ui):
    ui = make_ui()
    head = ui.campaign.head
    dialog = opened(OwedDialog, ui)
    write("wx")
    press("Return")
    assert (dialog.isVisible(), ui.campaign.head) == (False, head)


def test_a_face_down_chip_moved_between_the_pot_and_a_seat_is_no_secret(ui):
    for ends in (("pot", 1), (1, "pot")):
        assert not move_things(ui.table, random.Random(0), "face-down", 1, *ends).entry.secret
