from math import sqrt

import pytest
from msgspec.structs import replace

from tablehand.game import corrections, seating
from tablehand.game.house import change_house
from tablehand.game.npcs import summon_npc
from tablehand.game.seating import Newcomer
from tablehand.game.sessions import end_session
from tablehand.mechanics.bullets.recap import BulletFigures
from tablehand.mechanics.bullets.rules.actions import give, gm_spend, open_roll, spend
from tablehand.mechanics.bullets.rules.contest import settle_contest
from tablehand.mechanics.decks.recap import DeckFigures
from tablehand.mechanics.decks.rules.moves import make_move, try_waters
from tablehand.mechanics.decks.rules.piles import change_shines, swap_deck
from tablehand.mechanics.decks.state import latest_move
from tablehand.mechanics.fate.recap import FateFigures
from tablehand.mechanics.fate.rules.cashing import CashIn, adjust_experience
from tablehand.mechanics.fate.rules.giving import pass_chip, reward
from tablehand.mechanics.fate.rules.pot import earn_legend
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.fate.state import Chips
from tablehand.recap.chat import as_text
from tablehand.recap.markdown import as_markdown
from tablehand.recap.summary import latest_session, summarise
from tablehand.store import packing
from tablehand.store.errors import StoreError
from tests.houses import house

TRIO = ("Ada", "Boone", "Cruz")


def cast(campaign, kind, session=None):
    return {each.name: each.of(kind) for each in summarise(campaign, session).cast}


def test_an_evening_in_words(found):
    game = found([Newcomer("Ada", "Sam"), "Boone"])
    do = game.perform
    do(spend, 1, "A reroll")
    do(gm_spend, 2, "Less damage")
    do(swap_deck, 1, True)
    do(make_move, 1, 1, 1, clean=True)
    do(earn_legend)
    for colour in ("legend", "white", "green"):
        do(corrections.move_things, colour, 1, "pot", 1)
    do(spend_chip, 1, "white")
    do(seating.depart, [2], died=True, replacement=Newcomer("Cruz"))
    do(end_session, decisions=[CashIn(1, dice=(4,))])
    lines = [line for line in as_text(summarise(game)).splitlines() if line]
    assert lines[1].startswith("Session 1 · ")
    assert lines[2] == "THE STORY"
    assert lines[7:] == [
        "THE EVENING IN FIGURES",
        "2 Bullets spent · 1 of 1 draws clean · 1 chip spent · 1,400 experience earned",
        "BULLETS",
        "• Ada (Sam): began with 3, spent 1 (A reroll), ended with 2",
        "• Cruz: spent none; held 3 throughout",
        "• Boone (died): began with 3, received 1, spent none, ended with 4",
        "• The GM: received 2, spent 1, ended with 1",
        "DECKS",
        "• Ada (Sam): 1 of 1 clean, 0.6 expected; a perk",
        "• Cruz: no moves",
        "• Boone (died): no moves",
        "FATE POT",
        "• Ada (Sam): spent 1 white; experience +1,400 tonight, 1,400 in all",
        "• Cruz: spent no chips; experience 0 tonight, 0 in all",
        "• Boone (died): spent no chips; experience 0 tonight, 0 in all",
    ]
    assert [line[8:] for line in lines[3:7]] == [
        "The table earned a legend",
        "Boone died",
        "Cruz joined the table",
        "Ada traded a legend for experience",
    ]


def test_the_chart_steps_only_when_bullets_change_hands_and_ignores_the_reset(found):
    game = found(TRIO, house(reset_bullets=True))
    game.perform(spend, 1)
    game.perform(open_roll)
    game.perform(seating.arrive, [Newcomer("Dell")])
    game.perform(give, 2, 4, 2)
    game.perform(seating.depart, [3])
    game.perform(end_session)
    lanes = {name: (each.held, each.held_until) for name, each in cast(game, BulletFigures).items()}
    assert lanes == {
        "Ada": ([(0, 3), (1, 2)], 4),
        "Boone": ([(0, 3), (3, 1)], 4),
        "Dell": ([(2, 3), (3, 5)], 4),
        "Cruz": ([(0, 3)], 3),
        "The GM": ([(0, 0), (1, 1)], 4),
    }
    assert cast(game, BulletFigures, 2)["Ada"].held == [(0, 3)]


def test_corrections_change_who_spent_what(found):
    game = found(TRIO)

    def fix(rule, record, *seats):
        game.perform(rule, record.number, record.entry, *seats)

    fix(corrections.reverse, game.perform(spend, 1, "Cheat death").record)
    fix(corrections.reassign, game.perform(spend, 1, "A reroll").record, 1, 2)
    fix(corrections.reassign, game.perform(gm_spend, 1).record, 1, 3)
    fix(corrections.reassign, game.perform(give, 1, 2).record, 1, 3)
    game.perform(settle_contest, 1, 2, first=2)
    game.perform(change_shines, 1, 1)
    fix(corrections.reverse, game.perform(change_shines, 1, -1).record)
    found = [(c.spent, c.given, dict(c.purposes)) for c in cast(game, BulletFigures).values()]
    assert found == [(0, 0, {}), (2, 0, {"A reroll": 1}), (0, 1, {}), (1, 0, {})]
    assert cast(game, DeckFigures)["Ada"].shines_spent == 0


