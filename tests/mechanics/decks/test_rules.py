from math import comb, sqrt

import pytest
from msgspec.structs import astuple

from tablehand.core.cards import NAMES, is_face, names
from tablehand.game.seating import Newcomer, depart, edit_seat
from tablehand.mechanics.decks.entries import seen_drawing
from tablehand.mechanics.decks.rules import piles
from tablehand.mechanics.decks.rules.hooks import Scores
from tablehand.mechanics.decks.rules.moves import clean_odds, make_move, try_waters
from tablehand.mechanics.decks.state import Ability, CustomMove, DeckOptions, latest_move
from tests.game.game import Game, pile


def scored(game, **scores):
    game.do(edit_seat, 1, Newcomer("Ada"), [Scores(scores)])
    return game


def test_d1_each_seat_has_its_own_52_cards():
    game = Game()
    assert len({game.deck(seat.id).draw for seat in game.table.seats}) == 5
    game.do(make_move, 1, 3)
    assert (game.piles(1), game.piles(2), len(set(NAMES))) == ((49, 3), (52, 0), 52)


def test_d2_the_log_names_no_card_of_a_move():
    one, other = Game().stack("2S 3S 4S", shines=1), Game().stack("9H AD 10C", shines=1)
    for rule, args in ((make_move, (1, 2)), (try_waters, ())):
        assert astuple(one.do(rule, *args)) == astuple(other.do(rule, *args))


@pytest.mark.parametrize(
    ("top", "danger", "tall", "clean", "perks"),
    [
        ("AS", 1, 0, True, 0),
        ("10D AH 2C", 3, 0, True, 0),
        ("JS 2C 3C", 3, 0, False, 0),
        ("2C QH", 2, 0, False, 0),
        ("2C 3C 4C", 1, 2, True, 2),
        ("2C 3C KD", 1, 2, False, 0),
    ],
)
def test_d3_d4_d5_a_move(top, danger, tall, clean, perks):
    game = Game().stack(top)
    assert game.do(make_move, 1, danger, tall).clean == clean
    assert latest_move(game.table).perks == perks
    assert latest_move(game.table).cards == game.deck().discard == pile(top)


@pytest.mark.parametrize(("danger", "tall"), [(0, 0), (4, 0), (1, -1), (1, 10)])
def test_d3_impossible_counts(danger, tall):
    Game().refuses("must be from", make_move, 1, danger, tall)


def test_d6_extras_are_capped_by_the_ability_or_the_best_score():
    game = Game()
    assert game.table.house.of(DeckOptions).abilities == ()
    assert game.do(make_move, 1, 1, 9).tall == 9
    scored(game, Grit=1, Wits=3, Charm=0)
    game.do(make_move, 1, 1, 3)
    game.do(make_move, 1, 1, 1, ability=1)
    game.refuses("by 3 at most", make_move, 1, 1, 4)
    game.refuses("on Grit by 1 at most", make_move, 1, 1, 2, ability=1)
    game.refuses("score above 0", make_move, 1, 1, 1, ability=3)
    game.refuses("not in the list", make_move, 1, 1, ability=9)
    assert game.do(make_move, 2, 1, 9, ability=3).tall == 9


def test_d6_a_renamed_ability_keeps_its_scores_and_a_removed_one_drops_them():
    game = scored(Game(), Grit=1, Wits=3)
    game.set_house(abilities=(Ability(1, "Sand"),))
    game.refuses("on Sand by 1 at most", make_move, 1, 1, 2, ability=1)
    game.refuses("by 1 at most", make_move, 1, 1, 2)


def test_d7_a_safe_card_is_a_perk_and_a_face_busts_with_no_refund():
    game = Game().stack("2C 3C 4C KD", shines=3)
    game.refuses("no move", try_waters)
    game.do(make_move, 1, 1, 1)
    assert game.do(try_waters).perks == 2
    entry = game.do(try_waters)
    assert (entry.clean, entry.perks, game.deck().shines) == (False, 0, 1)
    game.refuses("only a clean move", try_waters)


def test_d7_all_extras_count_together_and_only_the_latest_move_is_open():
    game = scored(Game().stack(shines=5), Grit=2)
    game.do(make_move, 1, 1, 1)
    game.do(try_waters)
    game.refuses("by 2 at most", try_waters)
    game.do(make_move, 1, 1)
    game.do(make_move, 2, 1)
    game.refuses("Boone", try_waters)
    game.do(depart, [2])
    game.refuses("no move", try_waters)


@pytest.mark.parametrize("cost", [0, 2])
def test_d7_the_price_is_a_switch(cost):
    game = Game(shines_per_card=cost).stack(shines=3)
    game.do(make_move, 1, 1)
    game.do(try_waters)
    assert game.deck().shines == 3 - cost
    game.set_house(shines_per_card=4)
    game.refuses("costs 4 Shines", try_waters)


def test_d8_may_shuffle_once_discards_outnumber_the_rest():
    Game().stack(draw=26).refuses("outnumber", piles.shuffle, 1)
    game = Game().stack(draw=25)
    game.do(piles.shuffle, 1)
    assert game.piles() == (52, 0)


@pytest.mark.parametrize(
    ("draw", "tall", "shuffled", "after"), [(3, 0, False, (0, 52)), (4, 2, True, (47, 5))]
)
def test_d8_must_shuffle_before_overdrawing(draw, tall, shuffled, after):
    game = Game().stack(draw=draw)
    assert (game.do(make_move, 1, 3, tall).shuffled, game.piles()) == (shuffled, after)


