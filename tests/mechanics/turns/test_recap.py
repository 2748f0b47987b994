"""A fight is one line of the story, and its routine steps are nowhere."""

import random

import pytest

from tablehand.catalogue import CATALOGUE
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.game.sessions import end_session
from tablehand.game.table import House
from tablehand.mechanics.turns.rules.fighters import add_foes
from tablehand.mechanics.turns.rules.placing import enter_card
from tablehand.mechanics.turns.rules.rounds import advance, end_fight
from tablehand.mechanics.turns.state import Fight, TurnOptions
from tablehand.play.campaign import Campaign
from tablehand.recap.chat import as_text
from tablehand.recap.export import export
from tablehand.recap.markdown import as_markdown
from tablehand.recap.spreadsheet import write_log
from tablehand.recap.summary import summarise


@pytest.fixture
def game(tmp_path):
    rng, house = random.Random(0), House(("turns",)).having(TurnOptions("cards", real_cards=True))
    outcome = start_campaign(CATALOGUE, rng, "Test", [Newcomer("Ada"), Newcomer("Bo")], house)
    with Campaign.create(tmp_path / "fight.tablehand", outcome, chance=rng) as campaign:
        yield campaign


def fight(game, foes, rounds, *jokers):
    """Those seats are dealt a joker, one in each round."""
    game.perform(add_foes, foes)
    for number in range(1, rounds + 1):
        while game.table.of(Fight).round < number:
            game.perform(advance)
        for seat in jokers[number - 1 : number]:
            game.perform(enter_card, seat, "joker")


def story(game):
    return [each.text for each in summarise(game, 1).story]


def test_each_fight_is_one_line_however_it_ends(game):
    game.perform(add_foes, "Lurker", True)
    fight(game, "Bandit x3, Ogre", 3, 2, 1, 2)
    game.perform(end_fight)
    fight(game, "Asp, Bat, Cat, Dog, Eel", 1, 1)
    game.perform(end_session)
    assert story(game) == [
        "A fight of 3 rounds against Bandit ×3 and Ogre. 3 jokers went to Bo ×2 and Ada",
        "A fight of a round against Asp, Bat, Cat and 2 others. A joker went to Ada",
    ]
    assert "4 rounds of fighting" in as_text(summarise(game, 1))


def test_routine_steps_and_hidden_foes_are_in_no_export(qapp, game, tmp_path):
    game.perform(add_foes, "Lurker", True)
    fight(game, "Ogre", 2)
    game.perform(enter_card, 1, "qh")
    write_log(game, tmp_path / "log.csv")
    log, recap = (tmp_path / "log.csv").read_text("utf-8-sig"), summarise(game)
    assert len(log.splitlines()) == 4  # the heading, the founding and two rounds
    for text in (log, as_text(recap), as_markdown(recap)):
        assert not any(word in text for word in ("'s turn", "queen", "Lurker"))
    for name in ("recap.png", "recap.pdf"):
        export(game, tmp_path / name)
        assert (tmp_path / name).stat().st_size > 5000


def test_an_evening_with_no_fight_does_not_speak_of_turns(game):
    recap = summarise(game)
    assert "turns" not in (as_text(recap) + as_markdown(recap)).casefold()
