"""The Tokens tab, by real keys and clicks."""

import random

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablehand.game.base import GM
from tablehand.game.house import change_house
from tablehand.gm.ui.controller import VEILED
from tablehand.gm.ui.selection import PARTY_ROW
from tablehand.mechanics.tokens.gm.model import TokensModel
from tablehand.mechanics.tokens.state import PARTY, NamedEvent, TokenUse
from tablehand.widgets.buttons import Button
from tests.gm.driver import LEFT
from tests.gm.small.faults import faults
from tests.gm.test_own_game import on_show
from tests.mechanics.tokens.kinds import BENNY, FEAR, HOPE, POINT, STORY, C, kind
from tests.mechanics.tokens.table import held, house_of, plain, rows, token_games
from tests.random_play import random_action

FOUR = ("Ada", "Bo", "Cy", "Di")
SIX = (BENNY, POINT, STORY, HOPE, replace(FEAR, secret=True), kind("Grit", {"seats": 3}))


@pytest.fixture
def play(make_gm):
    def start(*game, names=FOUR):
        house = token_games()[game[0]] if isinstance(game[0], str) else house_of(*game)
        return make_gm(names=names, house=house)

    return start


def labels(gm):
    return [each.label for each in gm.tab.findChildren(Button) if each.isVisible()]


def click_token(gm, row, which):
    spot = gm.tab.view.spots(row - 1)[which]
    QTest.mouseClick(gm.tab.view.viewport(), LEFT, pos=spot.rect.center().toPoint())
    gm.settle()


def test_an_evening_of_bennies_by_key(play):
    gm = play("bennies")
    assert gm.window.tabs.tabText(gm.window.tabs.currentIndex()) == "Bennies"
    gm.press("D 2 S 3 A Shift+S Shift+S Shift+A 4 R")
    assert held(gm, "benny", 1, 2, 3, 4, GM.id) == [3, 2, 4, 2, 3]
    assert plain(gm.log[0]) == "Di spends 1 Benny: Reroll"
    assert "Dealt tonight" in labels(gm)
    gm.press("D")
    assert gm.notice == "The tokens have been dealt tonight."
    gm.press("Shift+R")
    assert plain(gm.log[0]) == "The GM spends 1 Benny"
    gm.press("F7")
    assert plain(gm.log[0]) == "The GM spends 1 Benny: Reroll"


def test_the_same_by_mouse(play):
    gm = play("bennies")
    gm.click("Deal")
    gm.click_cell(2)
    for button in ("Spend", "Soak", "GM spends", "+", "Award 2", "GM gains"):
        gm.click(button)
    click_token(gm, 3, -1)
    gm.choose("Reroll")
    assert held(gm, "benny", 1, 2, 3, 4, GM.id) == [3, 3, 2, 3, 4]


def test_how_many_outlasts_a_change_of_seat_but_not_a_step_or_escape(play):
    gm = play("bennies")
    gm.press("+ + + - 2 A A = Esc A + + + + + S")
    assert held(gm, "benny") == [0, 5, 0, 0]
    assert plain(gm.notice) == "Bo has 5 Bennies, not 6."


def test_a_cap_has_sockets_and_refuses_by_name(play):
    gm = play("hope-and-fear")
    assert rows(gm)[::4] == [["Ada", "2 Hope, at most 6"], ["The GM", "4 Fear, at most 12"]]
    assert [len(gm.tab.model.rows[n].cells[2].marks) for n in (0, 4)] == [7, 14]
    click_token(gm, 1, -1)
    gm.choose("Award")
    gm.press("A A A A Shift+A")
    assert (held(gm, "hope", 1), held(gm, "fear", GM.id)) == ([6], [5])
    assert plain(gm.tab.panel.buttons["A"].why) == "Ada has 6 Hope: the cap is 6."
    gm.press("T")
    assert held(gm, "hope", 1) == [3]


