import random

import pytest
from PySide6.QtCore import QSize

from tablehand.catalogue import CATALOGUE
from tablehand.core.cards import names
from tablehand.game import seating
from tablehand.game.entries import TABLE_ENTRIES, Founded, ScenesChanged
from tablehand.game.words import line, step_name
from tablehand.mechanics.bullets.rules import actions
from tablehand.mechanics.bullets.shown import BULLET_TOKEN
from tablehand.mechanics.decks.rules import moves
from tablehand.mechanics.decks.state import latest_move
from tablehand.mechanics.fate.rules import pot
from tablehand.mechanics.fate.shown import CHIP_BACK
from tablehand.public.feed import PublicFeed
from tablehand.public.moments import is_news, moment_of
from tablehand.public.view import Flight
from tablehand.screen.playback import Playback
from tests.random_play import new_table, play


@pytest.fixture
def rng():
    return random.Random(3)


def test_every_kind_of_public_entry_has_words_and_a_moment_that_paints(qapp, rng):
    waiting = {*TABLE_ENTRIES, *(kind for m in CATALOGUE.values() for kind in m.rules.entries)} - {
        Founded,
        ScenesChanged,  # never public
    }
    for table, entry in play(new_table(), rng, 30_000):
        if type(entry) in waiting and not entry.secret:
            waiting.remove(type(entry))
            feed = PublicFeed()
            title = Playback(CATALOGUE, feed.view(table)).render(QSize(480, 270))
            feed.did(entry, table)
            assert line(CATALOGUE, entry, False)
            assert step_name(CATALOGUE, entry)
            shown = Playback(CATALOGUE, feed.view(table)).render(QSize(480, 270))
            assert (shown != title) == is_news(entry)
        if not waiting:
            break
    assert waiting == set()


def test_a_move_is_announced_with_its_danger_and_extras(rng):
    table, entry = moves.make_move(new_table(), rng, 2, 2, 1)
    moment = moment_of(entry, table)
    assert moment.headline == "Boone  ·  Danger 2  ·  riding tall +1"
    assert (moment.prop.cards, moment.spotlight) == (names(latest_move(table).cards), (2,))


def test_a_gift_flies_from_plaque_to_plaque(rng):
    table, entry = actions.give(new_table(), rng, 1, 3, 2)
    moment = moment_of(entry, table)
    assert (moment.flights, moment.spotlight) == ((Flight(BULLET_TOKEN, 1, 3),) * 2, (1, 3))


def test_a_tax_is_paid_bullet_by_bullet(rng):
    table = actions.give(new_table(), rng, 1, 3, 2).table
    table, entry = seating.depart(table, rng, [1])
    paid = [each.source for each in moment_of(entry, table).flights if each.target == "away"]
    assert paid == [0, 3, 3]


def test_the_gm_is_dealt_face_down(rng):
    table, entry = pot.deal(new_table(), rng)
    flights = moment_of(entry, table).flights
    assert len(flights) == 20
    assert [each.target for each in flights if each.token == CHIP_BACK] == [0] * 5


def test_an_undo_reads_as_taken_back(rng):
    feed = PublicFeed()
    feed.undid(pot.deal(new_table(), rng).entry, new_table())
    moment = feed.view(new_table()).moment
    assert (moment.headline, moment.verdict) == ("The deal", "TAKEN BACK")
