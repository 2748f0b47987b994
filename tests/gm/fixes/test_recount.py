import pytest

from tablehand.gm.fixes.recount import RecountDialog
from tablehand.gm.ui.controller import VEILED
from tablehand.mechanics.bullets.state import bullets_of
from tablehand.mechanics.decks.state import deck_of
from tablehand.mechanics.fate.state import Chips, Fate, chips_of
from tests.gm.dialog_keys import click, fill, opened, press, write
from tests.houses import house


def test_a_count_is_accepted_as_one_step_once_it_balances(ui):
    before = ui.table
    dialog = opened(RecountDialog, ui)
    write("5")
    assert dialog.balance.text() == "Does not balance: 2 Bullets too many."
    press("Return")
    assert (dialog.isVisible(), ui.table) == (True, before)
    press("Tab")
    write("4")
    fill(dialog.boxes[2, "bullet"], 1)
    fill(dialog.boxes[2, "red"], 2)
    press("Return")
    assert (bullets_of(ui.table, 1), deck_of(ui.table, 1).shines, bullets_of(ui.table, 2)) == (
        5,
        4,
        1,
    )
    assert (chips_of(ui.table, 2).red, ui.table.of(Fate).pot.red) == (2, 18)
    ui.play.undo()
    assert ui.table == before


def test_the_pot_holds_the_rest_until_it_is_typed(ui):
    ui.secrets.show(True)
    dialog = opened(RecountDialog, ui)
    fill(dialog.boxes[0, "blue"], 3)
    assert dialog.boxes["pot", "blue"].value() == 17
    click(dialog.reserve_typed)
    fill(dialog.boxes["pot", "blue"], 16)
    assert dialog.balance.text() == "Does not balance: a blue chip too few."
    fill(dialog.boxes["spent", "blue"], 1)
    press("Return")
    fate = ui.table.of(Fate)
    assert (fate.gm, fate.spent, fate.pot.blue) == (Chips(blue=3), Chips(blue=1), 16)


def test_a_gap_in_the_chips_shows_only_with_the_secrets(ui):
    dialog = opened(RecountDialog, ui)
    calm = dialog.balance.text()
    fill(dialog.boxes[1, "red"], 25)
    assert dialog.balance.text() == calm
    press("Return")
    assert dialog.error.text() == VEILED
    press("F7")
    assert dialog.balance.text() == "Does not balance: 5 red chips too many."
    assert dialog.boxes[1, "red"].hasFocus()
    press("Return", "F7")
    assert (dialog.balance.text(), dialog.error.text()) == (calm, "")


def test_colours_typed_for_the_gm_are_masked_but_kept(ui):
    ui.secrets.show(True)
    dialog = opened(RecountDialog, ui)
    fill(dialog.boxes[0, "green"], 2)
    press("F7")
    assert (0, "green") not in dialog.boxes
    press("Return")
    assert ui.table.of(Fate).gm == Chips(green=2)


def test_unchanged_just_closes(ui):
    head = ui.campaign.head
    dialog = opened(RecountDialog, ui)
    press("Return")
    assert (dialog.isVisible(), ui.campaign.head) == (False, head)


@pytest.mark.parametrize(
    ("mechanic", "cells"), [("bullets", {(1, "bullet"), (0, "bullet")}), ("decks", {(1, "shine")})]
)
def test_only_the_mechanics_in_play_are_counted(make_ui, mechanic, cells):
    dialog = opened(RecountDialog, make_ui(["Ada"], house(mechanics=(mechanic,))))
    assert set(dialog.boxes) == cells
