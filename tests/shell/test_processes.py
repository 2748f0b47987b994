"""The app as a real process."""

import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tablehand.catalogue import CATALOGUE
from tablehand.play.folder import DataFolder
from tablehand.shell.demo import TITLE
from tablehand.shell.system import instance, lock
from tablehand.shell.system.instance import Instance, Request
from tablehand.store.errors import Unreadable
from tests.houses import house
from tests.shell.user import make_campaign

PATIENCE = 30_000
NOT_YET = re.compile(
    r"tablehand\.(screen\.(?!paint(\.look)?$)|gm\.(log\.panel|dialogs)|core\.pasted|phones"
    r"|widgets\.(dialog|work|list_editor)|mechanics\.\w+\.(screen|phone)"
    r"|art\.pictures\.intake)"
    r"|(aiohttp|asyncio|dataclasses|hashlib|segno|tomllib|wakepy|PySide6\.QtNetwork)$"
)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries")


@pytest.fixture
def folder(tmp_path):
    return DataFolder(CATALOGUE, tmp_path / "my données")


@pytest.fixture
def launch(folder):
    processes = []

    def launch(*words, full_disk=False, **environment):
        command = [sys.executable, "-m", "tablehand", "--data-dir", folder.path, *words]
        if full_disk:
            command = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *command]
        env = os.environ | {"QT_QPA_PLATFORM": "offscreen"} | environment
        processes.append(subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True))
        return processes[-1]

    yield launch
    for process in processes:
        process.kill()
        process.communicate()


def ending(process):
    lines = process.communicate(timeout=60)[1].splitlines(keepends=True)
    # The offscreen platform remarks on what a real one would do.
    return process.returncode, "".join(each for each in lines if "This plugin does" not in each)


def wait_until_open(qtbot, folder, title):
    """A campaign is backed up once its window is up."""

    def is_open():
        last = folder.last()
        return bool(last) and folder.summary(last).title == title and folder.backups(last).exist()

    qtbot.waitUntil(is_open, timeout=PATIENCE)


def test_a_second_copy_hands_over_and_a_killed_first_blocks_nothing(
    qtbot, folder, launch, tmp_path
):
    gift = make_campaign(DataFolder(CATALOGUE, tmp_path / "friend"), "A gift")
    make_campaign(folder)
    first = launch()
    wait_until_open(qtbot, folder, "Dry Gulch")
    assert ending(launch(gift)) == (0, "")
    wait_until_open(qtbot, folder, "A gift")
    assert ending(launch("--demo")) == (0, "")
    wait_until_open(qtbot, folder, TITLE)
    assert first.poll() is None
    first.kill()
    first.wait()
    make_campaign(folder, "Afterwards")
    launch()
    wait_until_open(qtbot, folder, "Afterwards")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_cleanly(qtbot, folder, launch, number):
    make_campaign(folder)
    process = launch()
    wait_until_open(qtbot, folder, "Dry Gulch")
    process.send_signal(number)
    assert ending(process) == (0, "")
    assert not (folder.path / "tablehand.lock").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ulimit")
@pytest.mark.parametrize("full_at_first", [False, True])
def test_a_full_disk_does_not_let_in_a_second_copy(qtbot, folder, launch, full_at_first):
    make_campaign(folder)
    (left := folder.path / ".tablehand-0.part").touch()
    first = launch(full_disk=full_at_first)
    qtbot.waitUntil(lambda: not left.exists(), timeout=PATIENCE)  # swept once it has the folder
    assert ending(launch(full_disk=True)) == (0, "")
    status, complaint = ending(launch("--demo", full_disk=True))
    assert (status, first.poll()) == (1, None)
    assert "already open, so use that window. The disk is full." in complaint


def test_windows_marks_a_folder_in_memory(qapp, tmp_path):
    with ExitStack() as held:
        assert lock.mark_in_memory(tmp_path / "one", held)
        assert not lock.mark_in_memory(tmp_path / "two" / ".." / "one", held)
        assert lock.mark_in_memory(tmp_path / "two", held)
    with ExitStack() as held:
        assert lock.mark_in_memory(tmp_path / "one", held)


