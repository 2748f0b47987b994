import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from proofs.model import founding
from tablehand.catalogue import CATALOGUE
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM
from tablehand.game.house import retitle
from tablehand.mechanics.bullets.rules.actions import give
from tablehand.play.campaign import Campaign
from tablehand.play.open_campaign import OpenCampaign

ADA = 1


class Client:
    """Notes what it hears, in a list that all clients share."""

    def __init__(self, name, actor, game, heard):
        self.name, self.actor, self.game, self.heard = name, actor, game, heard
        self.results = []
        game.listeners.append(self.listen)

    def listen(self, change):
        self.heard.append((self.name, change and (change.how, change.record.number)))

    def done(self, result):
        self.results.append(result)
        self.heard.append((self.name, "done"))

    def perform(self, rule, *args):
        self.game.perform(self.actor, self.done, rule, *args)


@pytest.fixture
def bugs():
    return []


@pytest.fixture
def game(tmp_path, bugs):
    with Campaign.create(tmp_path / "game", founding()) as campaign:
        yield OpenCampaign(campaign, lambda *_: None, lambda: None, bugs.append)


@pytest.fixture
def clients(game):
    heard = []
    return Client("window", GM.id, game, heard), Client("phone", ADA, game, heard), heard


def on_disk(game):
    with Campaign.open(CATALOGUE, game.campaign.path, read_only=True) as reader:
        return reader.records()[::-1]


def test_it_loads_no_qt():
    code = "import sys, tablehand.catalogue, tablehand.play.open_campaign; print(*sys.modules)"
    assert b"PySide6" not in subprocess.check_output([sys.executable, "-c", code])


def test_everyone_hears_of_a_change_once_it_is_saved_and_before_its_answer(game, clients):
    window, phone, heard = clients
    saved = []
    game.listeners.insert(0, lambda _: saved.append(len(on_disk(game))))
    phone.perform(give, ADA, 2)
    game.undo(window.done)
    game.redo(window.done)
    assert saved == [2, 1, 2]
    assert heard == [
        note
        for how, who in (("did", "phone"), ("undid", "window"), ("redid", "window"))
        for note in (("window", (how, 2)), ("phone", (how, 2)), (who, "done"))
    ]


def test_actions_that_waited_run_in_order_and_are_saved_with_who_acted(game, clients):
    window, phone, heard = clients
    with closing(sqlite3.connect(game.campaign.path, isolation_level=None)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        for client, title in ((phone, "One"), (window, "Two"), (phone, "Three")):
            client.perform(retitle, title)
        assert heard == []
    game.queue.check()
    steps = [(record.entry.title, record.actor) for record in on_disk(game)[1:]]
    assert steps == [("One", ADA), ("Two", GM.id), ("Three", ADA)]
    assert [name for name, note in heard if note == "done"] == ["phone", "window", "phone"]


def test_an_action_made_on_hearing_of_another_reaches_everyone_after_it(game, clients):
    window, phone, heard = clients
    game.listeners.insert(0, lambda c: c.record.number == 2 and window.perform(retitle, "Reply"))
    phone.perform(retitle, "First")
    assert [note for name, note in heard if name == "phone"] == [("did", 2), ("did", 3), "done"]


def test_a_refusal_reaches_only_the_one_who_asked(clients, bugs):
    _, phone, heard = clients
    phone.perform(give, ADA, 2, 4)
    assert (heard, bugs) == ([("phone", "done")], [])
    assert isinstance(phone.results[0], Refusal)


def test_one_listeners_bug_does_not_stop_the_others(game, clients, bugs):
    _, phone, heard = clients
    game.listeners.insert(0, lambda _: 1 / 0)
    phone.perform(give, ADA, 2)
    assert heard == [("window", ("did", 2)), ("phone", ("did", 2)), ("phone", "done")]
    assert [type(bug) for bug in bugs] == [ZeroDivisionError]


def test_a_switch_refuses_what_waited_and_tells_everyone(game, clients, tmp_path):
    window, phone, heard = clients
    with (
        closing(sqlite3.connect(game.campaign.path, isolation_level=None)) as lock,
        Campaign.create(tmp_path / "other", founding()) as other,
    ):
        lock.execute("BEGIN EXCLUSIVE")
        phone.perform(retitle, "Too late")
        game.switch(other)
        assert heard == [("phone", "done"), ("window", None), ("phone", None)]
        assert isinstance(phone.results[0], Refusal)
        window.perform(retitle, "Other")
        assert (other.head, other.table.title) == (2, "Other")
