import sqlite3
from contextlib import closing

import pytest

from tablehand.catalogue import CATALOGUE
from tablehand.core.slices import at_once
from tablehand.game.house import retitle
from tablehand.game.sessions import end_session
from tablehand.play import queue
from tablehand.play.campaign import Campaign
from tests.shell.user import make_campaign


@pytest.fixture
def path(user):
    path = make_campaign(user.folder)
    user.folder.backups(path).back_up()
    return path


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def test_backups_come_on_opening_a_changed_campaign_and_at_a_sessions_end(user, path, qtbot):
    user.launch()
    user.spend()
    user.launch()
    assert len(user.backups()) == 1
    qtbot.waitUntil(lambda: len(user.backups()) == 2)
    user.ui.play.act(end_session)
    qtbot.waitUntil(lambda: len(user.backups()) == 3)
    assert user.backups()[0].summary.session == 2


def test_restoring_keeps_the_present_state_as_a_backup(user, path, qtbot):
    user.launch()
    user.spend()
    for bullets in (3, 2):
        user.menu("Backups…")
        assert "Session 1  ·  Doc, Ada" in user.front.files.lines[0].detail
        if bullets == 3:
            user.press("End")
        user.press("Return")
        qtbot.waitUntil(lambda: user.shell.path == path)
        assert user.bullets == bullets
    assert user.spend() == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "cut off"),
        (lambda path: path.write_bytes(b"Dear diary" * 99), "not a Tablehand campaign"),
        (lambda path: execute(path, "PRAGMA user_version = 99"), "newer Tablehand"),
    ],
)
def test_a_damaged_file_is_kept_and_the_last_good_backup_offered(user, path, spoil, cause):
    spoil(path)
    spoilt = path.read_bytes()
    user.launch()
    user.sees(cause)
    user.sees("The last good backup")
    assert path.read_bytes() == spoilt
    user.press("Return")
    user.plays("Dry Gulch")
    assert [each.read_bytes() for each in (user.folder.path / "damaged").iterdir()] == [spoilt]


def test_a_missing_file_is_restored(user, path):
    path.unlink()
    user.launch()
    user.click("Restore this backup")
    user.plays("Dry Gulch")


@pytest.fixture
def unplugged(user, path, tmp_path):
    """A campaign on a drive that is away, with play that its backup lacks."""
    drive = tmp_path / "stick"
    drive.mkdir()
    with Campaign.open(CATALOGUE, path) as campaign:
        at_once(user.folder.moving(campaign, drive / "game.tablehand"))
        user.folder.backups(campaign.path).back_up()
        campaign.perform(retitle, "Later")
    drive.rename(tmp_path / "pocket")
    user.launch()
    return drive


def test_enter_tries_an_unplugged_drive_again(user, unplugged, tmp_path):
    user.press("Return")
    user.sees("Plug its drive in")
    assert not unplugged.exists()
    (tmp_path / "pocket").rename(unplugged)
    user.press("Return")
    user.plays("Later")


def test_a_backup_never_takes_the_place_of_an_unplugged_drive(user, unplugged, tmp_path):
    user.click("Restore this backup")
    user.plays("Dry Gulch")
    assert user.folder.holds(user.shell.path)
    assert not unplugged.exists()
    (tmp_path / "pocket").rename(unplugged)
    assert "Later" in [each.title for each in user.folder.campaigns()]


def test_without_a_backup_the_welcome_page_is_still_there(user):
    make_campaign(user.folder).write_bytes(b"")
    user.launch()
    user.sees("There is no backup")
    user.press("Escape")
    user.type("Kid", "")
    assert user.ui.table.seats[0].name == "Kid"


def test_a_lost_step_is_told_until_it_is_read(user, path):
    user.launch()
    user.spend()
    user.spend()
    user.quit()
    execute(path, "UPDATE steps SET body = x'00' WHERE number = 3")
    user.launch()
    user.sees("The last step was damaged")
    assert user.bullets == 2
    user.click("Play on")
    user.spend()
    assert "damaged" not in user.words()


@pytest.fixture
def holder(user, path, monkeypatch):
    """Another program that has locked the file, after one action was tried."""
    monkeypatch.setattr(queue, "RETRIES", 1)
    monkeypatch.setattr(queue, "CHECK_SECONDS", 0.05)
    user.launch()
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        user.spend()
        user.sees("is holding the file")
        assert user.bullets == 3
        yield db


def test_the_banner_clears_when_saving_works_again(user, holder, qtbot):
    holder.execute("ROLLBACK")
    qtbot.waitUntil(lambda: "is holding the file" not in user.words())
    assert user.spend() == 2


def test_playing_on_in_a_copy_elsewhere(user, holder, tmp_path):
    user.click("Save a copy elsewhere and play on…")
    user.pick_file(tmp_path / "stick")
    user.sees("Play goes on in")
    assert "is holding the file" not in user.words()
    assert user.spend() == 2
    user.launch()
    assert (user.shell.path, user.bullets) == (tmp_path / "stick.tablehand", 2)
