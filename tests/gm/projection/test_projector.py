"""The projector with one display. Other set-ups need a process of their own."""

import ctypes
import json
import threading
from ctypes import wintypes
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtWidgets import QApplication, QWidget

from tablehand.gm.projection import plugs, system
from tablehand.gm.projection.awake import Awake
from tablehand.gm.projection.displays import DisplayWatch
from tests.gm.projection.rig import run_scenarios


def holders():
    return [thread for thread in threading.enumerate() if thread.name == "awake"]


def test_one_display_gets_a_plain_window(rig, qtbot):
    with qtbot.waitSignal(rig.projector.changed):
        rig.press(Qt.Key.Key_F5)
    assert rig.projector.projecting
    assert rig.table.isVisible()
    assert not rig.table.filling
    window = rig.table
    rig.press(Qt.Key.Key_F5)
    assert not rig.projector.projecting
    assert rig.table is None
    qtbot.waitUntil(lambda: window not in QApplication.topLevelWidgets())


def test_opening_conceals_but_secrets_can_be_shown_on_purpose(rig):
    rig.press(Qt.Key.Key_F7)
    assert rig.ui.secrets.shown
    rig.press(Qt.Key.Key_F5)
    assert not rig.ui.secrets.shown
    rig.press(Qt.Key.Key_F7)
    rig.gm.move(30, 30)
    assert rig.ui.secrets.shown


def test_filling_the_only_display_bars_secrets_until_it_is_left(rig, qtbot):
    rig.press(Qt.Key.Key_F5)
    rig.press(Qt.Key.Key_F7)
    qtbot.mouseDClick(rig.table, Qt.MouseButton.LeftButton)
    assert rig.table.filling
    assert not rig.ui.secrets.shown
    rig.ui.secrets.show(True)
    assert not rig.ui.secrets.shown
    assert "table's display" in rig.said[-1].text
    rig.press(Qt.Key.Key_Escape, rig.table)
    assert not rig.table.filling
    assert not rig.ui.secrets.barred
    assert rig.ui.settings.values.display == ""


def test_the_table_window_blanks_and_closes_but_takes_no_game_key(rig):
    rig.press(Qt.Key.Key_F5)
    head = rig.ui.campaign.head
    rig.press(Qt.Key.Key_S, rig.table)
    rig.press(Qt.Key.Key_F7, rig.table)
    rig.press(Qt.Key.Key_F6, rig.table)
    assert (rig.ui.campaign.head, rig.ui.secrets.shown, rig.ui.screen.playback.blank) == (
        head,
        False,
        True,
    )
    rig.table.close()
    assert not rig.projector.projecting


def test_the_plain_window_comes_back_where_it_was(rig):
    rig.press(Qt.Key.Key_F5)
    rig.table.setGeometry(40, 50, 480, 270)
    rig.press(Qt.Key.Key_F5)
    rig.press(Qt.Key.Key_F5)
    assert rig.table.geometry() == QRect(40, 50, 480, 270)


@pytest.mark.parametrize("place", ["5000 0 960 540 0", "junk", "1 2 3", f"{10**30} 0 9 9 0"])
def test_a_place_on_no_display_is_not_used(rig, place):
    rig.ui.settings.change(table_window=place)
    rig.press(Qt.Key.Key_F5)
    assert QApplication.primaryScreen().geometry().contains(rig.table.geometry())


def test_closing_the_gms_window_closes_the_tables(rig):
    rig.press(Qt.Key.Key_F5)
    rig.gm.close()
    assert not rig.projector.projecting


def test_the_display_is_kept_awake_only_while_projecting(rig, qtbot):
    from wakepy import modecount

    qtbot.waitUntil(lambda: not holders())
    rig.press(Qt.Key.Key_F5)
    qtbot.waitUntil(lambda: modecount() == 1)
    rig.press(Qt.Key.Key_F5)
    qtbot.waitUntil(lambda: modecount() == 0 and not holders())


@pytest.mark.filterwarnings("error")
def test_a_desktop_that_cannot_stay_awake_is_passed_over(monkeypatch, qtbot, capfd):
    def refuse(**_):
        asked.set()
        raise OSError("no bus")

    asked = threading.Event()
    monkeypatch.setattr("wakepy.keep.presenting", refuse)
    Awake().keep(True)
    qtbot.waitUntil(lambda: asked.is_set() and not holders())
    assert capfd.readouterr() == ("", "")


def test_windows_tells_of_a_mirror(qtbot, ui, monkeypatch):
    monkeypatch.setattr(system, "name", lambda: system.WINDOWS)
    window = QWidget()
    qtbot.addWidget(window)
    listener = DisplayWatch(ui, window).findChild(plugs.Plugs).listener
    assert listener.winId()
    assert not listener.isVisible()
    for message, detail, shown in ((0x7E, 32, False), (0x219, 7, False), (0x1A, 7, True)):
        ui.secrets.show(True)
        sent = wintypes.MSG(message=message, wParam=detail)
        assert listener.nativeEvent(b"windows_generic_MSG", ctypes.addressof(sent)) == (False, 0)
        assert ui.secrets.shown == shown


def test_a_mac_tells_of_a_mirror_until_the_window_goes(ui, monkeypatch):
    graphics = Mock()
    monkeypatch.setattr(system, "name", lambda: system.MAC)
    monkeypatch.setattr(ctypes, "CDLL", lambda _: graphics)
    window = QWidget()
    DisplayWatch(ui, window)
    callback, _ = graphics.CGDisplayRegisterReconfigurationCallback.call_args.args
    ui.secrets.show(True)
    callback(2, 1, None)
    assert not ui.secrets.shown
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    graphics.CGDisplayRemoveReconfigurationCallback.assert_called_once_with(callback, None)


@pytest.mark.parametrize(
    ("dpis", "scenarios"),
    [((96, 96), "two"), ((96, 96, 96), "three"), ((144, 96), "scaled")],
)
def test_several_displays(tmp_path, dpis, scenarios):
    screens = [
        {"name": name, "x": 1920 * place, "y": 0, "width": 1920, "height": 1080}
        | {"logicalDpi": dpi, "logicalBaseDpi": 96, "dpr": 1}
        for place, (name, dpi) in enumerate(zip(("Laptop", "TV", "Projector"), dpis, strict=False))
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    # A relative path, because Qt would split a Windows one at its colon.
    platform = "offscreen:configfile=screens.json"
    run_scenarios(f"gm/projection/{scenarios}_displays.py", tmp_path, platform)
