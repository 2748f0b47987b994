"""Run by test_projector.py with a laptop and two more displays."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication

from tablehand.gm.projection.displays import displays
from tablehand.gm.ui.settings import Settings


def test_the_picker_numbers_each_display_and_tells_twins_apart(rig, tmp_path, monkeypatch):
    monkeypatch.setattr(QScreen, "name", lambda _: "Generic monitor")
    rig.press(Qt.Key.Key_F5)
    picker = QApplication.activeModalWidget()
    assert not rig.projector.projecting
    assert [badge.number for badge in picker.badges if badge.isVisible()] == [1, 2, 3]
    for badge, screen in zip(picker.badges, displays(), strict=True):
        assert screen.geometry().contains(badge.geometry())
    rig.press(Qt.Key.Key_Down, picker)
    rig.press(Qt.Key.Key_Return, picker)
    assert not any(badge.isVisible() for badge in picker.badges)
    assert rig.table.geometry() == displays()[2].geometry()
    rig.press(Qt.Key.Key_F5)
    rig.press(Qt.Key.Key_F5)
    assert QApplication.activeModalWidget() is None
    assert rig.table.geometry() == displays()[2].geometry()
    saved = Settings(tmp_path / "data" / "settings.json").values.display
    assert saved == rig.ui.settings.values.display != ""


def test_a_remembered_display_that_is_missing_asks_again(rig, qtbot):
    rig.ui.settings.change(display="The club's projector|||")
    rig.press(Qt.Key.Key_F5)
    qtbot.keyClick(QApplication.activeModalWidget(), Qt.Key.Key_Escape)
    assert not rig.projector.projecting
