"""Change only secrets, and the public view and its pixels must not change."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QSize

from tablehand.catalogue import CATALOGUE
from tablehand.game import npcs
from tablehand.game.log import people
from tablehand.game.words import line
from tablehand.mechanics.fate.rules import pot, spending
from tablehand.mechanics.fate.shown import BacksShown
from tablehand.mechanics.fate.state import chips_of
from tablehand.public.feed import PublicFeed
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
