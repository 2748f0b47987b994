import gc
import weakref
from itertools import combinations
from statistics import fmean

import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from tablehand.art.avatars import COLOUR_NAMES, EMBLEM_NAMES, colour_of, paint_avatar
from tablehand.art.images import drawn
from tablehand.core.looks import EMBLEMS, SEAT_COLOURS, Avatar
from tablehand.widgets.theme import DARK, LIGHT

pytestmark = pytest.mark.usefixtures("qapp")


def badge(avatar, side, portrait=None):
    rect = QRectF(0, 0, side, side)
    return drawn(side, side, lambda painter: paint_avatar(painter, rect, avatar, portrait))


def plain(width, height, colour):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    return image


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        rgb = colour.getRgbF()[:3]
        r, g, b = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in rgb)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(luminance(QColor(colour)) + 0.05 for colour in colours)
    return light / dark


def test_whatever_can_be_saved_has_a_name():
    assert len(set(COLOUR_NAMES)) == SEAT_COLOURS
    assert len(set(EMBLEM_NAMES)) == EMBLEMS


@pytest.mark.parametrize("side", [28, 300])
def test_emblems_of_one_colour_differ_clearly(side):
    grey = QImage.Format.Format_Grayscale8
    images = [badge(Avatar(1, emblem), side).convertToFormat(grey) for emblem in range(EMBLEMS)]
    greys = [bytes(image.constBits())[:: 1 if side < 50 else 13] for image in images]
    for (one, a), (other, b) in combinations(zip(EMBLEM_NAMES, greys, strict=True), 2):
        unlike = fmean(abs(x - y) > 40 for x, y in zip(a, b, strict=True))
        assert unlike > 0.09, (one, other)


@pytest.mark.parametrize("colour", range(SEAT_COLOURS))
def test_a_ring_shows_on_the_dark_theme_and_its_edge_on_the_light(colour):
    image = badge(Avatar(colour), 400)
    ring, edge = image.pixelColor(200, 387), image.pixelColor(200, 398)
    assert ring.name() == colour_of(Avatar(colour))
    assert contrast(ring, DARK.panel) >= 2.95
    assert contrast(edge, LIGHT.panel) >= 3


@pytest.mark.parametrize("side", [40, 300])
@pytest.mark.parametrize("size", [(1, 1), (900, 300), (20, 60)])
def test_a_portrait_of_any_shape_fills_the_ring(side, size):
    image = badge(Avatar(3), side, plain(*size, "#ff00ff"))
    near, middle, far = round(side * 0.1), side // 2, round(side * 0.9) - 1
    for place in ((near, middle), (far, middle), (middle, near), (middle, far), (middle, middle)):
        assert image.pixelColor(*place).name() == "#ff00ff"
    assert image.pixelColor(middle, int(side * 0.967)).red() < 80
    assert image.pixelColor(0, 0).alpha() == 0


def test_a_wide_portrait_is_cropped_about_its_middle_and_not_squeezed():
    wide = plain(300, 100, "red")
    with QPainter(wide) as painter:
        painter.fillRect(100, 0, 100, 100, QColor("blue"))
    image = badge(Avatar(), 200, wide)
    assert {image.pixelColor(x, 100).name() for x in range(20, 180)} == {"#0000ff"}


def test_a_new_portrait_shows_and_the_old_one_is_let_go():
    old = plain(64, 64, "red")
    assert badge(Avatar(), 40, old).pixelColor(20, 20).name() == "#ff0000"
    assert badge(Avatar(), 40, plain(64, 64, "blue")).pixelColor(20, 20).name() == "#0000ff"
    watched = weakref.ref(old)
    del old
    gc.collect()
    assert watched() is None


def test_an_empty_portrait_gives_way_to_the_emblem():
    assert badge(Avatar(2, 5), 60, QImage()) == badge(Avatar(2, 5), 60)


def test_a_badge_stays_round_in_a_wide_cell():
    image = drawn(200, 60, lambda painter: paint_avatar(painter, QRect(0, 0, 200, 60), Avatar()))
    assert image.copy(70, 0, 60, 60) == badge(Avatar(), 60)
