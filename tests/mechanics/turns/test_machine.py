"""However fighters come, go and hold, nobody is skipped or goes twice, and no hidden foe shows."""

from contextlib import suppress
from copy import copy

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from PySide6.QtCore import QSize

from tablehand.core.refusal import Refusal
from tablehand.game.npcs import summon_npc
from tablehand.mechanics.turns.entries import CalledIn, RoundBegun, TurnHeld, TurnPassed
from tablehand.mechanics.turns.rules.fighters import add_foes, join, set_knack
from tablehand.mechanics.turns.state import Fight, Knack, TurnOptions
from tablehand.mechanics.turns.words import METHODS
from tablehand.public.feed import PublicFeed
from tablehand.screen.paint.look import Look
from tablehand.screen.playback import Playback
from tests.mechanics.tokens.kinds import BENNY, BOTH, Play
from tests.mechanics.turns.play import assert_balanced
from tests.public.twins import other_secrets
from tests.random_play import random_action

pytestmark = pytest.mark.usefixtures("qapp")


def with_an_ambush(table, feed, rng):
    """The same table, after the GM has prepared more in secret."""

    def do(action, *args):
        nonlocal table
        table, entry = action(table, rng, *args)
        feed.did(entry, table)

    do(add_foes, "Bandit x2, Lurker", True)
    do(summon_npc, "The Shade")
    do(join, table.npcs[-1].id)
    do(set_knack, table.of(Fight).waiting[-2].id, Knack("best of 3", True, 5))
    return table


def pixels(view, look):
    """Of the event under way, and of the order that follows it."""
    playback, size = Playback(BOTH, view), QSize(320, 180)
    playback.set_look(look)
    playback.set_countdown(30)
    during = playback.render(size, 0.4)
    playback.rest()
    after = playback.render(size)
    playback.set_countdown(0)
    playback.finish()
    return during, after


class Fighting(RuleBasedStateMachine):
    @initialize(method=st.sampled_from(list(METHODS)), real=st.booleans(), seed=st.integers(0, 999))
    def sit_down(self, method, real, seed):
        self.play = Play(BENNY, turns=TurnOptions(method, "Benny", real), seed=seed)
        self.feed = PublicFeed()
        self.gone = []  # whose turns have been ended in this round, as seen from outside

    @rule()
    def act(self):
        for _ in range(10):
            action, args, kwargs = random_action(self.play.table, self.play.rng)
            with suppress(Refusal):
                self.watch(action, args, kwargs)

    @rule(flat=st.booleans())
    def a_hidden_foe_changes_no_pixel(self, flat):
        play, feed = self.play, copy(self.feed)
        with suppress(Refusal):  # there may be no room for more foes
            twin = with_an_ambush(play.table, feed, play.rng)
            action, args, kwargs = random_action(play.table, play.rng)
            luck = copy(play.rng)
            self.watch(action, args, kwargs)
            twin, entry = action(twin, luck, *args, **kwargs)
            feed.did(entry, twin)
            ours, theirs = self.feed.view(play.table), feed.view(twin)
            assert ours == theirs == feed.view(other_secrets(twin, luck))
            assert pixels(ours, Look(flat=flat)) == pixels(theirs, Look(flat=flat))

    def watch(self, action, args, kwargs):
        before = self.play.table.of(Fight)
        self.play.do(action, *args, **kwargs)
        after, entry = self.play.table.of(Fight), self.play.entry
        self.feed.did(entry, self.play.table)
        if isinstance(entry, TurnPassed | RoundBegun) and before.turn is not None:
            self.gone.append(before.turn)
        if isinstance(entry, RoundBegun):
            assert {each.id for each in before.order if not each.holding} <= set(self.gone)
        if after.round != before.round:
            self.gone = []
        elif before.moved and not isinstance(entry, TurnPassed | TurnHeld | CalledIn):
            assert after.turn == before.turn or not after.find(before.turn)
        assert after.turn not in self.gone

    @invariant()
    def the_cards_are_all_there(self):
        assert_balanced(self.play.table)


TestFighting = Fighting.TestCase
TestFighting.settings = settings(max_examples=30, stateful_step_count=25)
