"""A GM at a game of tokens."""

from functools import cache

from tablehand.catalogue import CATALOGUE
from tablehand.game.table import House
from tablehand.games.game import shipped_games
from tablehand.mechanics.tokens.state import KEY, TokenOptions, count_of, kind_of


@cache
def token_games():
    return {g.key: g.house for g in shipped_games(CATALOGUE) if KEY in g.house.mechanics}


def house_of(*kinds):
    return House((KEY,)).having(TokenOptions(kinds))


def held(gm, key, *holders):
    holders = holders or [seat.id for seat in gm.table.seats]
    return [count_of(gm.table, kind_of(gm.table, key), each) for each in holders]


def rows(gm):
    return [[plain(cell.text) for cell in row.cells[1:-1]] for row in gm.tab.model.rows]


def plain(text):
    """Without the marks that keep a name's direction to itself."""
    return text.replace("\u2068", "").replace("\u2069", "")
