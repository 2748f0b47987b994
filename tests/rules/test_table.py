import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack
from msgspec.structs import replace

from tablehand.rules import seating
from tablehand.rules.books import check_books, check_house
from tablehand.rules.bullets.actions import give, gm_spend, spend
from tablehand.rules.bullets.contest import settle_contest
from tablehand.rules.chance import DryRun
from tablehand.rules.decks.moves import make_move
from tablehand.rules.decks.piles import change_shines
from tablehand.rules.fate.cashing import CashIn
from tablehand.rules.fate.chips import Chips
from tablehand.rules.fate.npcs import summon_npc
from tablehand.rules.fate.pot import deal
from tablehand.rules.fate.spending import spend_chip
from tablehand.rules.house import Ability, CustomMove, Purpose
from tablehand.rules.log import AnyEntry, mechanics
from tablehand.rules.refusal import Refusal, Unbalanced
from tablehand.rules.seating import Newcomer, arrive, depart
from tablehand.rules.state import Table
from tablehand.rules.table import change_house
from tests.random_play import new_table, play, random_action
from tests.rules.game import Game


def order(game):
    return [seat.name for seat in game.table.seats]


def test_t1_seats_keep_their_order_until_moved():
    game = Game("Ada", "Boone", "Ada")
    game.do(seating.move_seat, 3, -1)
    assert [seat.id for seat in game.table.seats] == [1, 3, 2]
    game.refuses("first seat", seating.move_seat, 1, -1)
    game.refuses("last seat", seating.move_seat, 2, 1)


@pytest.mark.parametrize(
    ("rule", "args"),
    [
        (spend, (1,)),
        (gm_spend, (1,)),
        (give, (1, 2)),
        (give, (2, 1)),
        (settle_contest, (2, 1)),
        (make_move, (1, 1)),
        (change_shines, (1, 1)),
        (spend_chip, (1, "red")),
    ],
)
def test_t2_an_absent_seat_neither_acts_nor_receives(rule, args):
    game = Game().hand(1, "red")
    game.do(spend, 2)
    game.do(seating.mark_absent, 1)
    game.refuses("Ada is absent", rule, *args)
    game.do(seating.mark_here, 1)
    game.do(rule, *args)


def test_t3_ending_a_session_begins_the_next_and_keeps_absences():
    game = Game()
    game.do(seating.mark_absent, 1)
    assert game.end_session().number == 1
    assert (game.table.session, game.table.seat(1).here) == (2, False)


def test_t4_a_replacement_takes_the_place_and_nothing_else():
    game = Game("Ada", "Boone", "Cruz").stack(shines=4)
    game.do(deal)
    entry = game.do(depart, [1], died=True, replacement=Newcomer("Dell"))
    assert (order(game), game.deck(4).shines, game.bullets) == (
        ["Dell", "Boone", "Cruz"],
        0,
        "3 3 3 / 0",
    )
    assert mechanics(entry) == {"bullets", "fate"}


def test_t7_a_mechanic_that_is_off_keeps_its_state_and_its_books():
    game = Game("Ada", "Boone", reset_bullets=True)
    game.do(spend, 1)
    game.do(deal)
    chips = game.chips(1)
    game.set_house(mechanics=("decks",))
    game.refuses("without Bullets", spend, 1)
    game.refuses("without Fate pot", deal)
    assert mechanics(game.do(arrive, [Newcomer("Cruz")])) == set()
    assert mechanics(game.do(depart, [2])) == set()
    assert game.end_session().earnings == ()
    game.set_house(mechanics=("fate", "bullets"))
    game.refuses("without Decks", make_move, 1, 1)
    assert (game.bullets, game.chips(1)) == ("2 3 / 1", chips)
    assert [draw.party.id for draw in game.do(deal).draws] == [3, 0]


def test_t8_a_guest_cashes_in_before_leaving():
    game = Game("Ada")
    game.do(arrive, [Newcomer("Finch")], guest=True)
    entry = game.hand(2, "blue").end_session({2: CashIn(dice=(4,))}, [2])
    assert (entry.earnings[1].gained, order(game), game.bullets) == (400, ["Ada"], "3 / 0")
    assert mechanics(entry) == {"bullets", "fate"}


