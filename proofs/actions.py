"""Random actions through the rules: the books balance, and every step can be saved and loaded."""

import random
from collections import Counter, deque
from itertools import cycle

from proofs.model import NOON, assert_balanced, founding
from tablehand.catalogue import CATALOGUE
from tablehand.core.refusal import Refusal
from tablehand.game.table import House
from tablehand.games.game import shipped_games
from tablehand.store import packing
from tablehand.store.formats.codec import codec_of
from tablehand.store.record import Record, Step
from tests.random_play import random_action

CAMPAIGN = 5000  # actions before a new one is founded


def run(folder, count, seed):
    rng, figures, kinds = random.Random(seed), Counter(), set()
    games = (game.house for game in shipped_games(CATALOGUE))
    houses = cycle([House(tuple(CATALOGUE)), *games])
    for done in range(count):
        if done % CAMPAIGN == 0:
            table, past = founding(seed=seed + done, house=next(houses)).table, deque(maxlen=20)
        while True:
            rule, args, kwargs = random_action(table, rng, past)
            try:
                after, entry = rule(table, rng, *args, **kwargs)
                break
            except Refusal:
                figures["illegal actions refused"] += 1
        assert_balanced(after)
        step = Step(Record(done + 2, NOON, table.session, entry), after, 1)
        assert _reloaded(step) == step
        table = after
        past.append((step.record.number, entry))
        kinds.add(type(entry))
        figures["legal actions"] += 1
    return {**figures, "kinds of entry": len(kinds)}


def _reloaded(step):
    number = step.record.number
    plain = packing.unseal(number, packing.pack_step(step))
    codec = codec_of(step.table.catalogue)
    return packing.unpack_step(
        codec, *packing.unpack_record(codec, number, plain), step.table.house
    )
