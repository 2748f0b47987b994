import threading

import pytest
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication
from shiboken6 import createdByPython

from tablehand.art.pictures import decoding
from tablehand.art.pictures.cache import Pictures
from tablehand.art.pictures.intake import encoded
from tablehand.core.looks import Scenery
from tablehand.game.scenes import add_scene
from tests.pictures import noise, png


@pytest.fixture
def shelf():
    return {name: noise(name) for name in "abc"}


@pytest.fixture
def pictures(qapp, shelf):
    return Pictures(shelf.get)


def is_idle(pictures):
    threads = [each for each in threading.enumerate() if each.name == "pictures"]
    return not (pictures.busy or threads or pictures.findChild(QTimer).isActive())


def test_a_picture_is_decoded_on_another_thread_and_then_all_is_still(pictures, qtbot, monkeypatch):
    threads, real = [], decoding.decoded
    monkeypatch.setattr(
        decoding, "decoded", lambda *args: threads.append(threading.current_thread()) or real(*args)
    )
    with qtbot.waitSignal(pictures.ready):
        pictures.keep("stage", ["a", ""], 40)
        assert pictures.image("a") is None
    pictures.keep("stage", ["a"], 40)
    assert pictures.image("a").width() == 40
    assert [each.name for each in threads] == ["pictures"]
    assert is_idle(pictures)


def test_only_what_is_kept_is_held_and_no_larger_than_is_asked(pictures):
    pictures.keep("list", "abc", 10)
    pictures.keep("stage", "a", 50)
    pictures.wait()
    assert [pictures.image(each).width() for each in "abc"] == [50, 10, 10]
    pictures.keep("stage", "", 50)
    pictures.keep("list", "ab", 10)
    assert pictures.image("a") is not None  # the large one serves until the small one is ready
    pictures.wait()
    assert (pictures.image("a").width(), pictures.image("c")) == (10, None)
    pictures.keep("list", "", 10)
    assert pictures.weight == 0


def test_one_that_is_let_go_while_it_is_decoded_is_not_held(pictures, qtbot):
    with qtbot.assertNotEmitted(pictures.ready):
        pictures.keep("stage", "a", 50)
        pictures.keep("stage", "", 50)
        pictures.wait()
    assert pictures.weight == 0


def test_an_owner_that_is_destroyed_lets_go(pictures):
    owner = QObject()
    pictures.keep(owner, "a", 50)
    pictures.wait()
    assert pictures.weight
    owner.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert pictures.weight == 0


def test_a_lost_or_bogus_picture_costs_only_itself_and_may_turn_up(pictures, shelf):
    shelf |= {"b": b"junk", "c": png(60_000, 60_000, b"")}
    pictures.keep("stage", "bcda", 50)
    pictures.wait()
    assert [each for each in "abcd" if pictures.image(each)] == ["a"]
    assert is_idle(pictures)
    shelf["d"] = noise("d")
    pictures.retry()
    pictures.wait()
    assert pictures.image("d").width() == 50


def test_the_windows_show_a_picture_that_is_attached_or_saved(ui):
    waiting, kept = (ui.campaign.attach(noise(each)) for each in "ab")
    ui.play.act(add_scene, Scenery(picture=kept))
    ui.pictures.keep("test", (waiting, kept), 20)
    ui.pictures.wait()
    assert [ui.screen.playback.pictures.image(each).width() for each in (waiting, kept)] == [20, 20]


def test_a_picture_is_read_from_a_device_that_needs_nothing_of_python(qapp, monkeypatch):
    """Or else it could deadlock with a window that is loading an icon."""
    made_here, real = [], decoding.QImageReader

    def reader(device, kind):
        made_here.append(createdByPython(device))
        return real(device, kind)

    reader.setAllocationLimit = real.setAllocationLimit
    monkeypatch.setattr(decoding, "QImageReader", reader)
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(0)
    assert (decoding.kept_picture(encoded(image, 8), 8).width(), made_here) == (8, [False])
