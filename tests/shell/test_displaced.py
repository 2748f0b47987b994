"""The campaign's file is deleted, replaced, overwritten or locked while the window is open."""

import os
import shutil
import sqlite3
from contextlib import closing
from threading import Event

import pytest
from PySide6.QtCore import Qt

from tablehand.catalogue import CATALOGUE
from tablehand.game.house import retitle
from tablehand.game.npcs import summon_npc
from tablehand.gm.recap.export import export_with_dialog
from tablehand.play import campaign as playing
from tablehand.play import queue
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.shell import guard
from tablehand.shell.library.transfer import ask_where_to_play_on
from tablehand.store.backups import Backups
from tablehand.widgets.work import Work
from tests.shell.user import make_campaign

CTRL = Qt.KeyboardModifier.ControlModifier
posix = pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file go")
FAULTS = [
    pytest.param(lambda path, older: path.unlink(), id="deleted", marks=posix),
    pytest.param(lambda path, older: older.replace(path), id="replaced", marks=posix),
    pytest.param(lambda path, older: path.write_bytes(older.read_bytes()), id="overwritten"),
]


@pytest.fixture
def files(user, tmp_path, monkeypatch, request):
    """The live file after two steps, and a copy from before them."""
    if "idle" not in request.node.name:
        monkeypatch.setattr(guard, "_SETTLE_MS", 600_000)
    path = make_campaign(user.folder)
    older = shutil.copy(path, tmp_path / "older")
    user.launch()
    user.spend()
    assert user.spend() == 1
    return path, older


def head_of(path):
    with Campaign.open(CATALOGUE, path, read_only=True) as campaign:
        assert len(campaign.records()) == campaign.head
        return campaign.head


@pytest.mark.parametrize("fault", FAULTS)
def test_play_goes_on_in_a_new_file_and_the_other_version_opens(user, files, fault):
    path, _ = files
    fault(*files)
    user.spend()
    user.sees("goes on in a new file")
    assert user.bullets == 0
    user.click("Play on")
    assert "new file" not in user.words()
    user.press("Q", CTRL)
    assert not user.shell.window.isVisible()
    user.launch()
    assert (user.bullets, head_of(user.shell.path)) == (0, 4)
    if path.exists():
        user.menu("All campaigns…")
        user.press("End" if user.front.files.currentRow() == 0 else "Home")
        user.press("Return")
        assert (user.shell.path, user.bullets) == (path, 3)


@pytest.mark.parametrize("fault", FAULTS)
def test_it_is_noticed_while_idle_and_again_in_the_new_file(user, files, fault, qtbot):
    fault(*files)
    user.sees("goes on in a new file")
    second = user.shell.path
    second.write_bytes(b"")
    qtbot.waitUntil(lambda: user.shell.path != second)
    assert head_of(user.shell.path) == 3


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("then", ["quit", "signal", "export", "log", "back up", "switch"])
def test_whatever_comes_next_has_every_step(user, files, fault, then, tmp_path, qtbot):
    if then == "export":
        user.menu("Export this campaign…")
    elif then == "log":
        export_with_dialog(user.ui, user.shell.window, ".csv")
    fault(*files)
    if then == "quit":
        user.press("Q", CTRL)
    elif then == "signal":
        user.quit()
    elif then == "export":
        user.pick_file(tmp_path / "out")
        user.sees("Exported")
        assert head_of(tmp_path / "out.tablehand") == 3
    elif then == "log":
        user.pick_file(tmp_path / "out.csv")
        user.sees("Saved out.csv")
        assert (tmp_path / "out.csv").read_text("utf-8").count("spends") == 2
    elif then == "back up":
        user.shell.workspace.guard.back_up()
        user.sees("goes on in a new file")
        user.shell.workspace.guard.wait_for_backups()
        assert head_of(user.backups()[0].path) == 3
    else:
        user.menu("Open the sample campaign")
        user.sees("goes on in a new file")
    assert 3 in [head_of(each.path) for each in user.folder.campaigns()]


@pytest.fixture
def slow_copy(monkeypatch):
    """No copy is made until this is set, or the window's thread waits for it."""
    go, rescue, wait = Event(), playing.rescue, Work.finish
    monkeypatch.setattr(playing, "rescue", lambda *args: go.wait(60) and rescue(*args))
    monkeypatch.setattr(Work, "finish", lambda work: go.set() or wait(work))
    yield go
    go.set()


