import sqlite3
from contextlib import closing
from functools import partial

import pytest

from proofs.model import founding
from tablehand.core.refusal import Refusal
from tablehand.game.house import retitle
from tablehand.play.campaign import Campaign, Change
from tablehand.play.queue import ActionQueue
from tablehand.store.errors import SaveFailed


class Rig:
    """A real campaign and a real lock, on a clock that the test winds."""

    def __init__(self, campaign, lock):
        self.campaign, self.lock = campaign, lock
        self.now, self.calls, self.results, self.bugs = 0, [], [], []
        self.queue = ActionQueue(campaign.can_save, self.later, lambda: None, self.bugs.append)

    def later(self, seconds, call):
        self.calls.append((self.now + seconds, call))

    def wind(self, seconds):
        end = self.now + seconds
        while due := [each for each in self.calls if each[0] <= end]:
            first = min(due, key=lambda each: each[0])
            self.calls.remove(first)
            self.now = first[0]
            first[1]()
        self.now = end

    def rename(self, *titles):
        for title in titles:
            self.queue.submit(partial(self.campaign.perform, retitle, title), self.results.append)

    @property
    def kinds(self):
        return [type(each) for each in self.results]


@pytest.fixture
def rig(tmp_path):
    with (
        Campaign.create(tmp_path / "game", founding()) as campaign,
        closing(sqlite3.connect(campaign.path, isolation_level=None)) as lock,
    ):
        lock.execute("BEGIN EXCLUSIVE")
        yield Rig(campaign, lock)


def test_a_lock_of_ten_seconds_is_ridden_out_in_order(rig):
    rig.rename("One", "Two")
    rig.wind(10.5)
    assert (rig.queue.waiting, rig.queue.trouble) == (2, "")
    assert "Another program" in rig.queue.delay
    rig.lock.rollback()
    rig.wind(1)
    assert [each.record.number for each in rig.results] == [2, 3]
    assert (rig.campaign.table.title, rig.queue.delay, rig.calls) == ("Two", "", [])


def test_a_longer_one_drops_every_action_until_saving_works(rig):
    rig.rename("One", "Two")
    rig.wind(15)
    assert (rig.kinds, rig.queue.waiting) == ([SaveFailed, SaveFailed], 0)
    assert "Another program" in rig.queue.trouble
    rig.lock.rollback()
    rig.wind(3)
    assert (rig.queue.trouble, rig.campaign.head, rig.calls) == ("", 1, [])


def test_a_bug_in_an_action_or_its_listener_strands_nothing(rig):
    rig.rename("One")
    rig.queue.submit(lambda: 1 / 0, rig.results.append)
    rig.queue.submit(rig.campaign.undo, lambda _: [].pop())
    rig.rename("Two")
    rig.lock.rollback()
    rig.wind(1)
    assert rig.kinds == [Change, ZeroDivisionError, Change]
    assert [type(each) for each in rig.bugs] == [ZeroDivisionError, IndexError]


def test_a_reset_answers_what_was_waiting(rig):
    rig.rename("One")
    rig.queue.reset()
    rig.lock.rollback()
    rig.wind(1)
    assert (rig.kinds, rig.campaign.head) == ([Refusal], 1)
