import gc
import os
import socket

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog

from tablehand.shell.system.collector import collect_if_due

pytest_plugins = ["tests.gm.fixtures"]

gc.disable()  # as in the app: see shell/system/collector.py
os.environ["QT_QPA_PLATFORM"] = os.environ.get("TABLEHAND_TEST_PLATFORM", "offscreen")
# For child processes too: F9 must never listen on the real network.
os.environ["TABLEHAND_ADAPTERS"] = "wlan0=127.0.0.1"

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """Keeps a test that forgets --data-dir away from a developer's real campaigns."""
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "xdg"))


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    """Fails a test that would listen where another computer could reach it."""
    strays = []

    def bind(self, address, real=socket.socket.bind):
        internet = self.family in (socket.AF_INET, socket.AF_INET6)
        if internet and not address[0].startswith(("127.", "::1", "localhost")):
            strays.append(address)
            raise PermissionError(f"tests listen on loopback only, not on {address}")
        real(self, address)

    monkeypatch.setattr(socket.socket, "bind", bind)
    yield
    assert strays == []


@pytest.fixture(autouse=True)
def _no_window_left_open():
    """A dialog that one test left open would take the next one's keys."""
    yield
    for window in QApplication.topLevelWidgets():
        window.hide()
        if isinstance(window, QDialog):  # or every later change of theme would restyle it
            window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    collect_if_due()
