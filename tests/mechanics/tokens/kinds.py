"""Kinds of token for the tests, and a table to play them at."""

import random

from tablehand.game.books import check_books, check_entry
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.game.table import House
from tablehand.game.words import line, step_name
from tablehand.mechanics.tokens import TokensMechanic
from tablehand.mechanics.tokens.shown import TokenLook
from tablehand.mechanics.tokens.state import (
    NamedEvent,
    TokenChange,
    TokenKind,
    TokenOptions,
    TokenUse,
    count_of,
    kind_of,
)
from tablehand.mechanics.turns import TurnsMechanic

BOTH = {each.key: each for each in (TokensMechanic(), TurnsMechanic())}
C = TokenChange


def kind(name, caps, plural=None, **rest):
    return TokenKind(name.casefold(), TokenLook(name, plural or f"{name}s"), caps, **rest)


BENNY = kind(
    "Benny",
    {"seats": 0, "gm": 0, "npcs": 0},
    "Bennies",
    deal=(C("seats", "set to", 3), C("gm", "set to", 0, 1), C("npcs", "set to", 2)),
    seat_joker=(C("seats", "add", 1),),
    foe_joker=(C("gm", "add", 1), C("npcs", "add", 1)),
    uses=(TokenUse("Reroll"), TokenUse("Miracle", 2)),
)
POINT = kind(
    "Point",
    {"seats": 0, "gm": 0},
    deal=(C("seats", "top up to", 3), C("gm", "set to", 0, 1)),
    events=(NamedEvent("New scenario", (C("seats", "set to", 3),)),),
    giving=True,
)
STORY = kind(
    "Story",
    {"party": 0, "gm": 0},
    "Stories",
    deal=(C("party", "set to", 0, 1), C("gm", "set to", 1)),
    crosses=True,
)
HOPE = kind(
    "Hope",
    {"seats": 6},
    "Hope",
    start=(C("seats", "set to", 2),),
    events=(
        NamedEvent("Dawn", (C("seats", "add", 3),)),
        NamedEvent("Dusk", (C("seats", "take", 3),)),
    ),
)
FEAR = kind("Fear", {"gm": 12}, "Fear", start=(C("gm", "set to", 0, 1),))


class Play:
    """Every step is checked and worded."""

    def __init__(self, *kinds, turns=None, seats=4, seed=0):
        self.rng = random.Random(seed)
        options = [TokenOptions(kinds)] * bool(kinds) + [turns] * bool(turns)
        house = House(tuple(each.mechanic for each in options)).having(*options)
        names = [Newcomer(name) for name in ("Ada", "Bo", "Cy", "Di", *"EFGHIJKL")[:seats]]
        self.table, self.entry = start_campaign(BOTH, self.rng, "Test", names, house)

    def do(self, rule, *args, **kwargs):
        self.table, self.entry = rule(self.table, self.rng, *args, **kwargs)
        check_books(self.table)
        check_entry(BOTH, self.entry)
        assert step_name(BOTH, self.entry)
        return line(BOTH, self.entry, True)

    def held(self, key, *holders):
        holders = holders or [seat.id for seat in self.table.seats]
        return [count_of(self.table, kind_of(self.table, key), each) for each in holders]
