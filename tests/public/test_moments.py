import random
from typing import get_args

import pytest
from PySide6.QtCore import QSize

from tablehand.narration.lines import line
from tablehand.narration.names import step_name
from tablehand.public.moments import moment_of
from tablehand.public.stagehand import Stagehand
from tablehand.public.view import Flight
from tablehand.rules import seating
from tablehand.rules.bullets import actions
from tablehand.rules.decks import moves
from tablehand.rules.decks.cards import names
from tablehand.rules.entries import Founded
from tablehand.rules.fate import pot
from tablehand.rules.log import AnyEntry
from tablehand.screen.show import Show
from tests.random_play import new_table, play


@pytest.fixture
def rng():
    return random.Random(3)


def test_every_kind_of_public_entry_has_words_and_a_moment_that_paints(qapp, rng):
    waiting = set(get_args(AnyEntry)) - {Founded}
    for table, entry in play(new_table(), rng, 30_000):
        if type(entry) in waiting and not entry.secret:
            waiting.remove(type(entry))
            stagehand = Stagehand()
            title = Show(stagehand.view(table)).render(QSize(480, 270))
            stagehand.did(entry, table)
            assert line(entry, False)
            assert step_name(entry)
            assert Show(stagehand.view(table)).render(QSize(480, 270)) != title
        if not waiting:
            break
    assert waiting == set()


def test_a_move_is_announced_with_its_danger_and_extras(rng):
    table, entry = moves.make_move(new_table(), rng, 2, 2, 1)
    moment = moment_of(entry, table)
    assert moment.headline == "Boone  ·  Danger 2  ·  riding tall +1"
    assert (moment.prop.cards, moment.spotlight) == (names(table.move.cards), (2,))


def test_a_gift_flies_from_plaque_to_plaque(rng):
    table, entry = actions.give(new_table(), rng, 1, 3, 2)
    moment = moment_of(entry, table)
    assert (moment.flights, moment.spotlight) == ((Flight("bullet", 1, 3),) * 2, (1, 3))


def test_a_tax_is_paid_bullet_by_bullet(rng):
    table = actions.give(new_table(), rng, 1, 3, 2).table
    table, entry = seating.depart(table, rng, [1])
    paid = [each.source for each in moment_of(entry, table).flights if each.target == "away"]
    assert paid == [0, 3, 3]


def test_the_gm_is_dealt_face_down(rng):
    table, entry = pot.deal(new_table(), rng)
    flights = moment_of(entry, table).flights
    assert len(flights) == 20
    assert [each.target for each in flights if each.token == "face-down"] == [0] * 5


def test_an_undo_reads_as_taken_back(rng):
    stagehand = Stagehand()
    stagehand.undid(pot.deal(new_table(), rng).entry)
    moment = stagehand.view(new_table()).moment
    assert (moment.headline, moment.verdict) == ("The deal", "TAKEN BACK")
