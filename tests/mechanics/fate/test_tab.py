import pytest
from PySide6.QtTest import QTest

from tablehand.mechanics.fate.art import CHIP_ICON
from tablehand.mechanics.fate.state import Chips, Fate, hand_of
from tests.gm.driver import LEFT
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


def test_a_real_pot_shows_backs_until_colours_are_entered(make_gm):
    gm = make_gm(names=("Doc",), house=house(real_pot=True))
    gm.press("Ctrl+3 D E")
    assert gm.tab.model.rows[0].cells[2].text == "3 face down"
    gm.press("O")
    gm.write("wrr")
    gm.click(gm.dialog.ok)
    assert hand_of(gm.table, 1).chips == Chips(white=1, red=2)


def click_chip(gm, row, place=0):
    view = gm.tab.view
    chips = [spot for spot in view.spots(row - 1) if spot.mark.kind is CHIP_ICON]
    QTest.mouseClick(view.viewport(), LEFT, pos=chips[place].rect.center().toPoint())
    gm.settle()


def test_a_reward_is_one_key_and_no_correction(gm):
    gm.press("2 Shift+D")
    (colour,) = hand_of(gm.table, 2).chips.each()
    assert gm.log[0] == f"Rattler is rewarded with a {colour} chip"


@pytest.mark.parametrize("keys", ["P R 3", "P B R 3", "P W R 1 3", "P 3 R 3", "P R Down Return"])
def test_a_pass_is_p_a_colour_and_a_seat(gm, keys):
    gm.hand(1, "red", "blue")
    gm.press(keys)
    assert gm.log[0] == "Doc Mercy passes a red chip to Sister Ada"
    assert (gm.tab.selected, gm.notice, gm.table.of(Fate).spent.total) == (1, "", 0)


@pytest.mark.parametrize("cancel", ["Esc", "P", "Ctrl+1 Ctrl+3"])
def test_a_cancelled_pass_leaves_the_keys_as_they_were(gm, cancel):
    gm.hand(1, "red", "blue")
    gm.press(f"P R {cancel}")
    assert gm.notice == ""
    gm.press("B 2")
    assert (hand_of(gm.table, 1).chips, gm.tab.selected) == (Chips(red=1), 2)


def test_a_pass_by_mouse_alone_in_both_ways(gm):
    gm.hand(1, "red", "blue")
    gm.click("Pass")
    gm.click(gm.tab.chips["blue"])
    gm.click_cell(2)
    click_chip(gm, 1)
    gm.choose("Pass to", "Two-Bit")
    assert [hand_of(gm.table, seat).chips for seat in (2, 4)] == [Chips(blue=1), Chips(red=1)]


def test_a_house_without_passing_has_no_button_for_it(make_gm):
    gm = make_gm(house=house(passing=False))
    gm.press("Ctrl+3 D P")
    assert ("does not pass chips" in gm.notice, gm.tab.passing.isVisible()) == (True, False)


def test_a_clicked_chip_offers_its_uses_and_a_back_those_of_every_colour(make_gm):
    gm = make_gm(house=house(real_pot=True))
    gm.press("Ctrl+3 D")
    gm.hand(2, "red")
    click_chip(gm, 2)
    gm.choose("As a white")
    assert gm.log[0] == "Rattler spends a red chip: reroll a save"
    click_chip(gm, 3)
    gm.choose("Spend as green", "Reroll an attack")
    assert gm.log[0] == "Sister Ada spends a green chip: reroll an attack"
    gm.press("P 1")
    assert gm.log[0] == "Sister Ada passes a chip to Doc Mercy"


def test_no_control_tells_what_a_real_pot_lacks(make_gm):
    gm = make_gm(house=house(real_pot=True, pot=Chips(30, 1, 0, 0)))
    gm.press("Ctrl+3 D M G 1")
    assert (gm.tab.chips["green"].isEnabled(), gm.tab.chips["legend"].isEnabled()) == (True, False)
    gm.press("G")
    assert gm.notice.startswith("No green chip can be in that hand")
    gm.press("F7")
    assert not gm.tab.chips["green"].isEnabled()


@pytest.mark.parametrize(
    ("choice", "gm_holds"), [("Reverse this, and let", 1), ("Reverse this, and take", 0)]
)
def test_a_red_is_reversed_from_the_log_with_or_without_the_gms_draw(gm, choice, gm_holds):
    gm.hand(1, "red")
    gm.press("R")
    gm.click_cell(1, -1, gm.window.log.view)
    gm.choose(choice)
    assert (hand_of(gm.table, 1).chips, gm.table.of(Fate).gm.total) == (Chips(red=1), gm_holds)
    assert gm.tab.result.spend is None


def test_corrections_offer_unentered_chips_only_with_a_real_pot(make_gm):
    for real_pot, kinds in ((False, ["chip"]), (True, ["chip", "unentered chip"])):
        gm = make_gm(house=house(real_pot=real_pot))
        gm.press("Ctrl+K")
        assert [kind for kind in gm.dialog.kinds if "chip" in kind] == kinds
        gm.press("Esc")
