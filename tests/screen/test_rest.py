"""The screen at rest: when it comes, what it shows, and the pictures that it keeps."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QBitmap, QColor, QImage, QRegion

from tablehand.art.cards import paint_card
from tablehand.art.pictures import Pictures
from tablehand.art.pictures.intake import encoded
from tablehand.catalogue import CATALOGUE
from tablehand.core.looks import Avatar, Scenery
from tablehand.public.view import Handout, Hint
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.pictured import Cameo
from tablehand.screen.playback import Playback
from tablehand.screen.rest.tableau import RestTableau
from tablehand.screen.window import TableWindow
from tests.pixels import on_screen
from tests.screen.geometry import check, spot_box
from tests.screen.test_playback import Paints, opened, running
from tests.screen.views import drawings, moments, table, texts

BUST = replace(moments()["bust"], line="Sister Ada busts")
STAKES = replace(moments()["announce"], stays=True)
SCENE, FACE, MAP, LOST = (letter * 32 for letter in "abcd")
PICTURES = {SCENE: ("#0000ff", 400, 300), FACE: ("#00ff00", 64, 64), MAP: ("#ff00ff", 900, 300)}


def read(picture):
    if picture not in PICTURES:
        return None
    colour, *size = PICTURES[picture]
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    return encoded(image, 1000)


def pictured(view, scene=SCENE):
    first = replace(view.seats[0], avatar=Avatar(portrait=FACE))
    return replace(view, seats=(first, *view.seats[1:]), scenery=Scenery("Dry Gulch", "sea", scene))


def is_near(colour, wanted):
    return all(
        abs(a - b) < 9 for a, b in zip(colour.getRgb(), QColor(wanted).getRgb(), strict=True)
    )


@pytest.fixture
def playback():
    pictures = Pictures(read)
    playback = Playback(CATALOGUE, table(), pictures=pictures)
    yield playback
    playback.finish()
    pictures.wait()


@pytest.fixture
def window(qtbot, playback):
    return opened(qtbot, TableWindow(playback), 640, 360)


def resting(view, look=None):
    return RestTableau(CATALOGUE, view, look or Look(), 1920, 1080)


def test_a_launch_is_at_rest_with_no_timer(playback):
    assert playback.resting
    assert running(playback) == []
    assert {"The Dry Gulch Job", "Session 4"} <= set(texts(playback.frame))


def test_it_rests_when_its_timer_fires_and_then_nothing_runs(qtbot, qapp, playback, window):
    playback.present(table(BUST))
    playback.finish()
    timer = playback.rest_timer
    assert (timer.isActive(), timer.isSingleShot(), timer.interval()) == (True, True, 8000)
    assert "No, and…" in texts(playback.frame)
    timer.timeout.emit()
    assert not playback.still
    qtbot.waitUntil(lambda: playback.still)
    assert on_screen(window) == playback.render()
    assert "No, and…" not in texts(playback.frame)
    assert "Sister Ada busts" in texts(playback.frame)
    paints = Paints(window)
    playback.rest()
    playback.present(table(BUST))
    qapp.processEvents()
    assert (paints.regions, running(playback)) == ([], [])


@pytest.mark.parametrize("look", [Look(), Look(light=True, flat=True)])
def test_coming_to_rest_is_short_starts_from_the_event_and_leaves_no_trace(
    qapp, playback, window, look
):
    playback.set_look(look)
    playback.present(pictured(table(BUST)))
    playback.pictures.wait()
    playback.finish()
    event = on_screen(window)
    playback.rest()
    assert 0 < playback.tableau.duration < 0.5
    assert "No, and…" in texts(playback.tableau.frame(0))
    for time in (0.1, 0.2, 0.4):
        playback.seek(time)
        qapp.processEvents()
    playback.finish()
    assert on_screen(window) == playback.render() != event


def test_with_motion_off_it_rests_at_once(playback):
    playback.set_look(Look(motion=False))
    playback.present(table(BUST))
    playback.rest()
    assert (playback.resting, playback.still, running(playback)) == (True, True, [])


def test_a_moment_that_stays_never_rests_and_what_it_covered_does_not_come_back(playback):
    playback.present(table(STAKES))
    playback.finish()
    playback.rest()
    assert (playback.resting, running(playback)) == (False, [])
    playback.present(table(replace(BUST, beat=STAKES.beat)))
    assert (playback.resting, running(playback)) == (True, [])


def test_a_sum_wakes_the_screen_and_a_new_name_does_not(playback):
    playback.present(table(BUST))
    playback.rest()
    playback.present(replace(table(BUST), title="Another"))
    assert (playback.resting, playback.rest_timer.isActive()) == (True, False)
    playback.present(table(replace(BUST, detail="11 + 4 = 15")))
    assert (playback.resting, playback.rest_timer.isActive()) == (False, True)


def test_at_rest_it_shows_what_a_player_needs():
    frame = resting(replace(table(BUST, npcs=1), notice="Roll open")).frame()
    said = " | ".join(texts(frame))
    for words in (
        *("Sister Ada busts", "Act first · Cheat death", "Reroll an attack", "15 | in play"),
        *("1 | in play", "May shuffle", "Black Jack", "Roll open", "CLEAN"),
    ):
        assert words in said
    assert {"9S", "4D", "10H"} <= set(drawings(frame, paint_card))
    assert sum(isinstance(sprite.figure, Cameo) for sprite in frame) == 6


@pytest.mark.parametrize("game", [("bullets",), ("decks",), ("fate",)])
def test_the_holdings_fill_the_screen(game):
    layout = resting(table(mechanics=game)).layout
    boxes = [spot_box(spot) for spot, _ in layout.plaques.values()]
    assert sum(box.width() * box.height() for box in boxes) > layout.w * layout.h / 3


def test_npcs_without_room_are_counted():
    said = texts(resting(table(npcs=50)).frame())
    assert f"+{50 - said.count('Black Jack')} on stage" in said


def test_a_list_of_prices_too_long_to_show_whole_is_left_out():
    view = table()
    view = replace(view, hints=(Hint("1", ("W" * 60,) * 30), *view.hints[2:]))
    check(tableau := resting(view))
    said = texts(tableau.frame())
    assert "Reroll a save" in said
    assert not any("WW" in text for text in said)


def test_pictures_are_painted_when_ready_and_dropped_when_off_show(playback, window):
    playback.present(pictured(table()))
    face = next(s for s in playback.frame if getattr(s.figure, "picture", "") == FACE)
    at = QPoint(round(face.x), round(face.y)) * (640 / playback.tableau.layout.w)
    playback.pictures.wait()
    seen = on_screen(window)
    assert is_near(seen.pixelColor(at), "#00ff00")
    assert is_near(seen.pixelColor(3, 180), "#0000ff")
    assert running(playback) == []
    playback.present(table())
    assert (playback.pictures.weight, playback.images) == (0, {})
    assert on_screen(window) == Playback(CATALOGUE, table()).render(window.size())


def test_a_lost_picture_gives_way_to_the_backdrop(playback):
    images = []
    for scene in (LOST, ""):
        playback.present(pictured(table(), scene))
        playback.pictures.wait()
        images.append(playback.render(QSize(320, 180)).pixelColor(2, 90))
    assert images[0] == images[1]


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("size", [(640, 360), (360, 640), (480, 360)])
def test_a_handout_is_shown_whole_inside_the_margin(playback, size, flat):
    playback.set_look(Look(flat=flat))
    playback.set_screen_size(QSize(*size))
    playback.present(replace(table(BUST), held_up=Handout(MAP, "The map")))
    playback.pictures.wait()
    check(playback.tableau)
    assert texts(playback.frame) == ["The map"] * (1 + flat)
    image = playback.render()
    ink = image.pixel(size[0] // 2, size[1] // 2)
    assert is_near(QColor(ink), "#ff00ff")
    found = QRegion(QBitmap.fromImage(image.createMaskFromColor(ink)))
    shown = min(found, QRegion(image.rect()) - found, key=lambda r: r.contains(QPoint()))
    short, long = sorted(shown.boundingRect().size().toTuple())
    assert long / short == pytest.approx(3, rel=0.03)
    assert long > 0.86 * (max(size) if flat else size[0])


@pytest.mark.parametrize("seats", [4, 5, 6])
def test_a_long_name_takes_two_lines_rather_than_lose_letters(seats):
    view = table(seats=seats, mechanics=("bullets",))
    first = replace(view.seats[0], name="Brother Ishmael Okonkwo")
    view = replace(view, seats=(first, *view.seats[1:]))
    assert first.name in " ".join(texts(resting(view).frame()))
