import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proofs.model import assert_balanced, founding
from tablehand.catalogue import CATALOGUE
from tablehand.core.chance import DryRun
from tablehand.core.refusal import Refusal, Unbalanced
from tablehand.game import seating
from tablehand.game.books import check_books, check_house
from tablehand.game.house import change_house
from tablehand.game.log import mechanics_in
from tablehand.game.npcs import summon_npc
from tablehand.game.seating import Newcomer, arrive, depart
from tablehand.mechanics.bullets.rules.actions import give, gm_spend, spend
from tablehand.mechanics.bullets.rules.contest import settle_contest
from tablehand.mechanics.bullets.state import Purpose, with_ledger
from tablehand.mechanics.decks.rules.moves import make_move
from tablehand.mechanics.decks.rules.piles import change_shines
from tablehand.mechanics.decks.state import Ability, CustomMove, deck_of, with_deck
from tablehand.mechanics.fate.entries import Earning
from tablehand.mechanics.fate.rules.cashing import CashIn
from tablehand.mechanics.fate.rules.pot import deal
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.fate.state import Chips, with_fate
from tablehand.store.formats.codec import codec_of, house_bytes, step_bytes
from tablehand.store.packing import pack_step
from tablehand.store.record import Record, Step
from tests.game.game import Game, inside
from tests.houses import house
from tests.random_play import new_table, play, random_action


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
    assert mechanics_in(CATALOGUE, entry) == {"bullets", "fate"}


def test_t7_a_mechanic_that_is_off_keeps_its_state_and_its_books():
    game = Game("Ada", "Boone", reset_bullets=True)
    game.do(spend, 1)
    game.do(deal)
    chips = game.chips(1)
    game.set_house(mechanics=("decks",))
    game.refuses("without Bullets", spend, 1)
    game.refuses("without Fate pot", deal)
    assert mechanics_in(CATALOGUE, game.do(arrive, [Newcomer("Cruz")])) == set()
    assert mechanics_in(CATALOGUE, game.do(depart, [2])) == set()
    assert inside(game.end_session(), Earning) == ()
    game.set_house(mechanics=("fate", "bullets"))
    game.refuses("without Decks", make_move, 1, 1)
    assert (game.bullets, game.chips(1)) == ("2 3 / 1", chips)
    assert [draw.person.id for draw in game.do(deal).draws] == [3, 0]


def test_t8_a_guest_cashes_in_before_leaving():
    game = Game("Ada")
    game.do(arrive, [Newcomer("Finch")], guest=True)
    entry = game.hand(2, "blue").end_session(CashIn(2, dice=(4,)), leaving=[2])
    assert (inside(entry, Earning)[1].gained, order(game), game.bullets) == (400, ["Ada"], "3 / 0")
    assert mechanics_in(CATALOGUE, entry) == {"bullets", "fate"}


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
    assert len({npc.name for npc in game.table.npcs}) == 50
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
    game.refuses(words, change_house, house(game.table.house, **changes))


@pytest.mark.parametrize(
    "damage",
    [
        lambda table: with_ledger(table, gm=1),
        lambda table: with_fate(table, gm=Chips(red=1)),
        lambda table: with_deck(table, 1, deck_of(table, 1), sleeve=b"\0"),
    ],
)
def test_the_books_notice_damage(damage):
    with pytest.raises(Unbalanced):
        check_books(damage(new_table()))


def test_a_seat_with_no_name_is_never_saved():
    table, entry = founding()
    with pytest.raises(Unbalanced):
        pack_step(Step(Record(1, 0, 1, entry), table.with_seat(1, name=""), 1))


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_any_play_keeps_the_three_balances_and_can_be_saved(seed):
    for table, entry in play(new_table(seed=seed), random.Random(seed), 200):
        check_books(table)
        assert_balanced(table)
        step, codec = Step(Record(10**6, 0, table.session, entry), table, 1), codec_of(CATALOGUE)
        body = codec.body(step_bytes(step))
        assert (body.entry, codec.table(body, codec.house(house_bytes(table.house)))) == (
            entry,
            table,
        )
    check_house(CATALOGUE, table.house)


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
