"""Chips on a player's phone."""

import pytest

from tablehand.core.looks import Scenery
from tablehand.game.base import GM
from tablehand.game.corrections import move_things
from tablehand.game.house import change_house
from tablehand.game.npcs import summon_npc
from tablehand.game.scenes import add_scene, show_scene
from tablehand.mechanics.fate.rules.pot import deal, earn_legend
from tablehand.mechanics.fate.rules.uses import uses_of
from tablehand.mechanics.fate.state import Chips, FateOptions, hand_of, owed_to
from tablehand.phones.dealer import NOT_DONE
from tablehand.phones.offers import STALE
from tests.houses import house
from tests.mechanics.fate.pots import house_of

DIE, PASS = "Enter my roll", "Pass a chip"


def chips(gm, seat):
    return hand_of(gm.table, seat).chips.each()


def test_each_colour_in_the_hand_has_a_button_and_an_empty_hand_says_so(gm, players):
    (doc,) = players(gm, "fate", 1)
    assert doc.says == ("No chips", "The GM has yet to deal")
    assert doc.buttons == dict.fromkeys(("Spend a chip", PASS), "You have no chips.")
    gm.hand(1, "red", "white", "white")
    assert doc.heaps == ["2 white chips", "A red chip"]
    assert doc.buttons == {"Spend a white chip": "", "Spend a red chip": "", PASS: ""}


@pytest.mark.parametrize(
    ("game", "colour"),
    [
        (game, each)
        for game in ("fate-pot", "pot-35")
        for each in house_of(game).of(FateOptions).colours
    ],
)
def test_a_chip_buys_each_of_its_uses(make_gm, players, game, colour):
    gm = make_gm(house=house_of(game))
    (doc,) = players(gm, "fate", 1)
    uses = uses_of(gm.table.house.of(FateOptions), colour)
    for place, use in enumerate(uses):
        if colour == "legend":
            gm.ui.play.act(earn_legend)
        gm.hand(1, colour)
        label = f"Spend a {colour} chip"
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


@pytest.mark.parametrize(
    "newer",
    [
        lambda gm: gm.press("Ctrl+1 2 S"),
        lambda gm: gm.press("Ctrl+1 2 S Ctrl+Z"),
        lambda gm: gm.press("Ctrl+2 2 Shift+Return"),
        lambda gm: gm.ui.play.act(show_scene, 1),
    ],
    ids=["a spend", "an undo", "a call", "a scene"],
)
def test_a_result_gives_way_to_anything_newer_but_a_secret(gm, players, newer):
    doc, _ = players(gm, "fate", 1, 2)
    gm.ui.play.act(add_scene, Scenery("The mill"))
    gm.hand(1, "white", "red", "blue")
    doc.does("Spend a white chip")
    for _ in range(5):
        gm.ui.play.act(summon_npc, "The Spy")
    assert doc.says == ("Reroll the save", "Keep the better")
    newer(gm)
    assert doc.says == ("2 chips", "Tap one to spend it")


def test_a_chip_is_cashed_where_it_has_a_worth(make_gm, players):
    gm = make_gm(house=house_of("pot-85"))
    (doc,) = players(gm, "fate", 1)
    gm.hand(1, "blue")
    doc.does("Spend a blue chip", use="Cash for 3 bounty points")
    assert (chips(gm, 1), doc.panel["notes"]) == ((), ["3 bounty points"])


def test_a_chip_is_passed_where_the_house_allows(gm, players):
    doc, rattler = players(gm, "fate", 1, 2)
    gm.hand(1, "red", "white")
    doc.does(PASS, chip="Red", to="Rattler")
    assert (doc.heaps, rattler.heaps) == (["A white chip"], ["A red chip"])
    gm.ui.play.act(change_house, house(gm.table.house, passing=False))
    assert PASS not in doc.buttons


def test_a_real_die_is_entered_once_by_the_seat_that_spent(make_gm, players):
    gm = make_gm(house=house(real_dice=True))
    doc, rattler = players(gm, "fate", 1, 2)
    gm.press("Ctrl+3")
    gm.hand(1, "blue")
    doc.does("Spend a blue chip")
    assert (doc.main, doc.panel["cue"], DIE in rattler.buttons) == (DIE, "Roll your die", False)
    assert doc.tap(DIE, die=7) == "“Your d6” must be from 1 to 6."
    assert rattler.phone.take("Spend a Bullet") == ""
    assert "4" in doc.does(DIE, die=4)
    assert ("4" in doc.says[0], DIE in doc.buttons) == (True, False)
    gm.press("Ctrl+Z")
    late = doc.offers[DIE]
    gm.press("T")
    gm.write("5")
    gm.press("Return")
    assert (doc.phone.take(late), "5" in doc.says[0]) == (STALE, True)


def test_a_real_six_must_be_rolled_again_where_dice_explode(make_gm, players):
    gm = make_gm(house=house_of("pot-35", real_dice=True))
    (doc,) = players(gm, "fate", 1)
    gm.hand(1, "blue")
    doc.does("Spend a blue chip")
    assert doc.tap(DIE, die=6) == "A 6 rolls again. Enter the total of your rolls."
    assert "9" in doc.does(DIE, die=9)


def test_with_a_real_pot_the_player_names_the_colour_and_learns_nothing_of_the_pot(
    make_gm, players
):
    gm = make_gm(names=("Doc", "Kit"), house=house(real_pot=True, pot=Chips(white=20, red=1)))
    doc, kit = players(gm, "fate", 1, 2)
    gm.ui.play.act(deal)
    doc.does(PASS, chip="Face-down")
    assert [owed_to(gm.table, seat) for seat in (1, 2)] == [2, 4]
    gm.ui.play.act(move_things, "red", 1, "pot", GM.id)
    assert kit.buttons["Spend a red chip"] == ""
    assert kit.tap("Spend a red chip") == NOT_DONE
    kit.does("Spend a white chip")
    assert owed_to(gm.table, 2) == 3
