import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tests.shell.user import User


@pytest.fixture
def user(qtbot, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    user = User(qtbot, tmp_path / "my données")
    yield user
    user.quit()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
