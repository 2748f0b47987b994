import random

import pytest

from tablehand.catalogue import CATALOGUE
from tablehand.core.refusal import Refusal
from tablehand.game.corrections import reassign, reverse
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.mechanics.bullets.rules.actions import open_roll, spend
from tablehand.mechanics.bullets.state import Ledger
from tablehand.play.folder import DataFolder


@pytest.fixture
def campaign(tmp_path):
    outcome = start_campaign(
        CATALOGUE, random.Random(1), "Dust", [Newcomer("Ada"), Newcomer("Boone")]
    )
    with DataFolder(CATALOGUE, tmp_path).create(outcome) as campaign:
        yield campaign


def fix(campaign, rule, change, *seats):
    number, entry = change.record.number, change.record.entry
    return campaign.perform(rule, number, entry, *seats, campaign.since(number))


@pytest.mark.parametrize("again", [(reverse,), (reassign, 1, 2)])
def test_an_entry_is_put_right_once_only(campaign, again):
    spent = campaign.perform(spend, 1)
    campaign.perform(spend, 1)
    fix(campaign, reverse, spent)
    with pytest.raises(Refusal, match="already been put right"):
        fix(campaign, again[0], spent, *again[1:])
    campaign.undo()
    assert fix(campaign, again[0], spent, *again[1:]).record.entry.fixes == 2


def test_fixing_a_spend_frees_or_hands_on_its_own_roll_only(campaign):
    campaign.perform(open_roll)
    first = campaign.perform(spend, 1)
    campaign.perform(open_roll)
    second = campaign.perform(spend, 1)
    fix(campaign, reverse, first)
    assert campaign.table.of(Ledger).spent_by.name == "Ada"
    fix(campaign, reassign, second, 1, 2)
    assert campaign.table.of(Ledger).spent_by.name == "Boone"
    campaign.undo()
    fix(campaign, reverse, second)
    assert campaign.table.of(Ledger).spent_by is None
