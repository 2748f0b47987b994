import random
from typing import get_args

import pytest

from tablehand.art.pictures.intake import prepare
from tablehand.catalogue import CATALOGUE
from tablehand.core.looks import Backdrop
from tablehand.game.entries import Noted, Retold
from tablehand.game.scenes import find_scene
from tablehand.mechanics.fate.entries import Passed, Rewarded
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.shell import demo
from tablehand.shell.sample import sample

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def folder(tmp_path):
    return DataFolder(CATALOGUE, tmp_path)


@pytest.fixture
def reopened(folder):
    with Campaign.open(CATALOGUE, sample(folder)) as campaign:
        yield campaign


def test_each_seat_has_its_own_look_and_two_have_portraits(reopened):
    avatars = [seat.avatar for seat in reopened.table.seats]
    assert len({each.colour for each in avatars}) == len({each.emblem for each in avatars}) == 5
    portraits = {each.portrait for each in avatars} - {""}
    assert [prepare(reopened.picture(each)).width() for each in portraits] == [512, 512]


def test_it_has_every_backdrop_and_a_handout_and_opens_on_a_scene(reopened):
    table = reopened.table
    sceneries = [scene.scenery for scene in table.house.scenes]
    assert {each.backdrop for each in sceneries} == set(get_args(Backdrop))
    (handout,) = {each.picture for each in sceneries} - {""}
    assert prepare(reopened.picture(handout)).height() == 900
    assert find_scene(table, table.scene).scenery.caption == "The road to Dry Gulch"


def test_its_history_has_a_story_to_tell(reopened):
    kinds = {type(reopened.undo().record.entry) for _ in range(reopened.head - 1)}
    assert {Noted, Retold, Rewarded, Passed} <= kinds


@pytest.mark.parametrize("seed", range(8))
def test_it_can_be_made_however_chance_falls(folder, monkeypatch, seed):
    chance = random.Random(seed)
    monkeypatch.setattr(demo.random, "Random", lambda _: chance)
    with demo.make_demo(folder) as campaign:
        assert campaign.table.session == 2


@pytest.mark.parametrize("older", ["", "0.0.1 "])
def test_an_older_release_s_sample_is_kept_but_not_offered(folder, older):
    first, note = sample(folder), folder.path / "sample.txt"
    assert sample(folder) == first
    note.write_text(older + note.read_text().partition(" ")[2])
    assert sample(folder) != first
    assert first.exists()