def test_a_launch_clears_away_a_killed_import(qtbot, folder, launch, tmp_path):
    gift = make_campaign(DataFolder(CATALOGUE, tmp_path / "friend"), "A gift")
    kept = make_campaign(folder)
    script = f"""
import os, pathlib
from tablehand.catalogue import CATALOGUE
from tablehand.play.folder import DataFolder
folder = DataFolder(CATALOGUE, pathlib.Path({str(folder.path)!r}))
folder.import_file(pathlib.Path({str(gift)!r}), lambda *_: os._exit(9))
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert list(kept.parent.glob("*.part"))
    launch()
    wait_until_open(qtbot, folder, "Dry Gulch")
    assert list(kept.parent.iterdir()) == [kept]


def test_a_mac_opens_the_finders_file_with_no_filter_on_the_application(tmp_path):
    script = """
from PySide6.QtGui import QFileOpenEvent
from tablehand.shell.drops import Drops
from tablehand.shell.system.start import start_qt
app = start_qt("darwin")
Drops.eventFilter = lambda *_: print("filtered") or False
Drops(app, print).hear_the_finder()
app.sendEvent(app, QFileOpenEvent("gift.tablehand"))
app.processEvents()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "gift.tablehand\n")


@pytest.mark.parametrize("mechanics", [tuple(CATALOGUE)[first:] for first in range(len(CATALOGUE))])
def test_the_first_paint_waits_for_the_front_tab_only(folder, mechanics):
    script = """
import sys
from PySide6.QtCore import QEvent, QObject, QTimer
from tablehand.cli import main
from tablehand.shell.system.start import start_qt

class Eye(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, app.exit)
        return False

app = start_qt()
from tablehand.shell import guard
guard._BACKUP_DELAY_MS = 3_600_000  # on a busy machine it would come before the paint
app.installEventFilter(Eye(app))
assert main() == 0
print(*sys.modules)
"""
    make_campaign(folder, house=house(mechanics=mechanics))
    command = [sys.executable, "-c", script, "--data-dir", folder.path]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert set(re.findall(r"tablehand\.mechanics\.(\w+)\.gm", loaded)) == {mechanics[0]}
    assert not re.search(r"tablehand\S*\.(recap|poster|games|welcome|sample|demo)", loaded)
    drawn = set(re.findall(r"tablehand\.mechanics\.(\w+)\.(?:art|screen)", loaded))
    assert drawn <= set(mechanics)
    assert [module for module in loaded.split() if NOT_YET.match(module)] == []


def test_a_lock_emptied_by_a_power_cut_blocks_nothing(qapp, tmp_path):
    (tmp_path / "tablehand.lock").touch()
    assert Instance(tmp_path).claim(Request())
    assert not list((tmp_path / "requests").iterdir())


def test_a_first_copy_that_does_not_answer_keeps_its_lock(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(instance, "PATIENCE", 0.2)
    first = Instance(tmp_path)
    assert first.claim(Request())
    with pytest.raises(Unreadable, match="already open"):
        Instance(tmp_path).claim(Request())


@on_linux
@pytest.mark.parametrize(
    ("broken", "advice"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),  # needed only by the X11 plugin
        ("libEGL.so.1", "libegl1"),  # needed to import Qt at all
        ("", "There is no display"),
    ],
)
def test_what_linux_lacks_is_named_in_one_line(launch, tmp_path, broken, advice):
    (tmp_path / broken).touch()  # an empty file is found first, and does not load
    environment = {"QT_QPA_PLATFORM": "xcb", "DISPLAY": "", "WAYLAND_DISPLAY": ""}
    status, complaints = ending(launch(LD_LIBRARY_PATH=str(tmp_path), **environment))
    (line,) = complaints.splitlines()
    assert status == 1
    assert advice in line
