import pytest

from tablehand.game.seating import Newcomer, edit_seat
from tablehand.mechanics.decks.rules.hooks import Scores
from tablehand.mechanics.decks.rules.piles import swap_deck
from tablehand.mechanics.decks.state import Ability, CustomMove, Decks, deck_of
from tests.houses import house


@pytest.fixture
def gm(make_gm):
    bluff = CustomMove("Bluff", "", 2, "They fold.", "And pay up.", "They call.")
    gm = make_gm(house=house(abilities=(Ability(1, "Grit"), Ability(2, "Wits")), moves=(bluff,)))
    gm.press("Ctrl+2")
    return gm


def test_choosing_the_danger_draws_nothing(gm):
    gm.press("L M H")
    assert (gm.ui.campaign.head, gm.tab.draw.label) == (1, "Draw 3")


@pytest.mark.parametrize("keys", ["Return", "Ctrl+Z", "Ctrl+Z + Ctrl+Shift+Z", "2"])
def test_extras_go_back_to_nothing(gm, keys):
    gm.press("S + +")
    assert gm.tab.tall == 2
    gm.press(keys)
    assert gm.tab.tall == 0


def test_extras_stop_at_the_score_of_the_named_moves_ability(gm):
    gm.ui.play.act(edit_seat, 1, Newcomer("Doc"), [Scores({"Grit": 3, "Wits": 1})])
    gm.press("+ + + +")
    assert (gm.tab.tall, gm.notice) == (3, "Doc can ride tall by 3 at most.")
    gm.tab.move_name.choose("Bluff")
    gm.press("Return")
    assert gm.table.of(Decks).move.tall == 1
    text = "They fold. And pay up." if gm.table.of(Decks).move.clean else "They call."
    assert text in gm.tab.result.accessibleName()
    assert text in gm.ui.screen.playback.view.moment.detail


def test_testing_the_waters_costs_a_shine(gm):
    gm.press("S Return")
    while not gm.table.of(Decks).move.clean:
        gm.press("Return")
    gm.press("2")
    assert gm.tab.test.label == "Doc Mercy tests"
    gm.press("T")
    assert (len(gm.table.of(Decks).move.cards), deck_of(gm.table, 1).shines) == (2, 0)


def test_the_shuffle_button_comes_with_the_right_to_shuffle(gm):
    gm.press("H" + " Return" * 8 + " R")
    assert "may shuffle once" in gm.notice
    assert gm.tab.model.rows[0].cells[-2].label == ""
    gm.press("Return")
    gm.click_cell(1, -2)
    assert len(deck_of(gm.table, 1).draw) == 52


def test_undoing_a_draw_offers_a_remix(gm):
    before = deck_of(gm.table, 1).draw
    gm.press("Return Ctrl+Z")
    assert deck_of(gm.table, 1).draw == before
    gm.press("Ctrl+R")
    after = deck_of(gm.table, 1).draw
    assert after != before
    assert sorted(after) == sorted(before)


def test_a_real_deck_takes_one_key_and_shows_no_piles(gm):
    gm.ui.play.act(swap_deck, 1, True)
    gm.press("S S M C T")
    assert (
        gm.table.of(Decks).move.clean,
        gm.table.of(Decks).move.perks,
        gm.table.of(Decks).move.cards,
    ) == (True, 1, b"")
    gm.press("F")
    assert not gm.table.of(Decks).move.clean
    gm.press("B")
    assert gm.log[0] == "Doc Mercy busts: Danger 2"
    assert [cell.text for cell in gm.tab.model.rows[0].cells[2:4]] == ["Real cards", ""]
    assert not gm.tab.draw.isVisible()
