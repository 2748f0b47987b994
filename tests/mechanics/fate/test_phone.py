"""Chips on a player's phone."""

import pytest

from tablehand.mechanics.fate.rules.uses import uses_of
from tablehand.mechanics.fate.state import COLOURS, Fate, FateOptions, hand_of
from tablehand.phones.offers import STALE
from tests.houses import house
from tests.mechanics.fate.pots import house_of

DIE, PASS = "Enter my roll", "Pass a chip"


def chips(gm, seat):
    return hand_of(gm.table, seat).chips.each()


def test_each_colour_in_the_hand_has_a_button_and_an_empty_hand_says_so(gm, players):
    (doc,) = players(gm, "fate", 1)
    assert doc.says == ("No chips", "The GM has yet to deal")
    assert doc.buttons == {"Spend a chip": "You have no chips."}
    gm.hand(1, "red", "white", "white")
    assert doc.heaps == ["2 white chips", "1 red chip"]
    assert doc.buttons == {"Spend a white chip": "", "Spend a red chip": ""}


@pytest.mark.parametrize("colour", COLOURS)
@pytest.mark.parametrize("game", ["fate-pot", "pot-35"])
def test_a_chip_buys_each_of_its_uses(make_gm, players, game, colour):
    gm = make_gm(house=house_of(game))
    (doc,) = players(gm, "fate", 1)
    uses = uses_of(gm.table.house.of(FateOptions), colour)
    for place, use in enumerate(uses):
        gm.ui.play.act(put_in_hand, colour)
        (label,) = doc.buttons
        offered = list(doc.options(label, "use"))
        assert len(offered) == len(uses)
        assert doc.tap(label, use=offered[place]) == ""
        spend = gm.ui.campaign.records(limit=1)[0].entry
        assert (spend.colour, spend.use, spend.own, chips(gm, 1)) == (colour, use.key, use.own, ())
        assert (bool(spend.gm_draw), bool(spend.roll)) == (use.gm_draws, use.die)
        assert offered[place].endswith("the GM draws") == use.gm_draws


def test_a_spend_says_what_it_bought(gm, players):
    (doc,) = players(gm, "fate", 1)
    gm.hand(1, "white")
    assert "reroll a save" in doc.does("Spend a white chip")
    assert doc.says == ("Reroll the save", "Keep the better")


def test_a_chip_is_cashed_where_it_has_a_worth(make_gm, players):
    gm = make_gm(house=house_of("pot-85"))
    (doc,) = players(gm, "fate", 1)
    gm.hand(1, "blue")
    doc.does("Spend a blue chip", use="Cash for 3 bounty points")
    assert (chips(gm, 1), doc.panel["notes"]) == ((), ["3 bounty points"])


def test_a_chip_is_passed_where_the_house_allows(make_gm, players):
    gm = make_gm(house=house(passing=True))
    doc, rattler = players(gm, "fate", 1, 2)
    assert doc.buttons[PASS] == "You have no chips."
    gm.hand(1, "red", "white")
    doc.does(PASS, chip="Red", to="Rattler")
    assert (doc.heaps, rattler.heaps) == (["1 white chip"], ["1 red chip"])


def test_a_real_die_is_entered_once_by_the_seat_that_spent(make_gm, players):
    gm = make_gm(house=house(real_dice=True))
    doc, rattler = players(gm, "fate", 1, 2)
    gm.hand(1, "blue")
    doc.does("Spend a blue chip")
    assert (doc.main, doc.panel["cue"], DIE in rattler.buttons) == (DIE, "Roll your die", False)
    assert doc.tap(DIE, die=7) == "“Your d6” must be from 1 to 6."
    assert rattler.phone.take("Spend a Bullet") == ""
    assert "4" in doc.does(DIE, die=4)
    assert ("4" in doc.says[0], DIE in doc.buttons) == (True, False)
    gm.press("Ctrl+Z")
    late = doc.offers[DIE]
    gm.press("Ctrl+3 T 5 Return")
    assert (doc.phone.take(late), "5" in doc.says[0]) == (STALE, True)


def test_a_real_six_must_be_rolled_again_where_dice_explode(make_gm, players):
    gm = make_gm(house=house_of("pot-35", real_dice=True))
    (doc,) = players(gm, "fate", 1)
    gm.hand(1, "blue")
    doc.does("Spend a blue chip")
    assert doc.tap(DIE, die=6).startswith("A 6 rolls again.")
    assert "9" in doc.does(DIE, die=9)