def test_the_arrows_go_on_to_the_party_and_a_seat_spends_from_its_pool(play):
    gm = play("story-points")
    gm.press("D 4 S")
    assert plain(gm.log[0]).startswith("Di spends 1 Story point from the party's pool")
    gm.press("Down")
    assert gm.tab.view.selected == PARTY_ROW
    gm.press("S Down S P")
    assert held(gm, "story point", PARTY, GM.id) == [3, 2]
    for key in ("F2", "F3", "Del", "Ctrl+T"):  # the party is nobody
        gm.press(key)
        assert (gm.dialog, gm.notice) == (None, "Pick a seat.")
    gm.press("U")
    gm.choose("Better dice")
    gm.press("Up")
    assert (gm.tab.view.selected, held(gm, "story point", PARTY)) == (4, [2])


def test_an_event_has_a_key_a_tip_and_says_who_was_full(play):
    gm = play(HOPE)
    dawn, dusk = gm.tab.panel.events.buttons
    assert "Each seat gains 3 Hope." in plain(dawn.toolTip())
    gm.press("S S W W")
    assert plain(gm.notice) == "Bo, Cy and Di are full at 6 Hope."
    gm.click(dusk)
    assert held(gm, "hope") == [3, 3, 3, 3]


def test_k_goes_through_the_kinds_and_a_use_finds_its_own(play):
    gm = play(BENNY, POINT, STORY)
    gm.press("D K S K S R 2 S K S Shift+S")
    assert held(gm, "benny", 1, 2, GM.id) == [2, 2, 3]
    assert (held(gm, "point", 1, 2), held(gm, "story", PARTY)) == ([2, 3], [2])


def test_a_gift_waits_for_a_seat_that_has_room(play):
    gm = play("inspiration")
    gm.press("G")
    assert plain(gm.notice) == "Ada has no Inspiration."
    gm.press("2 A 1 A G 2")
    assert plain(gm.notice) == "Bo has 1 Inspiration: the cap is 1. Esc cancels."
    gm.press("Down Return 2 G Esc 1")
    assert (held(gm, "inspiration"), gm.notice) == ([0, 1, 1, 0], "")
    gm.click_cell(2)
    gm.click("Give")
    gm.click_cell(4)
    click_token(gm, 3, -1)
    gm.choose("Give to", "Ada")
    assert held(gm, "inspiration") == [1, 0, 0, 1]


def test_npcs_are_dealt_in_and_have_no_row_while_hidden(play):
    gm = play("bennies")
    before = rows(gm)
    gm.press("N")
    assert rows(gm) == before
    gm.press("V C S")
    assert rows(gm)[-1][1] == "1 Benny"


def test_a_secret_count_shows_nowhere_until_secrets_do(play):
    gm = play(replace(FEAR, secret=True))
    gm.press("M")
    before = list(on_show(gm.tab)), gm.tab.grab().toImage()
    gm.press("S S S S")
    assert (list(on_show(gm.tab)), gm.tab.grab().toImage()) == before
    gm.press("S")
    assert gm.notice == VEILED
    gm.press("F7")
    assert rows(gm)[-1] == ["The GM", "no Fear, at most 12"]


@pytest.mark.parametrize(
    ("game", "keys", "lacking"),
    [
        ("inspiration", {"G", "R"}, {"D", "N", "V", "K", "M", "P", "Shift+S"}),
        ("bennies", {"D", "N", "V", "M", "Shift+S", "Shift+R"}, {"G", "K", "P"}),
        ("momentum", {"D", "P", "M", "Shift+A"}, {"G", "K", "N"}),
    ],
)
def test_a_game_has_only_its_own_keys_and_buttons(play, game, keys, lacking):
    gm = play(game)
    listed = {key for key, _ in gm.tab.keys.listing()}
    assert keys <= listed
    assert not lacking & listed
    for key, label in (("D", "Deal"), ("G", "Give"), ("N", "New NPC"), ("K", "Next kind")):
        assert (label in labels(gm)) == (key in keys)


