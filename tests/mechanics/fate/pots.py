"""The pots that come with the app."""

from pathlib import Path

from msgspec.structs import asdict

from tablehand.catalogue import CATALOGUE
from tablehand.games.game import named_game
from tablehand.mechanics.fate.state import FateOptions
from tests.game.game import Game
from tests.houses import house


def options(key):
    return asdict(named_game(CATALOGUE, Path(key)).house.of(FateOptions))


def house_of(key, **changes):
    return house(**{"mechanics": ("fate",)} | options(key) | changes)


def game_of(key, **changes):
    return Game(**{"mechanics": ("fate",)} | options(key) | changes)