@pytest.mark.parametrize("name", ["<s>Smith & Wesson", "Zoë", "👩‍👩‍👧", "שרה", "=1+1", "W" * 60])
def test_names_stay_as_typed(name):
    assert order(Game(f"\u00a0{name} ")) == [name]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("", "cannot be empty"),
        (" \t\u00a0", "cannot be empty"),
        ("\u200b\u200f", "cannot be empty"),
        ("W" * 61, "at most 60"),
        ("Ada\ud800", "broken character"),
    ],
    ids=["empty", "spaces", "invisible", "long", "surrogate"],
)
def test_bad_names_are_refused_wherever_they_enter(name, words):
    game = Game()
    game.refuses(words, arrive, [Newcomer(name)])
    game.refuses(words, seating.edit_seat, 1, Newcomer(name))
    game.refuses(words, depart, [1], replacement=Newcomer(name))
    game.refuses(words, summon_npc, name)


def test_a_right_to_left_name_cannot_reorder_a_refusal():
    Game("שרה").refuses("^\u2068שרה\u2069 has no", change_shines, 1, -1)


def test_twelve_seats_and_fifty_npcs():
    game = Game(*"ABCDEFGHIJKL")
    game.refuses("at most 12 seats", arrive, [Newcomer("M")])
    game.do(depart, [1], replacement=Newcomer("M"))
    for _ in range(50):
        game.do(summon_npc)
    assert len({npc.name for npc in game.fate.npcs}) == 50
    game.refuses("at most 50", summon_npc)


@pytest.mark.parametrize(
    ("words", "changes"),
    [
        ("already set", {}),
        ("at least one", {"mechanics": ()}),
        ("red chips must be from 0 to 200", {"pot": Chips(red=201)}),
        ("Shines per card", {"shines_per_card": -1}),
        ("at most 200", {"purposes": tuple(Purpose(str(n)) for n in range(201))}),
        ("cost", {"purposes": (Purpose("Free", 0),)}),
        ("twice", {"abilities": (Ability(1, "Grit"), Ability(2, " grit"))}),
        ("at most 2,000", {"moves": (CustomMove("Long", bust="x" * 2001),)}),
    ],
)
def test_impossible_house_rules(words, changes):
    game = Game()
    game.refuses(words, change_house, replace(game.table.house, **changes))


@pytest.mark.parametrize(
    "damage",
    [
        lambda table: table.with_ledger(gm=1),
        lambda table: table.with_fate(gm=Chips(red=1)),
        lambda table: table.with_seat(1, deck=replace(table.seat(1).deck, sleeve=b"\0")),
        lambda table: table.with_seat(1, name=""),
    ],
)
def test_the_books_notice_damage(damage):
    with pytest.raises(Unbalanced):
        check_books(damage(new_table()))


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_any_play_keeps_the_three_balances_and_can_be_saved(seed):
    for table, entry in play(new_table(seed=seed), random.Random(seed), 200):
        check_books(table)
        seats, fate = table.seats, table.fate
        assert sum(seat.purse.total for seat in seats) + table.ledger.gm == 3 * len(seats)
        assert all(len({*s.deck.draw, *s.deck.discard, *s.deck.sleeve}) == 52 for s in seats)
        hands = [fate.gm, *(npc.chips for npc in fate.npcs), *(s.hand.chips for s in seats)]
        assert sum(hands, fate.pot + fate.spent) == fate.stock
        assert msgpack.decode(msgpack.encode(entry), type=AnyEntry) == entry
        assert msgpack.decode(msgpack.encode(table), type=Table) == table
    check_house(table.house)


def test_a_dry_run_agrees_with_the_real_thing_about_what_is_legal():
    def refusal(chance):
        try:
            rule(table, chance, *args, **kwargs)
        except Refusal as reason:
            return str(reason)

    rng = random.Random(1)
    for table, _ in play(new_table(), rng, 1000):
        rule, args, kwargs = random_action(table, rng)
        assert refusal(DryRun()) == refusal(rng)
