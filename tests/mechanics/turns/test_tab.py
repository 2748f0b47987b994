"""The Turns tab, by real keys and clicks on a real file."""

from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QApplication

from tablehand.catalogue import CATALOGUE
from tablehand.core.cards import RED_JOKER, card_named
from tablehand.game.table import Outcome
from tablehand.games.game import named_game
from tablehand.gm.ui.settings import Settings
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.turns.entries import TurnPassed
from tablehand.mechanics.turns.rules.rounds import advance
from tablehand.mechanics.turns.state import Fight, Knack, called, options_of, with_fight
from tablehand.play.campaign import Campaign
from tablehand.widgets.fields import Choice
from tablehand.widgets.theme import TEXT_SIZES
from tests.gm.driver import Gm
from tests.gm.small.faults import faults
from tests.gm.test_own_game import on_show
from tests.houses import house

NAMES = ("Ada", "Bo", "Cy")


def game(key):
    return named_game(CATALOGUE, Path(key)).house


@pytest.fixture
def table_of(make_gm):
    """Turns alone by that method, or a game, with Qt's tester watching the model."""
    testers = []

    def make(how, names=NAMES, **rules):
        alone = how in ("cards", "numbers", "hand")
        base = house(mechanics=("turns",), method=how) if alone else game(how)
        gm = make_gm(names=names, house=house(base, **rules))
        gm.press("Ctrl+5")
        warn = QAbstractItemModelTester.FailureReportingMode.Warning
        testers.append(QAbstractItemModelTester(gm.tab.model, warn))
        return gm

    return make


def fight(gm):
    return gm.table.of(Fight)


def order(gm):
    return [called(gm.table, each) for each in fight(gm).order]


def up(gm):
    return fight(gm).turn and called(gm.table, fight(gm).find(fight(gm).turn))


def column(gm, place):
    return [row.cells[place].text for row in gm.tab.model.rows]


def enter(gm, *lines):
    for line in lines:
        gm.write(line)
        gm.press("Return")


def add(gm, line, key="F"):
    gm.press(key)
    enter(gm, line)


def stack(gm, *cards):
    """The cards that come next, the first first."""
    top = bytes(RED_JOKER if each == "RJ" else card_named(each) for each in reversed(cards))

    def rule(table, chance):
        deck = table.of(Fight).deck.translate(None, top) + top
        return Outcome(with_fight(table, deck=deck), TurnPassed(None))

    gm.ui.play.act(rule)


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


def test_the_timer_is_the_laptops_and_writes_no_step(table_of, make_ui):
    gm = table_of("cards")
    gm.press("Space")
    head, countdown = gm.ui.campaign.head, gm.ui.screen.playback.countdown
    gm.press("Shift+T")
    gm.choose("1 min")
    assert (countdown.seconds, gm.tab.timer.label) == (60, "Timer: 1 min")
    assert make_ui().screen.playback.countdown.seconds == 60
    gm.click("Timer")
    gm.choose("Off")
    assert (countdown.timer.isActive(), gm.ui.campaign.head) == (False, head)


def test_any_campaign_adds_turns_and_picks_what_a_card_costs(make_gm):
    gm = make_gm(house=replace(game("hope-and-fear"), real_dice=False))
    gm.press("Ctrl+,")
    gm.click(gm.dialog.mechanics["turns"])
    choices = {each.accessibleName(): each for each in gm.dialog.findChildren(Choice)}
    assert not choices["One more card costs"].isVisible()
    choices["The turn order"].setFocus()
    gm.press("Home Tab End")
    gm.click(gm.dialog.ok)
    assert (options_of(gm.table).method, options_of(gm.table).pays_with) == ("cards", "Fear")
    gm.press("Ctrl+5 Space")
    assert all(column(gm, 2)[:5])
    gm.press("Ctrl+Z Ctrl+Z")
    assert gm.window.tabs.mechanic == "tokens"


