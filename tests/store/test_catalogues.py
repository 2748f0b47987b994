"""A campaign saved by a Tablehand that had fewer mechanics, or more."""

import random

import pytest
from msgspec.structs import replace

from proofs.model import Model, assert_balanced, founding, noon, play
from tablehand.catalogue import CATALOGUE
from tablehand.cli.show import describe
from tablehand.game.house import change_house
from tablehand.game.table import House
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.recap.export import export
from tablehand.recap.summary import summarise
from tablehand.store.errors import TooNew

pytestmark = pytest.mark.parametrize("newer", CATALOGUE)


def without(key):
    return {each: mechanic for each, mechanic in CATALOGUE.items() if each != key}


@pytest.fixture
def older(tmp_path, newer):
    """The path and the model of a campaign that has never heard of that mechanic."""
    outcome = founding(catalogue=without(newer))
    model = Model(outcome)
    with Campaign.create(tmp_path / "game", outcome, clock=noon) as campaign, campaign.batch():
        play(campaign, model, 60, newer)
    return campaign.path, model


def switch_on_and_play(campaign, model, key):
    for game in (campaign, model):
        game.chance = random.Random(0)
        game.perform(change_house, replace(game.table.house, mechanics=(key,)))
    for turn in range(200):
        play(campaign, model, 1, turn)
        if model.records(1)[0].entry.mechanic == key:
            return
    pytest.fail("the new mechanic was never played")


def knowing_all(model):
    model.steps = [(record, replace(table, catalogue=CATALOGUE)) for record, table in model.steps]
    return model


def test_a_new_mechanic_can_be_switched_on_played_and_undone(older, newer, tmp_path):
    path, model, head = older[0], knowing_all(older[1]), older[1].head
    with Campaign.open(CATALOGUE, path, clock=noon) as campaign, campaign.batch():
        assert model.matches(campaign)
        assert newer not in campaign.table.holdings
        assert newer not in describe(campaign.table)["mechanics"]
        switch_on_and_play(campaign, model, newer)
        assert_balanced(campaign.table)
        export(campaign, tmp_path / "recap.md")
        headlines = CATALOGUE[newer].recap.headlines(summarise(campaign))
        told = (tmp_path / "recap.md").read_text("utf-8")
        assert headlines or newer == "turns"  # which has none until there has been a fight
        assert all(f"**{each.figure}**" in told for each in headlines)
    with Campaign.open(CATALOGUE, path, clock=noon) as campaign, campaign.batch():
        assert model.matches(campaign)
        while campaign.head >= head:
            campaign.undo()
            model.undo()
            assert campaign.table == model.table
        assert newer not in campaign.table.holdings
        play(campaign, model, 10, "without it")
        assert model.matches(campaign)


@pytest.mark.parametrize("since", ["the start", "lately"])
def test_an_unknown_mechanic_is_refused_and_not_taken_for_damage(older, newer, since, tmp_path):
    path = older[0]
    if since == "lately":
        with Campaign.open(CATALOGUE, path) as campaign, campaign.batch():
            switch_on_and_play(campaign, knowing_all(older[1]), newer)
    else:
        path.unlink()
        Campaign.create(path, founding(house=House((newer,)))).close()
    folder, before = DataFolder(without(newer), tmp_path / "data"), path.read_bytes()
    for attempt in (folder.open, folder.import_file):
        with pytest.raises(TooNew, match=r"a mechanic that this Tablehand lacks\. Update"):
            attempt(path)
    assert (path.read_bytes(), folder.campaigns()) == (before, [])
