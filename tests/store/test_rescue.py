import sqlite3
import threading
from contextlib import closing

import pytest

from proofs.model import noon, play, played
from tablehand.catalogue import CATALOGUE
from tablehand.core.slices import at_once
from tablehand.game import corrections
from tablehand.game.house import retitle
from tablehand.mechanics.bullets.rules.actions import give
from tablehand.play.campaign import Campaign
from tablehand.store import connection
from tablehand.store.copying import export_campaign


@pytest.fixture
def reopened(folder):
    campaign, model = played(folder, 30)
    campaign.close()
    with Campaign.open(CATALOGUE, campaign.path, clock=noon) as campaign:
        yield campaign, model


def test_a_version_with_as_many_saves_is_not_taken_for_ours(folder, reopened, tmp_path):
    """SQLite trusts its cache while the count of saves in the header is the same."""
    campaign, model = reopened
    path, other = campaign.path, tmp_path / "other"
    other.write_bytes(path.read_bytes())
    with Campaign.open(CATALOGUE, other) as elsewhere:
        elsewhere.perform(retitle, "Theirs")
    for game in (campaign, model):
        game.perform(retitle, "Ours")
    folder.backups(path).back_up()
    path.write_bytes(other.read_bytes())
    assert campaign.is_displaced()
    assert at_once(folder.moving(campaign)) == (True, True)
    assert model.matches(campaign)
    assert path.read_bytes() == other.read_bytes()


def test_steps_played_over_after_the_backup_do_not_come_back(folder, reopened):
    campaign, model = reopened
    folder.backups(campaign.path).back_up()
    for game in (campaign, model):
        for _ in range(5):
            game.undo()
    play(campaign, model, 3, "over")
    campaign.path.write_bytes(b"")
    assert at_once(folder.moving(campaign)).with_history
    assert model.matches(campaign)


def test_with_no_backup_the_steps_since_opening_are_kept(folder):
    with played(folder, 0)[0] as campaign:
        for title in "ABC":
            campaign.perform(retitle, title)
    with Campaign.open(CATALOGUE, campaign.path) as campaign:
        gift = campaign.perform(give, 1, 2).record
        campaign.perform(corrections.reverse, gift.number, gift.entry)
        campaign.perform(retitle, "Undone")
        campaign.undo()
        table = campaign.table
        campaign.path.write_bytes(b"")
        assert not at_once(folder.moving(campaign)).with_history
        assert (campaign.table, campaign.head, campaign.is_fixed(2)) == (table, 3, True)
        campaign.redo()
        assert campaign.table.title == "Undone"


def test_an_exact_copy_swapped_in_is_no_cause_to_move(reopened, tmp_path):
    campaign, model = reopened
    export_campaign(CATALOGUE, campaign.path, tmp_path / "same")
    campaign.path.write_bytes((tmp_path / "same").read_bytes())
    assert not campaign.is_displaced()
    play(campaign, model, 3, "on")
    assert model.matches(campaign)


def test_exports_wait_ten_seconds_for_a_locked_campaign(reopened, tmp_path, monkeypatch):
    path, waits, real = reopened[0].path, [], connection._open
    with closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False)) as lock:

        def lock_briefly(uri, wait):
            if path.name in uri:
                waits.append(wait)
                lock.execute("BEGIN EXCLUSIVE")
                threading.Timer(0.05, lock.rollback).start()
            return real(uri, wait)

        monkeypatch.setattr(connection, "_open", lock_briefly)
        export_campaign(CATALOGUE, path, tmp_path / "out")
        Campaign.open(CATALOGUE, path, read_only=True).close()
    assert len(waits) == 2
    assert min(waits) > 10


def test_the_new_file_may_be_wrecked_as_soon_as_play_is_in_it(folder, reopened):
    campaign, model = reopened
    campaign.path.unlink()
    for _ in range(2):
        assert at_once(folder.moving(campaign)).with_history
        campaign.path.write_bytes(b"")
    assert at_once(folder.moving(campaign)).with_history
    assert model.matches(campaign)
