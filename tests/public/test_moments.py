import random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize

from tablehand.catalogue import CATALOGUE
from tablehand.core.cards import names
from tablehand.core.looks import Avatar, Scenery
from tablehand.game import avatars, house, notes, scenes, seating
from tablehand.game.entries import TABLE_ENTRIES, Founded, ScenesChanged
from tablehand.game.words import line, step_name
from tablehand.mechanics.bullets.rules import actions
from tablehand.mechanics.bullets.shown import BULLET_TOKEN
from tablehand.mechanics.decks.rules import moves
from tablehand.mechanics.decks.shown import LatestMove
from tablehand.mechanics.decks.state import latest_move
from tablehand.mechanics.fate.rules import giving, pot
from tablehand.mechanics.fate.shown import CHIP_BACK
from tablehand.mechanics.fate.state import chips_of
from tablehand.mechanics.turns.entries import FoesPrepared
from tablehand.public.feed import PublicFeed
from tablehand.public.moments import is_news, moment_of
from tablehand.public.view import Actor, Flight, GravesProp
from tablehand.screen.playback import Playback
from tests.random_play import new_table, play


@pytest.fixture
def rng():
    return random.Random(3)


def test_every_kind_of_public_entry_has_words_and_a_moment_that_paints(qapp, rng):
    waiting = {*TABLE_ENTRIES, *(kind for m in CATALOGUE.values() for kind in m.rules.entries)} - {
        Founded,
        ScenesChanged,  # never public
        FoesPrepared,  # nor this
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
            quiet = entry.mechanic and CATALOGUE[entry.mechanic].public.is_quiet(entry)
            assert (shown != title) == (is_news(entry) and not quiet)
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


def test_housekeeping_done_or_undone_never_displaces_a_move(rng):
    feed, (table, move) = PublicFeed(), moves.make_move(new_table(), rng, 2, 2, 1)
    feed.did(move, table)
    staged = feed.view(table).moment
    for after, entry in (
        house.retitle(table, rng, "Another"),
        house.change_house(table, rng, replace(table.house, real_dice=True)),
        seating.move_seat(table, rng, 2, 1),
        seating.edit_seat(table, rng, 2, seating.Newcomer("Boon")),
        avatars.change_avatar(table, rng, 2, Avatar(7, 7)),
        notes.add_note(table, rng, 2, move, "On the roof"),
    ):
        feed.did(entry, after)
        assert feed.view(after).moment == staged
        feed.undid(entry, table)
        assert feed.view(table).moment == staged


def test_a_new_scene_clears_the_stage_and_the_latest_move_stays_small(rng):
    feed, (table, move) = PublicFeed(), moves.make_move(new_table(), rng, 2, 2, 1)
    feed.did(move, table)
    table, entry = scenes.show_scene(scenes.add_scene(table, rng, Scenery("Dusk")).table, rng, 1)
    feed.did(entry, table)
    view, latest = feed.view(table), latest_move(table)
    assert (view.moment, view.scenery.caption) == (None, "Dusk")
    assert LatestMove("Boone", names(latest.cards), latest.clean) in view.commons


def test_the_largest_words_of_a_spend_are_what_it_bought_unless_it_is_the_gms(rng):
    table, entry = actions.spend(new_table(), rng, 1, "Act first")
    moment = moment_of(entry, table)
    assert (moment.verdict, moment.prop.giver) == ("Act first", Actor(table.avatar(1)))
    table, entry = actions.gm_spend(table, rng, 2, "Cheat death", "the mayor")
    moment = moment_of(entry, table)
    assert (moment.verdict, moment.prop.giver) == ("The GM steps in", Actor())
    assert "death" not in repr(moment)
    assert "mayor" not in repr(moment)


def test_a_death_a_reward_and_a_pass_each_look_like_themselves(rng):
    table = pot.deal(new_table(), rng).table
    one, two = (Actor(table.avatar(seat)) for seat in (1, 2))

    def prop(outcome):
        return moment_of(outcome.entry, outcome.table).prop

    reward = prop(giving.reward(table, rng, 2))
    assert (reward.prize, reward.giver, reward.taker) == (True, None, two)
    passed = prop(giving.pass_chip(table, rng, 1, 2, chips_of(table, 1).each()[0]))
    assert (passed.prize, passed.giver, passed.taker) == (False, one, two)
    assert prop(seating.depart(new_table(), rng, [2], died=True)) == GravesProp(("Boone",))
