"""What a campaign should hold, worked out in memory with none of the storage code."""

import random
import subprocess
import sys
from pathlib import Path

from tablehand.catalogue import CATALOGUE
from tablehand.core.refusal import Refusal
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.store.record import Record
from tests.random_play import random_action, share_of

NAMES = ("Ada Quill", "Boone", "Cruz Ybarra", "Dell", "Etta Marsh", "Zoë 🤠")
NOON = 1_767_268_800


def founding(title="Dust and Glass", seed=0, catalogue=CATALOGUE, house=None):
    newcomers = [Newcomer(name) for name in NAMES]
    return start_campaign(catalogue, random.Random(seed), title, newcomers, house)


class Model:
    """A list and a pointer, with the methods of a Campaign."""

    def __init__(self, outcome):
        self.steps = [(Record(1, NOON, 1, outcome.entry), outcome.table)]
        self.head = 1
        self.chance = None

    @property
    def table(self):
        return self.steps[self.head - 1][1]

    def perform(self, rule, *args, **kwargs):
        table, entry = rule(self.table, self.chance, *args, **kwargs)
        fixed = {getattr(record.entry, "fixes", None) for record in self.records(self.head)}
        if getattr(entry, "fixes", None) in fixed - {None}:
            raise Refusal("That entry has already been put right.")
        self.steps[self.head :] = [(Record(self.head + 1, NOON, self.table.session, entry), table)]
        self.head += 1

    def undo(self):
        if self.head == 1:
            raise Refusal("There is nothing to undo.")
        self.head -= 1

    def redo(self):
        if self.head == len(self.steps):
            raise Refusal("There is nothing to redo.")
        self.head += 1

    def records(self, limit):
        return [record for record, _ in self.steps[max(self.head - limit, 0) : self.head]][::-1]

    def matches(self, campaign):
        """The table, the whole log, and what can be redone."""
        ahead = self.steps[self.head][0] if self.head < len(self.steps) else None
        return (
            campaign.table == self.table
            and campaign.records(limit=self.head + 1) == self.records(self.head)
            and campaign.next_redo(True) == ahead
            and campaign.notice is None
        )


def noon():
    return NOON


def act(game, seed):
    """One legal action, undo or redo. The same seed does the same to a Model or a Campaign."""
    rng = game.chance = random.Random(str(seed))
    past = [(record.number, record.entry) for record in reversed(game.records(limit=10))]
    while True:
        kind = rng.random()
        try:
            if kind < 0.2:
                return game.undo() if kind < 0.12 else game.redo()
            rule, args, kwargs = random_action(game.table, rng, past)
            return game.perform(rule, *args, **kwargs)
        except Refusal:
            continue


def play(campaign, model, count, seed):
    for turn in range(count):
        act(campaign, (seed, turn))
        act(model, (seed, turn))


def played(folder, count, seed=0):
    """A campaign in that data folder with so many actions made, and its model."""
    outcome = founding(seed=seed, catalogue=folder.catalogue)
    campaign, model = folder.create(outcome, clock=noon), Model(outcome)
    with campaign.batch():
        play(campaign, model, count, seed)
    return campaign, model


def assert_balanced(table):
    """Every mechanic's balance, counted afresh and not by its own check."""
    for key in table.holdings:
        share_of(key).assert_balanced(table)


def start(function, *args):
    """Runs a proof's function in a process of its own. The arguments arrive as strings."""
    name = function.__name__
    code = f"import sys; from {function.__module__} import {name}; {name}(*sys.argv[1:])"
    return subprocess.Popen(
        [sys.executable, "-c", code, *map(str, args)],
        cwd=Path(__file__).parents[1],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
