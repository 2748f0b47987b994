"""Fights of shipped games, played as the presenter would show them."""

import random

from tablehand.catalogue import CATALOGUE
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.games.game import shipped_games
from tablehand.mechanics.turns.rules.fighters import add_foes
from tablehand.mechanics.turns.rules.rounds import advance
from tablehand.public.feed import PublicFeed
from tablehand.screen.playback import Playback
from tests.mechanics.turns.test_rules import stacked

NAMES = (
    *("Sister Ada", "Rattler", "Doc Mercy", "Two-Bit", "Marshal Pike", "Juniper"),
    *("Wilhelmina Featherstonehaugh", "Kit", "Ezra Quill", "Nell", "Old Tom", "Yuki"),
)


def house_of(game):
    return next(each.house for each in shipped_games(CATALOGUE) if each.key == game)


class Watched:
    """A table, and the table screen that follows it."""

    def __init__(self, house, seats=4, seed=0):
        self.rng, self.feed = random.Random(seed), PublicFeed()
        names = [Newcomer(name) for name in NAMES[:seats]]
        self.table, self.entry = start_campaign(CATALOGUE, self.rng, "Dry Gulch", names, house)
        self.playback = Playback(CATALOGUE, self.view)

    @property
    def view(self):
        return self.feed.view(self.table)

    def do(self, rule, *args):
        self.table, self.entry = rule(self.table, self.rng, *args)
        self.feed.did(self.entry, self.table)
        self.playback.present(self.view)
        return self

    def fight(self, foes="", cards=""):
        if foes:
            self.do(add_foes, foes)
        return stacked(self, cards).do(advance)

    def rest(self):
        self.playback.rest()
        self.playback.finish()
        return self
