from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablehand.game.log import found_in
from tablehand.game.seating import Newcomer, arrive, depart, mark_absent
from tablehand.mechanics.bullets.entries import Taxed
from tablehand.mechanics.bullets.rules.actions import (
    BulletsHeld,
    end_chain,
    give,
    gm_spend,
    open_roll,
    spend,
)
from tablehand.mechanics.bullets.rules.contest import settle_contest
from tablehand.mechanics.bullets.rules.tax import TiePayers, assess
from tablehand.mechanics.bullets.state import BulletOptions, Ledger, Purse, purse_of
from tests.game.game import GM, Game, Loaded


def taxed(entry):
    (tax,) = found_in(entry, Taxed)
    return tax.paid


def test_b1_b2_only_an_arrival_brings_bullets():
    game = Game(Newcomer("Ada", "Sam"), Newcomer("Boone", "Sam"))
    assert game.bullets == "3 3 / 0"
    game.do(arrive, [Newcomer("Cruz")])
    assert game.bullets == "3 3 3 / 0"


def test_b3_b4_spends_go_to_the_gm_and_come_back():
    game = Game()
    moved = game.do(spend, 1).transfer
    assert (moved.source_has, moved.target_has, game.bullets) == (2, 1, "2 3 3 3 3 / 1")
    game.do(gm_spend, 2)
    assert game.bullets == "2 4 3 3 3 / 0"
    game.refuses("The GM has no Bullets", gm_spend, 2)
    Game.holding("0 / 3").refuses("Seat 1 has no Bullets", spend, 1)


@pytest.mark.parametrize(("whom", "paid"), [("random", {1, 2, 4}), ("poorest", {2, 4})])
def test_b4_chance_picks_among_those_who_are_here(whom, paid):
    seen = set()
    for seed in range(30):
        game = Game.holding("5 1 0 1 / 5", seed)
        game.do(mark_absent, 3)
        seen.add(game.do(gm_spend, whom).transfer.target.id)
    assert seen == paid


def test_b5_a_gift_is_one_or_more_to_another_seat():
    game = Game()
    game.do(give, 1, 2, 2)
    assert game.bullets == "1 5 3 3 3 / 0"
    game.refuses("only 1 of the 2", give, 1, 2, 2)
    game.refuses("another seat", give, 1, 1)
    game.refuses("from 1 to", give, 1, 2, 0)
    game.refuses("Pick a seat", give, 1, GM)


def test_b6_b7_an_open_roll_takes_one_spend_from_anyone():
    game = Game()
    game.do(spend, 1)
    game.do(spend, 1)
    game.do(open_roll)
    game.do(spend, 2)
    for rule, seat in ((spend, 2), (spend, 3), (gm_spend, 2)):
        game.refuses("Boone has already spent", rule, seat)
    assert game.do(open_roll).number == 2
    game.do(gm_spend, 2)
    game.refuses("The GM has already spent", spend, 3)
    game.do(end_chain)
    game.do(spend, 3)
    game.do(spend, 3)
    assert game.bullets == "1 3 1 3 3 / 4"
    game.refuses("No chain", end_chain)


def test_b8_free_bullets_go_first_and_held_ones_wait():
    game = Game.holding("5 1 / 0")
    game.do(give, 1, 2, 2)
    game.do(spend, 2)
    assert game.purse(2) == Purse(0, 2)
    game.do(open_roll)
    game.do(open_roll)
    assert isinstance(game.refuses("gift", spend, 2), BulletsHeld)
    assert game.do(spend, 2, roll_is_over=True).ended_chain
    assert (game.purse(2), game.table.of(Ledger).chain) == (Purse(1, 0), False)


@pytest.mark.parametrize("ending", [lambda game: game.do(end_chain), Game.end_session])
def test_b8_the_mark_lasts_until_the_chain_or_session_ends(ending):
    game = Game()
    game.do(give, 1, 2)
    assert game.purse(2) == Purse(3, 1)
    ending(game)
    assert game.purse(2) == Purse(4, 0)


def test_b8_the_mark_follows_a_regift_and_falls_off_at_the_gm():
    game = Game.holding("6 3 0 / 0")
    game.do(give, 1, 2, 2)
    game.do(give, 2, 3, 2)
    assert (game.purse(2), game.purse(3)) == (Purse(3, 0), Purse(0, 2))
    game.do(give, 1, 3, 2)
    game.do(depart, [3])
    game.do(gm_spend, 1)
    assert game.purse(1) == Purse(3, 0)


@pytest.mark.parametrize(
    ("people", "facts", "winner", "rung", "after"),
    [
        ((1, GM), {"first": GM, "passive": 1}, GM, "first", "3 3 / 0"),
        ((1, 2), {"first": 2, "passive": 1}, 2, "first", "2 2 / 2"),
        ((GM, 1), {"passive": GM}, 1, "player", "1 3 / 2"),
        ((1, 2), {"passive": 2}, 2, "passive", "2 2 / 2"),
        ((1, 2), {"totals": (12, 2)}, 1, "dice", "1 3 / 2"),
        ((1, 2), {"totals": (6, 7), "spends": False}, 2, "dice", "2 3 / 1"),
    ],
)
def test_b9_the_ladder(people, facts, winner, rung, after):
    game = Game.holding("2 3 / 1")
    entry = game.do(settle_contest, *people, **facts)
    assert (entry.winner.id, entry.rung, game.bullets) == (winner, rung, after)


