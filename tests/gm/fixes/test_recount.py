import pytest

from tablehand.gm.desk import VEILED
from tablehand.gm.fixes.recount import RecountSheet
from tablehand.rules.fate.chips import Chips
from tablehand.rules.house import House
from tests.gm.sheet_keys import click, fill, opened, press, write


def test_a_count_is_accepted_as_one_step_once_it_balances(desk):
    before = desk.table
    sheet = opened(RecountSheet, desk)
    write("5")
    assert sheet.balance.text() == "Does not balance: 2 Bullets too many."
    press("Return")
    assert (sheet.isVisible(), desk.table) == (True, before)
    press("Tab")
    write("4")
    fill(sheet.boxes[2, "bullet"], 1)
    fill(sheet.boxes[2, "red"], 2)
    press("Return")
    first, second = desk.table.seats[:2]
    assert (first.purse.total, first.deck.shines, second.purse.total) == (5, 4, 1)
    assert (second.hand.chips.red, desk.table.fate.pot.red) == (2, 18)
    desk.undo()
    assert desk.table == before


def test_the_pot_holds_the_rest_until_it_is_typed(desk):
    desk.set_secrets(True)
    sheet = opened(RecountSheet, desk)
    fill(sheet.boxes[0, "blue"], 3)
    assert sheet.boxes["pot", "blue"].value() == 17
    click(sheet.pot_typed)
    fill(sheet.boxes["pot", "blue"], 16)
    assert sheet.balance.text() == "Does not balance: a blue chip too few."
    fill(sheet.boxes["spent", "blue"], 1)
    press("Return")
    fate = desk.table.fate
    assert (fate.gm, fate.spent, fate.pot.blue) == (Chips(blue=3), Chips(blue=1), 16)


def test_a_gap_in_the_chips_shows_only_with_the_secrets(desk):
    sheet = opened(RecountSheet, desk)
    calm = sheet.balance.text()
    fill(sheet.boxes[1, "red"], 25)
    assert sheet.balance.text() == calm
    press("Return")
    assert sheet.error.text() == VEILED
    press("F7")
    assert sheet.balance.text() == "Does not balance: 5 red chips too many."
    assert sheet.boxes[1, "red"].hasFocus()
    press("Return", "F7")
    assert (sheet.balance.text(), sheet.error.text()) == (calm, "")


def test_colours_typed_for_the_gm_are_masked_but_kept(desk):
    desk.set_secrets(True)
    sheet = opened(RecountSheet, desk)
    fill(sheet.boxes[0, "green"], 2)
    press("F7")
    assert (0, "green") not in sheet.boxes
    press("Return")
    assert desk.table.fate.gm == Chips(green=2)


def test_unchanged_just_closes(desk):
    head = desk.campaign.head
    sheet = opened(RecountSheet, desk)
    press("Return")
    assert (sheet.isVisible(), desk.campaign.head) == (False, head)


@pytest.mark.parametrize(
    ("mechanic", "cells"), [("bullets", {(1, "bullet"), (0, "bullet")}), ("decks", {(1, "shine")})]
)
def test_only_the_mechanics_in_play_are_counted(make_desk, mechanic, cells):
    sheet = opened(RecountSheet, make_desk(["Ada"], House(mechanics=(mechanic,))))
    assert set(sheet.boxes) == cells
