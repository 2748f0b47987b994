"""A short evening of each game that has tokens, as the table screen is told it."""

import random
from contextlib import suppress
from functools import cache
from pathlib import Path

from tablehand.catalogue import CATALOGUE
from tablehand.core.refusal import Refusal
from tablehand.game import corrections, npcs, seating
from tablehand.game.base import GM
from tablehand.game.table import House
from tablehand.games.game import named_game
from tablehand.mechanics.tokens.rules.actions import award_tokens, give_tokens, spend_tokens
from tablehand.mechanics.tokens.rules.events import deal_tokens, event_names, hold_event
from tablehand.mechanics.tokens.rules.goods import SUPPLY, thing_of
from tablehand.mechanics.tokens.shown import TokenLook
from tablehand.mechanics.tokens.state import (
    PARTY,
    TokenChange,
    TokenKind,
    TokenOptions,
    TokenUse,
    kinds_of,
)
from tablehand.public.feed import PublicFeed
from tests.random_play import new_table

NAMES = (
    *("Doc Mercy", "Rattler", "Sister Ada", "Two-Bit", "Marshal Pike", "Juniper"),
    *("Finch", "Zoë", "Boone", "Cruz", "Dell", "Etta"),
)


def _kind(name, shape, tint, caps, amount, **rest):
    deal = tuple(TokenChange(side, "set to", amount) for side in caps)
    uses = (TokenUse("Roll again"), TokenUse("Turn the tide", 2))
    look = TokenLook(name, name, shape, tint)
    return TokenKind(name.casefold(), look, caps, deal=deal, uses=uses, **rest)


def _everyone(cap):
    return {"seats": cap, "party": cap, "gm": cap, "npcs": cap}


_OWN = {
    "six": (
        _kind("Luck", "coin", "green", {"seats": 0, "gm": 0, "npcs": 0}, 3, giving=True),
        _kind("Grit", "heart", "red", {"seats": 5}, 4),
        _kind("Glory", "star", "silver", {"seats": 0, "party": 0}, 140),
        _kind("Mana", "gem", "violet", {"seats": 10}, 7),
        _kind("Heat", "flame", "orange", {"seats": 0}, 0),
        _kind("Doom", "skull", "black", {"seats": 0, "gm": 0, "npcs": 0}, 1, secret=True),
    ),
    "secret": (
        _kind("Plot", "scroll", "blue", {"party": 8, "gm": 8}, 3, secret=True, crosses=True),
        _kind("Edge", "bolt", "pink", {"seats": 0, "gm": 0, "npcs": 0}, 2, secret=True),
    ),
    "crowded": tuple(
        _kind(f"{'W' * 23}{n}", "sun", "teal", _everyone(cap), 990, giving=True, crosses=True)
        for n, cap in enumerate((0, 1, 12, 30, 31, 999))
    ),
}
GAMES = (
    *("bennies", "fate-points", "hope-and-fear", "momentum", "story-points"),
    *("inspiration", "hero-points", *_OWN),
)


def house_of(game):
    if game in _OWN:
        return House(("tokens",)).having(TokenOptions(_OWN[game]))
    return named_game(CATALOGUE, Path(game)).house


class Evening:
    def __init__(self, game, seats=5):
        self.table = new_table(NAMES[:seats], house=house_of(game))
        self.views, self._feed, self._rng = [], PublicFeed(), random.Random(0)

    @property
    def view(self):
        return self._feed.view(self.table)

    def do(self, rule, *args, **kwargs):
        self.table, self.entry = rule(self.table, self._rng, *args, **kwargs)
        self._feed.did(self.entry, self.table)
        self.views.append(self.view)
        return self.view.moment


def script(table, late=True):
    """One of everything. A game refuses what it does not have."""
    seats, kinds = [seat.id for seat in table.seats], kinds_of(table)
    first, last = kinds[0], kinds[-1]
    yield deal_tokens, ()
    yield award_tokens, (first.key, seats[0], 1 if "seats" in first.caps else 4)
    yield spend_tokens, (first.key, seats[-1], first.uses[0].name)
    yield give_tokens, (first.key, seats[0], seats[-1])
    yield spend_tokens, (last.key, GM.id, "A plot")
    yield award_tokens, (last.key, GM.id)
    yield spend_tokens, (first.key, PARTY)
    for name in event_names(table):
        yield hold_event, (name,)
    yield npcs.summon_npc, ("Black Jack",)
    yield npcs.reveal_npc, (-1,)
    yield corrections.move_things, (thing_of(first.look), 1, SUPPLY, seats[len(seats) // 2])
    if late:
        yield seating.arrive, ([seating.Newcomer("Latecomer")],)


@cache
def evening(game, seats=5):
    """It ends with that many seats, of which the last came late."""
    played = Evening(game, max(1, seats - 1))
    for rule, args in script(played.table, seats > 1):
        with suppress(Refusal):
            played.do(rule, *args)
    return played
