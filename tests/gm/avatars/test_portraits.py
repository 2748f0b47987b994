"""Portraits, colours and emblems, from the GM's window."""

import threading

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QDragLeaveEvent, QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tablehand.core.looks import Avatar
from tablehand.game.npcs import summon_npc
from tablehand.gm.avatars import dialog
from tablehand.gm.avatars.dialog import AvatarDialog
from tests.gm.carrying import carried, drag, drop, on_row, picture, read
from tests.gm.driver import LEFT


@pytest.fixture
def face(tmp_path):
    return picture(tmp_path / "face.png")


@pytest.fixture
def clipboard(qapp):
    yield qapp.clipboard()
    qapp.clipboard().clear()


def edges(gm, holder):
    """Whether the portrait's left and right edges are from the picture's red half."""
    read()
    image = QImage.fromData(gm.ui.campaign.picture(gm.table.avatar(holder).portrait))
    assert image.width() == image.height()
    return tuple(image.pixelColor(x, 5).red() > 200 for x in (2, image.width() - 3))


def dropped(gm, number, path):
    drop(gm.window, on_row(gm, number), path)
    gm.settle()


def keep(gm):
    gm.press("Return")
    read()
    gm.settle()


def test_a_picture_dropped_on_a_row_is_that_seats_portrait_in_one_step(gm, face):
    before = gm.table
    dropped(gm, 3, face)
    keep(gm)
    assert (edges(gm, 3), gm.dialog) == ((True, False), None)
    gm.press("Ctrl+Z")
    assert gm.table == before


@pytest.mark.parametrize("tab", [1, 2, 3])
def test_it_shows_in_the_row_of_every_tab(gm, tmp_path, tab):
    dropped(gm, 2, picture(tmp_path / "a.png", "#ff00ff", "#ff00ff"))
    keep(gm)
    gm.press(f"Ctrl+{tab}")
    gm.ui.pictures.wait()
    middle = gm.tab.view.avatar_of(1).rect.center().toPoint()
    colour = gm.tab.view.viewport().grab().toImage().pixelColor(middle)
    assert min(colour.red(), colour.blue()) > 240
    assert colour.green() < 15


def test_a_drag_says_whose_portrait_it_would_be(gm, face):
    data = carried(face)
    drag(gm.window, on_row(gm, 2), data)
    assert (gm.notice, gm.tab.view.lit.holder) == ("Drop it to make Rattler's portrait.", 2)
    QApplication.sendEvent(gm.window.windowHandle(), QDragLeaveEvent())
    assert (gm.notice, gm.tab.view.lit) == ("", None)


def test_the_keys_frame_it(gm, face):
    dropped(gm, 1, face)
    gm.press("+ + " + "Right " * 30 + "Return")
    assert edges(gm, 1) == (True, True)


def test_the_mouse_frames_it(gm, face):
    dropped(gm, 1, face)
    framer, port = gm.dialog.framer, QPointF(100, 100)
    rest = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(framer, QWheelEvent(port, port, QPoint(), QPoint(0, 360), *rest, False))
    assert gm.dialog.zoom.value() > 0
    QTest.mousePress(framer, LEFT, pos=QPoint(270, 100))
    QTest.mouseMove(framer, QPoint(2, 100))
    QTest.mouseRelease(framer, LEFT, pos=QPoint(2, 100))
    gm.click("Keep")
    assert edges(gm, 1) == (False, False)


def test_the_slider_zooms(gm, face):
    dropped(gm, 1, face)
    gm.press("Tab End")
    assert gm.dialog.framer.framing.side == 50


@pytest.mark.parametrize("as_file", [True, False])
def test_a_copied_picture_or_file_is_pasted_on_the_selected_row(gm, face, clipboard, as_file):
    clipboard.setMimeData(carried(face)) if as_file else clipboard.setImage(QImage(str(face)))
    gm.press("4 Ctrl+V")
    read()
    gm.press("Return")
    assert edges(gm, 4) == (True, False)


def test_pasting_words_is_refused(gm, clipboard):
    clipboard.setText("Rattler")
    gm.press("Ctrl+V")
    assert gm.dialog is None
    assert gm.notice.startswith("There is no picture to paste.")