@pytest.mark.parametrize("why", ["displaced", "asked for"])
@pytest.mark.parametrize("then", ["wait", "quit", "signal", "switch"])
def test_what_is_pressed_while_a_copy_is_made_is_saved_in_it(
    user, files, slow_copy, why, then, tmp_path, qtbot
):
    path, older = files
    if why == "displaced":
        path.write_bytes(older.read_bytes())
    else:
        ask_where_to_play_on(user.shell)
        user.pick_file(tmp_path / "stick")
    assert user.spend() == 1
    user.ui.play.act(retitle, "Onward")
    user.sees("being saved to a new file")
    if then == "wait":
        slow_copy.set()
        user.plays("Onward")
    elif then == "quit":
        user.press("Q", CTRL)
        assert not user.shell.window.isVisible()
    elif then == "signal":
        user.quit()
    else:
        user.menu("Open the sample campaign")
        assert user.title != "Onward"
    user.quit()
    folder = DataFolder(CATALOGUE, user.folder.path)
    (copy,) = (each.path for each in folder.campaigns() if each.title == "Onward")
    assert (head_of(copy), head_of(path)) == (5, 1 if why == "displaced" else 3)
    assert head_of(folder.backups(copy).paths()[0]) == 5


def test_what_is_pressed_during_a_copy_that_fails_is_saved_in_the_old_file(
    user, files, slow_copy, tmp_path
):
    (stick := tmp_path / "stick").mkdir()
    ask_where_to_play_on(user.shell)
    user.pick_file(stick / "copy")
    assert user.spend() == 1
    stick.rmdir()
    slow_copy.set()
    user.sees("could not be saved there")
    assert (user.shell.path, head_of(files[0])) == (files[0], 4)


@posix
def test_with_nowhere_to_save_quitting_and_switching_warn(user, files, tmp_path):
    folder = files[0].parent
    shutil.rmtree(folder)
    folder.touch()  # in the way of a new file
    user.press("Q", CTRL)
    user.sees("no new one could be made")
    user.press("Return")
    user.sees("in this window only")
    user.shell.welcome()
    user.sees("Not everything is saved")
    user.press("Escape")
    user.click("Save a copy elsewhere and play on…")
    user.pick_file(tmp_path / "stick")
    user.press("Q", CTRL)
    assert not user.shell.window.isVisible()
    assert head_of(tmp_path / "stick.tablehand") == 3


@pytest.fixture
def lock(user, files):
    with closing(sqlite3.connect(files[0], isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        assert user.spend() == 1
        user.sees("Waiting to save")
        yield db


def test_quitting_waits_for_an_action_that_is_held_up(user, files, lock, qtbot):
    user.press("Q", CTRL)
    user.sees("still waiting to be saved")
    lock.rollback()
    qtbot.waitUntil(lambda: not user.shell.window.isVisible())
    assert head_of(files[0]) == 4


def test_the_gm_may_quit_without_it(user, files, lock):
    user.press("Q", CTRL)
    user.click("Leave without saving")
    assert not user.shell.window.isVisible()
    lock.rollback()
    user.quit()
    assert head_of(files[0]) == 3


def test_the_window_stays_if_the_held_action_is_given_up(user, lock, monkeypatch):
    user.press("Q", CTRL)
    monkeypatch.setattr(queue, "RETRIES", 1)
    user.sees("Tablehand cannot save")
    assert user.shell.window.isVisible()


def test_a_key_pressed_during_a_restore_gets_a_word(user, files, monkeypatch, qtbot):
    go, restore = Event(), Backups.restore
    monkeypatch.setattr(Backups, "restore", lambda *args: go.wait(30) and restore(*args))
    user.folder.backups(files[0]).back_up()
    user.menu("Backups…")
    user.press("Return")
    assert user.spend() == 1
    user.sees("a backup is being restored")
    go.set()
    qtbot.waitUntil(lambda: user.shell.path == files[0])
    user.sees("during the restore was not done")
    assert user.spend() == 0


def test_another_campaign_opens_with_its_secrets_concealed(user, files):
    user.press("F7")
    assert user.ui.secrets.shown
    user.menu("Open the sample campaign")
    assert user.shell.path != files[0]
    assert not user.ui.secrets.shown


@pytest.mark.parametrize("key", [("Escape",), ("R", CTRL)])
def test_a_key_dismisses_the_banner(user, files, key):
    path, older = files
    path.write_bytes(older.read_bytes())
    user.spend()
    user.sees("goes on in a new file")
    user.press(*key)
    assert "new file" not in user.words()


def test_the_lists_tell_copies_apart_by_their_last_public_step(user, files):
    path, older = files
    path.write_bytes(older.read_bytes())
    user.spend()
    user.sees("goes on in a new file")
    user.ui.play.act(summon_npc)  # hidden
    user.menu("All campaigns…")
    lasts = sorted(line.last for line in user.front.files.lines)
    assert lasts == ["Doc spends a Bullet", "Dry Gulch begins"]
    user.press("Escape")
    user.shell.workspace.guard.wait_for_backups()
    user.menu("Backups…")
    assert user.front.files.lines[0].last == "Doc spends a Bullet"
