import random

import pytest

from tablehand.folder import DataFolder
from tablehand.gm.desk import Desk
from tablehand.gm.settings import Settings
from tablehand.gm.theme import theme
from tablehand.rules.seating import Newcomer
from tablehand.rules.table import found
from tests.gm.driver import Gm

NAMES = ("Doc Mercy", "Rattler", "Sister Ada", "Two-Bit", "Marshal Pike")


@pytest.fixture
def make_desk(qapp, tmp_path):
    """A desk on a real, seeded campaign file."""
    desks, theme.room = [], None  # not the size of an earlier test's window

    def make(names=NAMES, house=None, seed=1):
        chance = random.Random(seed)
        folder = DataFolder(tmp_path / "data")
        outcome = found(chance, "The Dry Gulch Job", [Newcomer(name) for name in names], house)
        campaign = folder.create(outcome, chance=chance)
        desks.append(Desk(campaign, Settings(folder.path / "settings.json")))
        return desks[-1]

    yield make
    for desk in desks:
        desk.saver.reset()
        desk.campaign.close()


@pytest.fixture
def desk(make_desk):
    return make_desk()


@pytest.fixture
def make_gm(make_desk):
    gms = []

    def make(**kwargs):
        gms.append(Gm(make_desk(**kwargs)))
        return gms[-1]

    yield make
    for gm in gms:
        gm.close()


@pytest.fixture
def gm(make_gm):
    return make_gm()
