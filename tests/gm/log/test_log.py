import pytest
from PySide6.QtWidgets import QApplication

from tablehand.catalogue import CATALOGUE
from tablehand.game.corrections import move_things
from tablehand.game.entries import HouseChanged
from tablehand.game.house import change_house
from tablehand.game.npcs import hide_npc, reveal_npc, summon_npc
from tablehand.game.words import line
from tablehand.mechanics.decks.rules.piles import change_shines
from tablehand.mechanics.decks.state import deck_of
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.fate.state import chips_of
from tests.houses import SWITCHES, house


def test_an_old_spend_is_given_to_the_seat_that_was_meant(gm):
    gm.press("S 3 S")
    gm.click_cell(2, view=gm.tab.ledger)
    gm.choose("This was meant for another seat", "Rattler")
    assert gm.bullets == [3, 2, 2, 3, 3, 2]
    assert gm.log[1:3] == [
        "Sister Ada spends a Bullet",
        "Doc Mercy spends a Bullet (put right later)",
    ]
    gm.press("Ctrl+Z")
    assert gm.log[1] == "Doc Mercy spends a Bullet"


def test_an_old_shine_is_reversed_by_keys_and_only_once(gm):
    gm.press("Ctrl+2 S S Ctrl+J Down Return Down Return")
    assert deck_of(gm.table, 1).shines == 1
    gm.click_cell(3, view=gm.window.log.view)
    first = QApplication.activePopupWidget().actions()[0]
    assert (first.text(), first.isEnabled()) == ("Already put right", False)


@pytest.mark.parametrize(("keys", "drawn"), [("Down", 1), ("Down Down", 0)])
def test_a_draw_stands_unless_it_is_taken_back_too(gm, keys, drawn):
    gm.hand(1, "red")
    gm.press(f"Ctrl+3 R Esc Ctrl+J Return {keys} Return")
    assert (chips_of(gm.table, 1).red, chips_of(gm.table, 0).total) == (1, drawn)
    assert gm.log[0].endswith("is taken back too") == (not drawn)
    assert gm.log[1].endswith("(put right later)")


def test_a_secret_correction_leaves_no_mark_on_a_public_line(gm):
    gm.ui.play.act(summon_npc, "Black Bart")
    gm.ui.play.act(reveal_npc, -1)
    gm.ui.play.act(spend_chip, -1, chips_of(gm.table, -1).each()[0])
    gm.ui.play.act(hide_npc, -1)
    before = gm.log
    gm.press("Ctrl+J Down Return Down Return")
    assert (chips_of(gm.table, -1).total, gm.log) == (2, before)
    gm.press("F7")
    assert gm.log[0].startswith("Secret: Correction")
    assert gm.log[2].endswith("(put right later)")


def test_the_log_filters_and_searches(make_gm):
    gm = make_gm(names=("José", "Ada"))
    gm.press("S 2 S Ctrl+2 S Ctrl+E Return Esc 1 S Ctrl+F")
    gm.write("jose shine")
    assert gm.log == ["José gains a Shine"]
    gm.click("Filter")
    gm.choose("Show everything")
    gm.click("Filter")
    gm.choose("Session", "Session 1")
    gm.click("Filter")
    gm.choose("Mechanic", "Bullets")
    assert gm.log == ["Ada spends a Bullet", "José spends a Bullet"]
    gm.click("Filter")
    gm.choose("Seat", "Ada")
    assert gm.log == ["Ada spends a Bullet"]


def test_a_long_log_is_read_as_it_scrolls_and_searched_to_its_start(gm, qtbot):
    with gm.ui.campaign.batch():
        for _ in range(700):
            gm.ui.campaign.perform(change_shines, 1, 1)
    gm.ui.play.open(gm.ui.campaign)
    gm.settle()
    at_first = len(gm.log)
    assert at_first < 100
    gm.press("Ctrl+J PgDown PgDown PgDown PgDown")
    assert len(gm.log) > at_first
    gm.press("Ctrl+F")
    gm.write("begins")
    qtbot.waitUntil(lambda: gm.log == ["The Dry Gulch Job begins"])


def test_rows_pushed_out_by_a_long_evening_come_back_on_scrolling(gm):
    for _ in range(150):
        gm.ui.play.act(change_shines, 1, 1)
    model = gm.window.log.model
    assert len(model.rows) < 150
    while model.canFetchMore():
        model.fetchMore()
    assert [row.key for row in model.rows] == list(range(151, 0, -1))


def test_a_correction_names_the_pile_that_it_used(gm):
    gm.hand(1, "red")
    gm.ui.play.act(move_things, "red", 1, 1, "spent")
    assert gm.log[0] == "Correction: a red chip from Doc Mercy to the spent pile"


@pytest.mark.parametrize("part", SWITCHES)
def test_the_log_can_name_each_house_rule_that_changes(part):
    assert line(CATALOGUE, HouseChanged((part,)), False).startswith("The house rules change: ")


def test_the_log_says_which_house_rules_changed(gm):
    gm.ui.play.act(change_house, house(gm.table.house, real_dice=True, keep_piles=True))
    assert gm.log[0] == "The house rules change: keeping the piles and real dice"
