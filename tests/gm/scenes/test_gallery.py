"""Scenes and handouts, from the GM's window."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest

from tablehand.core import limits
from tablehand.core.looks import BARE_FELT, Scenery
from tablehand.game.scenes import add_scene
from tablehand.public.view import Handout
from tablehand.recap.summary import summarise
from tests.gm.carrying import carried, drop, on_row, picture, read
from tests.gm.driver import LEFT

PLACES = ("The saloon", "The mine", "The gallows")


@pytest.fixture
def planned(gm):
    gm.ui.play.act(add_scene, *(Scenery(each, "desert") for each in PLACES))
    return gm


@pytest.fixture
def files(tmp_path):
    return [picture(tmp_path / f"the killer {n}.png", f"#{n}00") for n in range(3)]


def shown(gm):
    return gm.ui.screen.playback.view.scenery


def captions(gm):
    return [scene.scenery.caption for scene in gm.table.house.scenes]


def spoken(gm):
    model = gm.dialog.grid.source
    return [
        model.index(n).data(Qt.ItemDataRole.AccessibleTextRole) for n in range(model.rowCount())
    ]


def click_at(gm, rect):
    QTest.mouseClick(gm.dialog.grid.viewport(), LEFT, pos=rect.center().toPoint())
    gm.settle()


def drop_scenes(gm, *files):
    side = gm.window.side
    drop(gm.window, side.mapTo(gm.window, QPoint(50, 50)), *files)
    gm.settle()


def test_two_keys_show_a_scene_or_the_felt(planned):
    gm = planned
    gm.press("F4 2")
    assert (shown(gm).caption, gm.dialog) == ("The mine", None)
    gm.press("F4 0")
    assert shown(gm) == BARE_FELT


@pytest.mark.parametrize("key", [Qt.Key.Key_1, Qt.Key.Key_Return])
def test_the_second_key_may_come_before_the_gallery_has_the_keyboard(planned, key):
    for each in (Qt.Key.Key_F4, key):
        QTest.keyClick(planned.tab.view, each)
    assert shown(planned).caption == "The saloon"


def test_enter_presses_the_button_that_has_the_focus(planned):
    planned.press("F4 Shift+Tab")
    assert planned.focus().label == "Bare felt"
    planned.press("Return")
    assert (shown(planned), planned.dialog) == (BARE_FELT, None)


def test_enter_shows_the_next(planned):
    for caption in (*PLACES, ""):
        planned.press("F4 Return")
        assert shown(planned).caption == caption


def test_two_clicks_show_a_scene_or_the_felt(planned):
    gm = planned
    for place, caption in ((3, "The gallows"), (0, "")):
        gm.click("Scenes")
        click_at(gm, gm.dialog.grid.rect_of(place))
        assert (shown(gm).caption, gm.dialog) == (caption, None)


def test_the_second_half_of_a_double_click_does_not_reach_the_window_behind(planned, qapp):
    gm = planned

    def send(target, kind, spot):
        held = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseButtonRelease else LEFT
        local = QPointF(target.mapFromGlobal(spot))
        plain = Qt.KeyboardModifier.NoModifier
        qapp.sendEvent(target, QMouseEvent(kind, local, QPointF(spot), LEFT, held, plain))

    gm.press("F4")
    port, spot = gm.dialog.grid.viewport(), gm.window.mapToGlobal(on_row(gm, 4))
    tile = port.mapToGlobal(gm.dialog.grid.rect_of(1).center().toPoint())
    gm.dialog.move(gm.dialog.pos() + spot - tile)
    for target, selected in (
        (port, 1),
        (gm.window.windowHandle(), 1),
        (gm.window.windowHandle(), 4),
    ):
        send(target, QEvent.Type.MouseButtonPress, spot)
        send(target, QEvent.Type.MouseButtonRelease, spot)
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert (shown(gm).caption, gm.tab.selected) == ("The saloon", selected)


def test_letters_follow_the_digits(gm):
    gm.ui.play.act(add_scene, *(Scenery(f"Room {n}") for n in range(1, 12)))
    gm.press("F4 C")
    assert gm.dialog.error.text() == "No scene has the key C."
    gm.press("B")
    assert shown(gm).caption == "Room 11"


def test_a_scene_lies_face_down_until_the_table_has_seen_it(planned):
    gm = planned
    gm.press("F4 1 F4 0 F4")
    assert spoken(gm)[1:3] == ["Scene 1, The saloon", "Scene 2, Not shown yet"]
    gm.press("F2")
    assert gm.dialog.error.text() == "Show secrets (F7) to edit this scene."
    gm.press("F7")
    assert spoken(gm)[2] == "Scene 2, The mine, Secret"
    gm.press("F2 F7")  # concealing closes the scene that is being edited
    assert spoken(gm)[2] == "Scene 2, Not shown yet"


def test_concealed_the_gallery_looks_the_same_whatever_is_planned(make_gm):
    looks = []
    for scenery in (Scenery("The mine", "crypt"), Scenery("A long way from home", "sea")):
        gm = make_gm()
        gm.ui.play.act(add_scene, scenery)
        gm.press("F4")
        looks.append(gm.dialog.grab().toImage())
        gm.press("Esc")
    assert looks[0] == looks[1]


def test_a_scene_is_written_edited_moved_and_removed_by_keyboard(planned):
    gm = planned
    gm.press("F4 Ctrl+N")
    gm.write("<b>Camp")
    gm.press("Return")
    assert spoken(gm)[4] == "Scene 4, <b>Camp, Secret"  # face up, since it was just typed
    gm.press("Ctrl+Left Ctrl+Left F2")
    gm.write("The camp")
    gm.click(gm.dialog.backdrops.buttons[2])
    gm.press("Return")
    assert gm.table.house.scenes[1].scenery == Scenery("The camp", "forest")
    gm.press("Right Del")
    assert captions(gm) == ["The saloon", "The camp", "The gallows"]
    gm.press("Ctrl+Z")
    assert spoken(gm)[3] == "Scene 3, Not shown yet"
    assert shown(gm) == BARE_FELT


def test_it_undoes_only_its_own_steps(planned):
    planned.press("F4 Ctrl+Z")
    assert captions(planned) == [*PLACES]


def test_a_scene_is_moved_and_removed_by_mouse(planned):
    gm = planned
    gm.click("Scenes")
    grid = gm.dialog.grid
    start, end = (grid.rect_of(place).center().toPoint() for place in (1, 3))
    QTest.mousePress(grid.viewport(), LEFT, pos=start)
    QTest.mouseMove(grid.viewport(), end)
    QTest.mouseRelease(grid.viewport(), LEFT, pos=end)
    assert captions(gm) == ["The mine", "The gallows", "The saloon"]
    click_at(gm, grid.buttons_of(2)[0])
    gm.choose("Remove")
    assert (captions(gm), shown(gm)) == (["The mine", "The saloon"], BARE_FELT)


def test_an_empty_scene_is_refused(gm):
    gm.press("F4 Ctrl+N Return")
    assert gm.dialog.error.text() == "Give the scene a caption, a picture or a backdrop."


def test_a_picture_is_pasted_while_the_caption_is_typed(gm, files, qapp):
    qapp.clipboard().setMimeData(carried(files[0]))
    gm.press("F4 Ctrl+N M Ctrl+V")
    read()
    qapp.clipboard().setText("ap")
    gm.press("Ctrl+V Return Return")
    qapp.clipboard().clear()
    assert shown(gm).caption.lower() == "map"
    assert gm.ui.campaign.picture(shown(gm).picture)


def test_several_pictures_make_scenes_without_captions_in_one_step(gm, files):
    drop(gm.window, on_row(gm, 1), *files)
    gm.settle()
    pictures = {gm.ui.campaign.picture(each.scenery.picture) for each in gm.table.house.scenes}
    assert captions(gm) == [""] * 3
    assert len(pictures - {None}) == 3
    gm.press("Ctrl+Z")
    assert captions(gm) == []


def test_one_bad_picture_refuses_them_all(gm, files):
    files[1].write_text("not a picture")
    drop_scenes(gm, *files)
    assert gm.dialog.error.text().startswith("No scene was added. “the killer 1.png”: That is not")
    assert captions(gm) == []


def test_the_list_has_a_limit(gm, files):
    gm.ui.play.act(add_scene, *[Scenery("A room")] * (limits.SCENES - 2))
    drop_scenes(gm, *files)
    assert gm.dialog.error.text() == "The list holds at most 200 scenes. There is room for 2 more."


@pytest.mark.parametrize("mouse", [True, False])
def test_a_handout_is_held_up_and_put_down(gm, files, mouse):
    drop_scenes(gm, files[0])
    head, bar, playback = gm.ui.campaign.head, gm.window.side.scenes, gm.ui.screen.playback
    click_at(gm, gm.dialog.grid.buttons_of(1)[1]) if mouse else gm.press("Space")
    assert playback.view.held_up == Handout(gm.table.house.scenes[0].scenery.picture)
    assert (bar.down.isVisible(), shown(gm), gm.ui.campaign.head) == (True, BARE_FELT, head + 1)
    gm.click("Put the handout down") if mouse else gm.press("Esc")
    assert playback.view.held_up is None
    assert bar.down.isHidden()


def test_only_the_thumbnails_in_sight_are_held(gm, tmp_path):
    files = (picture(tmp_path / f"{n}.png", f"#{n * 6:02x}0000") for n in range(40))
    ids = [gm.ui.campaign.attach(each.read_bytes()) for each in files]
    gm.ui.play.act(add_scene, *(Scenery(picture=each) for each in ids))
    gm.press("F4")
    grid = gm.dialog.grid

    def held():
        grid.grab()
        grid.pictures.wait()
        return [place for place, each in enumerate(ids) if grid.pictures.image(each)]

    assert held() == []  # all are face down
    gm.press("F7")
    assert held()[0] == 0
    assert len(held()) < 16
    gm.press("End")
    assert held()[-1] == 39
    assert len(held()) < 20
    pictures = grid.pictures
    gm.press("Esc")
    assert pictures.weight == gm.ui.pictures.weight == 0


def test_a_handout_counts_as_seen_until_it_is_taken_back(gm, files):
    kept = gm.ui.campaign.attach(files[0].read_bytes())
    gm.ui.play.act(add_scene, Scenery("The map", picture=kept))
    gm.press("F4 Space Esc F4")
    assert spoken(gm)[1] == "Scene 1, The map"
    told = [each.text for each in summarise(gm.ui.campaign).story]
    assert told == ["The table saw a handout: The map"]
    gm.press("Right Space Ctrl+Z Ctrl+Z F4")
    assert (spoken(gm)[1], gm.ui.screen.playback.view.held_up) == ("Scene 1, Not shown yet", None)
