from collections import Counter
from math import sqrt

import pytest

from tablehand.game import npcs
from tablehand.game.seating import (
    Newcomer,
    arrive,
    depart,
    edit_seat,
    go_home,
    mark_absent,
    mark_here,
)
from tablehand.mechanics.fate.entries import Draw, Earning, PotWaits
from tablehand.mechanics.fate.rules.cashing import CashIn
from tablehand.mechanics.fate.rules.pot import deal, earn_legend, settle_owed
from tablehand.mechanics.fate.rules.spending import read_die, spend_chip, tally
from tablehand.mechanics.fate.state import COLOURS, NO_CHIPS, Chips, owed_to
from tests.game.game import GM, Game, Loaded, inside

NPC = -1


def hands(game):
    return [game.chips(seat.id).total for seat in game.table.seats], game.fate.gm.total


def test_an_evening_of_the_pot():
    game = Game()

    def counts():
        fate = game.fate
        held = sum(game.chips(npc.id).total for npc in game.table.npcs)
        return fate.pot.total, fate.gm.total, held, fate.spent.total

    game.do(deal)
    assert counts() == (60, 5, 0, 0)
    game.hand(1, "red", "red", "white").do(npcs.summon_npc)
    assert counts() == (58, 5, 2, 0)
    game.do(spend_chip, 1, "red")
    assert counts() == (57, 6, 2, 1)
    game.do(spend_chip, 1, "red", "save")
    assert counts() == (57, 6, 2, 2)
    game.do(earn_legend)
    assert counts() == (58, 6, 2, 2)
    game.end_session()
    assert counts() == (81, 0, 0, 0)


def test_f1_new_counts_apply_at_once_before_the_deal_and_next_session_after_it():
    game = Game()
    assert game.fate.pot == Chips(20, 20, 20, 20)
    game.do(earn_legend)
    assert not inside(game.set_house(pot=Chips(9, 8, 7, 6)), PotWaits)
    assert game.fate.pot == Chips(9, 8, 7, 6, 1)
    game.do(deal)
    assert inside(game.set_house(pot=Chips(200, 0, 1, 1)), PotWaits)
    assert game.fate.pot.total == 11
    game.end_session(*(CashIn(seat.id, game.chips(seat.id).legend) for seat in game.table.seats))
    assert game.fate.pot == Chips(200, 0, 1, 1, 1)


def test_f2_allowances_once_a_session_and_one_for_the_gm_per_player():
    game = Game(Newcomer("Ada", "Zoë"), Newcomer("Boone", "ZOE\u0308"), "Cruz", "Cruz").allowing(
        5, 0
    )
    game.do(deal)
    assert hands(game) == ([5, 0, 3, 3], 3)
    game.refuses("are dealt", deal)
    game.end_session()
    game.do(deal)
    assert hands(game) == ([5, 0, 3, 3], 3)


def test_f2_latecomers_draw_on_arrival_and_only_once():
    game = Game(Newcomer("Ada", "Sam"), "Boone")
    game.do(mark_absent, 2)
    assert inside(game.do(arrive, [Newcomer("Cruz")]), Draw) == ()
    game.do(deal)
    assert hands(game) == ([3, 0, 3], 2)
    game.do(depart, [1], replacement=Newcomer("Dell", "Sam"))
    assert hands(game) == ([3, 0, 3], 2)
    for rule in (mark_here, mark_absent, mark_here):
        game.do(rule, 2)
    assert hands(game) == ([3, 3, 3], 3)


def test_f2_correcting_a_players_name_does_not_make_them_new():
    game = Game(Newcomer("Ada", "Smam"))
    game.do(deal)
    game.do(edit_seat, 1, Newcomer("Ada", "Sam"))
    game.do(arrive, [Newcomer("Boone", "Sam")])
    assert hands(game) == ([3, 3], 1)


def test_f2_an_undealt_seat_handed_to_a_new_player_earns_the_gm_a_draw():
    game = Game(Newcomer("Ada", "Sam"), Newcomer("Boone", "Sam"))
    game.do(mark_absent, 2)
    game.do(deal)
    game.do(edit_seat, 2, Newcomer("Boone", "Jo"))
    game.do(mark_here, 2)
    assert hands(game) == ([3, 3], 2)