def test_real_dice_are_offered_only_for_an_order_by_numbers(table_of):
    gm = table_of("cards")
    gm.press("Space Ctrl+,")
    assert not gm.dialog.real_dice.isVisible()
    gm.press("Tab Down")
    assert "Saving this ends the fight that is on." in on_show(gm.dialog)
    gm.click(gm.dialog.real_dice)
    gm.click(gm.dialog.ok)
    gm.press("Space")
    assert column(gm, 2) == ["Not typed yet"] * 3


def test_tokens_are_seen_spent_and_awarded_for_whoever_is_up(table_of):
    gm = table_of("bennies")
    gm.press("Ctrl+4 D Ctrl+5")
    add(gm, "Ogre")
    stack(gm, "2C", "AS", "3C", "KS")
    gm.press("Space S Space S 1 A Shift+S")
    assert column(gm, 4) == ["2 Bennies", "", "3 Bennies", "4 Bennies"]
    assert gm.tab.spending.gm.accessibleName() == "The GM: 1 Benny"
    gm.click("GM gains")
    assert gm.tab.spending.gm.accessibleName() == "The GM: 2 Bennies"
    assert (up(gm), gm.tab.selected_name) == ("Ogre", "Ada")


def test_chips_are_seen_and_spent_in_a_fight(table_of):
    gm = table_of("pot-35")
    assert gm.tab.spending.buttons["Shift+S"].label.startswith("GM spends")
    gm.hand(2, "white")
    gm.press("Space 2")
    assert "white" in gm.tab.model.rows[order(gm).index("Bo")].cells[4].text
    gm.press("S")
    assert not any("white" in each for each in column(gm, 4))


def test_a_foe_cannot_spend_what_only_seats_hold(table_of):
    gm = table_of("inspiration")
    add(gm, "Ogre 99")
    gm.press("Space")
    before = gm.table
    gm.press("A")
    assert (gm.table, gm.notice) == (before, "Only a seat can: pick one with its digit.")


def test_with_several_things_to_spend_the_key_asks_which(make_gm):
    gm = make_gm(house=house(mechanics=("bullets", "fate", "turns")))
    gm.hand(2, "white")
    gm.press("Ctrl+5 2 S")
    gm.choose("Bullets")
    assert gm.bullets == [3, 2, 3, 3, 3, 1]
    assert column(gm, 4)[1].startswith("2 Bullets; ")


@pytest.mark.parametrize("size", [(900, 480), (1280, 720)])
@pytest.mark.parametrize("key", ["bennies", "inspiration", "momentum"])
def test_every_control_is_in_view(table_of, key, size):
    gm, found = table_of(key, [f"{each} of the Long Valley" for each in NAMES], real_cards=True), []
    for text_size in TEXT_SIZES:
        gm.ui.settings.change(text_size=text_size)
        gm.window.resize(*size)
        for keys in ("Shift+X", "Space N V", "T", "Esc 2 X", "F A", "Esc"):
            gm.press(keys)
            for _ in range(4):  # each layout asks the one around it
                gm.settle()
            found += [f"{text_size}, {keys}: {fault}" for fault in faults(gm.window)]
    found = [each for each in found if "leaves the display" not in each]  # the tests' is small
    assert not found, "\n".join(found)


def test_turns_alone_has_no_books_to_balance_and_nothing_to_correct(table_of):
    gm = table_of("hand")
    assert gm.window.status.books.text() == ""
    for key in ("Ctrl+K", "Ctrl+Shift+K"):
        gm.press(key)
        assert (gm.dialog, gm.notice) == (None, "Nobody holds anything in this game.")
    gm.press("Ctrl+E")
    assert "Session 2 begins." in on_show(gm.dialog)
    gm.press("Esc Space Ctrl+E")
    assert "The fight ends. Then session 2 begins." in on_show(gm.dialog)
    gm.press("Return")
    assert not fight(gm).round
