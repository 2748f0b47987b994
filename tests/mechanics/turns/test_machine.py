"""Nobody is skipped or goes twice, however fighters come, go and hold."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tablehand.core.refusal import Refusal
from tablehand.mechanics.turns.entries import CalledIn, RoundBegun, TurnHeld, TurnPassed
from tablehand.mechanics.turns.state import Fight, TurnOptions
from tablehand.mechanics.turns.words import METHODS
from tests.mechanics.tokens.kinds import BENNY, Play
from tests.mechanics.turns.play import assert_balanced
from tests.random_play import random_action


class Fighting(RuleBasedStateMachine):
    @initialize(method=st.sampled_from(list(METHODS)), real=st.booleans(), seed=st.integers(0, 999))
    def sit_down(self, method, real, seed):
        self.play = Play(BENNY, turns=TurnOptions(method, "Benny", real), seed=seed)
        self.gone = []  # whose turns have been ended in this round, as seen from outside

    @rule()
    def act(self):
        for _ in range(10):
            action, args, kwargs = random_action(self.play.table, self.play.rng)
            with suppress(Refusal):
                self.watch(action, args, kwargs)

    def watch(self, action, args, kwargs):
        before = self.play.table.of(Fight)
        self.play.do(action, *args, **kwargs)
        after, entry = self.play.table.of(Fight), self.play.entry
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