def test_what_is_undone_is_not_counted(found):
    game = found(TRIO)
    game.perform(spend, 1)
    game.undo()
    assert cast(game, BulletFigures)["Ada"].spent == 0


def test_a_tested_move_counts_once_and_as_it_ended(found):
    game = found(TRIO, house(shines_per_card=0))
    game.perform(swap_deck, 1, True)
    for last in (True, False):
        game.perform(make_move, 1, 1, 1, clean=True)
        game.perform(try_waters, True)
        game.perform(try_waters, last)
    ada = cast(game, DeckFigures)["Ada"]
    assert (ada.moves, ada.clean, ada.perks) == (2, 1, 3)
    assert ada.expected == pytest.approx(2 * (40 / 52 * 39 / 51 - 12 / 50 - 12 / 49))


def test_a_player_who_always_tests_the_waters_is_neither_lucky_nor_unlucky(found):
    game, moves = found(["Ada"], house(shines_per_card=0)), 600
    with game.batch():
        for _ in range(moves):
            game.perform(make_move, 1, 1)
            while latest_move(game.table).clean and latest_move(game.table).tested < 4:
                game.perform(try_waters)
    ada = cast(game, DeckFigures)["Ada"]
    assert ada.clean == pytest.approx(ada.expected, abs=3 * sqrt(moves / 2))


def test_experience_tonight_and_in_total(found):
    game = found(TRIO)
    game.perform(adjust_experience, 1, 50)
    game.perform(end_session)
    game.perform(corrections.move_things, "blue", 2, "pot", 1)
    game.perform(spend_chip, 1, "blue")
    game.perform(seating.go_home, 1, [CashIn(1, dice=(3,))])
    for _ in ("so far", "finished"):
        ada = cast(game, FateFigures, 2)["Ada"]
        assert (ada.spent, ada.dice, ada.xp_tonight, ada.xp) == (
            Chips(blue=1),
            (3,),
            300,
            350,
        )
        game.perform(end_session)
    assert cast(game, FateFigures, 1)["Ada"].xp == 50


def test_only_a_seat_that_missed_all_the_play_is_absent(found):
    game = found(TRIO)
    game.perform(seating.mark_absent, 2)
    game.perform(spend, 1)
    game.perform(seating.mark_absent, 3)
    assert [each.status for each in summarise(game).seats] == ["", "absent", ""]


def test_only_mechanics_that_were_on(found):
    game = found(TRIO)
    game.perform(spend, 1)
    game.perform(change_house, replace(game.table.house, mechanics=("decks",)))
    game.perform(end_session)
    assert [each.key for each in summarise(game, 1).mechanics] == ["bullets", "decks"]
    text = as_text(summarise(game, 2)).lower()
    assert "decks" in text
    assert not [word for word in ("bullet", "chip", "experience") if word in text]


def test_the_latest_session_is_the_last_that_the_table_saw_something_of(found):
    game = found(TRIO)
    assert (latest_session(game), summarise(game).finished) == (1, False)
    game.perform(end_session)
    game.perform(summon_npc)
    assert (latest_session(game), summarise(game).finished) == (1, True)
    game.perform(spend, 1)
    assert latest_session(game) == 2
    for session in (0, 3):
        with pytest.raises(StoreError, match=f"no session {session}"):
            summarise(game, session)


def test_a_recap_reads_no_more_after_many_sessions(found, monkeypatch):
    reads, unpack = [], packing.unpack_record
    monkeypatch.setattr(packing, "unpack_record", lambda *a: reads.append(a) or unpack(*a))
    game, counts = found(TRIO), []
    for sessions in (10, 200):
        with game.batch():
            for _ in range(sessions):
                game.perform(make_move, 1, 1)
                game.perform(end_session)
        reads.clear()
        summarise(game)
        counts.append(len(reads))
    assert 0 < counts[1] <= counts[0]


def test_rewards_passes_and_spends_are_counted_as_they_were_put_right(found):
    game = found(TRIO)

    def fix(rule, change, *seats):
        game.perform(rule, change.record.number, change.record.entry, *seats)

    for seat in (1, 2):
        game.perform(corrections.move_things, "white", 3, "pot", seat)
    fix(corrections.reverse, game.perform(spend_chip, 1, "white"))
    fix(corrections.reassign, game.perform(spend_chip, 1, "white"), 1, 2)
    fix(corrections.reverse, game.perform(reward, 1))
    fix(corrections.reassign, game.perform(reward, 1), 1, 3)
    game.perform(pass_chip, 1, 3, "white")
    counts = [(c.spent.total, c.rewards, c.passed) for c in cast(game, FateFigures).values()]
    assert counts == [(0, 0, 1), (1, 0, 0), (0, 1, 0), (0, 0, 0)]


def test_chips_whose_colours_were_never_entered_count_too(found):
    game = found(TRIO, house(real_pot=True))
    for _ in range(3):
        game.perform(reward, 1)
    game.perform(pass_chip, 1, 2, None)
    game.perform(spend_chip, 1, "white")
    game.perform(end_session, decisions=[CashIn(1, dice=(2,)), CashIn(2, dice=(5,))])
    text = as_text(summarise(game))
    assert "Ada: spent 1 white; 3 rewards; a chip passed; experience +200 tonight" in text
    assert "Boone: spent no chips; experience +500 tonight" in text
    assert "| 3 rewards, a chip passed |" in as_markdown(summarise(game))
