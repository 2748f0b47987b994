import random

import pytest

from tablehand.folder import DataFolder
from tablehand.rules.bullets.actions import open_roll, spend
from tablehand.rules.corrections import reassign, reverse
from tablehand.rules.refusal import Refusal
from tablehand.rules.seating import Newcomer
from tablehand.rules.table import found


@pytest.fixture
def campaign(tmp_path):
    outcome = found(random.Random(1), "Dust", [Newcomer("Ada"), Newcomer("Boone")])
    with DataFolder(tmp_path).create(outcome) as campaign:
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
    assert campaign.table.ledger.spent_by.name == "Ada"
    fix(campaign, reassign, second, 1, 2)
    assert campaign.table.ledger.spent_by.name == "Boone"
    campaign.undo()
    fix(campaign, reverse, second)
    assert campaign.table.ledger.spent_by is None
