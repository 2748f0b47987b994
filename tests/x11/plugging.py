"""Run by test_plugging.py. Keys and clicks come from the X server, as a GM's would."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QApplication, QWidget

from tablehand.gm.projection.displays import display_of, displays
from tablehand.screen.window import TableWindow
from tests.gm.projection.rig import make_rig
from tests.shell.user import User, make_campaign

PLACES = {
    "GM": QRect(0, 0, 1280, 800),
    "TV": QRect(1280, 0, 1920, 1080),
    "OTHER-SOCKET": QRect(1280, 0, 1920, 1080),
    "DESK": QRect(3200, 0, 1280, 800),
}


class Cables:
    def __init__(self, qtbot):
        self._qtbot = qtbot

    def plugged(self):
        return [screen.name() for screen in QApplication.screens()]

    def plug(self, name):
        x, y, width, height = PLACES[name].getRect()
        place = f"{width}/{width // 4}x{height}/{height // 4}+{x}+{y}"
        tool("xrandr", "--setmonitor", name, place, "screen" if name == "GM" else "none")
        self._qtbot.waitUntil(lambda: name in self.plugged())

    def pull(self, name):
        tool("xrandr", "--delmonitor", name)
        self._qtbot.waitUntil(lambda: name not in self.plugged())


def tool(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def cables(qtbot):
    cables = Cables(qtbot)
    if "GM" not in cables.plugged():
        cables.plug("GM")
    yield cables
    for name in set(cables.plugged()) - {"GM"}:
        cables.pull(name)


@pytest.fixture
def rig(cables, qtbot, ui, monkeypatch):
    yield from make_rig(qtbot, ui, monkeypatch)


def wait_for_the_table_on(rig, name):
    def there():
        assert rig.table
        assert rig.table.windowHandle().isExposed()
        seen = tool("xdotool", "getwindowgeometry", "--shell", str(int(rig.table.winId())))
        place = dict(line.split("=") for line in seen.split())
        assert QRect(*(int(place[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))) == PLACES[name]

    rig.qtbot.waitUntil(there)


def project(rig, cables):
    cables.plug("TV")
    tool("xdotool", "key", "F5")
    wait_for_the_table_on(rig, "TV")


def show_secrets(rig):
    rig.qtbot.waitUntil(rig.gm.isActiveWindow)
    tool("xdotool", "key", "F7")
    rig.qtbot.waitUntil(lambda: rig.ui.secrets.shown)


def table_windows():
    windows = QApplication.topLevelWidgets()
    return [each for each in windows if isinstance(each, TableWindow) and each.isVisible()]


def test_any_plug_conceals_secrets_before_anything_is_projected(rig, cables):
    for change in (cables.plug, cables.pull):
        show_secrets(rig)
        change("TV")
        assert not rig.ui.secrets.shown
    assert rig.table is None


def test_a_late_display_works_and_the_gm_keeps_the_keyboard(rig, cables, qtbot):
    project(rig, cables)
    tool("xdotool", "key", "F6")
    qtbot.waitUntil(lambda: rig.ui.screen.playback.blank)
    with qtbot.waitSignal(QApplication.instance().focusWindowChanged):
        tool("xdotool", "mousemove", "2000", "500", "click", "1", "mousemove", "5", "5")
    show_secrets(rig)


@pytest.mark.parametrize("socket", ["TV", "OTHER-SOCKET"])
def test_pulling_the_cable_hides_the_table_and_plugging_in_restores_it(rig, cables, socket):
    project(rig, cables)
    show_secrets(rig)
    cables.pull("TV")
    assert not table_windows()
    assert not rig.ui.secrets.shown
    assert not rig.projector.projecting
    cables.plug(socket)
    wait_for_the_table_on(rig, socket)
    show_secrets(rig)


def test_the_gms_own_second_display_is_not_taken_for_the_tv(rig, cables, qtbot):
    project(rig, cables)
    asker = QWidget(rig.gm)
    asker.setWindowFlag(Qt.WindowType.Window)
    asker.setScreen(displays()[1])
    asker.screen()
    asker.deleteLater()  # which voids that QScreen's wrapper in PySide 6.9
    cables.plug("DESK")
    assert rig.projector.projecting
    cables.pull("TV")
    qtbot.wait(500)
    assert not table_windows()
    cables.plug("TV")
    wait_for_the_table_on(rig, "TV")


def test_a_shut_lid_conceals_and_opening_it_puts_both_windows_back(rig, cables, qtbot):
    project(rig, cables)
    show_secrets(rig)
    cables.pull("GM")
    assert not rig.ui.secrets.shown
    qtbot.wait(500)
    cables.plug("GM")
    wait_for_the_table_on(rig, "TV")
    qtbot.waitUntil(lambda: display_of(rig.gm) is displays()[0] and not rig.ui.secrets.barred)


def test_a_plain_window_is_offered_the_display_that_arrives(rig, cables, qtbot):
    tool("xdotool", "key", "F5")
    qtbot.waitUntil(lambda: rig.projector.projecting)
    cables.plug("TV")
    qtbot.waitUntil(lambda: bool(rig.said[-1] and rig.said[-1].offer))
    rig.said[-1].offer.take()
    qtbot.waitUntil(QApplication.activeModalWidget().isActiveWindow)
    tool("xdotool", "key", "Return")
    wait_for_the_table_on(rig, "TV")


def test_a_second_launch_brings_a_minimised_window_to_the_front(cables, qtbot, tmp_path):
    user = User(qtbot, tmp_path)
    make_campaign(user.folder)
    user.launch()
    window = user.shell.window
    qtbot.waitUntil(window.isActiveWindow)
    tool("xdotool", "windowminimize", str(int(window.winId())))
    qtbot.waitUntil(lambda: window.isMinimized() and not window.isActiveWindow())
    with subprocess.Popen([sys.executable, "-m", "tablehand", "--data-dir", tmp_path]) as second:
        qtbot.waitUntil(lambda: window.isActiveWindow() and not window.isMinimized(), timeout=30000)
    assert second.returncode == 0
    user.quit()


def test_a_display_that_arrives_is_offered_and_the_keyboard_stays_put(rig, cables, qtbot):
    def offered():
        return bool(rig.ui.notices.last and rig.ui.notices.last.offer)

    focus = QApplication.focusWidget()
    assert not rig.gm.side.project.isVisible()
    cables.plug("TV")
    qtbot.waitUntil(offered)
    assert (rig.table, QApplication.focusWidget()) == (None, focus)
    assert rig.gm.side.project.isVisible()
    cables.pull("TV")
    qtbot.waitUntil(lambda: not offered())
    assert not rig.gm.side.project.isVisible()
    cables.plug("TV")
    qtbot.waitUntil(offered)
    tool("xdotool", "key", "ctrl+r")
    wait_for_the_table_on(rig, "TV")
    assert not offered()
