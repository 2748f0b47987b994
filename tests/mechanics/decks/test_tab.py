import pytest

from tablehand.rules.decks.piles import swap_deck
from tablehand.rules.house import Ability, CustomMove, House
from tablehand.rules.seating import Newcomer, edit_seat


@pytest.fixture
def gm(make_gm):
    bluff = CustomMove("Bluff", "", 2, "They fold.", "And pay up.", "They call.")
    gm = make_gm(house=House(abilities=(Ability(1, "Grit"), Ability(2, "Wits")), moves=(bluff,)))
    gm.press("Ctrl+2")
    return gm


def test_choosing_the_danger_draws_nothing(gm):
    gm.press("L M H")
    assert (gm.desk.campaign.head, gm.tab.draw.label) == (1, "Draw 3")


@pytest.mark.parametrize("keys", ["Return", "Ctrl+Z", "Ctrl+Z + Ctrl+Shift+Z", "2"])
def test_extras_go_back_to_nothing(gm, keys):
    gm.press("S + +")
    assert gm.tab.tall == 2
    gm.press(keys)
    assert gm.tab.tall == 0


def test_extras_stop_at_the_score_of_the_named_moves_ability(gm):
    gm.desk.act(edit_seat, 1, Newcomer("Doc"), {"Grit": 3, "Wits": 1})
    gm.press("+ + + +")
    assert (gm.tab.tall, gm.notice) == (3, "Doc can ride tall by 3 at most.")
    gm.tab.move_name.choose("Bluff")
    gm.press("Return")
    assert gm.table.move.tall == 1
    text = "They fold. And pay up." if gm.table.move.clean else "They call."
    assert text in gm.tab.result.accessibleName()
    assert text in gm.desk.show.view.moment.detail


def test_testing_the_waters_costs_a_shine(gm):
    gm.press("S Return")
    while not gm.table.move.clean:
        gm.press("Return")
    gm.press("2")
    assert gm.tab.test.label == "Doc Mercy tests"
    gm.press("T")
    assert (len(gm.table.move.cards), gm.table.seat(1).deck.shines) == (2, 0)


def test_the_shuffle_button_comes_with_the_right_to_shuffle(gm):
    gm.press("H" + " Return" * 8 + " R")
    assert "may shuffle once" in gm.notice
    assert gm.tab.model.rows[0].cells[-2].label == ""
    gm.press("Return")
    gm.click_cell(1, -2)
    assert len(gm.table.seat(1).deck.draw) == 52


def test_undoing_a_draw_offers_a_remix(gm):
    before = gm.table.seat(1).deck.draw
    gm.press("Return Ctrl+Z")
    assert gm.table.seat(1).deck.draw == before
    gm.press("Ctrl+R")
    after = gm.table.seat(1).deck.draw
    assert after != before
    assert sorted(after) == sorted(before)


def test_a_real_deck_takes_one_key_and_shows_no_piles(gm):
    gm.desk.act(swap_deck, 1, True)
    gm.press("S S M C T")
    assert (gm.table.move.clean, gm.table.move.perks, gm.table.move.cards) == (True, 1, b"")
    gm.press("F")
    assert not gm.table.move.clean
    gm.press("B")
    assert gm.log[0] == "Doc Mercy busts: Danger 2"
    assert [cell.text for cell in gm.tab.model.rows[0].cells[2:4]] == ["Real cards", ""]
    assert not gm.tab.draw.isVisible()
