"""The window between its first paint and the arrival of the log and the preview."""

import pytest
from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from tablehand.gm.window.main import MainWindow
from tablehand.widgets import later
from tests.gm.driver import Gm


@pytest.fixture
def early(make_ui, monkeypatch):
    """Makes a GM for whom nothing follows until it is asked for."""
    monkeypatch.setattr(later, "_BREATH_MS", 3_600_000)
    gms = []

    def make():
        gms.append(Gm(make_ui(), early=True))
        assert gms[-1].window.side.log_berth.widget is None
        return gms[-1]

    yield make
    for gm in gms:
        gm.close()


def state_of(gm):
    playback, focus = gm.ui.screen.playback, gm.focus()
    shown = (playback.view, playback.resting, playback.blank, playback.reminder)
    return gm.table, gm.log, gm.notice, shown, type(focus), focus.accessibleName()


@pytest.mark.parametrize(
    "keys",
    [
        "S",
        "2 S 3 P Ctrl+Z",
        "Ctrl+2 2 M Return",
        "Ctrl+3 Ctrl+1 G 2",
        "S Escape",
        "F6",
        "F7 P",
        "F8",
        "Ctrl+F S",
        "Ctrl+F Escape S",
        "S Ctrl+J",
    ],
)
def test_early_keys_do_what_late_ones_do(early, make_gm, keys):
    late = make_gm()
    late.press(keys)
    wanted = state_of(late)
    late.window.hide()
    gm = early()
    gm.press(keys)
    gm.window.afterwards.finish()
    assert state_of(gm) == wanted


def places(window):
    each = (w for w in window.findChildren(QWidget) if w.isVisible())
    return {w: QRect(w.mapTo(window, QPoint()), w.size()) for w in each}


@pytest.mark.parametrize("size", [(850, 430), (1024, 560), (1280, 720), (1920, 1080)])
@pytest.mark.parametrize("text_size", [100, 150])
def test_nothing_moves_as_the_rest_follows(early, size, text_size):
    gm = early()
    gm.ui.settings.change(text_size=text_size)
    gm.window.resize(*size)
    for _ in range(3):  # each layout asks the next
        gm.settle()
    before = places(gm.window)
    gm.window.afterwards.finish()
    for _ in range(3):
        gm.settle()
    after = places(gm.window)
    assert len(after) > len(before)
    assert {widget: after[widget] for widget in before} == before


def test_tab_reaches_a_late_log_before_the_tool_bar(early):
    gm = early()
    gm.press("S")
    gm.window.afterwards.finish()
    reached = []
    while not gm.window.toolbar.isAncestorOf(gm.focus()):
        gm.press("Tab")
        reached.append(gm.focus())
    assert gm.window.log.search in reached


def test_the_rest_follows_by_itself_and_leaves_no_timer(ui, qtbot):
    window = MainWindow(ui)
    qtbot.addWidget(window)
    QApplication.processEvents()
    assert window.side.log_berth.widget is None
    window.show()
    qtbot.waitUntil(lambda: window.side.preview_berth.widget is not None, timeout=30_000)
    assert window.side.log_berth.widget.isVisible()
    timers = window.afterwards.findChildren(QTimer)
    qtbot.waitUntil(lambda: not any(timer.isActive() for timer in timers), timeout=30_000)
