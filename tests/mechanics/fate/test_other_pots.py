import random
from contextlib import suppress
from pathlib import Path

import pytest

from tablehand.catalogue import CATALOGUE
from tablehand.core.refusal import Refusal
from tablehand.game import npcs
from tablehand.game.books import check_books
from tablehand.game.corrections import move_things, reassign, reverse
from tablehand.game.seating import Newcomer, arrive, go_home
from tablehand.game.words import line
from tablehand.games.forecast import forecast
from tablehand.games.game import game_text, named_game, parse_game
from tablehand.gm.help.rulebook import rulebook
from tablehand.mechanics.fate.rules.cashing import cash_chip
from tablehand.mechanics.fate.rules.giving import pass_chip, reward
from tablehand.mechanics.fate.rules.pot import deal, earn_legend, settle_owed
from tablehand.mechanics.fate.rules.spending import read_die, spend_chip
from tablehand.mechanics.fate.rules.uses import use_in, uses_of
from tablehand.mechanics.fate.state import (
    NO_CHIPS,
    Chips,
    ChipUse,
    Draws,
    FateOptions,
    colours_in_play,
    hand_of,
    owed_to,
)
from tablehand.mechanics.turns.state import TurnOptions
from tablehand.public.moments import moment_of
from tests.game.game import GM, Loaded
from tests.mechanics.fate.play import assert_balanced
from tests.mechanics.fate.pots import game_of, house_of, options
from tests.random_play import random_action

NPC = -1
TEN = ["white"] * 2 + ["red"] * 5 + ["blue"] * 3
# By pot and colour: each use's name, die, bonus, the GM's draw, and whether the chip leaves play.
USES = {
    ("pot-35", "white"): [("Reroll", "nothing", 0, 0, 0), ("Soak", "nothing", 0, 0, 0)],
    ("pot-35", "red"): [
        ("Add a d6", "exploding d6", 0, 1, 0),
        ("Reroll", "nothing", 0, 0, 0),
        ("Soak", "nothing", 0, 0, 0),
    ],
    ("pot-35", "blue"): [
        ("Add a d6", "exploding d6", 0, 0, 0),
        ("Reroll", "nothing", 0, 0, 0),
        ("Soak", "nothing", 0, 0, 0),
    ],
    ("pot-35", "legend"): [
        ("Add a d6 + 2", "exploding d6", 2, 0, 1),
        ("Reroll anything", "nothing", 0, 0, 1),
        ("Soak", "nothing", 0, 0, 1),
    ],
    ("pot-85", "white"): [
        ("One more die", "nothing", 0, 0, 0),
        ("Stop 1 wound", "nothing", 0, 0, 0),
    ],
    ("pot-85", "red"): [("Bonus die", "own die", 0, 1, 0), ("Stop 2 wounds", "nothing", 0, 0, 0)],
    ("pot-85", "blue"): [("Bonus die", "own die", 0, 0, 0), ("Stop 3 wounds", "nothing", 0, 0, 0)],
    ("pot-85", "legend"): [
        ("Bonus die", "own die", 0, 0, 0),
        ("Stop 5 wounds", "nothing", 0, 0, 0),
        ("Reroll", "nothing", 0, 0, 1),
    ],
}


def said(entry):
    return line(CATALOGUE, entry, secrets=True)


def xp(game, *seats):
    return [hand_of(game.table, each).xp for each in seats]


def chapter(key, **changes):
    return rulebook(CATALOGUE, house_of(key, **changes))["fate"]


@pytest.mark.parametrize(
    ("key", "pot", "gm", "late_gm", "npc", "turns"),
    [
        ("pot-35", Chips(20, 0, 10, 5), 5, 6, 2, "cards"),
        ("pot-85", Chips(50, 0, 25, 10), 3, 3, 0, "hand"),
    ],
)
def test_the_counts_and_the_three_draws(key, pot, gm, late_gm, npc, turns):
    game = game_of(key)
    assert game.fate.pot == pot
    assert colours_in_play(game.table) == ("white", "red", "blue", "legend")
    game.do(deal)
    assert ([game.chips(n).total for n in range(1, 6)], game.fate.gm.total) == ([3] * 5, gm)
    game.do(arrive, [Newcomer("Late")])
    assert (game.chips(6).total, game.fate.gm.total) == (3, late_gm)
    assert ("draws" in said(game.do(npcs.summon_npc))) == bool(npc)
    assert game.chips(NPC).total == npc
    order = named_game(CATALOGUE, Path(key)).house.of(TurnOptions)
    assert (order.method, order.pays_with) == (turns, "")


