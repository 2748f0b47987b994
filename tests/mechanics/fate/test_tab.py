import pytest

from tablehand.mechanics.fate.state import Chips, Fate, hand_of
from tests.houses import house


@pytest.fixture
def gm(make_gm):
    gm = make_gm()
    gm.press("Ctrl+3")
    return gm


def test_a_red_shows_its_die_and_adds_it_to_a_typed_total(gm):
    gm.hand(1, "red")
    gm.press("R")
    die = gm.tab.result.spend.die
    assert gm.tab.result.verdict.text() == f"+{die} to the total"
    assert gm.dialog is None
    assert gm.tab.view.hasFocus()
    gm.press("T 1 2")
    assert (
        gm.tab.result.sum.text()
        == gm.ui.screen.playback.view.moment.detail
        == f"12 + {die} = {12 + die}"
    )
    assert (gm.ui.selection.seat_id, gm.table.of(Fate).gm.total) == (1, 1)


@pytest.mark.parametrize(
    ("colour", "keys", "result"),
    [
        ("white", "W T 7 Tab 1 5", "7 or 15: keep 15"),
        ("green", "G T 1 8 Tab 3", "18 or 3: keep 18"),
        ("blue", "Shift+B Down Return T 7", "On a success, 7 damage becomes 3"),
        ("legend", "Shift+L Return T 2", "2 stands"),
        ("white", "W T x", "“x” is not a whole number."),
    ],
)
def test_the_tables_own_numbers(gm, colour, keys, result):
    gm.press("E")
    gm.hand(1, colour)
    gm.press(keys)
    assert gm.tab.result.sum.text() == result


def test_a_red_as_a_white_gives_the_gm_nothing(gm):
    gm.hand(1, "red")
    gm.press("Shift+R Return")
    assert (gm.table.of(Fate).spent, gm.table.of(Fate).gm.total) == (Chips(red=1), 0)


def test_a_real_die_is_typed_afterwards_and_an_impossible_one_refused(make_gm):
    gm = make_gm(house=house(real_dice=True))
    gm.hand(1, "blue")
    gm.press("Ctrl+3 B T 7 Return")
    assert gm.notice == "A d6 shows 1 to 6, not 7."
    gm.write("1D6")
    gm.press("Return")
    assert ("“1D6” is not a whole number" in gm.notice, gm.tab.result.spend.die) == (True, None)
    gm.press("4 Return 1 1 Return")
    assert (gm.tab.result.sum.text(), gm.dialog) == ("11 + 4 = 15", None)
    assert gm.log[0] == "Doc Mercy's d6 shows 4: +4"
    assert gm.ui.screen.playback.view.moment.prop.die == 4


def test_the_arrows_go_on_to_the_gm_and_the_npcs(gm):
    gm.press("F7 N 5 Down")
    assert gm.ui.selection.holder == 0
    gm.press("Down F2")
    gm.write("Black Bart")
    gm.press("Return V")
    assert [npc.name for npc in gm.ui.screen.playback.view.npcs] == ["Black Bart"]
    gm.press("Del")
    assert (gm.table.npcs, gm.table.of(Fate).pot.total) == ((), 80)


def test_a_dry_pot_says_what_was_not_drawn(make_gm):
    gm = make_gm(names=("Doc", "Ada"), house=house(pot=Chips(5)))
    gm.press("Ctrl+3 D")
    assert gm.notice == "The pot ran dry. Not drawn: a chip for Ada and 2 chips for the GM."


def test_a_real_pot_is_owed_while_play_goes_on(make_gm):
    gm = make_gm(names=("Doc",), house=house(real_pot=True))
    gm.press("Ctrl+3 D E")
    assert gm.tab.model.rows[0].cells[3].label == "Owed 3"
    gm.press("O")
    gm.write("wrr")
    gm.click(gm.dialog.ok)
    assert hand_of(gm.table, 1).chips == Chips(white=1, red=2)
