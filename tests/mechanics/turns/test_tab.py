"""The Turns tab, by real keys and clicks on a real file."""

import pytest
from PySide6.QtWidgets import QApplication

from tablehand.catalogue import CATALOGUE
from tablehand.gm.ui.settings import Settings
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.turns.rules.rounds import advance
from tablehand.mechanics.turns.state import Knack
from tablehand.play.campaign import Campaign
from tests.gm.driver import Gm
from tests.gm.test_own_game import on_show
from tests.mechanics.turns.tab import NAMES, add, column, enter, fight, order, stack, up


def test_a_whole_fight_runs_on_the_space_bar_and_the_button_says_what_comes(table_of):
    gm, seen = table_of("cards"), []
    stack(gm, "5H", "AS", "9C", "KD", "2C", "3C")
    for _ in range(4):
        label = gm.tab.next.label
        gm.press("Space")
        seen.append((label, up(gm), gm.tab.selected_name))
    assert seen == [
        ("Start a fight", "Bo", "Bo"),
        ("Next: Cy", "Cy", "Cy"),
        ("Next: Ada", "Ada", "Ada"),
        ("Round 2", "Bo", "Bo"),
    ]
    gm.press("Space")
    assert column(gm, 1) == ["Bo", "Ada", "Cy"]
    assert column(gm, 2) == ["King of diamonds", "3 of clubs", "2 of clubs"]
    assert column(gm, 3) == ["Acted", "Now", "Next"]
    assert gm.log[:2] == ["Round 2", "A fight begins"]
    assert "the next turn" in gm.window.toolbar.undo.label
    gm.press("Shift+X")
    assert (gm.dialog, fight(gm).round, gm.tab.next.label) == (None, 0, "Start a fight")


def test_a_fight_runs_by_mouse_alone(table_of):
    gm = table_of("cards")
    stack(gm, "AS", "KS", "QS", "2C", "JS")
    gm.click("Start a fight")
    gm.click("Draw again")
    gm.click("Hold")
    assert column(gm, 3) == ["Holding", "Now", "Next"]
    gm.click_cell(1, -2)
    assert up(gm) == "Ada"
    gm.click_cell(3)
    gm.click("Drops out")
    assert column(gm, 3) == ["Now", "Next", "Sits out"]
    gm.click_cell(3, -2)
    gm.click("Next: Bo")
    assert (order(gm), up(gm)) == (["Ada", "Bo", "Cy"], "Bo")
    gm.click("End fight")
    assert not fight(gm).round


def test_space_and_enter_work_from_any_button_but_not_in_a_field_or_outside(table_of):
    gm = table_of("hand")
    gm.tab.summon.setFocus()
    gm.press("Space")
    gm.tab.timer.setFocus()
    gm.press("2 Return")
    assert (up(gm), gm.table.npcs) == ("Bo", ())
    gm.press("F Space Tab Space")
    assert (up(gm), gm.tab.foes.field.text(), gm.tab.foes.hidden.isChecked()) == ("Bo", " ", True)
    gm.press("Esc")
    gm.window.log.filters.setFocus()
    gm.press("Space")
    assert QApplication.activePopupWidget()
    assert up(gm) == "Bo"


def test_by_hand_the_gm_picks_by_digit_or_click(table_of):
    gm = table_of("hand")
    gm.press("Space 3 Return")
    gm.click_cell(1, -2)
    assert (column(gm, 3), gm.tab.next.label) == (["Now", "", "Acted"], "End the turn")
    gm.press("3 Return")
    assert gm.notice == "Cy has already acted in this round."
    gm.press("Space Space Space")
    assert (fight(gm).round, up(gm)) == (2, None)
    assert "R" not in dict(gm.tab.keys.listing())


def test_foes_are_read_as_they_are_typed_and_join_in_mid_round(table_of):
    gm = table_of("numbers")
    gm.press("F")
    gm.write("Bandit x3, Ogre 14, Wolf +2")
    assert gm.tab.foes.reading.text() == "Enter adds 3 × “Bandit” · “Ogre” at 14 · “Wolf” with +2"
    gm.press("Return")
    assert gm.notice.startswith("Prepared for the next fight: 3 × “Bandit”")
    assert column(gm, 3)[3:] == ["Ready"] * 5
    gm.press("Space Space")
    before = up(gm)
    add(gm, "Dragon 99")
    assert (order(gm)[0], up(gm), gm.tab.next.label) == ("Dragon", before, "Next: Dragon")
    assert gm.tab.view.hasFocus()