def test_d8_the_cards_being_tested_stay_out_of_the_shuffle():
    game = Game().stack("2C 3C 4C", draw=3, shines=1)
    game.do(make_move, 1, 3)
    assert game.do(try_waters).shuffled
    assert (game.piles(), game.deck().discard[:3]) == ((48, 4), pile("2C 3C 4C"))


def test_d8_a_chosen_shuffle_leaves_the_sleeve_out_and_closes_the_move():
    game = Game().stack(draw=20, shines=1)
    game.do(piles.sleeve_named, 1, "QH")
    game.do(make_move, 1, 1)
    game.do(piles.shuffle, 1)
    assert game.piles() == (51, 0)
    game.refuses("put away", try_waters)


def test_d8_a_deck_that_is_all_sleeve_refuses_a_move():
    game = Game()
    for name in NAMES[2:]:
        game.do(piles.sleeve_named, 1, name)
    game.refuses("too few cards", make_move, 1, 3)


def test_d9_only_the_faces_go_back():
    game = Game().stack("2C KD 3C JS 4C")
    game.do(make_move, 1, 3, 2)
    game.do(piles.penalise, 1)
    assert game.deck().discard == pile("2C 3C 4C")
    assert sum(map(is_face, game.deck().draw)) == 12
    assert game.deck().draw[-2:] != pile("KD JS")
    game.refuses("nothing moves", piles.penalise, 1)


def test_d10_shines_start_at_none_and_stay_above():
    game = Game()
    game.refuses("no Shines", piles.change_shines, 1, -1)
    assert [game.do(piles.change_shines, 1, by).has for by in (1, 1, -1)] == [1, 2, 1]


def test_d11_sleeve_cards_come_from_either_top_or_by_name():
    game = Game().stack("2C 3C 4C")
    game.refuses("discard pile is empty", piles.sleeve_top, 1, "discard")
    game.do(make_move, 1, 2)
    game.do(piles.sleeve_top, 1, "discard")
    game.do(piles.sleeve_top, 1, "draw")
    game.do(piles.sleeve_named, 1, " qh ")
    assert names(game.deck().sleeve) == ("3C", "4C", "QH")
    game.refuses("already up", piles.sleeve_named, 1, "QH")
    game.refuses("rank and suit", piles.sleeve_named, 1, "1X")
    game.refuses("not up", piles.play_sleeve, 1, "AS")
    game.do(piles.play_sleeve, 1, "QH")
    assert (game.deck().discard, latest_move(game.table).clean) == (pile("2C QH"), True)


def test_d12_a_named_move_brings_its_ability():
    game = scored(Game(), Grit=1, Wits=3)
    game.set_house(moves=(CustomMove("Parley", ability=1),))
    game.refuses("on Grit by 1", make_move, 1, 1, 2, name="Parley")
    game.refuses("not in the list of moves", make_move, 1, 1, name="Sing")
    assert game.do(make_move, 1, 1, 2, name="Parley", ability=2).name == "Parley"


@pytest.mark.parametrize(("keep", "after"), [(False, (51, 0)), (True, (48, 3))])
def test_d13_between_sessions(keep, after):
    game = scored(Game(keep_piles=keep).stack(shines=2), Grit=1)
    game.do(piles.sleeve_named, 1, "QH")
    game.do(make_move, 1, 3)
    game.end_session()
    deck = game.deck()
    assert (game.piles(), deck.shines, deck.sleeve) == (after, 2, pile("QH"))
    assert deck.extras_allowed() == 1
    game.refuses("no move", try_waters)


def test_d14_a_real_deck_takes_the_gms_word():
    game = Game().stack(shines=1)
    game.refuses("app's deck", make_move, 1, 1, clean=True)
    game.do(make_move, 1, 3)
    game.do(piles.swap_deck, 1, True)
    game.refuses("put away", try_waters, True)
    game.refuses("clean or bust", make_move, 1, 1)
    game.refuses("no piles", piles.shuffle, 1)
    assert seen_drawing(game.do(make_move, 1, 2, 1, clean=True)) is None
    assert (game.do(try_waters, True).perks, latest_move(game.table).cards) == (2, b"")
    game.do(piles.sleeve_named, 1, "AS")
    game.do(piles.swap_deck, 1, False)
    assert (game.piles(), game.deck().shines) == ((51, 0), 0)


def test_t6_a_remix_changes_only_the_order_of_the_draw_pile():
    game = Game()
    assert seen_drawing(game.do(make_move, 1, 3)).id == 1
    before = game.deck()
    game.do(piles.remix, 1)
    assert game.deck().discard == before.discard
    assert game.deck().draw != before.draw


@pytest.mark.parametrize(
    ("cards", "percent"), list(enumerate((76.9, 58.8, 44.7, 33.8, 25.3, 18.9), 1))
)
def test_clean_draws_come_as_often_as_the_exact_odds_say(cards, percent):
    odds, tries, clean = comb(40, cards) / comb(52, cards), 3000, 0
    assert round(100 * clean_odds(cards), 1) == percent
    game = Game("Ada", seed=cards).stack(draw=0)
    for _ in range(tries):
        clean += make_move(game.table, game.chance, 1, 1, cards - 1).entry.clean
    assert clean == pytest.approx(tries * odds, abs=3.5 * sqrt(tries * odds * (1 - odds)))
