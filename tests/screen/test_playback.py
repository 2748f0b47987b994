"""The playback, and the two widgets that paint it."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QImage, QPainter

from tablehand.catalogue import CATALOGUE
from tablehand.core.looks import BARE_FELT, Scenery
from tablehand.public.view import Handout, Moment
from tablehand.screen.paint.figures import card
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.sprites import Sprite
from tablehand.screen.playback import Playback
from tablehand.screen.preview import Preview
from tablehand.screen.renderer import Renderer
from tablehand.screen.tableau import Tableau
from tablehand.screen.window import TableWindow
from tests.pixels import most_apart, on_screen
from tests.screen.views import moments, table, texts

MOMENTS = moments()
SEA = Scenery("Dry Gulch", "sea")


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.regions = []
        widget.installEventFilter(self)

    def eventFilter(self, widget, event):
        if event.type() == QEvent.Type.Paint:
            self.regions.append(event.region())
        return False


@pytest.fixture
def playback():
    playback = Playback(CATALOGUE, table())
    yield playback
    playback.finish()


def opened(qtbot, widget, w, h):
    qtbot.addWidget(widget)
    widget.resize(w, h)
    with qtbot.waitExposed(widget):
        widget.show()
    qtbot.wait(1)
    return widget


@pytest.fixture
def window(qtbot, playback):
    return opened(qtbot, TableWindow(playback), 640, 360)


def running(playback):
    return [timer for timer in playback.findChildren(QTimer) if timer.isActive()]


def painted(renderer):
    image = QImage(renderer.size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        renderer.paint(painter)
    return image


def test_a_moment_plays_out_and_then_only_waits_to_rest(qtbot, playback, window):
    paints = Paints(window)
    playback.present(table(MOMENTS["plain"]))
    assert not playback.still
    qtbot.waitUntil(lambda: playback.still)
    qtbot.wait(1)
    assert paints.regions
    paints.regions.clear()
    playback.present(table(MOMENTS["plain"]))
    qtbot.wait(60)
    assert paints.regions == []
    assert running(playback) == [playback.rest_timer]


def test_a_newer_event_cuts_the_older_short(playback):
    playback.present(table(MOMENTS["bust"]))
    playback.seek(0.5)
    playback.present(table(MOMENTS["legend"]))
    assert playback.frame == Tableau(CATALOGUE, playback.view, Look(), 1920, 1080).frame(0)


def test_the_same_beat_updates_without_playing_again(playback):
    playback.present(table(MOMENTS["chip"]))
    playback.finish()
    playback.present(table(replace(MOMENTS["chip"], detail="11 + 4 = 15")))
    assert playback.still
    assert "11 + 4 = 15" in texts(playback.frame)


def test_motion_off_is_still_at_once(playback):
    playback.set_look(Look(motion=False))
    playback.present(table(MOMENTS["bust"]))
    assert playback.still
    assert running(playback) == [playback.rest_timer]


def test_a_newer_event_takes_the_reminder_down(playback):
    changes = []
    playback.reminder_changed.connect(changes.append)
    playback.set_reminder("fate")
    playback.present(table(seats=4))
    assert "What a chip buys" in texts(playback.frame)
    playback.present(table(MOMENTS["bust"]))
    assert changes == [True, False]
    assert "What a chip buys" not in texts(playback.frame)


def test_a_blank_screen_is_black_and_play_goes_on_behind_it(qapp, playback, window):
    black = QImage(640, 360, QImage.Format.Format_RGB32)
    black.fill(Qt.GlobalColor.black)
    playback.set_blank(True)
    playback.present(table(MOMENTS["bust"]))
    assert playback.still
    assert on_screen(window) == black == playback.render()
    playback.set_blank(False)
    assert on_screen(window) == Playback(CATALOGUE, table(MOMENTS["bust"])).render(window.size())


@pytest.mark.parametrize(
    ("look", "scenery"),
    [(Look(), BARE_FELT), (Look(light=True, flat=True), BARE_FELT), (Look(), SEA)],
)
def test_repainting_what_moved_leaves_no_trace_of_the_past(qapp, playback, window, look, scenery):
    playback.set_look(look)
    for name, moment in MOMENTS.items():
        playback.present(replace(table(moment), scenery=scenery))
        for time in (0.1, 0.45, 0.8, 1.2):
            playback.seek(time)
            qapp.processEvents()
        playback.finish()
        assert on_screen(window) == playback.render(), name


@pytest.mark.parametrize("name", ["bust", "chip", "legend"])
def test_a_frame_in_mid_flight_is_the_same_repainted_in_part_or_whole(qapp, playback, window, name):
    playback.present(replace(table(MOMENTS[name]), scenery=SEA))
    for time in (0, 0.1, 0.12, 0.3, 0.45, 0.47, 0.8):
        playback.seek(time)
        assert most_apart(on_screen(window), playback.render(time=time)) <= 2, time


def test_the_shaded_scene_follows_the_scene_and_the_stage(qapp, playback, window):
    event = table(MOMENTS["plain"])
    for view in (
        replace(event, scenery=SEA),
        replace(event, scenery=Scenery("", "desert")),
        replace(event, scenery=Scenery("", "desert"), held_up=Handout("", "A map")),
        replace(table(), scenery=Scenery("", "desert")),
        event,
    ):
        playback.present(view)
        playback.finish()
        assert on_screen(window) == playback.render()


@pytest.mark.parametrize("flat", [False, True])
def test_the_plaques_kept_from_the_last_event_are_put_right(qapp, playback, window, flat):
    playback.set_look(Look(flat=flat))
    for name, seats, npcs in (("bust", 6, 0), ("chip", 6, 0), ("chip", 5, 2), ("legend", 6, 1)):
        playback.present(replace(table(MOMENTS[name], seats=seats, npcs=npcs), scenery=SEA))
        for step in (playback.finish, playback.rest):
            step()
            playback.finish()
            assert on_screen(window) == playback.render(), (name, seats)


def test_a_portrait_that_comes_late_reaches_the_kept_plaques():
    view, picture = table(MOMENTS["plain"], seats=1), "a" * 32
    seat = replace(view.seats[0], avatar=replace(view.seats[0].avatar, portrait=picture))
    tableau = Tableau(CATALOGUE, replace(view, seats=(seat,)), Look(), 16, 9)
    portrait = QImage(64, 64, QImage.Format.Format_RGB32)
    portrait.fill(Qt.GlobalColor.magenta)
    kept, plain = (Renderer(QSize(480, 270), 0.23, Look()) for _ in range(2))
    kept.advance(tableau.frame(), tableau.steady())
    plain.advance(tableau.frame())
    without = painted(kept)
    for renderer in (kept, plain):
        renderer.dress(BARE_FELT, {picture: portrait})
    assert without != painted(kept) == painted(plain)


def test_frames_are_the_same_in_any_order():
    for name, moment in MOMENTS.items():
        made = partial(Tableau, CATALOGUE, table(moment), Look(), 1920, 1080)
        played = made()
        for time in (step / 10 for step in (*range(20), 3, 0)):
            assert played.frame(time) == made().frame(time), (name, time)


def test_a_frame_repaints_only_what_moved(qapp, playback, window):
    playback.present(table(MOMENTS["bust"]))
    playback.seek(0.4)
    qapp.processEvents()
    paints = Paints(window)
    playback.seek(0.42)
    qapp.processEvents()
    dirty = paints.regions[0].boundingRect()
    assert dirty.width() * dirty.height() < 640 * 360 / 8


def test_the_preview_is_the_window_in_small(qtbot, qapp, playback):
    preview = opened(qtbot, Preview(playback), 400, 240)
    playback.set_screen_size(QSize(1024, 768))
    playback.present(table(MOMENTS["perks"]))
    for blank in (False, True):
        playback.set_blank(blank)
        playback.finish()
        boxed = QImage(400, 240, QImage.Format.Format_RGB32)
        boxed.fill(Qt.GlobalColor.black)
        with QPainter(boxed) as painter:
            painter.drawImage(40, 0, playback.render(QSize(320, 240)))
        assert on_screen(preview) == boxed


def test_the_playback_follows_the_window_s_size_only_while_it_is_open(qtbot, playback):
    window = TableWindow(playback)
    assert playback.screen_size == QSize(1920, 1080)
    opened(qtbot, window, 400, 300)
    assert playback.screen_size == QSize(400, 300)
    window.resize(360, 480)
    qtbot.waitUntil(lambda: playback.screen_size == QSize(360, 480))


def test_the_window_asks_to_fill_the_screen_and_takes_no_other_input(qtbot, window):
    asked = []
    window.fill_requested.connect(lambda: asked.append(True))
    qtbot.keyClick(window, Qt.Key.Key_S)
    qtbot.mouseClick(window, Qt.MouseButton.LeftButton)
    assert not asked
    qtbot.mouseDClick(window, Qt.MouseButton.LeftButton)
    assert len(asked) == 1
    assert window.cursor().shape() == Qt.CursorShape.BlankCursor
    with qtbot.waitSignal(window.closed):
        window.close()


def test_images_stay_within_their_budget():
    renderer = Renderer(QSize(480, 270), 0.25, Look())
    for event in range(100):
        view = table(Moment(f"Event number {event}", f"VERDICT {event}"))
        named = (replace(seat, name=f"Hand {event}.{seat.key}") for seat in view.seats)
        view = replace(view, seats=tuple(named))
        renderer.advance(Tableau(CATALOGUE, view, Look(), 1920, 1080).frame())
        painted(renderer)
    for cache in (renderer.images, renderer.props):
        assert cache.budget * 0.9 < cache.weight <= cache.budget


def test_large_props_do_not_push_the_plaques_out():
    renderer = Renderer(QSize(480, 270), 0.25, Look())
    renderer.advance(Tableau(CATALOGUE, table(MOMENTS["plain"]), Look(), 1920, 1080).steady())
    painted(renderer)
    plaques = renderer.images.weight
    for height in range(400, 430):
        renderer.advance([Sprite(card("AS", height), 900, 500)])
        painted(renderer)
    assert renderer.images.weight == plaques > 0


def test_headlines_do_not_push_the_plaques_out():
    renderer = Renderer(QSize(480, 270), 0.25, Look())
    weights = set()
    for event in range(30):
        view = table(replace(MOMENTS["chip"], headline=f"Doc Mercy does deed {event}"))
        renderer.advance(Tableau(CATALOGUE, view, Look(), 1920, 1080).frame())
        painted(renderer)
        weights.add(renderer.images.weight)
    assert len(weights) == 1


def test_a_display_at_150_percent_keeps_no_trace_either():
    script = Path(__file__).with_name("scaled_display.py")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", script]
    scaled = os.environ | {"QT_SCALE_FACTOR": "1.5"}
    run = subprocess.run(command, env=scaled, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
