import pytest

from tablehand.game.corrections import gaps, move_things, reassign, recount, reverse
from tablehand.game.log import people
from tablehand.game.npcs import summon_npc
from tablehand.game.seating import depart, mark_absent
from tablehand.mechanics.bullets.rules.actions import end_chain, give, gm_spend, spend
from tablehand.mechanics.bullets.rules.contest import settle_contest
from tablehand.mechanics.bullets.state import Purse
from tablehand.mechanics.decks.rules.piles import change_shines
from tablehand.mechanics.fate.rules.cashing import adjust_experience
from tablehand.mechanics.fate.rules.pot import deal
from tablehand.mechanics.fate.state import COLOURS, Chips
from tests.game.game import GM, Game

NPC = -1


def counted(bullets, shines, hands):
    """Each by holder."""
    return {
        **{(holder, "bullet"): count for holder, count in bullets.items()},
        **{(holder, "shine"): count for holder, count in shines.items()},
        **{(holder, colour): hands[holder][colour] for holder in hands for colour in COLOURS},
    }


def test_anything_moves_between_its_holders_even_absent_ones():
    game = Game("Ada", "Boone")
    game.do(mark_absent, 2)
    game.do(move_things, "bullet", 2, 2, GM)
    game.do(move_things, "shine", 4, "pile", 2)
    game.do(move_things, "red", 3, "pot", 2)
    game.do(move_things, "red", 1, 2, "spent")
    assert (game.bullets, game.deck(2).shines, game.chips(2)) == ("3 1 / 2", 4, Chips(red=2))


@pytest.mark.parametrize(
    ("words", "args"),
    [
        ("only 3 of the 4", ("bullet", 4, 1, 2)),
        ("no Shines", ("shine", 1, 1, 2)),
        ("no red chips", ("red", 1, 1, 2)),
        ("two different", ("bullet", 1, 1, 1)),
        ("from 1 to", ("bullet", -1, 1, 2)),
        ("cannot lie there", ("bullet", 1, 1, "pot")),
        ("cannot lie there", ("shine", 1, "pile", GM)),
        ("cannot lie there", ("legend", 1, "pot", "spent")),
    ],
)
def test_impossible_moves(words, args):
    Game().refuses(words, move_things, *args)


def test_a_correction_gives_away_no_hidden_npc_and_no_count_of_the_pot():
    game = Game()
    game.do(summon_npc)
    game.hand(NPC, "red", "red")
    assert game.do(move_things, "red", 1, NPC, "pot").secret
    entry = game.do(move_things, "red", 1, NPC, 1)
    assert (entry.secret, [person.id for person in people(entry)]) == (False, [1])
    assert game.refuses("not 99", move_things, "blue", 99, "pot", 1).secret


@pytest.mark.parametrize(
    ("rule", "args"),
    [(spend, (1, "Cheat death")), (gm_spend, (2,)), (give, (1, 2, 2)), (settle_contest, (1, 2))],
)
def test_reversing_puts_every_bullet_back_as_it_was(rule, args):
    game = Game.holding("3 2 3 / 1")
    before = [game.purse(seat.id) for seat in game.table.seats]
    assert game.do(reverse, 7, game.do(rule, *args)).fixes == 7
    assert [game.purse(seat.id) for seat in game.table.seats] == before


def test_an_entry_meant_for_another_seat_keeps_what_came_after():
    game = Game("Ada", "Boone", "Cruz")
    spent, paid = game.do(spend, 1), game.do(gm_spend, 2)
    game.do(spend, 3)
    game.do(reassign, 2, spent, 1, 3)
    assert game.bullets == "3 4 1 / 1"
    game.do(reassign, 3, paid, 2, 1)
    assert game.bullets == "4 3 1 / 1"
    game.refuses("no part", reassign, 2, spent, 2, 3)
    game.refuses("already part", reassign, 2, spent, 1, 1)


def test_a_gift_meant_for_another_seat_is_held_there_while_its_chain_runs():
    game = Game("Ada", "Boone", "Cruz")
    gift = game.do(give, 1, 2)
    game.do(reassign, 2, gift, 2, 3)
    assert (game.purse(2), game.purse(3)) == (Purse(3, 0), Purse(3, 1))
    gift = game.do(give, 1, 2)
    game.do(end_chain)
    game.do(reassign, 4, gift, 2, 3)
    assert (game.purse(2), game.purse(3)) == (Purse(3, 0), Purse(5, 0))


def test_shines_can_be_fixed_and_other_entries_cannot():
    game = Game()
    gained = game.do(change_shines, 1, 1)
    game.do(reassign, 2, gained, 1, 2)
    game.do(reverse, 4, game.do(change_shines, 2, -1))
    assert (game.deck(1).shines, game.deck(2).shines) == (0, 1)
    game.refuses("no Shines", reverse, 2, gained)
    game.refuses("Only a spend", reverse, 6, game.do(deal))
    game.do(depart, [1])
    game.refuses("has left", reverse, 2, gained)


def test_experience_is_adjusted_but_never_below_nothing():
    game = Game()
    assert [game.do(adjust_experience, 1, by).total for by in (500, -200)] == [500, 300]
    game.refuses("from 0 to", adjust_experience, 1, -301)
    game.refuses("Enter the experience", adjust_experience, 1, 0)


def test_a_recount_says_how_far_off_it_is():
    game = Game("Ada", "Boone")
    count = counted({1: 5}, {}, {1: Chips(red=21), 2: Chips(blue=1)})
    assert gaps(game.table, count) == {"bullet": 2, "red": 1}
    game.refuses("2 Bullets too many, a red chip too many", recount, count)
    game.refuses("a blue chip too few", recount, counted({}, {}, {"pot": Chips(20, 20, 20, 19)}))
    game.refuses("below 0", recount, counted({1: -1, 2: 7}, {}, {}))
    game.refuses("already", recount, counted({1: 3}, {}, {}))


def test_a_recount_that_balances_is_one_correction():
    game = Game("Ada", "Boone")
    entry = game.do(recount, counted({1: 1, GM: 2}, {2: 4}, {2: Chips(green=2)}))
    assert (entry.how, game.bullets, game.deck(2).shines) == ("recount", "1 3 / 2", 4)
    assert (game.chips(2), game.fate.pot) == (Chips(green=2), Chips(20, 18, 20, 20))


def test_a_recount_of_the_gms_colours_alone_is_secret():
    game = Game().hand(GM, "white", "white")
    assert game.do(recount, counted({}, {}, {GM: Chips(red=1, blue=1)})).secret
    entry = game.do(recount, counted({}, {1: 1}, {GM: Chips(green=2)}))
    assert (entry.secret, [shift.thing for shift in entry.shifts]) == (False, ["shine"])
