import random

import pytest

from tablehand.gm.desk import Desk
from tablehand.gm.settings import Settings
from tablehand.rules.seating import Newcomer
from tablehand.rules.table import found
from tablehand.store.folder import DataFolder

NAMES = ("Doc Mercy", "Rattler", "Sister Ada", "Two-Bit", "Marshal Pike")


@pytest.fixture
def make_desk(qapp, tmp_path):
    """A desk on a real, seeded campaign file."""
    desks = []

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