def test_a_file_is_picked(gm, face):
    gm.press("F3 Ctrl+O")
    gm.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(face))
    gm.press("Return")
    read()
    gm.press("Return")
    assert edges(gm, 1) == (True, False)


def test_enter_waits_for_a_picture_that_is_read_on_another_thread(gm, face, clipboard, monkeypatch):
    gate, threads, prepare = threading.Event(), [], dialog.prepare

    def slow(source):
        threads.append(threading.current_thread())
        gate.wait(20)
        return prepare(source)

    monkeypatch.setattr(dialog, "prepare", slow)
    clipboard.setMimeData(carried(face))
    gm.press("Ctrl+V Return")
    assert gm.dialog.hint.text() == "Reading the picture…"
    gate.set()
    read()
    assert edges(gm, 1) == (True, False)
    assert threading.main_thread() not in threads


@pytest.mark.parametrize(("key", "steps"), [("Return", 1), ("Esc", 0)])
def test_it_is_cut_out_on_another_thread_and_kept_at_most_once(gm, face, monkeypatch, key, steps):
    gate, threads, cut_out = threading.Event(), [], dialog.cut_out

    def slow(*framed):
        threads.append(threading.current_thread())
        gate.wait(20)
        return cut_out(*framed)

    monkeypatch.setattr(dialog, "cut_out", slow)
    head = gm.ui.campaign.head
    dropped(gm, 1, face)
    gm.press(f"Return {key}")
    gate.set()
    read()
    assert (gm.ui.campaign.head - head, gm.dialog, len(threads)) == (steps, None, 1)
    assert threading.main_thread() not in threads


@pytest.mark.parametrize(
    ("name", "size", "cause"), [("a.jpg", 9, "not a JPEG"), ("b.png", 41 * 1024**2, "40 MB")]
)
def test_a_bad_picture_is_refused_and_nothing_changes(gm, tmp_path, name, size, cause):
    with (tmp_path / name).open("wb") as file:
        file.truncate(size)
    head = gm.ui.campaign.head
    dropped(gm, 1, tmp_path / name)
    assert cause in gm.dialog.error.text()
    gm.press("Return")
    assert (gm.ui.campaign.head, gm.dialog) == (head, None)


def test_a_new_colour_leaves_the_portrait_as_it_is_and_delete_takes_it_away(gm, face):
    dropped(gm, 1, face)
    keep(gm)
    gm.press("F3")
    portrait = gm.table.avatar(1).portrait
    read()
    gm.click(gm.dialog.colours.buttons[1])
    assert gm.dialog.colour.text().endswith("which Rattler has too")
    gm.press("Return")
    assert gm.table.avatar(1) == Avatar(1, 0, portrait)
    gm.press("F3 Del Return")
    assert gm.table.avatar(1) == Avatar(1, 0)


def test_a_colour_and_an_emblem_by_keyboard(gm):
    gm.press("F3")
    while gm.focus() not in gm.dialog.colours.buttons:
        gm.press("Tab")
    gm.press("Right Right Tab Down Return")
    assert gm.table.avatar(1) == Avatar(2, 8)


def test_each_way_in(gm):
    def by_avatar():
        spot = gm.tab.view.avatar_of(1).rect.center().toPoint()
        QTest.mouseClick(gm.tab.view.viewport(), LEFT, pos=spot)

    def by_row_menu():
        gm.press(".")
        gm.choose("Portrait and colour")

    for way in (by_avatar, by_row_menu, lambda: gm.menu("Seats", "Portrait and colour")):
        way()
        gm.settle()
        assert isinstance(gm.dialog, AvatarDialog)
        assert "Rattler" in gm.dialog.heading.text()
        gm.press("Esc")


def test_a_hidden_npcs_portrait_is_secret(gm, tmp_path):
    gm.ui.play.act(summon_npc)
    npc, public = gm.table.npcs[0].id, gm.ui.screen.playback.view
    gm.press("Ctrl+3 F7")
    dropped(gm, gm.tab.model.place_of(npc) + 1, picture(tmp_path / "a.png", QColor("#ff00ff")))
    keep(gm)
    gm.press("F3")
    gm.ui.pictures.wait()
    assert gm.ui.pictures.image(gm.table.avatar(npc).portrait)
    gm.press("F7")
    assert gm.dialog is None
    assert gm.ui.pictures.weight == 0
    assert gm.ui.screen.playback.view == public