@pytest.mark.parametrize(("key", "colour"), USES)
def test_every_use_of_every_chip(key, colour):
    offered = uses_of(house_of(key).of(FateOptions), colour)
    assert [use.name for use in offered] == [name for name, *_ in USES[key, colour]]
    for name, adds, bonus, gm_draws, leaves in USES[key, colour]:
        game = game_of(key).hand(1, colour)
        before, chip = game.fate, Chips.of(colour)
        spend = game.do(spend_chip, 1, colour, name)
        assert (use_in(spend).adds, spend.bonus, game.fate.gm.total) == (adds, bonus, gm_draws)
        assert bool(spend.roll) == (adds == "exploding d6")
        assert game.fate.stock == (before.stock - chip if leaves else before.stock)
        assert game.fate.spent == (chip if key == "pot-35" and not leaves else NO_CHIPS)
        assert name in said(spend)
        game.do(reverse, 9, spend, with_draw=bool(gm_draws))
        assert game.fate == before


def test_a_6_rolls_again_and_the_table_sees_each_die():
    game = game_of("pot-35").hand(1, "legend")
    game.chance = Loaded(6, 6, 3)
    spend = game.do(spend_chip, 1, "legend")
    moment = moment_of(spend, game.table)
    assert said(spend) == "Ada spends a legend chip: Add a d6 + 2 (+17)"
    assert (moment.verdict, moment.detail) == ("+17 TO THE TOTAL", "A 6 rolls again: 6 + 6 + 3")
    assert (moment.prop.sixes, moment.prop.die, moment.prop.bonus) == (2, 3, 2)


def test_real_dice_are_each_roll_or_their_total():
    game = game_of("pot-35", real_dice=True).hand(1, "blue")
    spend = game.do(spend_chip, 1, "blue")
    for dice, why in (((6,), "A 6 rolls"), ((12,), "A 6 rolls"), ((5, 3), "Only a 6")):
        game.refuses(why, read_die, spend, *dice)
    game.refuses("not 9", read_die, spend, 6, 9)
    game.refuses("from 1 to", read_die, spend, 0)
    assert game.do(read_die, spend, 6, 3) == (read := game.do(read_die, spend, 9))
    assert said(read) == "Ada's d6 shows 6 + 3: +9"
    game = game_of("pot-85").hand(1, "blue")
    assert said(game.do(read_die, game.do(spend_chip, 1, "blue"), 12)).endswith("shows 12: +12")


def test_the_35_chips_all_go_back_and_earn_nothing():
    game = game_of("pot-35").hand(1, "red", "legend").hand(GM, "blue")
    assert not game.end_session().effects
    assert (game.fate.pot, xp(game, 1)) == (Chips(20, 0, 10, 5, 1), [0])
    game.hand(1, "red").refuses("worth no bounty", cash_chip, 1, "red")


def test_seats_keep_their_share_of_the_85_and_the_gms_go_back():
    game = game_of("pot-85").hand(1, "red", "legend").hand(2, "blue").hand(GM, "blue")
    game.do(go_home, 2)
    game.end_session()
    assert (game.chips(1), game.chips(2)) == (Chips(red=1, legend=1), Chips(blue=1))
    assert (game.fate.gm, game.fate.pot, xp(game, 1)) == (NO_CHIPS, Chips(50, 0, 24, 9), [0])
    game.do(deal)
    assert game.chips(1).total == 5


@pytest.mark.parametrize(
    ("colour", "worth"), [("white", 1), ("red", 2), ("blue", 3), ("legend", 5)]
)
def test_a_chip_is_cashed_at_any_time_and_can_be_put_right(colour, worth):
    game = game_of("pot-85").hand(1, colour).hand(2, colour)
    before = game.fate
    cashed = game.do(cash_chip, 1, colour)
    assert (xp(game, 1), game.fate.pot) == ([worth], before.pot + Chips.of(colour))
    assert CATALOGUE["fate"].rules.describe(game.table, 1)["xp"] == worth
    after = game.table
    game.do(reassign, 9, cashed, 1, 2)
    assert (xp(game, 1, 2), game.chips(1).total, game.chips(2).total) == ([0, worth], 1, 0)
    game.table = after
    game.do(reverse, 9, cashed)
    assert game.fate == before
    game.hand(GM, "red").refuses("Only a seat", cash_chip, GM, "red")


def test_every_gain_above_ten_cashes_the_least_valuable():
    def full():
        return game_of("pot-85").hand(1, *TEN).hand(2, "blue")

    game = full()
    passed = game.do(pass_chip, 2, 1, "blue")
    assert said(passed).endswith("Ada's hand is full: 1 white cashed for 1 bounty point")
    assert (game.chips(1), xp(game, 1)) == (Chips(1, 0, 5, 4), [1])
    game.do(reverse, 9, passed, with_draw=True)
    assert game.fate == full().fate
    for gain, count in ((lambda g: g.do(reward, 1), 1), (lambda g: g.do(deal), 3)):
        (cashed,) = gain(game := full()).cashed
        assert (cashed.chips.total, game.chips(1).total, cashed.chips.blue) == (count, 10, 0)
    game = full()
    game.set_house(most_in_hand=7)
    assert (game.chips(1), xp(game, 1)) == (Chips(0, 0, 4, 3), [4])
    game.do(move_things, "white", 1, "pot", 1)
    assert game.chips(1).total == 8


