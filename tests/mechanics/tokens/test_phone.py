"""Tokens on a player's phone."""

import pytest
from msgspec.structs import replace

from tablehand.mechanics.tokens.rules.actions import award_tokens
from tablehand.mechanics.tokens.state import PARTY
from tests.mechanics.tokens.kinds import BENNY, FEAR, HOPE, STORY, kind
from tests.mechanics.tokens.table import held, house_of, plain, token_games


@pytest.fixture
def table_of(make_gm, players):
    def make(*kinds, seats=(1,)):
        gm = make_gm(names=("Ada", "Bo", "Cy"), house=house_of(*kinds))
        return gm, *players(gm, "tokens", *seats)

    return make


@pytest.mark.parametrize(
    ("game", "label"),
    [
        ("bennies", "Spend a Benny"),
        ("fate-points", "Spend a Fate point"),
        ("hero-points", "Spend a Hero point"),
        ("hope-and-fear", "Spend a Hope"),
        ("inspiration", "Spend an Inspiration"),
        ("momentum", "Spend a Momentum"),
        ("story-points", "Spend a Story point"),
    ],
)
def test_each_game_names_its_button_for_its_token(make_gm, players, game, label):
    (doc,) = players(make_gm(house=token_games()[game]), "tokens", 1)
    assert doc.main == label


def test_a_use_sets_the_price_and_is_offered_only_within_reach(table_of):
    gm, ada = table_of(BENNY)
    assert ada.buttons == {"Spend a Benny": "Ada has no Bennies."}
    gm.ui.play.act(award_tokens, "benny", 1, 3)
    assert "Miracle" in ada.does("Spend a Benny", use="Miracle (2 Bennies)")
    assert list(ada.options("Spend a Benny", "use")) == ["Anything", "Reroll"]
    assert ada.heaps == ["1 Benny"]
    assert ada.does("Spend a Benny").startswith("Ada spends")
    assert held(gm, "benny") == [0, 0, 0]


def test_the_partys_token_is_spent_in_a_seats_name_and_the_last_one_only_once(table_of):
    gm, ada, bo = table_of(STORY, seats=(1, 2))
    gm.ui.play.act(award_tokens, "story", PARTY)
    late = ada.offers["Spend a Story"]
    assert bo.says == ("1 Story", "Shared by the whole party")
    assert bo.does("Spend a Story").startswith("Bo spends")
    assert plain(ada.phone.take(late)) == "The party has no Stories."
    assert held(gm, "story", PARTY, 0) == [0, 1]


def test_a_seats_own_and_the_partys_have_a_button_each(table_of):
    gm, ada = table_of(kind("Omen", {"seats": 0, "party": 0}, gaining=True))
    for label in ("Gain an Omen", "Gain an Omen for the party", "Gain an Omen for the party"):
        ada.does(label)
    assert ada.says == ("1 Omen", "The party has 2 Omens")
    ada.does("Spend the party's Omen")
    assert held(gm, "omen", 1, PARTY) == [1, 1]
    ada.does("Spend an Omen")
    assert held(gm, "omen", 1, PARTY) == [0, 1]


def test_gaining_stops_at_the_cap(table_of):
    gm, ada = table_of(replace(HOPE, caps={"seats": 3}, gaining=True))
    ada.does("Gain a Hope")
    assert (held(gm, "hope"), ada.panel["notes"]) == ([3, 2, 2], ["At most 3 Hope"])
    assert ada.buttons["Gain a Hope"] == "Ada has 3 Hope: the cap is 3."


def test_a_gift_goes_only_to_a_seat_with_room(table_of):
    gm, ada, bo = table_of(replace(HOPE, caps={"seats": 3}, giving=True), seats=(1, 2))
    assert ada.tap("Give a Hope", to="Bo", count=2) == "Bo has 2 Hope: the cap is 3."
    ada.does("Give a Hope", to="Bo")
    assert list(ada.options("Give a Hope", "to")) == ["Cy"]
    ada.does("Give a Hope")
    assert ada.buttons["Give a Hope"] == "You have no Hope."
    gm.ui.play.act(award_tokens, "hope", 1, 3)
    assert bo.buttons["Give a Hope"] == "Nobody else has room for a Hope."


def test_nothing_is_offered_that_the_house_rules_keep_for_the_gm(table_of):
    assert table_of(HOPE, FEAR)[1].buttons == {"Spend a Hope": ""}
    assert table_of(FEAR)[1].panel is None
