"""Run by test_projector.py with a laptop and a TV."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tablehand.gm.projection import projector, system
from tablehand.gm.projection.displays import centre_on, display_of, displays, key_of
from tablehand.widgets.dialog import Dialog
from tests.shell.user import User, make_campaign


def test_f5_fills_the_other_display_and_secrets_stay_usable(rig, qtbot):
    tv = displays()[1]
    rig.press(Qt.Key.Key_F5)
    assert rig.table.filling
    assert rig.table.geometry() == tv.geometry()
    qtbot.waitUntil(rig.gm.isActiveWindow)
    rig.press(Qt.Key.Key_F7)
    assert rig.ui.secrets.shown
    assert rig.ui.settings.values.display == key_of(tv)


def test_an_edge_of_the_window_on_the_tv_conceals_and_bars(rig):
    laptop, tv = displays()
    rig.press(Qt.Key.Key_F5)
    rig.press(Qt.Key.Key_F7)
    rig.gm.move(tv.geometry().x() - rig.gm.width() + 40, 50)
    assert not rig.ui.secrets.shown
    rig.press(Qt.Key.Key_F7)
    assert not rig.ui.secrets.shown
    centre_on(rig.gm, laptop)
    assert not rig.ui.secrets.shown
    rig.press(Qt.Key.Key_F7)
    assert rig.ui.secrets.shown


def test_the_remembered_display_is_barred_even_when_not_projecting(rig):
    tv = displays()[1]
    rig.ui.settings.change(display=key_of(tv))
    rig.press(Qt.Key.Key_F7)
    centre_on(rig.gm, tv)
    assert rig.ui.secrets.barred
    assert not rig.ui.secrets.shown


def test_a_dialog_opens_away_from_the_table(rig):
    laptop, tv = displays()
    rig.press(Qt.Key.Key_F5)
    centre_on(rig.gm, tv)
    dialog = rig.gm
    for _ in range(2):  # and a dialog's own dialog
        dialog = Dialog(dialog, "Anything")
        dialog.open()
        QApplication.processEvents()
        assert laptop.geometry().contains(dialog.geometry())
        assert dialog.windowHandle().modality() == Qt.WindowModality.ApplicationModal
        centre_on(dialog, tv)
    dialog.parent().close()
    centre_on(rig.gm, laptop)
    dialog = Dialog(rig.gm, "At home")
    dialog.open()
    assert dialog.windowHandle().modality() == Qt.WindowModality.WindowModal


@pytest.mark.parametrize(
    ("name", "on_top", "full_screen"),
    [(system.WINDOWS, True, True), (system.MAC, True, False), ("xcb", False, True)],
)
def test_each_system_fills_a_display_in_its_own_way(rig, monkeypatch, name, on_top, full_screen):
    def manner():
        QApplication.processEvents()
        stays = bool(rig.table.windowFlags() & Qt.WindowType.WindowStaysOnTopHint)
        return rig.table.filling, stays, rig.table.isFullScreen()

    monkeypatch.setattr(system, "name", lambda: name)
    laptop, tv = (screen.geometry() for screen in displays())
    rig.press(Qt.Key.Key_F5)
    assert manner() == (True, on_top, full_screen)
    assert rig.table.geometry() == tv
    rig.press(Qt.Key.Key_F11)
    assert manner() == (False, False, False)
    assert tv.contains(rig.table.geometry())
    centre_on(rig.table, displays()[0])
    rig.press(Qt.Key.Key_F11)
    assert manner() == (True, False, full_screen)  # on top, it would bury the GM's dialogs
    assert rig.table.geometry() == laptop
    assert rig.ui.secrets.barred


def test_a_plain_window_is_on_offer_remembered_and_can_be_dragged_and_filled(rig, qtbot):
    rig.projector.choose_display()
    picker = QApplication.activeModalWidget()
    rig.press(Qt.Key.Key_Down, picker)
    rig.press(Qt.Key.Key_Return, picker)
    rig.press(Qt.Key.Key_F5)
    rig.press(Qt.Key.Key_F5)
    assert not rig.table.filling
    laptop, tv = displays()
    assert display_of(rig.table) is laptop
    centre_on(rig.table, tv)
    rig.press(Qt.Key.Key_F11, rig.table)
    qtbot.waitUntil(lambda: rig.table.geometry() == tv.geometry())
    qtbot.waitUntil(rig.gm.isActiveWindow)


def test_the_gms_window_never_opens_on_the_tables_display(qtbot, tmp_path):
    user = User(qtbot, tmp_path)
    make_campaign(user.folder)
    for table, expected in (("", "TV"), (key_of(displays()[1]), "Laptop")):
        settings = {"window": "2000 100 1280 720 0", "display": table}
        (tmp_path / "settings.json").write_text(json.dumps(settings))
        user.launch()
        assert display_of(user.shell.window).name() == expected
        user.quit()


def test_the_preview_says_that_nothing_is_projected_and_its_button_mends_that(rig, qtbot):
    side = rig.gm.side
    assert (side.caption.text(), side.project.isVisible()) == ("Not projected", True)
    qtbot.mouseClick(side.project, Qt.MouseButton.LeftButton)
    assert rig.table.geometry() == displays()[1].geometry()
    assert (side.caption.text(), side.project.isVisible()) == ("The table sees", False)
    rig.press(Qt.Key.Key_F5)
    assert (side.caption.text(), side.project.isVisible()) == ("Not projected", True)


def test_projecting_goes_on_at_the_next_launch_unless_it_was_stopped(qtbot, tmp_path, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr(projector, "_SETTLE_MS", 0)
    user = User(qtbot, tmp_path)
    make_campaign(user.folder)

    def relaunched():
        user.launch()
        QApplication.processEvents()
        return user.shell.window.projector.window

    assert not relaunched()
    user.press("F5")
    assert relaunched().geometry() == displays()[1].geometry()
    qtbot.waitUntil(user.shell.window.isActiveWindow)
    user.shell.settings.change(display="one that is not here")
    assert not relaunched()
    user.shell.settings.change(display=key_of(displays()[1]))
    assert relaunched()
    user.press("F5")
    assert not relaunched()
    user.quit()
