import random
from math import comb

import pytest
from msgspec.structs import replace

from tablehand.cli.show import describe
from tablehand.core.cards import name_of, without
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM
from tablehand.game.corrections import reverse
from tablehand.game.house import change_house
from tablehand.game.npcs import summon_npc
from tablehand.game.sessions import end_session
from tablehand.mechanics.tokens.rules.actions import award_tokens
from tablehand.mechanics.tokens.rules.events import deal_tokens
from tablehand.mechanics.turns.rules.cards import typed_card
from tablehand.mechanics.turns.rules.fighters import add_foes, join, reveal_foe, set_knack
from tablehand.mechanics.turns.rules.placing import (
    draw_again,
    enter_card,
    enter_number,
    move_fighter,
)
from tablehand.mechanics.turns.rules.rounds import act_now, advance, end_fight, hold
from tablehand.mechanics.turns.rules.typed import typed_foes
from tablehand.mechanics.turns.state import Fight, Knack, TurnOptions, with_fight
from tests.mechanics.tokens.kinds import BENNY, Play

BY_CARDS = TurnOptions("cards", "Benny")


def stacked(play, cards):
    """The next cards to be dealt, first first."""
    top = bytes(typed_card(each, ()) for each in reversed(cards.split()))
    fight = play.table.of(Fight)
    play.table = with_fight(
        play.table, deck=without(fight.deck, top) + top, discard=without(fight.discard, top)
    )
    return play


def order(play):
    fight = describe(play.table)["fight"]
    return " ".join(
        f"{'>' * (place == fight['turn'])}{each['name']}"
        for place, each in enumerate(fight["order"])
    )


def test_o4_aces_are_high_suits_break_ties_and_jokers_lead():
    play = stacked(Play(turns=TurnOptions("cards"), seats=7), "2s kc ks ac bj rj kh")
    play.do(advance)
    cards = [each["card"] for each in describe(play.table)["fight"]["order"]]
    assert cards == ["RJ", "BJ", "AC", "KS", "KH", "KC", "2S"]


def test_o3_one_who_holds_is_dealt_no_card_and_interrupts_without_costing_a_turn():
    play = stacked(Play(turns=TurnOptions("cards"), seats=3), "as ks qs 5h 9h")
    for rule in (advance, hold, advance, advance):
        play.do(rule)
    assert (play.table.of(Fight).round, order(play)) == (2, ">Cy Bo Ada")
    assert play.table.of(Fight).find(1).card is None
    play.do(act_now, 1)
    play.do(advance)
    assert order(play) == ">Cy Bo Ada"
    with pytest.raises(Refusal, match="already acted"):
        play.do(act_now, 1)


def test_o5_and_o8_jokers_pay_once_a_side_and_bring_a_shuffle():
    play = stacked(Play(BENNY, turns=BY_CARDS, seats=2), "rj bj")
    assert "Ada and Bo have 1 Benny each" in play.do(advance)
    play.do(advance)
    play.do(advance)
    assert (play.entry.shuffled, play.table.of(Fight).discard) == (True, b"")


def test_o8_a_revealed_npcs_joker_pays_the_gm_and_the_npcs_in_the_fight():
    play = stacked(Play(BENNY, turns=BY_CARDS, seats=1), "2s rj")
    for rule, *args in ((advance,), (summon_npc, "Bart"), (summon_npc, "Lurker"), (join, -1)):
        play.do(rule, *args)
    assert (play.entry.secret, order(play)) == (True, ">Ada")
    play.do(reveal_foe, -1)
    assert (order(play), play.held("benny", GM.id, -1, -2, 1)) == ("Bart >Ada", [1, 3, 2, 0])


@pytest.mark.parametrize(
    ("knack", "cards", "kept"),
    [
        (Knack("best of 3"), "4s qh 9d", "QH"),
        (Knack("worse of 2"), "4s qh", "4S"),
        (Knack("worse of 2"), "4s bj", "BJ"),
        (Knack(above_five=True), "5s 2h 6c as", "6C"),
        (Knack("best of 2", True), "3s 4s 7d as", "7D"),
        (Knack("best of 2", True), "3s 8s as", "8S"),
    ],
)
def test_o6_knacks(knack, cards, kept):
    play = stacked(Play(turns=TurnOptions("cards"), seats=1), cards)
    play.do(set_knack, 1, knack)
    play.do(advance)
    assert name_of(play.table.of(Fight).order[0].card) == kept


