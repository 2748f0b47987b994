"""A hidden NPC's name on the line of foes."""

import pytest

from tablehand.game.npcs import hide_npc
from tests.gm.test_own_game import on_show
from tests.mechanics.turns.tab import NAMES, add, column, fight, order

VEX = "Baron Vex"


@pytest.mark.parametrize("made_in", ["Ctrl+4", "Ctrl+5"])
@pytest.mark.parametrize("secrets", ["", "F7"])
@pytest.mark.parametrize(("before", "after"), [("", "Space"), ("Space", "")])
def test_it_is_that_npc_who_joins_and_is_revealed(table_of, made_in, secrets, before, after):
    gm = table_of("bennies")
    gm.press(made_in)
    add(gm, VEX, "Shift+N")
    gm.press(f"Ctrl+5 {secrets} {before}")
    add(gm, "Bandit x2, baron vex")
    gm.press(f"{after} V")
    assert sorted(order(gm)) == sorted([*NAMES, "Bandit 1", "Bandit 2", VEX])
    assert (fight(gm).find(-1).announced, fight(gm).waiting) == (False, ())
    assert gm.notice == "No foe is hidden."
    gm.press("Ctrl+Z")
    assert gm.table.npc(-1).hidden


def test_nothing_shows_before_enter_nor_on_the_table_before_the_fight(table_of):
    gm, seen = table_of("bennies"), []
    for _ in range(2):
        gm.press("F")
        gm.write(VEX)
        seen.append([each for each in on_show(gm.tab) if VEX in each])
        gm.press("Esc")
        add(gm, VEX, "Shift+N")
    assert seen[0] == seen[1] != []
    view = gm.ui.screen.playback.view
    add(gm, VEX)
    assert (gm.ui.screen.playback.view, column(gm, 3)[3:]) == (view, ["Ready"])
    gm.click_cell(4)
    gm.press("X Space")
    assert sorted(order(gm)) == list(NAMES)


def test_one_typed_as_hidden_waits_once_until_revealed(table_of):
    gm = table_of("hand")
    add(gm, VEX, "Shift+N")
    add(gm, VEX)
    add(gm, VEX, "Shift+F")
    gm.press("Space F7 C J")
    assert gm.notice == "Baron Vex waits, hidden, and joins when you reveal them."
    gm.press("V")
    assert (order(gm), fight(gm).waiting) == ([*NAMES, VEX], ())


def test_one_who_is_hidden_again_stays_out(table_of):
    gm = table_of("hand")
    add(gm, VEX, "Shift+N")
    add(gm, VEX)
    gm.press("V")
    gm.ui.play.act(hide_npc, -1)
    gm.press("Space")
    assert order(gm) == list(NAMES)
