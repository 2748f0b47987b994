"""Change only secrets, and the public view and its pixels must not change."""

import random
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from tablehand.art.pictures import Pictures
from tablehand.art.pictures.intake import encoded
from tablehand.catalogue import CATALOGUE
from tablehand.core.looks import Avatar, Scenery
from tablehand.game import avatars, npcs, scenes
from tablehand.game.log import people
from tablehand.game.sessions import end_session
from tablehand.game.words import line
from tablehand.mechanics.bullets.rules import actions
from tablehand.mechanics.fate.rules import pot, spending
from tablehand.mechanics.fate.shown import BacksShown, LegendsShown
from tablehand.mechanics.fate.state import Chips, add_chips, chips_of
from tablehand.public.build import public_view
from tablehand.public.feed import PublicFeed
from tablehand.public.view import Handout
from tablehand.screen.paint.look import Look
from tablehand.screen.playback import Playback
from tests.public.twins import other_entry, other_secrets
from tests.random_play import new_table, play

SIZE = QSize(640, 360)


@settings(max_examples=12)
@given(seed=st.integers(0, 10**6))
def test_other_secrets_give_the_same_view_words_and_pixels(qapp, seed):
    rng = random.Random(seed)
    ours, theirs = PublicFeed(), PublicFeed()
    for turn, (table, entry) in enumerate(play(new_table(seed=seed), rng, 120)):
        twin, twin_entry = other_secrets(table, rng), other_entry(CATALOGUE, entry, rng)
        ours.did(entry, table)
        if not entry.secret:
            theirs.did(twin_entry, twin)
            assert line(CATALOGUE, entry, False) == line(CATALOGUE, twin_entry, False)
        assert ours.view(table) == theirs.view(twin)
        if turn % 40 == 39:
            shows = Playback(CATALOGUE, ours.view(table)), Playback(CATALOGUE, theirs.view(twin))
            for instant in (0.4, 5):
                assert shows[0].render(SIZE, instant) == shows[1].render(SIZE, instant)
            for show in shows:
                show.rest()
            assert shows[0].render(SIZE) == shows[1].render(SIZE)


@settings(max_examples=20)
@given(seed=st.integers(0, 10**6))
def test_a_secret_step_changes_nothing_and_a_public_one_names_no_hidden_npc(seed):
    feed, before = PublicFeed(), new_table(seed=seed)
    for table, entry in play(before, random.Random(seed), 200):
        seen = feed.view(before)
        feed.did(entry, table)
        if entry.secret:
            assert feed.view(table) == seen
            feed.undid(entry, before)
            assert feed.view(before) == seen
        else:
            for person in people(entry):
                assert not (before.hides(person.id) and table.hides(person.id)), entry
        before = table


def test_one_action_reveals_an_npc_whose_key_does_not_count_the_hidden(qapp):
    rng, feed = random.Random(1), PublicFeed()
    table = pot.deal(new_table(), rng).table
    blank = Playback(CATALOGUE, feed.view(table)).render(SIZE)
    for name in ("Lurker", "Black Bart"):
        table, entry = npcs.summon_npc(table, rng, name)
        feed.did(entry, table)
    table, entry = spending.spend_chip(table, rng, -2, chips_of(table, -2).each()[0])
    feed.did(entry, table)
    assert Playback(CATALOGUE, feed.view(table)).render(SIZE) == blank
    table, entry = npcs.reveal_npc(table, rng, -2)
    feed.did(entry, table)
    view = feed.view(table)
    assert [(npc.key, npc.name, npc.holdings) for npc in view.npcs] == [
        (-1, "Black Bart", (BacksShown(1),))
    ]
    assert Playback(CATALOGUE, view).render(SIZE) != blank


@pytest.mark.parametrize("look", [Look(), Look(light=True, flat=True)])
def test_no_state_shows_or_even_loads_a_hidden_portrait_or_an_unshown_scene(qapp, look):
    rng, shown, unshown, lurker = random.Random(1), "a" * 32, "b" * 32, "c" * 32
    ours = scenes.add_scene(pot.deal(new_table(), rng).table, rng, Scenery("Here", "sea", shown))
    ours = scenes.show_scene(ours.table, rng, 1).table
    theirs = scenes.add_scene(ours, rng, Scenery("The trap", "crypt", unshown)).table
    theirs = npcs.summon_npc(theirs, rng, "Lurker").table
    theirs = avatars.change_avatar(theirs, rng, -1, Avatar(3, 3, lurker)).table

    def states(table):
        asked, feed, picture = set(), PublicFeed(), QImage(32, 18, QImage.Format.Format_RGB32)
        picture.fill(0x3080C0)
        pictures = Pictures(lambda key: asked.add(key) or encoded(picture, 32))
        show = Playback(CATALOGUE, feed.view(table), pictures=pictures)
        show.set_look(look)
        pictures.wait()
        yield show.render(SIZE)
        table, entry = actions.give(table, rng, 1, 2, 1)
        feed.did(entry, table)
        show.present(feed.view(table))
        yield show.render(SIZE)
        show.rest()
        yield show.render(SIZE)
        feed.held_up = Handout(shown, "Look")
        show.present(feed.view(table))
        yield show.render(SIZE)
        assert asked == {shown}

    seen = list(states(ours))
    assert seen == list(states(theirs))
    assert not any(one == other for one, other in combinations(seen, 2))


def test_the_count_of_legends_does_not_drop_when_a_hidden_npc_spends_one():
    rng = random.Random(1)
    table = npcs.summon_npc(pot.deal(new_table(), rng).table, rng, "Lurker").table
    for holder in (-1, 1):
        table = pot.earn_legend(table, rng).table
        table = add_chips(add_chips(table, "pot", Chips(legend=-1)), holder, Chips(legend=1))
    counts = []
    for holder in (-1, 1):
        table = spending.spend_chip(table, rng, holder, "legend").table
        counts += [each for each in public_view(table).commons if isinstance(each, LegendsShown)]
    assert counts == [LegendsShown(2), LegendsShown(1)]
    assert LegendsShown(1) in public_view(end_session(table, rng).table).commons