def test_f2_every_chip_is_equally_likely_for_seats_and_gm():
    game = Game("Ada", pot=Chips(10, 5, 3, 1)).allowing(1)
    game.do(earn_legend)
    tries = 3000
    deals = [deal(game.table, game.chance).entry.draws for _ in range(tries)]
    for draws in zip(*deals, strict=True):
        seen = Counter(colour for draw in draws for colour in draw.chips.each())
        for colour in COLOURS:
            odds = game.fate.pot[colour] / 20
            spread = sqrt(tries * odds * (1 - odds))
            assert seen[colour] == pytest.approx(tries * odds, abs=3.5 * spread)


def test_f3_only_a_revealed_npc_falls_back_on_the_pool():
    game = Game()
    assert game.do(npcs.summon_npc).secret
    game.hand(NPC, "white", "blue").hand(GM, "green", "blue")
    assert game.refuses("no green", spend_chip, NPC, "green").secret
    assert game.do(spend_chip, NPC, "white").secret
    assert not game.do(npcs.reveal_npc, NPC).secret
    assert not game.do(spend_chip, NPC, "blue").from_pool
    assert game.do(spend_chip, NPC, "green").from_pool
    assert (game.chips(NPC), game.chips(GM)) == (NO_CHIPS, Chips(blue=1))


@pytest.mark.parametrize("entrance", [npcs.npc_appears, npcs.reveal_npc])
def test_f3_an_npc_stays_listed_and_draws_once_each_session(entrance):
    game = Game()
    game.do(npcs.summon_npc, "Vane")
    game.end_session()
    game.refuses("has not appeared", spend_chip, NPC, "red")
    game.do(entrance, NPC)
    game.refuses("already appeared", npcs.npc_appears, NPC)
    assert game.chips(NPC).total == 2
    game.do(npcs.remove_npc, NPC)
    assert (game.fate.pot.total, game.table.npcs, game.fate.npcs) == (80, (), {})


def test_f3_f13_all_that_happens_to_a_hidden_npc_is_secret():
    game = Game()
    game.do(npcs.summon_npc)
    game.do(npcs.reveal_npc, NPC)
    assert not game.do(npcs.hide_npc, NPC).secret
    assert game.do(npcs.rename_npc, NPC, "Vane").secret
    assert game.do(npcs.remove_npc, NPC).secret


BUYS = {
    "white": {"save"},
    "green": {"attack"},
    "red": {"boost", "save"},
    "blue": {"boost", "save"},
    "legend": {"boost", "reroll"},
}


@pytest.mark.parametrize("colour", COLOURS)
@pytest.mark.parametrize("use", ["save", "attack", "boost", "reroll", "halve", "shake"])
def test_f4_to_f8_every_use_of_every_chip(colour, use):
    game = Game().hand(1, colour)
    if use not in BUYS[colour] | {"halve", "shake"}:
        game.refuses("does not buy", spend_chip, 1, colour, use)
        return
    game.chance = Loaded(4)
    entry = game.do(spend_chip, 1, colour, use)
    assert game.chips(GM).total == (colour == "red" and use != "save")
    assert entry.die == (4 if use == "boost" else None)
    assert entry.bonus == (2 if (colour, use) == ("legend", "boost") else 0)
    assert game.fate.spent == (NO_CHIPS if colour == "legend" else Chips.of(colour))
    assert game.fate.stock.legend == 0
    game.refuses(f"Ada has no {colour} chip", spend_chip, 1, colour, use)


@pytest.mark.parametrize(
    ("use", "bonus", "first", "second", "result"),
    [
        ("halve", 0, 7, None, 3),
        ("save", 0, 15, 4, 15),
        ("attack", 0, 4, 15, 15),
        ("attack", 0, 4, None, None),
        ("boost", 6, 1, None, 7),
        ("reroll", 0, 15, 4, 4),
    ],
)
def test_f4_to_f8_results(use, bonus, first, second, result):
    assert tally(use, bonus, first, second) == result


@pytest.mark.parametrize("holder", [GM, NPC])
def test_f6_the_gms_side_gets_no_draw_for_a_red(holder):
    game = Game()
    game.do(npcs.summon_npc)
    assert game.hand(holder, "red").do(spend_chip, holder, "red").gm_draw is None


@pytest.mark.parametrize("return_spent", [False, True])
def test_f6_f10_the_gm_cannot_draw_the_red_that_was_spent(return_spent):
    game = Game(pot=Chips(red=1), return_spent=return_spent).hand(1, "red")
    assert game.do(spend_chip, 1, "red").gm_draw.short == 1
    assert (game.fate.pot.red, game.fate.spent.red) == (return_spent, not return_spent)


