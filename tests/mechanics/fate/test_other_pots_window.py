import pytest
from PySide6.QtWidgets import QLabel, QWidget

from tablehand.game.sessions import end_session
from tablehand.mechanics.fate.poster import BOUNTY, FatePoster
from tablehand.mechanics.fate.rules.pot import deal
from tablehand.mechanics.fate.state import Chips, ChipUse, FateOptions, chips_of, hand_of
from tablehand.recap.export import export
from tablehand.recap.summary import summarise
from tests.gm.dialog_keys import click, fill, named
from tests.mechanics.fate.pots import house_of
from tests.screen.views import texts


def words_in(window):
    shown = [each for each in window.findChildren(QWidget) if each.isVisible()]
    labels = (each.text() for each in shown if isinstance(each, QLabel))
    return " ".join([*labels, *(each.accessibleName() for each in shown)])


def recap(gm, tmp_path):
    export(gm.ui.campaign, tmp_path / "recap.md", 1)
    return (tmp_path / "recap.md").read_text("utf-8")


def keys_of(gm):
    return dict(gm.tab.keys.listing())


@pytest.mark.parametrize("key", ["pot-35", "pot-85"])
def test_a_colour_with_no_chips_appears_nowhere(make_gm, tmp_path, key):
    gm = make_gm(house=house_of(key, real_pot=True))
    gm.press("D F7")
    head = gm.ui.campaign.head
    gm.press("G Shift+G")
    assert (gm.ui.campaign.head, gm.notice.count("green")) == (head, 0)
    seen = [words_in(gm.window), str(keys_of(gm)), str(gm.ui.screen.playback.view.hints)]
    for keys in ("O", "Ctrl+K", "Ctrl+Shift+K", "Ctrl+E"):
        gm.press(keys)
        if keys == "Ctrl+K":
            click(gm.dialog.kinds["chip"])
        seen.append(words_in(gm.dialog))
        gm.press("Esc")
    seen.append(recap(gm, tmp_path))
    assert "red" in seen[0]
    assert not [each for each in seen if "green" in each.lower() or "experience" in each.lower()]
    assert ("X" in keys_of(gm)) == ("bounty" in seen[-1].lower()) == (key == "pot-85")


@pytest.mark.parametrize("typed", ["6 3", "6+3", "9", "63"])
def test_an_exploding_die_is_typed_as_people_would(make_gm, typed):
    gm = make_gm(house=house_of("pot-35", real_dice=True))
    gm.hand(1, "blue")
    gm.press("B T 6 Return")
    assert gm.notice.startswith("A 6 rolls again")
    gm.write(typed)
    gm.press("Return 4")
    assert gm.tab.result.sum.text() == "4 + 9 = 13"


def test_a_chip_is_cashed_by_key_and_by_mouse_and_the_recap_counts_it(make_gm, tmp_path):
    gm = make_gm(house=house_of("pot-85"))
    gm.press("X")
    assert gm.notice == "Doc Mercy has no chip to cash."
    gm.hand(1, "white", "red", "blue")
    gm.press("X R")
    assert gm.log[0] == "Doc Mercy cashes a red chip for 2 bounty points, now 2"
    assert gm.ui.screen.playback.view.moment.verdict == "+2 BOUNTY POINTS"
    gm.click("Cash a chip")
    gm.choose("&Blue")
    assert (hand_of(gm.table, 1).xp, chips_of(gm.table, 1)) == (5, Chips(white=1))
    assert gm.tab.model.columns[-2].title == "Bounty points"
    gm.ui.play.act(end_session)
    assert "| 1 red and 1 blue | +5 | 5 |" in recap(gm, tmp_path)


def test_a_full_hand_is_announced(make_gm):
    gm = make_gm(house=house_of("pot-85"))
    gm.hand(1, *["white"] * 11)
    assert gm.tab.model.rows[0].cells[2].text == "11 white, 1 too many"
    gm.press("Shift+D")
    assert gm.notice == "Doc Mercy's hand is full: 2 white cashed for 2 bounty points."
    gm = make_gm(house=house_of("pot-85", real_pot=True, most_in_hand=2))
    gm.press("D")
    assert gm.notice.startswith("Above the most in a hand: Doc Mercy, Rattler")


def test_the_card_says_what_this_pots_chips_buy(make_gm):
    gm = make_gm(house=house_of("pot-85"))
    gm.press("F8")
    card = " ".join(texts(gm.ui.screen.playback.frame))
    for words in ("Bonus die, and the GM draws", "Stop 5 wounds", "white 1, red 2, blue 3"):
        assert words in card


def test_house_rules_builds_a_pot_and_says_what_will_happen(make_gm):
    gm = make_gm(house=house_of("pot-35"))
    gm.ui.play.act(deal)
    before = gm.table
    gm.window.dialogs.house_rules()
    gm.settle()
    dialog = gm.dialog
    click(named(dialog, "Chips can be cashed"))
    fill(named(dialog, "The most chips"), 2)
    gm.settle()
    assert "chips above 2 will be cashed for Doc Mercy, Rattler" in words_in(dialog)
    named(dialog, "What End session").setFocus()
    gm.press("Down")
    fill(named(dialog, "Chips that a seat"), 4)
    editor = dialog.forms["fate"].lists["uses"]
    editor.name.setText("Lucky break")
    editor.bonus.setValue(3)
    gm.press("Return")
    saved = gm.table.house.of(FateOptions)
    assert (saved.ending, saved.draws.seat, saved.most_in_hand) == ("seats keep", 4, 2)
    assert saved.uses[0] == ChipUse("white", "Lucky break", bonus=3)
    assert (chips_of(gm.table, 1).total, keys_of(gm)["W"]) == (2, "Spend a white chip: Lucky break")
    gm.press("Ctrl+Z")
    assert (gm.table, "X" in keys_of(gm)) == (before, False)


@pytest.mark.parametrize("bounty", [True, False])
def test_the_recap_shows_no_die_beside_bounty_points(make_gm, bounty):
    gm = make_gm(house=house_of("pot-85") if bounty else None)
    gm.ui.play.act(deal)
    gm.ui.play.act(end_session)
    _, (marks, _) = FatePoster().emblems_in(summarise(gm.ui.campaign, 1))
    assert (marks == (BOUNTY,)) == bounty
