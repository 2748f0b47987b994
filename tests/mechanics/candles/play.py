"""Candles in random play."""

from tests.mechanics.candles.candles import Candles, light
from tests.random_play import do


def picks(pick):
    return [(8, lambda: do(light, pick.seat().id))]


def other_secrets(table, rng):
    return table  # every candle is in plain sight


def assert_balanced(table):
    assert sorted(table.of(Candles).burning) == sorted(seat.id for seat in table.seats)