def test_o7_one_more_card_costs_a_token_until_the_marker_moves():
    play = stacked(Play(BENNY, turns=BY_CARDS, seats=2), "9s 5s 2h ah")
    play.do(award_tokens, "benny", 2, 2)
    play.do(advance)
    assert play.do(draw_again, 2) == (
        "Bo draws the 2 of hearts, and keeps the 5 of spades: Bo has 1 Benny"
    )
    play.do(draw_again, 2)
    assert order(play) == ">Bo Ada"
    with pytest.raises(Refusal, match="Bo has no Bennies"):
        play.do(draw_again, 2)
    play.do(advance)
    with pytest.raises(Refusal, match="too late"):
        play.do(draw_again, 1)


def test_o9_numbers_stay_from_round_to_round_and_ties_can_be_moved():
    play = Play(turns=TurnOptions("numbers"), seats=2)
    play.do(advance)
    for seat in (1, 2):
        play.do(enter_number, seat, 14)
    play.do(add_foes, "Ogre 14, Wolf 20")
    first, second = (each.id for each in play.table.of(Fight).order[1:3])
    play.do(move_fighter, second, -1)
    before = order(play)
    assert [each.id for each in play.table.of(Fight).order[1:3]] == [second, first]
    assert (before.split()[0], before.split()[-1]) == (">Wolf", "Ogre")
    with pytest.raises(Refusal, match="tied"):
        play.do(move_fighter, second, -1)
    for _ in range(4):
        play.do(advance)
    assert (play.table.of(Fight).round, order(play)) == (2, before)


def test_o10_by_hand_each_pick_ends_the_last_turn():
    play = Play(turns=TurnOptions("hand"), seats=2)
    play.do(advance)
    assert order(play) == "Ada Bo"
    play.do(act_now, 2)
    play.do(act_now, 1)
    assert play.table.of(Fight).acted == (2,)
    assert play.do(advance) == "Round 2"


def test_o11_a_real_card_cannot_be_on_the_table_twice():
    play = Play(turns=TurnOptions("cards", real_cards=True), seats=3)
    play.do(advance)
    for seat, typed in ((1, "qh"), (2, "Joker"), (3, "joker"), (1, "10 ♠")):
        play.do(enter_card, seat, typed)
    assert order(play) == ">Bo Cy Ada"
    for typed, reason in (("10S", "already on the table"), ("11h", "not a card")):
        with pytest.raises(Refusal, match=reason):
            play.do(enter_card, 2, typed)
    play.do(end_session)
    assert describe(play.table)["fight"] is None


def test_o2_a_revealed_foes_name_does_not_count_the_hidden():
    play = Play(turns=TurnOptions("hand"), seats=1)
    play.do(add_foes, "Bandit x3", hidden=True)
    play.do(advance)
    for foe in reversed(play.table.of(Fight).waiting[1:]):
        play.do(reveal_foe, foe.id)
    assert order(play) == "Ada Bandit Bandit 2"


@pytest.mark.parametrize(
    ("text", "foes"),
    [
        *(
            (each, [("Bandit", 3, None, 0)])
            for each in (
                "Bandit x3",
                "Bandit X 3",
                "Bandit×3",
                "3x Bandit",
                "3 Bandit",
                "Bandit (x3)",
                "Bandit 3x",
                "Bandit ｘ３",
            )
        ),
        *((each, [("Ogre", 1, 14, 0)]) for each in ("Ogre 14", " Ogre: 14 ", "Ogre (14)")),
        *((each, [("Wolf", 2, 9, 0)]) for each in ("Wolf x2 9", "Wolf 9 x2", "2 Wolf 9")),
        (
            "Wolf +2; Max 3,\nT-800 −1",
            [("Wolf", 1, None, 2), ("Max", 1, 3, 0), ("T-800", 1, None, -1)],
        ),
        ("2 Xorn, Rex3", [("Xorn", 2, None, 0), ("Rex3", 1, None, 0)]),
    ],
)
def test_foes_are_read_as_people_type_them(text, foes):
    assert typed_foes(text, by_numbers=True) == foes


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" , ", "Type a foe's name"),
        ("14", "name before"),
        ("Rat x0", "from 1 to 30"),
        ("Rat x20, Bat x11", "at most 30"),
    ],
)
def test_bad_foes_are_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        Play(turns=TurnOptions("numbers")).do(add_foes, text)


