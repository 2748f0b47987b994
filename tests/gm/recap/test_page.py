import threading
from statistics import median

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QScrollArea, QWidget
from shiboken6 import isValid

from tablehand.game.house import retitle
from tablehand.game.npcs import summon_npc
from tablehand.game.sessions import end_session
from tablehand.gm.recap import export as recap_export
from tablehand.gm.recap.export import export_with_dialog
from tablehand.gm.recap.page import RecapPage
from tablehand.mechanics.bullets.rules.actions import gm_spend, spend
from tablehand.recap.export import gather
from tablehand.store.atomic import hurrying
from tests.store.test_atomic import Windows

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def window(qtbot):
    native = Qt.ApplicationAttribute.AA_DontUseNativeDialogs
    QApplication.setAttribute(native)
    window = QWidget()
    qtbot.addWidget(window)
    window.show()
    yield window
    QApplication.setAttribute(native, False)


@pytest.fixture
def page(qtbot, ui, window):
    for seat in (1, 2):
        ui.play.act(spend, seat)
        ui.play.act(end_session)
    page = RecapPage(ui, window)
    with qtbot.waitActive(page):
        page.open()
    return page


@pytest.fixture
def said(ui):
    notices = []
    ui.notices.said.connect(notices.append)
    return notices


def save_as(qtbot, dialog, path):
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    qtbot.keyClick(field, Qt.Key.Key_Return)


def test_it_opens_on_the_session_just_ended_and_enter_copies_it(qtbot, page):
    qtbot.keyClick(page.focusWidget(), Qt.Key.Key_Return)
    copied = QGuiApplication.clipboard().text()
    assert "Session 2 ·" in copied
    assert "Rattler: began with 3, spent 1" in copied
    assert page.isVisible()
    assert page.status.text().startswith("Copied")


def test_past_sessions_keep_their_recaps(qtbot, page):
    drawn = page.poster.grab().toImage()
    qtbot.mouseClick(page.earlier, LEFT)
    assert "Doc Mercy: began with 3, spent 1" in page.poster.accessibleDescription()
    assert page.poster.grab().toImage() != drawn
    assert page.earlier.why == "This is the first session."
    qtbot.keyClick(page.picker, Qt.Key.Key_Up)
    qtbot.keyClick(page.picker, Qt.Key.Key_Up)
    assert (page.recap.session, page.recap.finished, page.later.isEnabled()) == (3, False, False)


def test_it_can_be_read_by_keys_and_as_text(qtbot, page):
    qtbot.keyClick(page.focusWidget(), Qt.Key.Key_PageDown)
    assert page.findChild(QScrollArea).verticalScrollBar().value() > 0
    qtbot.keyClick(page.plain, Qt.Key.Key_Space)
    assert (page.text.isVisible(), page.poster.isVisible()) == (True, False)
    assert "Rattler: began with 3, spent 1" in page.text.toPlainText()


def test_showing_secrets_adds_none_to_the_recap(ui, page):
    ui.secrets.show(True)
    page.picker.setValue(3)
    ui.play.act(summon_npc, "The Spy")
    ui.play.act(gm_spend, 1, "A reroll", "the butler")
    text = page.text.toPlainText()
    assert "The GM: began with 2, spent 1," in text
    assert not [secret for secret in ("Spy", "reroll", "butler") if secret in text]


def test_it_follows_the_theme_and_the_text_size(ui, page):
    def paper():
        image = page.poster.grab().toImage()
        return median(image.pixelColor(4, y).lightness() for y in range(image.height()))

    dark = paper()
    page.resize(1300, 700)
    QApplication.processEvents()
    height = page.poster.minimumHeight()
    ui.settings.change(light=True, text_size=150)
    QApplication.processEvents()
    assert paper() > dark + 100
    assert page.poster.minimumHeight() > 1.4 * height


@pytest.mark.parametrize(
    ("suffix", "sign"),
    [(".png", b"PNG"), (".pdf", b"%PDF"), (".md", b"Session 1 "), (".csv", b"Session 2 ends")],
)
def test_each_button_exports(qtbot, page, tmp_path, suffix, sign):
    page.picker.setValue(1)
    qtbot.mouseClick(page.exports[suffix], LEFT)
    save_as(qtbot, page.findChild(QFileDialog), tmp_path / "ours")
    qtbot.waitUntil(lambda: page.status.text() == f"Saved ours{suffix}.")
    assert sign in (tmp_path / f"ours{suffix}").read_bytes()


@pytest.mark.parametrize("suffix", [".png", ".pdf", ".md", ".csv"])
def test_an_export_waits_for_a_held_file(qtbot, page, tmp_path, monkeypatch, suffix):
    Windows(monkeypatch).held_for = 9
    with hurrying():
        qtbot.mouseClick(page.exports[suffix], LEFT)
        save_as(qtbot, page.findChild(QFileDialog), tmp_path / "ours")
        qtbot.waitUntil(lambda: page.status.text() == f"Saved ours{suffix}.")


def test_a_failure_shows_on_the_page(qtbot, page, tmp_path):
    qtbot.mouseClick(page.exports[".pdf"], LEFT)
    (stick := tmp_path / "stick").mkdir()
    dialog = page.findChild(QFileDialog)
    dialog.fileSelected.connect(lambda _: stick.rmdir())  # unplugged as soon as it is chosen
    save_as(qtbot, dialog, stick / "ours.pdf")
    qtbot.waitUntil(lambda: page.error.text().startswith("Could not write ours.pdf. The file or"))


def test_an_export_outlasts_the_page(qtbot, page, said, tmp_path, monkeypatch):
    go = threading.Event()
    monkeypatch.setattr(recap_export, "gather", lambda *args: go.wait(10) and gather(*args))
    qtbot.mouseClick(page.exports[".pdf"], LEFT)
    save_as(qtbot, page.findChild(QFileDialog), tmp_path / "ours.pdf")
    page.reject()
    qtbot.waitUntil(lambda: not isValid(page))
    go.set()
    qtbot.waitUntil(lambda: [notice.text for notice in said] == ["Saved ours.pdf."])
    assert (tmp_path / "ours.pdf").exists()


def test_the_menus_export_suggests_a_name_that_any_system_takes(qtbot, ui, window, said, tmp_path):
    ui.play.act(retitle, "../Zoë: <b>a/b?")
    dialog = export_with_dialog(ui, window, ".md")
    assert dialog.findChild(QLineEdit, "fileNameEdit").text() == "Zoë b a b session 1.md"
    save_as(qtbot, dialog, tmp_path / "ours.md")
    qtbot.waitUntil(lambda: [notice.text for notice in said] == ["Saved ours.md."])


def test_a_long_session_is_added_up_in_the_background(qtbot, page, monkeypatch):
    monkeypatch.setattr(recap_export, "_LONG_SESSION", 1)
    qtbot.mouseClick(page.earlier, LEFT)
    assert (page.copy.isEnabled(), page.poster.isVisible()) == (False, False)
    qtbot.waitUntil(page.copy.isEnabled)
    assert (page.recap.session, page.poster.isVisible()) == (1, True)
