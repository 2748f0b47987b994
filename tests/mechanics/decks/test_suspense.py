"""The stakes, and D15: cards turned one by one."""

import sqlite3
from contextlib import closing
from math import inf

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from tablehand.catalogue import CATALOGUE
from tablehand.game.corrections import move_things
from tablehand.game.npcs import summon_npc
from tablehand.game.seating import Newcomer, edit_seat
from tablehand.gm.ui.ui import Ui
from tablehand.gm.window import main
from tablehand.mechanics.decks.gm import tab
from tablehand.mechanics.decks.rules import piles
from tablehand.mechanics.decks.state import CustomMove, deck_of, latest_move
from tablehand.play.campaign import Campaign
from tests.gm.driver import Gm
from tests.houses import house
from tests.mechanics.decks.stacking import stack

WAIT = "Turn the rest of the cards first."


@pytest.fixture
def deal(make_gm):
    def deal(cards):
        gm = make_gm(house=house(moves=(CustomMove("Bluff", "", 0, "They fold.", "", "No."),)))
        gm.ui.campaign.clock = lambda: 86400  # two logs must show the same time
        gm.press("Ctrl+2")
        stack(gm, 1, cards)
        return gm

    return deal


@pytest.fixture
def gm(deal):
    return deal("2C 3D 4H KS 5S")


def moment(gm):
    return gm.ui.screen.playback.view.moment


def test_the_stakes_show_the_move_face_down_and_are_no_step(gm):
    head = gm.ui.campaign.head
    gm.press("M +")
    shown = moment(gm)
    assert (shown.headline, shown.verdict, shown.stays) == ("Doc Mercy's move", "DANGER 2", True)
    assert (shown.prop.cards, shown.prop.extras, shown.spotlight) == ((None,) * 3, 1, (1,))
    assert "Riding tall +1" in shown.detail
    assert "shuffles" not in shown.detail
    assert gm.ui.campaign.head == head


def test_naming_a_move_shows_the_stakes(gm):
    gm.click(gm.tab.move_name)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(gm.tab.move_name.view(), key)
    assert "Bluff" in moment(gm).headline


def test_the_stakes_and_the_button_say_when_the_deck_shuffles_first(gm):
    gm.press("H" + " Return" * 17 + " L")
    assert (gm.tab.draw.label, "shuffles" in moment(gm).detail) == ("Draw 1", False)
    gm.press("+")
    assert gm.tab.draw.label == "Shuffle, draw 2"
    assert moment(gm).detail.endswith("shuffles first")


def test_the_stakes_follow_the_seat_and_pass_over_an_absent_one(gm):
    gm.press("3 Ctrl+T 1 H 2")
    assert (moment(gm).headline, moment(gm).verdict) == ("Rattler's move", "DANGER 3")
    gm.press("Down")
    assert not gm.ui.screen.previewing
    gm.press("Down")
    assert moment(gm).headline == "Two-Bit's move"


@pytest.mark.parametrize("keys", ["Esc", "Ctrl+1 Esc Ctrl+2", "S", "Ctrl+1 S Ctrl+2", "Ctrl+Z"])
def test_the_stakes_go_on_escape_or_an_event_and_stay_gone(gm, keys):
    gm.press(f"H {keys} 2")
    assert not gm.ui.screen.previewing
    assert not moment(gm).stays


def test_what_the_stakes_covered_is_not_played_again(gm):
    gm.press("S H")
    beat = moment(gm).beat
    gm.press("Esc")
    assert (moment(gm).headline, moment(gm).beat) == ("Doc Mercy gains a Shine", beat)


@pytest.mark.parametrize("keys", ["H", "H Space"])
def test_a_hidden_step_and_its_undo_leave_the_stage_alone(gm, keys):
    gm.press(keys)
    view = gm.ui.screen.playback.view
    gm.ui.play.act(summon_npc, "Lurker")
    assert gm.ui.campaign.records(limit=1)[0].entry.secret
    assert gm.ui.screen.playback.view == view
    gm.press("Ctrl+Z")
    assert gm.ui.screen.playback.view == view


def test_d15_each_press_flips_one_card_and_the_whole_draw_is_saved_with_the_first(gm):
    lines = len(gm.log)
    gm.press("H Space")
    assert len(latest_move(gm.table).cards) == 3
    head = gm.ui.campaign.head
    for up, cards in enumerate((("2C", None, None), ("2C", "3D", None))):
        prop = moment(gm).prop
        assert (prop.cards, prop.already_up, prop.laid, len(gm.log)) == (cards, up, 3, lines)
        gm.press("Space")
    assert (moment(gm).verdict, moment(gm).prop.already_up) == ("CLEAN", 2)
    assert (gm.log[0], gm.ui.campaign.head) == ("Doc Mercy draws clean: Danger 3", head)
    assert gm.tab.model.rows[0].cells[3].text == "3 discards, the 4 of hearts on top"