@pytest.mark.parametrize(
    ("line", "said"),
    [("Rat x31", "The number of foes"), ("14", "name before"), ("Rat x20, Bat x20", "at most 30")],
)
def test_a_bad_line_of_foes_stays_and_changes_nothing(table_of, line, said):
    gm = table_of("numbers")
    before = gm.table
    add(gm, line)
    assert said in gm.notice
    assert (gm.table, gm.tab.foes.field.text(), gm.focus()) == (before, line, gm.tab.foes.field)


def test_a_hidden_foe_leaves_no_trace_in_the_tab_until_it_is_revealed(table_of):
    gm = table_of("cards")
    gm.press("Space")
    before = list(on_show(gm.tab)), list(gm.tab.model.rows), gm.log
    add(gm, "Sniper x2", "Shift+F")
    gm.press("N")
    assert (list(on_show(gm.tab)), gm.tab.model.rows, gm.log) == before
    gm.press("F7")
    assert column(gm, 3)[3:] == ["Waits"] * 3
    gm.click_cell(4)
    gm.press("F7")
    assert (list(on_show(gm.tab)), gm.tab.model.rows, gm.log) == before
    gm.press("V V V V")
    assert set(order(gm)) == {*NAMES, gm.table.npcs[0].name, "Sniper", "Sniper 2"}
    assert gm.notice == "No foe is hidden."


def test_an_npc_drops_out_and_joins_by_key_or_by_name(table_of):
    gm = table_of("hand")
    add(gm, "Vane", "Shift+N")
    gm.press("Space V C X")
    assert column(gm, 3)[-1] == "Not in the fight"
    gm.press("J")
    assert order(gm) == [*NAMES, "Vane"]
    gm.press("X")
    add(gm, "vane", "Shift+F")
    assert gm.notice == "The table can already see Vane, who cannot join hidden."
    gm.press("Tab Space Return")
    assert fight(gm).order[-1].is_npc


def test_the_gold_row_and_the_arrows_pass_through_foes_that_are_only_names(table_of):
    gm, seen = table_of("numbers"), []
    add(gm, "Ogre 30, Wolf 29, Rat 28")
    for key in ("Space", "Down", "Down", "Up"):
        gm.press(key)
        seen.append(column(gm, 1)[gm.tab.model.place_of(gm.tab.view.selected)])
    assert seen == ["Ogre", "Wolf", "Rat", "Wolf"]


def test_a_foe_that_is_only_a_name_has_a_menu_and_no_characters_dialogs(table_of):
    gm = table_of("cards")
    add(gm, "Ogre")
    gm.click_cell(4, 0)
    for key in ("F2", "F3", "Del", "Ctrl+T"):
        gm.press(key)
        assert (gm.dialog, gm.notice, gm.tab.selected_name) == (None, "Pick a seat.", "Ogre")
    gm.press(".")
    gm.choose("Knack")
    gm.press("Down Return")
    assert list(fight(gm).knacks.values()) == [Knack("best of 2")]
    gm.press("X")
    assert (column(gm, 1), gm.tab.selected_name) == (list(NAMES), "Ada")


def test_a_knack_and_a_bonus_are_in_the_characters_details(table_of):
    gm = table_of("cards")
    gm.press("2 F2")
    gm.click(gm.dialog.details["turns"].above_five)
    gm.click("Keep")
    assert column(gm, 1)[1] == "Bo, redraws until above 5"
    gm = table_of("numbers")
    gm.press("2 Shift+K")
    enter(gm, "50")
    gm.press("Space")
    assert (up(gm), fight(gm).knack(2)) == ("Bo", Knack(bonus=50))
    gm.press("T")
    enter(gm, "1")
    gm.press("Esc 2 R")
    assert fight(gm).find(2).number > 50


def test_numbers_are_typed_down_the_list_and_ties_are_moved(table_of):
    gm = table_of("numbers", real_dice=True)
    gm.press("Space")
    assert gm.tab.next.label == "Type numbers"
    gm.press("Space")
    enter(gm, "7", "lots")
    assert (gm.notice, gm.tab.call.field.text()) == ("“lots” is not a whole number.", "lots")
    enter(gm, "25", "25")
    assert (order(gm), gm.tab.selected_name, gm.focus()) == (["Bo", "Cy", "Ada"], "Bo", gm.tab.view)
    gm.press("Shift+Down")
    assert (order(gm), up(gm), gm.tab.selected_name) == (["Cy", "Bo", "Ada"], "Cy", "Bo")
    gm.press("Shift+Down")
    assert gm.notice == "Bo can only change places with someone who is tied."
    add(gm, "Rat")
    gm.press("1 T Return Return")
    assert all(each.number for each in fight(gm).order)


