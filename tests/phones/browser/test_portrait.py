"""A photo is framed on the phone, and then sent."""

import pytest
from PySide6.QtGui import QColor, QImage

from tablehand.art.pictures.intake import prepare
from tablehand.phones import limits
from tests.art.test_picture_intake import with_exif
from tests.phones.browser.chromium import expect
from tests.phones.browser.test_fit import fits
from tests.pictures import CORNERS, quartered, saved

FRAME, USE = "Your picture. Drag it, or move it with the arrow keys", "Use this picture"
SPEND = "Spend a Bullet"


def pick(player, data, kind="jpeg"):
    file = {"name": f"photo.{kind}", "mimeType": f"image/{kind}", "buffer": data}
    player.page.once("filechooser", lambda roll: roll.set_files(file))
    if not player.button("Set my portrait").count():
        player.tap("Seats and portrait")
    player.tap("Set my portrait")


def portrait(gm, player):
    player.sees("That is your portrait now.")
    return QImage.fromData(gm.ui.play.picture(gm.table.avatar(2).portrait))


def corners(image):
    """Which of the test picture's colours is near each corner, in reading order."""

    def nearest(x, y):
        seen = image.pixelColor(int(x * image.width()), int(y * image.height())).getRgb()
        apart = [
            sum(abs(a - b) for a, b in zip(seen, QColor(each).getRgb(), strict=True))
            for each in CORNERS
        ]
        return apart.index(min(apart))

    return [nearest(x, y) for y in (0.1, 0.9) for x in (0.1, 0.9)]


def test_a_portrait_is_seen_before_it_is_sent_and_a_bad_one_is_refused(seated):
    gm, player = seated("bullets")
    face = player.page.locator("header .portrait img")
    before = face.get_attribute("src")
    pick(player, bytes(limits.PICTURE + 1))
    player.sees("That picture is over 20 MB.")
    pick(player, b"a shopping list")
    player.sees("That is not a JPEG, PNG or WebP picture")
    pick(player, saved(quartered(), "jpeg"))
    player.shows(FRAME, "application")
    fits(player)
    player.resize(390, 664)
    player.tap("Close")
    assert not gm.table.avatar(2).portrait

    tall = quartered(300, 400)
    tall.setPixelColor(150, 0, QColor(0, 0, 0))
    pick(player, saved(tall, "png"), "png")
    player.tap(USE)
    assert portrait(gm, player).pixelColor(256, 0).red() < 100  # the very top is kept
    expect(face).not_to_have_attribute("src", before)
    assert gm.table.avatar(2).portrait in face.get_attribute("src")
    own, told = face.bounding_box(), player.page.locator(".toast").bounding_box()
    assert told["y"] >= own["y"] + own["height"]


def test_a_finger_drags_the_picture_as_far_as_its_edge(seated):
    gm, player = seated("bullets")
    pick(player, saved(quartered(100, 220), "jpeg"))
    player.shows(FRAME, "application")
    player.ready()
    x, y = player.middle_of(player.named("application", FRAME))
    player.touch("Start", (x, y + 100))
    for up in (0, 100, 250):
        player.touch("Move", (x, y - up))
    player.touch("End")
    player.button(USE).click()
    assert corners(portrait(gm, player)) == [2, 3, 2, 3]


def test_a_keyboard_zooms_and_moves_it(seated):
    gm, player = seated("bullets")
    pick(player, saved(quartered(), "webp"), "webp")
    expect(player.named("dialog", "Set my portrait")).to_be_focused()
    for key in ("Tab", "Tab", "Tab", "End"):
        player.press(key)
    expect(player.named("slider", "Zoom")).to_have_attribute("aria-valuetext", "500%")
    for key in ("Shift+Tab", *["ArrowLeft"] * 12, "Tab", "Enter"):
        player.press(key)
    assert corners(portrait(gm, player)) == [1, 1, 3, 3]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_it_is_upright_as_the_gms_own_would_be(seated, orientation):
    gm, player = seated("bullets")
    photo = with_exif(saved(quartered(), "jpeg"), "jpeg", orientation, "<>"[orientation % 2])
    pick(player, photo)
    player.tap(USE)
    assert corners(portrait(gm, player)) == corners(prepare(photo))


def test_play_goes_on_during_an_upload_which_has_as_long_as_the_server_gives(seated):
    gm, player = seated("bullets")
    held_up = []
    player.page.route("**/photo/*", lambda route: held_up.append(route))
    pick(player, saved(quartered(), "jpeg"))
    player.tap(USE)
    player.until(lambda: held_up)
    player.tap("Close")
    player.tap("Seats and portrait")
    player.tap("Set my portrait")
    player.sees("Your picture is still on its way.")
    player.press("Escape")
    player.tap(SPEND)
    player.shows("2 Bullets")
    player.context.clock.fast_forward(round(limits.UPLOAD_TIME - 5) * 1000)
    expect(player.words("The picture did not get through.")).to_have_count(0)
    player.context.clock.fast_forward(5000)
    player.sees("The picture did not get through.")
    assert not gm.table.avatar(2).portrait
