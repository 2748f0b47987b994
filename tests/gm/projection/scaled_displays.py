"""Run by test_projector.py with a 1920-pixel laptop at 150%, and a TV to its right."""

import pytest
from PySide6.QtCore import QRect, QRectF, Qt

from tablehand.gm.projection import system
from tablehand.gm.projection.displays import displays


@pytest.mark.parametrize(("left", "barred"), [(280, False), (283, True), (700, True)])
def test_an_edge_on_the_tv_bars_secrets(rig, left, barred):
    rig.gm.setGeometry(10, 30, 1000, 600)
    rig.press(Qt.Key.Key_F5)
    rig.press(Qt.Key.Key_F7)
    assert rig.ui.secrets.shown
    rig.gm.setGeometry(left, 30, 1000, 600)
    assert (bool(rig.ui.secrets.barred), rig.ui.secrets.shown) == (barred, not barred)


@pytest.mark.parametrize(
    ("name", "ratio"), [(system.WINDOWS, 1.5), ("xcb", 1.5), (system.MAC, 1), (system.WAYLAND, 1)]
)
def test_only_some_systems_count_in_real_pixels(qapp, monkeypatch, name, ratio):
    monkeypatch.setattr(system, "name", lambda: name)
    found = system.on_desktop(QRect(100, 0, 200, 40), displays()[0])
    assert found == QRectF(100 * ratio, 0, 200 * ratio, 40 * ratio)