def test_a_roll_call_ends_with_its_campaign(table_of, make_ui):
    gm = table_of("numbers", real_dice=True)
    gm.press("Space Space")
    call = gm.tab.call
    assert call.fighter
    gm.ui.play.open(make_ui().campaign)
    assert (call.fighter, gm.window.tabs.mechanic) == (None, "bullets")


def test_a_table_that_types_no_cards_can_still_go_on(table_of):
    gm = table_of("cards", real_cards=True)
    gm.press("Space Space Esc Space Space Space")
    assert (fight(gm).round, gm.tab.next.label) == (2, "Type cards")


def test_real_cards_are_typed_and_a_joker_and_a_paid_card_are_told(table_of):
    gm = table_of("bennies", real_cards=True)
    gm.press("Space Space")
    enter(gm, "10s", "10S")
    assert gm.notice == "The 10 of spades is already on the table."
    enter(gm, "joker")
    assert gm.notice.startswith("Bo has the red joker: ")
    assert "Benny" in gm.notice
    assert gm.log[0] == gm.notice[:-1]
    enter(gm, "qh")
    assert column(gm, 3) == ["Now. Joker: any time, with +2", "Next", ""]
    gm.press("1 R")
    enter(gm, "as")
    assert gm.notice.startswith("Ada draws again, and takes the ace of spades: ")
    assert order(gm) == ["Bo", "Ada", "Cy"]
    gm.press("1 R")
    assert "Benn" in gm.notice
    assert gm.tab.view.hasFocus()


def test_a_dealt_joker_is_still_told_once_the_selection_has_moved_to_it(table_of):
    gm = table_of("bennies")
    stack(gm, "2C", "3C", "RJ")
    gm.press("Space")
    assert gm.tab.selected_name == "Cy"
    assert gm.notice.startswith("A fight begins. Cy has the red joker: ")


def test_undo_redo_and_a_restart_restore_the_order_the_cards_and_the_marker(table_of, tmp_path):
    gm = table_of("bennies")
    add(gm, "Bandit x3")

    def state(gm):
        return fight(gm), list(gm.tab.model.rows), gm.tab.next.label

    states = [state(gm)]
    for key in ("Space", "Space", "H", "X", "Space", "Space", "Space", "Space", "Space"):
        gm.press(key)
        states.append(state(gm))
    for key, expected in [("Ctrl+Z", states[-2::-1]), ("Ctrl+Shift+Z", states[1:])]:
        for each in expected:
            gm.press(key)
            assert state(gm) == each
    gm.window.hide()
    gm.ui.campaign.close()
    with Campaign.open(CATALOGUE, gm.ui.campaign.path) as campaign:
        again = Gm(Ui(campaign, Settings(tmp_path / "other.json")))
        again.press("Ctrl+5")
        assert (state(again), again.tab.selected) == (states[-1], fight(again).turn)
        again.press("Ctrl+Z")
        assert state(again) == states[-2]
        again.close()


def test_the_list_follows_the_marker_through_42_fighters(table_of):
    gm = table_of("cards", [f"Hero {letter}" for letter in "ABCDEFGHIJKL"])
    gm.window.resize(900, 480)
    add(gm, "Bandit x30")
    view = gm.tab.view
    for turn in range(44):
        gm.press("Space")
        for place in (turn % 42, min(turn % 42 + 1, 41)):
            assert view.viewport().rect().contains(view.visualRect(view.model().index(place, 1)))


def test_the_log_reads_only_as_far_as_it_needs_through_passed_turns(table_of, monkeypatch):
    gm = table_of("numbers")
    campaign, read = gm.ui.campaign, []
    with campaign.batch():
        for _ in range(3000):
            campaign.perform(advance)
    records = campaign.records
    monkeypatch.setattr(campaign, "records", lambda *a: read.append(a[1]) or records(*a))
    gm.window.log.model.restart()
    gm.settle()
    assert gm.log[:2] == ["Round 1000", "Round 999"]
    assert sum(read) < 300
