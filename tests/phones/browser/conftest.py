import os
import shutil

import pytest

from tests.houses import house
from tests.mechanics.turns.fights import house_of
from tests.phones.browser.chromium import Chromium
from tests.phones.browser.player import Player

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_PATH = next(filter(None, map(shutil.which, _NAMES)), None)
_MISSING = "the phones' page was not tested in a browser, since there is no chromium on PATH"


def pytest_itemcollected(item):
    if "chromium" in item.fixturenames and not _PATH and os.environ.get("CI") != "true":
        item.add_marker(pytest.mark.skip(reason=_MISSING))


@pytest.fixture(scope="session")
def chromium(qapp):
    assert _PATH, _MISSING
    browser = Chromium(_PATH)
    yield browser
    browser.close()


@pytest.fixture
def make_player(chromium, make_gm, make_room):
    """An error in the console, such as a breach of the content policy, fails the test."""
    players = []

    def make(room, **options):
        players.append(Player(chromium, room, **options))
        return players[-1]

    yield make
    complaints = [each for player in players for each in player.complaints]
    for player in players:
        player.context.close()
    assert complaints == []


@pytest.fixture
def seated(make_gm, make_room, make_player, no_hurry):
    """The GM of a shipped game, and Rattler's player, who has the second seat."""

    def seat(game, motion=False, **rules):
        gm = make_gm(house=house(house_of(game), **rules))
        return gm, make_player(make_room(gm.ui), motion=motion).sit("Rattler")

    return seat
