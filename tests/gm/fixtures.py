"""A GM at the window of a real campaign. Every folder of tests may use these."""

import random

import pytest

from tablehand.catalogue import CATALOGUE
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.gm.ui.settings import Settings
from tablehand.gm.ui.ui import Ui
from tablehand.play.folder import DataFolder
from tablehand.widgets.theme import theme
from tests.gm.driver import Gm

NAMES = ("Doc Mercy", "Rattler", "Sister Ada", "Two-Bit", "Marshal Pike")


@pytest.fixture
def make_ui(qapp, tmp_path):
    """A Ui on a real, seeded campaign file."""
    uis, theme.room = [], None  # not the size of an earlier test's window

    def make(names=NAMES, house=None, seed=1):
        chance = random.Random(seed)
        folder = DataFolder(CATALOGUE, tmp_path / "data")
        outcome = start_campaign(
            CATALOGUE, chance, "The Dry Gulch Job", [Newcomer(name) for name in names], house
        )
        campaign = folder.create(outcome, chance=chance)
        uis.append(Ui(campaign, Settings(folder.path / "settings.json")))
        return uis[-1]

    yield make
    for ui in uis:
        ui.play.queue.reset()
        ui.campaign.close()


@pytest.fixture
def ui(make_ui):
    return make_ui()


@pytest.fixture
def make_gm(make_ui):
    gms = []

    def make(**kwargs):
        gms.append(Gm(make_ui(**kwargs)))
        return gms[-1]

    yield make
    for gm in gms:
        gm.close()


@pytest.fixture
def gm(make_gm):
    return make_gm()
