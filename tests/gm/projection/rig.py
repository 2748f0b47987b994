"""The real GM's window with its projector, and a way to run scenarios on other displays."""

import os
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tablehand.gm.projection.displays import centre_on, displays
from tablehand.gm.window.main import MainWindow

TESTS = Path(__file__).parents[2]


class Rig:
    def __init__(self, qtbot, ui):
        self.qtbot, self.ui, self.said = qtbot, ui, []
        ui.notices.said.connect(self.said.append)
        self.gm = MainWindow(ui)
        centre_on(self.gm, displays()[0])
        with qtbot.waitActive(self.gm):
            self.gm.show()

    @property
    def projector(self):
        return self.gm.projector

    @property
    def table(self):
        return self.projector.window

    def press(self, key, window=None):
        window = window or self.gm
        QApplication.processEvents()
        window.activateWindow()
        self.qtbot.waitUntil(window.isActiveWindow)
        self.qtbot.keyClick(window.focusWidget() or window, key)


def make_rig(qtbot, ui, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")  # leaves the real desktop alone
    rig = Rig(qtbot, ui)
    yield rig
    rig.gm.close()
    rig.gm.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def run_scenarios(file, folder, platform, **environment):
    """Qt takes its platform once in a process."""
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", TESTS / file],
        cwd=folder,
        env=os.environ | {"TABLEHAND_TEST_PLATFORM": platform} | environment,
        capture_output=True,
        text=True,
        timeout=180,
    )
    assert result.returncode == 0, result.stdout + result.stderr
