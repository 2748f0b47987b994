"""F15, F16, and T10 for chips."""

import pytest

from tablehand.game import npcs, words
from tablehand.game.corrections import drawn_by, fixable, reassign, recount, reverse
from tablehand.game.seating import go_home, mark_absent
from tablehand.mechanics.fate.entries import Earning
from tablehand.mechanics.fate.rules.cashing import CashIn
from tablehand.mechanics.fate.rules.giving import pass_chip, reward
from tablehand.mechanics.fate.rules.goods import UNENTERED
from tablehand.mechanics.fate.rules.pot import deal, earn_legend, settle_owed
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.fate.state import COLOURS, NO_CHIPS, Chips, owed_to
from tablehand.public.build import public_view
from tablehand.public.moments import moment_of
from tablehand.public.view import FACE_DOWN
from tests.game.game import GM, Game, inside

NPC = -1


def said(game, entry):
    return words.line(game.table.catalogue, entry, False)


def dealt_for_real(*people, **changes):
    game = Game(*people, real_pot=True, **changes)
    game.do(deal)
    return game


def test_f15_a_reward_is_a_blind_draw_for_a_seat_that_is_here():
    game = Game("Ada", "Boone", pot=Chips(blue=1))
    assert said(game, game.do(reward, 1)) == "Ada is rewarded with a blue chip"
    dry = game.do(reward, 1)
    assert (said(game, dry), game.chips(1).total) == ("Ada is rewarded, but the pot is dry", 1)
    assert fixable(game.table.catalogue, dry) is None
    game.do(mark_absent, 2)
    game.refuses("Boone is absent", reward, 2)
    game.refuses("Pick a seat", reward, GM)


def test_f15_a_chip_passes_between_two_seats_unless_the_house_forbids_it():
    game = Game("Ada", "Boone").hand(1, "red")
    game.refuses("Ada has no blue chip", pass_chip, 1, 2, "blue")
    game.refuses("Pick the colour", pass_chip, 1, 2, None)
    game.refuses("another seat", pass_chip, 1, 1, "red")
    game.refuses("Pick a seat", pass_chip, 1, GM, "red")
    assert said(game, game.do(pass_chip, 1, 2, "red")) == "Ada passes a red chip to Boone"
    assert (game.chips(1), game.chips(2), game.fate.gm) == (NO_CHIPS, Chips(red=1), NO_CHIPS)
    game.set_house(passing=False)
    game.refuses("does not pass chips", pass_chip, 2, 1, "red")


def test_f16_an_evening_with_no_colour_entered():
    game = dealt_for_real("Ada", "Boone")
    game.do(spend_chip, 1, "red")
    game.do(reward, 1)
    game.do(pass_chip, 1, 2, None)
    game.do(pass_chip, 1, 2, "green")
    game.do(spend_chip, GM, "blue")
    assert (game.fate.owed, game.fate.spent) == ({1: 1, 2: 4, GM: 2}, Chips(red=1, blue=1))
    view = public_view(game.table)
    assert next(h for h in view.seats[1].holdings if h.mechanic == "fate").chips == (
        "green",
        *[FACE_DOWN] * 4,
    )
    assert view.gm.holdings[1].count == 2
    ada, boone = inside(game.end_session(CashIn(2, dice=(20,))), Earning)
    assert (len(ada.dice), boone.gained, game.fate.pot.total) == (1, 2000, 80)


def test_f16_an_entered_chip_goes_first_and_an_impossible_colour_is_refused():
    game = dealt_for_real("Ada", pot=Chips(9, 0, 9, 9))
    game.do(settle_owed, {1: Chips(white=1)})
    assert not game.do(spend_chip, 1, "white").unentered
    game.refuses("Ada has no legend chip", spend_chip, 1, "legend")
    game.refuses("No green chip can be in that hand", spend_chip, 1, "green")
    assert game.do(spend_chip, 1, "white").unentered
    game.do(spend_chip, 1, "blue")
    game.refuses("Ada has no blue chip", spend_chip, 1, "blue")


def test_f16_a_revealed_npc_spends_its_own_backs_and_then_the_gms():
    game = dealt_for_real("Ada")
    game.do(npcs.summon_npc)
    game.do(npcs.reveal_npc, NPC)
    assert [game.do(spend_chip, NPC, "red").from_pool for _ in range(3)] == [False, False, True]
    assert game.refuses("has no red chip", spend_chip, NPC, "red").secret


def test_f11_f16_a_real_pot_runs_dry_and_is_refilled_too():
    game = dealt_for_real("Ada", pot=Chips(white=3, red=1))
    assert game.do(reward, 1).draw.short == 1
    game.do(spend_chip, 1, "red", "save")
    assert game.do(reward, 1).draw.owed == 1
    assert game.do(spend_chip, 1, "red", "save").unentered