def test_f8_the_gm_can_draw_a_legend_and_it_outlasts_the_session():
    game = Game("Ada", pot=NO_CHIPS).allowing(0)
    game.do(earn_legend)
    game.do(deal)
    assert game.chips(GM) == Chips(legend=1)
    game.end_session()
    assert game.fate.pot == Chips(legend=1)


def test_f9_a_die_per_chip_and_a_thousand_per_traded_legend():
    game = Game("Ada", "Boone").hand(1, "white", "red", "legend", "legend").hand(GM, "blue")
    game.chance = Loaded(2, 5)
    ada, boone = inside(game.end_session(CashIn(1, legends_returned=1)), Earning)
    assert (ada.dice, ada.legends, ada.tonight, boone.gained) == ((2, 5), 1, 1700, 0)
    assert game.fate.pot == Chips(20, 20, 20, 20, 1)
    game.hand(1, "green")
    game.refuses("Ada: A d6 shows 1 to 6, not 7", lambda *_: game.end_session(CashIn(1, 0, (7,))))
    game.refuses("1 die, not 2", lambda *_: game.end_session(CashIn(1, 0, (1, 1))))
    ada, _ = inside(game.end_session(CashIn(1, dice=(6,))), Earning)
    assert (ada.tonight, ada.total) == (600, 2300)


def test_f11_a_short_pot_deals_the_seats_first_and_in_turn():
    game = Game("Ada", "Boone", "Cruz", pot=Chips(white=7))
    draws = game.do(deal).draws
    assert (hands(game), [draw.short for draw in draws]) == (([3, 2, 2], 0), [0, 1, 1, 3])


def test_f11_spent_chips_return_only_when_the_pot_is_dry():
    game = Game("Ada", pot=Chips(white=7))
    game.do(deal)
    game.do(spend_chip, 1, "white")
    game.do(npcs.summon_npc)
    assert (game.fate.pot.total, game.fate.spent.total) == (1, 1)
    assert inside(game.do(npcs.summon_npc), Draw)[0].short == 0
    assert inside(game.do(npcs.summon_npc), Draw)[0].short == 2


def test_f12_the_dead_earn_nothing():
    game = Game("Ada", "Boone").hand(1, "blue", "legend")
    game.do(depart, [1], died=True)
    assert game.fate.pot == Chips(20, 20, 20, 20, 1)


def test_f12_going_home_cashes_in_now_or_at_the_end():
    game = Game("Ada", "Boone")
    game.do(deal)
    assert inside(game.do(go_home, 1, [CashIn(1, dice=(1, 2, 3))]), Earning)[0].gained == 600
    game.do(go_home, 2)
    game.do(mark_here, 1)
    assert hands(game) == ([0, 3], 2)
    ada, boone = inside(game.end_session(CashIn(2, dice=(1, 1, 1))), Earning)
    assert (ada.tonight, boone.tonight) == (600, 300)
    assert all(seat.here for seat in game.table.seats)


def test_t9_a_real_die_is_read_after_the_spend():
    game = Game(real_dice=True).hand(1, "legend")
    spend = game.do(spend_chip, 1, "legend")
    assert spend.die is None
    game.refuses("1 to 6, not 0", read_die, spend, 0)
    read = game.do(read_die, spend, 5).spend
    assert (read.die, read.bonus) == (5, 2)
    game.refuses("not waiting", read_die, read, 5)


def test_f14_a_real_pot_owes_its_draws_while_play_goes_on():
    game = Game("Ada", real_pot=True)
    game.do(deal)
    game.do(npcs.summon_npc)
    game.do(settle_owed, {1: Chips(red=2)})
    game.do(spend_chip, 1, "red")
    assert [owed_to(game.table, holder) for holder in (1, GM, NPC)] == [1, 2, 2]
    game.refuses("Ada has a chip with no colour", settle_owed, {1: Chips(red=2)})
    assert game.refuses("apart", settle_owed, {GM: None, NPC: None}).secret
    assert game.do(settle_owed, {NPC: None}).secret
    assert game.fate.pot.total == 78
    game.set_house(real_pot=False)
    assert owed_to(game.table, GM) == 2
    game.end_session()
    assert game.fate.owed == {}


def test_f14_a_21st_red_is_refused():
    game = Game("Ada", real_pot=True).allowing(20)
    game.do(deal)
    game.do(settle_owed, {1: Chips(red=20)})
    game.do(spend_chip, 1, "red", "save")
    game.refuses("no red chip left", settle_owed, {GM: Chips(red=1)})