def test_the_tab_follows_a_change_of_game_and_its_undo(play):
    gm = play("story-points")
    gm.press("D P")
    before = rows(gm), labels(gm)
    gm.ui.play.act(change_house, token_games()["inspiration"])
    gm.press("A")
    assert rows(gm)[0] == ["Ada", "1 Inspiration, at most 1"]
    gm.press("Ctrl+Z Ctrl+Z")
    assert (rows(gm), labels(gm)) == before


def test_another_game_can_be_dealt_the_same_night(play):
    gm = play("bennies")
    gm.press("D")
    gm.ui.play.act(change_house, token_games()["hero-points"])
    gm.press("D")
    assert held(gm, "hero point") == [1, 1, 1, 1]


def test_the_help_has_the_games_own_rules_and_keys(play):
    gm = play("inspiration")
    gm.press("F1")
    assert "Seats may give each other Inspiration." in plain(gm.dialog.rules.toPlainText())
    assert "R\nSpend on: Roll again" in gm.dialog.keys.toPlainText()


def test_what_has_no_room_for_a_button_is_under_more(play):
    uses = tuple(TokenUse(f"R&D <b>{n}") for n in range(20))
    events = tuple(NamedEvent(f"Day {n}", (C("seats", "add", n),)) for n in range(1, 5))
    gm = play(kind("Q&A", {"seats": 0}, uses=uses, events=events))
    gm.click("Day 2")
    gm.click("More")
    gm.choose("R&&D <b>19")
    assert plain(gm.log[0]) == "Ada spends 1 Q&A: R&D <b>19"


def test_a_seat_has_a_number_of_its_own(play):
    gm = play("fate-points")
    gm.press("2 F2 Tab Tab Up Up Up Return D")
    assert held(gm, "fate point") == [3, 2, 3, 3]
    gm.press("F2 Tab Tab Down Down Down Return")
    gm.click("New scenario")
    assert held(gm, "fate point") == [3, 3, 3, 3]


def test_a_game_that_never_deals_asks_for_no_number(play):
    gm = play("hope-and-fear")
    gm.press("F2")
    assert not gm.dialog.details


def test_an_empty_table_refuses_every_key(play):
    gm = play("inspiration", names=("Ada",))
    gm.press("Del Return")
    assert not gm.table.seats
    steps = len(gm.log)
    gm.press("S A G R U K Down 1 Return")
    assert len(gm.log) == steps
    assert QApplication.activePopupWidget() is None


@pytest.mark.parametrize("game", [*token_games(), "six"])
def test_every_game_fits_the_smallest_window(play, game):
    gm = play(*(SIX if game == "six" else [game]), names=[f"Rider {n}" for n in range(12)])
    gm.window.resize(900, 480)
    gm.press("D + + 1")
    gm.settle()
    assert [each for each in faults(gm.window) if "leaves the display" not in each] == []


@pytest.mark.parametrize("game", ["bennies", "momentum", "six"])
def test_the_largest_text_fits_a_laptop(play, game):
    gm = play(*(SIX if game == "six" else [game]))
    gm.window.resize(1280, 720)
    gm.press("D Ctrl+= Ctrl+= Ctrl+= 1")
    found = [each for each in faults(gm.window) if "leaves the display" not in each]
    gm.press("Ctrl+- Ctrl+- Ctrl+-")
    assert found == []


def test_the_model_follows_an_evening_of_changing_kinds(make_ui, qtmodeltester):
    ui, rng = make_ui(house=house_of(*SIX)), random.Random(3)
    model = TokensModel(ui)
    ui.play.changed.connect(model.refresh)
    ui.secrets.changed.connect(model.refresh)
    for turn in range(150):
        rule, args, kwargs = random_action(ui.table, rng)
        ui.play.act(rule, *args, **kwargs)
        rng.choices([ui.play.undo, ui.secrets.toggle, model.refresh], [2, 1, 10])[0]()
        if turn % 30 == 29:
            fresh = TokensModel(ui)
            fresh.refresh()
            assert (model.columns, model.rows) == (fresh.columns, fresh.rows)
            qtmodeltester.check(model)