@pytest.mark.parametrize(("returned", "gained"), [(0, 1500), (1, 500)])
def test_f16_a_legend_may_turn_up_at_the_cash_in(returned, gained):
    game = dealt_for_real("Ada")
    game.refuses("more legends than can be", go_home, 1, [CashIn(1, legends_unentered=1)])
    game.do(earn_legend)
    (earning,) = inside(game.do(go_home, 1, [CashIn(1, returned, (2, 3), 1)]), Earning)
    assert (earning.gained, game.fate.pot.legend, owed_to(game.table, 1)) == (gained, returned, 0)


def test_f16_a_recount_can_give_backs_their_colours():
    game = dealt_for_real("Ada")
    game.do(recount, {(1, "red"): 1, (1, "blue"): 1, (1, UNENTERED): 1})
    assert (game.chips(1), owed_to(game.table, 1)) == (Chips(red=1, blue=1), 1)


@pytest.mark.parametrize("return_spent", [False, True])
@pytest.mark.parametrize("real_pot", [False, True])
@pytest.mark.parametrize("holder", [1, GM, NPC])
@pytest.mark.parametrize("colour", COLOURS)
def test_t10_a_reversed_spend_leaves_no_trace(colour, holder, real_pot, return_spent):
    game = Game("Ada", real_pot=real_pot, return_spent=return_spent)
    game.do(deal)
    game.do(npcs.summon_npc)
    game.do(earn_legend)
    before = (game if real_pot else game.hand(holder, colour)).fate
    spend = game.do(spend_chip, holder, colour)
    fix = game.do(reverse, 9, spend, with_draw=bool(drawn_by(game.table.catalogue, spend)))
    assert (game.fate, fix.secret) == (before, holder == NPC)
    assert (colour in said(game, fix) + repr(moment_of(fix, game.table))) == (holder == 1)


def test_t10_the_gms_draw_stands_unless_it_is_taken_back_and_still_there():
    game = Game("Ada", pot=Chips(red=3)).hand(1, "red")
    spend = game.do(spend_chip, 1, "red")
    game.do(reverse, 9, spend)
    assert (game.chips(1), game.fate.gm) == (Chips(red=1), Chips(red=1))
    game.hand(GM)
    spend = game.do(spend_chip, 1, "red")
    game.do(spend_chip, GM, "red")
    assert game.refuses("no longer holds", reverse, 9, spend, with_draw=True).secret


def test_t10_a_spent_chip_is_found_in_a_refilled_pot_until_it_is_drawn_again():
    game = Game("Ada", "Boone", pot=Chips(white=2)).hand(1, "white", "white")
    first, second = (game.do(spend_chip, 1, "white") for _ in range(2))
    game.do(reward, 2)
    game.do(reverse, 9, first)
    assert game.refuses("drawn again", reverse, 10, second).secret


@pytest.mark.parametrize("real_pot", [False, True])
@pytest.mark.parametrize(
    ("rule", "meant", "instead"),
    [
        (spend_chip, (2, "blue"), (1, "blue")),
        (pass_chip, (2, 3, "blue"), (1, 3, "blue")),
        (pass_chip, (3, 2, "blue"), (3, 1, "blue")),
        (reward, (2,), (1,)),
    ],
)
def test_t10_moved_to_the_seat_meant_it_is_as_if_played_right(rule, meant, instead, real_pot):
    right, wrong = (Game(real_pot=real_pot) for _ in range(2))
    for game in (right, wrong):
        game.do(deal)
        for seat in () if real_pot else (1, 2, 3):
            game.hand(seat, "blue")
    right.do(rule, *meant)
    wrong.do(reassign, 9, wrong.do(rule, *instead), 1, 2)
    assert wrong.fate == right.fate


@pytest.mark.parametrize(
    "action", [(earn_legend,), (reward, 1), (pass_chip, 1, 2, None), (pass_chip, 1, 2, "red")]
)
def test_t10_awards_and_passes_are_reversed_exactly(action):
    game = dealt_for_real()
    before = game.fate
    game.do(reverse, 9, game.do(*action))
    assert game.fate == before


def test_t10_a_legend_spent_in_the_open_does_not_come_back_unseen():
    game = Game("Ada")
    game.do(earn_legend)
    game.do(npcs.summon_npc)
    game.do(npcs.reveal_npc, NPC)
    spend = game.hand(NPC, "legend").do(spend_chip, NPC, "legend")
    game.do(npcs.hide_npc, NPC)
    assert game.refuses("reveal", reverse, 9, spend).secret


def test_t10_a_legend_that_was_drawn_is_not_taken_out_of_a_hand():
    game = Game("Ada", pot=NO_CHIPS)
    earned = game.do(earn_legend)
    game.do(reward, 1)
    assert game.refuses("legend", reverse, 9, earned).secret
