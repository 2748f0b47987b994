"""A campaign that release 0.1.0 saved is backed up, once, before it is brought up to date."""

import shutil
import subprocess
import sys
from pathlib import Path
from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog

from tablehand.play.campaign import needs_upgrade
from tablehand.shell import guard
from tablehand.shell.demo import TITLE
from tablehand.store import backups
from tests.shell.user import make_campaign

OLD = Path(__file__).parents[1] / "saves" / "format-1.tablehand"


@pytest.fixture
def old(user, monkeypatch):
    monkeypatch.setattr(guard, "_BACKUP_DELAY_MS", 600_000)  # so that no routine one is counted
    make_campaign(user.folder)
    return shutil.copyfile(OLD, user.folder.path / "campaigns" / OLD.name)


@pytest.fixture(params=["at launch", "from the list"])
def open_old(request, user, old):
    def at_launch():
        user.folder.set_last(old)
        user.launch()

    def from_the_list():
        user.launch()
        user.menu("All campaigns…")
        user.pick_line(user.folder.summary(old).title)
        user.press("Return")

    return at_launch if request.param == "at launch" else from_the_list


@pytest.fixture
def slow(qapp, monkeypatch):
    """Each copy waits for a progress window. The list gains its words."""
    shown, copy_into = Event(), backups.copy_into

    def look():
        for each in QApplication.topLevelWidgets():
            if isinstance(each, QProgressDialog) and each.isVisible() and not shown.is_set():
                seen.append(each.labelText())
                shown.set()

    def copy(*args):
        assert current_thread() is not main_thread()
        assert shown.wait(30)
        return copy_into(*args)

    seen, timer = [], QTimer(interval=10)
    timer.timeout.connect(look)
    timer.start()
    monkeypatch.setattr(backups, "copy_into", copy)
    yield seen
    timer.stop()


def test_it_is_backed_up_behind_a_progress_window_and_plays_on(user, old, open_old, slow):
    with user.folder.open(old, read_only=True) as before:
        records, table = before.records(), before.table
    open_old()
    (words,) = slow
    assert "Backing up the campaign, once" in words
    assert (user.shell.path, user.ui.table) == (old, table)
    (backup,) = user.backups()
    assert needs_upgrade(backup.path)  # so release 0.1.0 still opens it
    with user.folder.open(backup.path, read_only=True) as kept:
        assert kept.records() == records
    user.menu("Rename…")
    user.type("Played on")
    user.launch()
    assert (user.title, needs_upgrade(old)) == ("Played on", False)
    assert [each.path for each in user.backups()] == [backup.path]


def test_a_failed_backup_leaves_the_file_untouched_and_says_why(user, old, open_old):
    (blocker := user.folder.path / "backups").touch()
    open_old()
    user.sees("No backup could be made")
    user.sees("The file is kept untouched")
    assert user.shell.path != old
    assert old.read_bytes() == OLD.read_bytes()
    blocker.unlink()
    user.click("Try again")
    assert (user.shell.path, len(user.backups())) == (old, 1)


def test_renaming_it_in_the_list_backs_it_up_too(user, old, slow):
    user.launch()
    user.menu("All campaigns…")
    user.pick_line(user.folder.summary(old).title)
    user.click("Rename…")
    user.type("Renamed")
    assert (user.folder.summary(old).title, len(slow)) == ("Renamed", 1)
    assert [needs_upgrade(each.path) for each in user.folder.backups(old).listed()] == [True]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
def test_a_signal_during_the_backup_at_launch_ends_the_app(user, old):
    script = """
import os, signal, sys, threading
from PySide6.QtCore import QEventLoop
from tablehand.cli import main
from tablehand.store import backups
from tablehand.widgets import work

class Loop(QEventLoop):
    def exec(self, flags):
        os.kill(os.getpid(), signal.SIGTERM)
        super().exec(flags)
        heard.set()

heard, copy_into, work.QEventLoop = threading.Event(), backups.copy_into, Loop
backups.copy_into = lambda *args: heard.wait() and copy_into(*args)
sys.exit(main())
"""
    user.folder.set_last(old)
    command = [sys.executable, "-c", script, "--data-dir", user.folder.path]
    subprocess.run(command, check=True, timeout=60)
    assert needs_upgrade(user.folder.backups(old).listed()[-1].path)


def test_a_second_launch_during_the_backup_is_answered_after_it(user, old, slow):
    (requests := user.folder.path / "requests").mkdir()
    (requests / "1.request").write_bytes(b"1")  # as `tablehand --demo` leaves it
    user.folder.set_last(old)
    user.launch()
    user.plays(TITLE)
    assert not needs_upgrade(old)