def test_b9_equal_dice_roll_again_and_the_winner_uses_up_the_roll():
    game = Game()
    game.do(open_roll)
    game.chance = Loaded(3, 4, 6, 1, 2, 2, 5, 6)
    entry = game.do(settle_contest, 1, 2)
    assert (entry.winner.id, [throw.dice for throw in entry.throws]) == (2, [(5, 6), (2, 2)])
    game.refuses("Boone has already spent", spend, 1)


def test_b9_impossible_contests():
    game = Game()
    game.refuses("2d6 cannot make 13", settle_contest, 1, 2, totals=(13, 4))
    game.refuses("roll again", settle_contest, 1, 2, totals=(7, 7))
    game.refuses("two different", settle_contest, 1, 1)
    game.refuses("Only the two", settle_contest, 1, 2, first=3)
    game.refuses("The GM has no Bullets", settle_contest, 1, GM)


@pytest.mark.parametrize(
    ("before", "leavers", "chosen", "after"),
    [
        ("2 4 3 3 1 / 2", [2], [], "2 3 3 1 / 3"),
        ("5 2 4 3 1 / 0", [5], [1], "3 2 4 3 / 0"),
        ("5 2 4 3 1 / 0", [5], [3], "4 2 3 3 / 0"),
        ("1 / 2", [1], [], "none / 0"),
        ("0 6 3 / 0", [1, 2], [], "3 / 0"),
    ],
)
def test_b10_b11_the_exit_tax(before, leavers, chosen, after):
    game = Game.holding(before)
    entry = game.do(depart, leavers, [TiePayers(chosen)])
    assert (game.bullets, len(taxed(entry))) == (after, 3 * len(leavers))


def test_b10_a_tie_is_shown_then_rolled_fairly_or_chosen_among_the_tied():
    game = Game.holding("5 2 4 3 1 / 0")
    tax = assess(game.table, [5])
    assert ([seat.id for seat in tax.tied], tax.undecided) == ([1, 3], 1)
    game.refuses("tied for richest", depart, [5], [TiePayers([2])])
    game.refuses("Only 1", depart, [5], [TiePayers([1, 3])])
    last = Counter(taxed(depart(game.table, game.chance, [5]).entry)[-1].id for _ in range(400))
    assert last.keys() == {1, 3}
    assert last[1] == pytest.approx(200, abs=40)


def test_b10_b11_the_tax_reaches_the_absent_and_takes_free_bullets_first():
    game = Game.holding("3 1 5 / 0")
    game.do(give, 1, 3, 3)
    game.do(mark_absent, 3)
    game.do(depart, [1])
    assert game.purse(3) == Purse(2, 3)


def taxed_one_by_one(seats, gm, owed):
    """Every way in which the tax can end, taking a single Bullet at a time."""
    if not owed:
        return {(tuple(seats), gm)}
    if gm:
        return taxed_one_by_one(seats, gm - 1, owed - 1)
    return {
        end
        for payer, count in enumerate(seats)
        if count == max(seats)
        for end in taxed_one_by_one([n - (i == payer) for i, n in enumerate(seats)], 0, owed - 1)
    }


@settings(max_examples=100)
@given(st.data(), st.integers(1, 6))
def test_b10_the_tax_agrees_with_taking_one_bullet_at_a_time(data, size):
    leavers = data.draw(st.sets(st.integers(1, size), min_size=1, max_size=3))
    # The tax only reaches the seats when the GM and the leavers are poor.
    owners = [GM, *leavers, *sorted(set(range(1, size + 1)) - leavers) * 5]
    held = Counter(
        data.draw(st.lists(st.sampled_from(owners[::-1]), min_size=3 * size, max_size=3 * size))
    )
    game = Game.holding(f"{' '.join(str(held[n]) for n in range(1, size + 1))} / {held[GM]}")
    staying = [held[n] for n in range(1, size + 1) if n not in leavers]
    possible = taxed_one_by_one(staying, held[GM] + sum(held[n] for n in leavers), 3 * len(leavers))
    tables = (
        depart(game.table, game.chance, list(leavers)).table for _ in range(15 * len(possible))
    )
    assert {
        (tuple(purse_of(t, s.id).total for s in t.seats), t.of(Ledger).gm) for t in tables
    } == possible
    assert bool(assess(game.table, leavers).undecided) == (len(possible) > 1)


def test_b12_a_cost_of_three_is_one_spend_and_all_or_nothing():
    game = Game.holding("2 4 / 0")
    assert (
        sorted(each.cost for each in game.table.house.of(BulletOptions).purposes)
        == [1] * 6 + [3] * 2
    )
    game.refuses("only 2 of the 3", spend, 1, "Cheat death")
    game.refuses("not in the list", spend, 1, "A pony")
    game.refuses("at most 2,000", spend, 1, "", "x" * 2001)
    game.do(open_roll)
    entry = game.do(spend, 2, "Cheat death", " the\nfall ")
    assert (game.bullets, entry.purpose, entry.note) == ("2 1 / 3", "Cheat death", "the fall")
    game.do(give, 2, 1)
    game.do(open_roll)
    game.refuses("gift", spend, 1, "Act first")


@pytest.mark.parametrize(("reset", "after"), [(False, "2 3 / 1"), (True, "3 3 / 0")])
def test_b13_between_sessions(reset, after):
    game = Game("Ada", "Boone", reset_bullets=reset)
    game.do(spend, 1)
    game.end_session()
    assert game.bullets == after
