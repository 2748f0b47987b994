import pytest

from tablehand.gm.fate.owed import OwedSheet
from tablehand.rules.fate.chips import Chips
from tablehand.rules.fate.npcs import summon_npc
from tablehand.rules.fate.pot import deal
from tablehand.rules.house import House
from tests.gm.sheet_keys import click, opened, press, write


@pytest.fixture
def desk(make_desk):
    desk = make_desk([f"Seat {n}" for n in range(1, 9)], House(real_pot=True))
    desk.act(deal)
    return desk


def hands(desk, count):
    return [seat.hand.chips for seat in desk.table.seats[:count]]


def test_letters_fill_the_draws_in_order_and_the_rest_stay_owed(desk):
    sheet = opened(OwedSheet, desk)
    write("wgrxBb")
    press("Return")
    assert not sheet.isVisible()
    assert hands(desk, 3) == [Chips(1, 1, 1), Chips(), Chips(blue=2)]
    assert [desk.table.fate.owed_to(seat) for seat in (1, 2, 3, 4)] == [0, 0, 1, 3]


def test_backspace_goes_back_over_the_end_of_a_draw(desk):
    opened(OwedSheet, desk)
    write("wwwg")
    press("Backspace", "Backspace")
    write("r")
    press("Down", "Delete", "Up", "Delete", "Return")
    assert hands(desk, 2) == [Chips(white=2, red=1), Chips()]
    assert desk.table.fate.owed_to(3) == 3


def test_by_mouse_alone(desk):
    sheet = opened(OwedSheet, desk)
    chips = sheet.chips
    for control in (sheet.rows[2], chips["red"], chips["blue"], sheet.back, sheet.rows[1]):
        click(control)
    click(sheet.dismiss)
    click(sheet.ok)
    assert hands(desk, 2) == [Chips(), Chips(red=1)]
    assert desk.table.fate.owed_to(1) == 0


def test_a_21st_red_is_refused_in_place(desk):
    desk.set_secrets(True)
    sheet = opened(OwedSheet, desk)
    write("r" * 21 + "w")
    assert sheet.error.text().startswith("Not entered for Seat 7. The pot has no red chip left")
    press("Return")
    assert desk.table.seat(7).hand.chips == Chips(white=1, red=2)


def test_the_gms_colours_are_masked_even_in_a_refusal(desk):
    sheet = opened(OwedSheet, desk)
    click(sheet.rows[0])
    write("bl")
    assert sheet.rows[0].chips == ("face-down",)
    assert sheet.error.text().startswith("Not entered for the GM.")
    assert "legend" not in sheet.error.text()
    press("F7")
    assert sheet.rows[0].chips == ("blue",)


def test_a_hidden_npcs_draw_is_a_step_of_its_own(desk):
    desk.act(summon_npc, "Black Bart")
    sheet = opened(OwedSheet, desk)
    assert -1 not in sheet.rows
    write("www")
    press("F7")
    click(sheet.rows[-1])
    write("gg")
    press("Return")
    assert not sheet.isVisible()
    assert hands(desk, 1) == [Chips(white=3)]
    desk.undo()
    assert (hands(desk, 1), desk.table.fate.npc(-1).chips) == ([Chips()], Chips(green=2))


def test_with_nothing_owed_it_only_closes(make_desk):
    desk = make_desk()
    head = desk.campaign.head
    sheet = opened(OwedSheet, desk)
    write("wx")
    press("Return")
    assert (sheet.isVisible(), desk.campaign.head) == (False, head)
