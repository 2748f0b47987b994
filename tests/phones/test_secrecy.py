"""Two campaigns that differ only in secrets send every phone the same bytes."""

import random

import pytest

from tablehand.catalogue import CATALOGUE
from tests.phones.twins import Twin, found, play_both


@pytest.fixture
def compare(make_twins):
    def compare(seed, steps):
        rng = random.Random(seed)
        return play_both(make_twins(Twin, found(rng)), rng, steps)

    return compare


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_other_secrets_and_hidden_steps_change_no_byte(compare, seed):
    panels, hidden = compare(seed, 150)
    assert panels == {"", *CATALOGUE}
    assert hidden


def test_a_planted_leak_is_caught(compare, monkeypatch):
    part = type(CATALOGUE["fate"].phone)
    offers = part.offers

    def leaky(self, sight, seat):
        return [each._replace(why=str(len(sight.table.npcs))) for each in offers(self, sight, seat)]

    monkeypatch.setattr(part, "offers", leaky)
    with pytest.raises(AssertionError, match="At index"):  # two lists of messages differ
        compare(1, 150)
