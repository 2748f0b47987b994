"""Run by test_projector.py with a laptop and a TV."""

import json

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tablehand.gm.projection.displays import centre_on, display_of, displays, key_of
from tablehand.gm.sheet import Sheet
from tests.shell.user import User, make_campaign


def test_f5_fills_the_other_display_and_secrets_stay_usable(rig, qtbot):
    tv = displays()[1]
    rig.press(Qt.Key.Key_F5)
    assert rig.table.isFullScreen()
    assert rig.table.geometry() == tv.geometry()
    qtbot.waitUntil(rig.gm.isActiveWindow)
    rig.press(Qt.Key.Key_F7)
    assert rig.desk.secrets
    assert rig.desk.settings.values.display == key_of(tv)


def test_an_edge_of_the_window_on_the_tv_conceals_and_bars(rig):
    laptop, tv = displays()
    rig.press(Qt.Key.Key_F5)
    rig.press(Qt.Key.Key_F7)
    rig.gm.move(tv.geometry().x() - rig.gm.width() + 40, 50)
    assert not rig.desk.secrets
    rig.press(Qt.Key.Key_F7)
    assert not rig.desk.secrets
    centre_on(rig.gm, laptop)
    assert not rig.desk.secrets
    rig.press(Qt.Key.Key_F7)
    assert rig.desk.secrets


def test_the_remembered_display_is_barred_even_when_not_projecting(rig):
    tv = displays()[1]
    rig.desk.settings.change(display=key_of(tv))
    rig.press(Qt.Key.Key_F7)
    centre_on(rig.gm, tv)
    assert rig.desk.secrets_barred
    assert not rig.desk.secrets


def test_a_dialog_opens_away_from_the_table(rig):
    laptop, tv = displays()
    rig.press(Qt.Key.Key_F5)
    centre_on(rig.gm, tv)
    sheet = Sheet(rig.gm, "Anything")
    sheet.open()
    QApplication.processEvents()
    assert laptop.geometry().contains(sheet.geometry())


def test_a_plain_window_is_on_offer_remembered_and_can_be_dragged_and_filled(rig, qtbot):
    rig.projector.choose_display()
    picker = QApplication.activeModalWidget()
    rig.press(Qt.Key.Key_Down, picker)
    rig.press(Qt.Key.Key_Return, picker)
    rig.press(Qt.Key.Key_F5)
    rig.press(Qt.Key.Key_F5)
    assert not rig.table.isFullScreen()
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