def test_d15_a_face_ends_it_and_turns_the_rest(gm):
    gm.press("H + + Space Space Space")
    assert moment(gm).verdict == "2 TO GO"
    gm.press("Space")
    assert (moment(gm).verdict, moment(gm).prop.cards[3:]) == ("BUST", ("KS", "5S"))
    assert not gm.ui.screen.withheld


def test_d15_a_press_too_many_after_a_face_draws_nothing(deal):
    gm = deal("KS 2C 3C 4C")
    gm.press("H Space Space Space")
    assert (len(deck_of(gm.table, 1).discard), moment(gm).verdict) == (3, "BUST")
    assert gm.notice == "That move has bust. Set the Danger for the next one."
    gm.press("L Space")
    assert moment(gm).prop.cards == ("4C",)


def test_d15_a_press_while_the_draw_waits_to_be_saved_draws_no_second_move(gm):
    head = gm.ui.campaign.head
    with closing(sqlite3.connect(gm.ui.campaign.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        gm.press("H Space Space Return")
        assert gm.notice == "That draw is still being saved."
    while gm.ui.play.queue.waiting:
        QTest.qWait(20)
    assert (gm.ui.campaign.head, moment(gm).verdict) == (head + 1, "2 TO GO")


def test_d15_by_mouse(gm):
    gm.click(gm.tab.dangers[2])
    gm.click("Turn one")
    place = gm.tab.turn.geometry()
    assert moment(gm).prop.cards == ("2C", None, None)
    gm.click("Turn the rest")
    assert (moment(gm).verdict, len(deck_of(gm.table, 1).discard)) == ("CLEAN", 3)
    assert gm.tab.turn.geometry() == place


def test_space_still_presses_a_focused_button(gm):
    gm.tab.dangers[1].setFocus()
    gm.press("Space")
    assert (gm.tab.danger, latest_move(gm.table)) == (2, None)


def seen(gm):
    """All that both windows show or say."""
    playback, widgets = gm.ui.screen.playback, gm.window.findChildren(QWidget)
    gm.ui.settings.change(table_motion=True)
    frames = [playback.render(QSize(640, 360), time) for time in (0.1, 0.4, inf)]
    gm.ui.settings.change(table_motion=False)
    menu = QMenu()
    gm.tab.fill_menu(menu)
    return (
        frames,
        gm.window.grab().toImage(),
        playback.view,
        [
            (w.accessibleName(), w.accessibleDescription(), w.toolTip(), w.isEnabled())
            for w in widgets
        ],
        [[(c.text, c.why) for c in row.cells] for row in gm.tab.model.rows],
        [(action.text(), action.isEnabled()) for action in menu.actions()],
        gm.log,
    )


@pytest.mark.parametrize("start", ["", "V 2 Return 1"])
def test_d15_two_campaigns_that_differ_in_unturned_cards_look_the_same(deal, monkeypatch, start):
    def watch(cards):
        heard, gm = [], deal(cards)
        for module in (main, tab):
            monkeypatch.setattr(module, "announce", lambda _, text: heard.append(text))
        gm.window.log.model.restart()
        # The first line has the time at which the campaign was made.
        gm.window.log.model.set_filter(gm.window.log.model.filter._replace(mechanic="decks"))
        gm.press(f"S S {start} H +")
        looks = []
        for keys in ("Space", "T", "Shift+S Ctrl+Z", "2 F7", "Ctrl+1", "Ctrl+2 1 Space", "Esc"):
            gm.press(keys)
            looks.append((seen(gm), heard.copy()))
        gm.press("Ctrl+Z")
        looks.append((seen(gm), heard.copy()))
        gm.press("Ctrl+Shift+Z")
        told = seen(gm)
        gm.window.hide()
        return looks, told

    (clean, clean_told), (bust, bust_told) = watch("2C 3D 4H 5S"), watch("2C 3D KH QS")
    for one, other in zip(clean, bust, strict=True):
        assert one == other
    assert all(one != other for one, other in zip(clean_told[:5], bust_told[:5], strict=True))


def test_d15_a_search_of_the_log_finds_nothing_early(gm):
    gm.press("H + Space Ctrl+F")
    gm.write("bust")
    assert gm.log == []
    gm.press("Esc")
    gm.click("Turn the rest")
    assert gm.log[0].startswith("Doc Mercy busts")


@pytest.mark.parametrize("key", ["T", "R", "X", "V", "L", "+", "C", "F"])
def test_d15_the_piles_and_the_next_move_wait(gm, key):
    gm.press("S H Space")
    table = gm.table
    gm.press(key)
    assert (gm.notice, gm.table, moment(gm).verdict) == (WAIT, table, "2 TO GO")


def test_d15_the_cards_wait_through_a_change_of_seat_and_tab(gm):
    gm.ui.play.act(piles.swap_deck, 2, True)
    gm.press("H Space 2 Ctrl+1 Esc Ctrl+2 Space")
    assert moment(gm).prop.cards == ("2C", "3D", None)
    gm.press("Return")
    assert (latest_move(gm.table).seat, moment(gm).verdict) == (1, "CLEAN")


def test_d15_a_sleeve_card_is_played_between_two_cards(gm):
    gm.ui.play.act(piles.sleeve_named, 1, "AH")
    gm.press("H Space .")
    gm.choose("Play the ace of hearts")
    assert moment(gm).detail == "Doc Mercy plays the ace of hearts"
    assert (moment(gm).prop.cards, moment(gm).prop.already_up) == (("2C", None, None), 1)
    assert gm.tab.model.rows[0].cells[3].text == "a discard, the ace of hearts on top"
    gm.press("Ctrl+Z")
    assert (moment(gm).verdict, gm.tab.model.rows[0].cells[3].text) == ("2 TO GO", "No discards")
    gm.press("Ctrl+Shift+Z Space Space")
    assert gm.log[:2] == [
        "Doc Mercy plays a card from the sleeve",
        "Doc Mercy draws clean: Danger 3",
    ]


def test_d15_undo_takes_the_move_back_untold(gm):
    table, log = gm.table, gm.log
    gm.press("H Space Ctrl+Z")
    assert (gm.table, gm.log, moment(gm).verdict) == (table, log, "TAKEN BACK")
    assert gm.tab.result.accessibleName() == "No move yet"
    gm.press("Ctrl+Shift+Z")
    assert (moment(gm).verdict, len(gm.log)) == ("CLEAN", len(log) + 1)


@pytest.mark.parametrize(
    "step", [(edit_seat, 2, Newcomer("Kid")), (move_things, "shine", 1, "pile", 2)]
)
def test_d15_another_step_turns_the_rest(gm, step):
    lines = len(gm.log)
    gm.press("H Space")
    gm.ui.play.act(*step)
    assert (gm.log[1], len(gm.log)) == ("Doc Mercy draws clean: Danger 3", lines + 2)
    assert "CLEAN" in gm.tab.result.accessibleName()
    assert not moment(gm).stays


def test_d15_the_recap_turns_the_rest_before_it_opens(gm):
    gm.press("H Space Ctrl+Shift+R")
    assert QApplication.activeModalWidget()
    assert (moment(gm).verdict, gm.ui.screen.withheld) == ("CLEAN", 0)


def reopened(gm):
    gm.window.hide()
    return Gm(Ui(Campaign.open(CATALOGUE, gm.ui.campaign.path, read_only=True), gm.ui.settings))


@pytest.mark.parametrize(
    ("keys", "result", "button"), [("", "CLEAN", ""), ("Ctrl+Z", "No move", "Remix")]
)
def test_d15_a_restart_finds_the_whole_move_or_its_remix(gm, keys, result, button):
    gm.press(f"H Space {keys}")
    again = reopened(gm)
    with again.ui.campaign:
        again.press("Ctrl+2")
        assert result in again.tab.result.accessibleName()
        assert again.tab.model.rows[0].cells[-2].label == button
        again.close()


def test_t6_the_remix_waits_in_the_row_for_as_long_as_it_applies(gm):
    def offered():
        return gm.tab.model.rows[0].cells[-2].label == "Remix"

    gm.press("H Return Ctrl+1 Ctrl+Z S Ctrl+2 2 Return Esc 1 M Return")
    assert offered()  # the third card that was seen is still on top
    gm.click_cell(1, -2)
    assert (gm.log[0], offered()) == ("Doc Mercy's draw pile is remixed", False)
    gm.press("Ctrl+Z")
    assert offered()
    gm.press("L Return")
    assert not offered()


def test_the_stakes_stay_those_of_a_draw_that_waits_to_be_saved(gm):
    with closing(sqlite3.connect(gm.ui.campaign.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        gm.press("4 M Return 1 H")
        assert (moment(gm).headline, moment(gm).verdict) == ("Two-Bit's move", "DANGER 2")
    while gm.ui.play.queue.waiting:
        QTest.qWait(20)
    assert moment(gm).spotlight == (4,)


def test_the_panel_agrees_with_the_table_screen(gm):
    gm.press("H +")
    assert gm.tab.result._shown.to_draw == len(moment(gm).prop.cards) == 4
    gm.press("Space Space")
    assert moment(gm).verdict == "2 TO GO"
    assert "2 TO GO" in gm.tab.result.accessibleName()
    assert gm.tab._tall.text() == "1"