def test_a_latecomers_full_hand_is_cashed_too():
    game = game_of("pot-85", most_in_hand=2)
    game.do(deal)
    assert "hand is full" in said(game.do(arrive, [Newcomer("Late")]))
    assert game.chips(6).total == 2


def test_f16_unentered_chips_are_kept_cashed_and_never_guessed_at():
    game = game_of("pot-85", real_pot=True).hand(1, *TEN)
    assert not game.do(deal).cashed
    game.end_session()
    assert [owed_to(game.table, each) for each in (1, 2, GM)] == [3, 3, 0]
    before = game.fate
    game.do(reverse, 9, game.do(cash_chip, 2, "blue"))
    assert game.fate == before
    assert game.do(settle_owed, {1: Chips(white=1, blue=2)}).cashed[0].chips == Chips(white=3)


def test_another_pot_in_mid_evening_takes_no_chip_and_rewords_no_line():
    game = game_of("fate-pot").allowing(5)
    game.do(deal)
    spend = game.hand(1, "green", "green", "white").do(spend_chip, 1, "white")
    assert forecast(game.table, house_of("pot-85")) == [
        "The pot's new counts will wait for the next session.",
        "The green chips in hands can still be spent.",
        "Nobody will draw again tonight for the new numbers.",
        "From this session's end, seats keep their chips, and all the others go back to the pot.",
    ]
    game.set_house(**options("pot-85") | {"draws": Draws(seat=4)})
    assert said(spend).endswith("reroll a save")
    assert [hand_of(game.table, n).allowance for n in (1, 2)] == [5, 4]
    assert said(game.do(spend_chip, 1, "green")).endswith("Spend it")
    game.end_session()
    assert "green" in colours_in_play(game.table)
    assert (game.chips(1), game.fate.pot.green) == (Chips(green=1), 0)


def test_a_back_that_a_correction_gives_a_seat_is_no_secret():
    game = game_of("pot-85", real_pot=True)
    game.do(npcs.summon_npc)
    moves = (game.do(move_things, "face-down", 1, "pot", holder) for holder in (1, NPC))
    assert [each.secret for each in moves] == [False, True]


def test_a_houses_own_uses():
    uses = (ChipUse("white", "Nudge", bonus=2, leaves_play=True),)
    game = game_of("pot-35", uses=uses).hand(1, "white")
    assert said(game.do(spend_chip, 1, "white")).endswith("Nudge (+2)")
    assert game.fate.stock.white == 19
    game.refuses("no legends", earn_legend)
    game.end_session()
    assert game.fate.stock.white == 20


@pytest.mark.parametrize("key", ["fate-pot", "pot-35", "pot-85"])
def test_a_written_pot_reads_back_the_same(key):
    text = game_text(CATALOGUE, "Mine", house_of(key))
    read = parse_game(CATALOGUE, "mine", text.encode()).house
    assert read.of(FateOptions) == house_of(key).of(FateOptions)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('end_session = "seat keep"', "Did you mean seats keep?"),
        ('uses.red = { name = "A", adds = "exploding" }', "Did you mean exploding d6?"),
        ('uses.pink = { name = "A" }', "pink"),
        ('uses.red = [{ name = "A" }, { name = "a" }]', "red chip's uses twice"),
        ("worth.red = 1", "not both"),
        ("most_in_hand = 4", "give them a worth"),
        ("draws.seat = 21", "from 0 to 20"),
    ],
)
def test_a_mistake_in_a_game_file_is_named(text, why):
    with pytest.raises(Refusal) as caught:
        parse_game(CATALOGUE, "mine", f"[fate]\n{text}".encode())
    assert why in str(caught.value)


def test_f1_tells_the_pot_in_play():
    def text(key):
        return " ".join(" ".join(rule) for rule in chapter(key).rules)

    for key in ("pot-35", "pot-85"):
        assert "players' summaries" in chapter(key).credit
        assert not [word for word in ("green", "experience", "P.E.") if word in text(key).lower()]
        assert not any(rule.book for rule in chapter(key).rules)
    assert "bounty" not in text("pot-35") + text("fate-pot")
    for words in ("white 1, red 2, blue 3, legend 5", "at most 10", "the GM 3, and an NPC none"):
        assert words in text("pot-85")
    assert "Add a d6 (adds a d6 that rolls again on a 6, the GM draws)" in text("pot-35")
    assert "1d6 × 100" in " ".join(r.ruling for r in chapter("fate-pot", draws=Draws(2)).rules)


@pytest.mark.parametrize("key", ["pot-35", "pot-85"])
@pytest.mark.parametrize("seed", range(3))
def test_random_play_from_each_pot_keeps_the_books(key, seed):
    table, rng = game_of(key, real_pot=seed == 2).table, random.Random(seed)
    for _ in range(600):
        rule, args, kwargs = random_action(table, rng)
        with suppress(Refusal):
            table, entry = rule(table, rng, *args, **kwargs)
            check_books(table)
            assert_balanced(table)
            assert said(entry)
