"""Bullets on a player's phone."""

from tablehand.mechanics.bullets.rules.actions import end_chain, open_roll
from tablehand.mechanics.bullets.state import Purpose
from tablehand.phones.offers import STALE
from tests.houses import house

SPEND, GIVE = "Spend a Bullet", "Give a Bullet"


def test_a_bullet_is_spent_in_one_tap(gm, players):
    (doc,) = players(gm, "bullets", 1)
    assert (doc.main, doc.buttons, doc.heaps) == (SPEND, {SPEND: "", GIVE: ""}, ["3 Bullets"])
    assert doc.does(SPEND).startswith("Doc Mercy spends a Bullet")
    assert (gm.bullets, doc.heaps) == ([2, 3, 3, 3, 3, 1], ["2 Bullets"])
    assert doc.panel["notes"] == ["The GM holds 1"]


def test_a_purpose_sets_the_price_and_is_offered_only_within_reach(make_gm, players):
    gm = make_gm(house=house(purposes=(Purpose("A reroll"), Purpose("Cheat death", 2))))
    (doc,) = players(gm, "bullets", 1)
    assert "Cheat death" in doc.does(SPEND, purpose="Cheat death (2 Bullets)")
    assert (gm.bullets[0], list(doc.options(SPEND, "purpose"))) == (1, ["Anything", "A reroll"])
    assert "A reroll" in doc.does(SPEND, purpose="A reroll")
    assert doc.buttons == dict.fromkeys((SPEND, GIVE), "Doc Mercy has no Bullets.")
    assert doc.tap(SPEND) == "Doc Mercy has no Bullets."


def test_a_gift_goes_to_someone_who_is_here_and_is_held_until_the_roll_is_over(gm, players):
    doc, rattler = players(gm, "bullets", 1, 2)
    gm.press("3 Ctrl+T")
    assert list(doc.options(GIVE, "to")) == ["Rattler", "Two-Bit", "Marshal Pike"]
    rattler.does(GIVE, to="Doc Mercy", count=3)
    doc.does(GIVE, to="Rattler")
    assert (gm.bullets[:2], doc.heaps) == ([5, 1], ["3 Bullets", "2 Bullets held"])
    assert rattler.buttons[SPEND] == "Rattler cannot spend a gift until this roll is over."
    gm.ui.play.act(end_chain)
    assert (rattler.buttons[SPEND], rattler.heaps) == ("", ["1 Bullet"])


def test_a_roll_takes_one_spend_and_a_tap_meant_for_it_misses_the_next(gm, players):
    doc, rattler = players(gm, "bullets", 1, 2)
    gm.ui.play.act(open_roll)
    late = rattler.offers[SPEND]
    doc.does(SPEND)
    assert rattler.says[1] == "Doc Mercy has spent on this roll"
    assert rattler.buttons[SPEND] == "Doc Mercy has already spent on this roll."
    gm.ui.play.act(open_roll)
    assert (rattler.phone.take(late), gm.bullets[1]) == (STALE, 3)


def test_a_seat_alone_has_nobody_to_give_to(make_gm, players):
    (doc,) = players(make_gm(names=["Doc"]), "bullets", 1)
    assert doc.buttons == {SPEND: ""}