def test_five_fighters_draw_a_joker_as_often_as_the_odds_say():
    table, rng, rounds = Play(turns=TurnOptions("cards"), seats=5).table, random.Random(7), 4000
    jokers = 0
    for _ in range(rounds):
        table = advance(table, rng).table
        jokers += bool(table.of(Fight).jokers)
        table = end_fight(table, rng).table
    assert jokers / rounds == pytest.approx(1 - comb(52, 5) / comb(54, 5), abs=0.018)


def test_the_fullest_fight_with_the_greediest_knacks_never_runs_out_of_cards():
    play = Play(turns=TurnOptions("cards"), seats=12)
    play.do(add_foes, "Rat x30")
    play.do(advance)
    for each in play.table.of(Fight).order:
        play.do(set_knack, each.id, Knack("best of 3", True))
    while play.table.of(Fight).round < 4:
        play.do(advance)
    assert len({each.card for each in play.table.of(Fight).order} - {None}) == 42


def test_a_change_of_method_ends_the_fight():
    play = Play(turns=BY_CARDS)
    play.do(advance)
    play.do(change_house, play.table.house.having(replace(BY_CARDS, method="hand")))
    assert describe(play.table)["fight"] is None


@pytest.mark.parametrize("in_mid_fight", [False, True])
def test_a_known_npc_who_is_typed_as_a_foe_appears_and_joins(in_mid_fight):
    play = stacked(Play(BENNY, turns=BY_CARDS, seats=1), "as ks")
    for rule, *args in ((summon_npc, "Vane"), (reveal_foe, -1), (end_session,)):
        play.do(rule, *args)
    steps = [(add_foes, "vane"), (advance,)]
    for rule, *args in reversed(steps) if in_mid_fight else steps:
        play.do(rule, *args)
    assert (order(play), play.table.npc(-1).on_stage) == (">Ada Vane", True)


def test_of_two_npcs_with_the_typed_name_the_hidden_one_stays_hidden():
    play = Play(turns=TurnOptions("hand"), seats=1)
    for rule, *args in ((summon_npc, "Ogre"), (summon_npc, "Ogre"), (reveal_foe, -2), (advance,)):
        play.do(rule, *args)
    assert play.do(add_foes, "Ogre") == "Ogre joins the fight"
    assert play.table.npc(-1).hidden


def test_o1_a_foe_that_is_revealed_takes_nobodys_turn():
    play = stacked(Play(turns=TurnOptions("cards"), seats=1), "2s as")
    for rule, *args in ((summon_npc, "Vane"), (advance,), (reveal_foe, -1)):
        play.do(rule, *args)
    assert order(play) == "Vane >Ada"


@pytest.mark.parametrize(("card", "more"), [("as", ""), ("rj", ", with the red joker")])
def test_the_log_names_a_revealed_npc_once(card, more):
    play = stacked(Play(turns=TurnOptions("cards"), seats=1), f"2s {card}")
    for rule, *args in ((summon_npc, "Vane"), (advance,)):
        play.do(rule, *args)
    assert play.do(reveal_foe, -1) == f"Vane is revealed: now in the fight{more}"


def test_o7_a_card_is_free_without_its_token_and_a_paid_one_can_be_put_right():
    free, paid = Play(turns=BY_CARDS), stacked(Play(BENNY, turns=BY_CARDS, seats=1), "2s 3s")
    paid.do(deal_tokens)
    for play in (free, paid):
        play.do(advance)
        play.do(draw_again, 1)
    assert paid.held("benny") == [2]
    paid.do(reverse, 4, paid.entry)
    assert paid.held("benny") == [3]


def test_a_count_ends_a_foes_name_and_a_number_alone_is_no_foe():
    assert typed_foes("Bandit x3 Ogre 14", True) == [("Bandit", 3, None, 0), ("Ogre", 1, 14, 0)]
    with pytest.raises(Refusal, match="name before its number"):
        typed_foes("Ogre, 14", False)
