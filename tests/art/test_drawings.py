from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion
from PySide6.QtSvg import QSvgRenderer

from tablehand.art.cards import CARD_ASPECT, paint_card
from tablehand.art.dice import paint_die
from tablehand.art.images import ImageCache, drawn
from tablehand.art.star import paint_star
from tablehand.core.assets import resource
from tablehand.mechanics.bullets.art import BULLET_ASPECT, paint_bullet
from tablehand.mechanics.fate.art import CHIPS, POT_ASPECT, paint_chip, paint_pot

pytestmark = pytest.mark.usefixtures("qapp")

RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")


def picture(paint, *what, side=100):
    return drawn(side, side, lambda painter: paint(painter, QRectF(0, 0, side, side), *what))


def greys(image):
    return bytes(image.convertToFormat(QImage.Format.Format_Grayscale8).constBits())


@pytest.mark.parametrize(
    ("paint", "what", "aspect"),
    [
        (paint_card, ("10D",), CARD_ASPECT),
        (paint_card, (None,), CARD_ASPECT),
        (paint_chip, ("legend",), 1),
        (paint_bullet, (True,), BULLET_ASPECT),
        (paint_die, (5,), 1),
        (paint_star, (), 1),
        (paint_pot, (), POT_ASPECT),
    ],
)
@pytest.mark.parametrize("rect", [QRectF(20, 50, 260, 100), QRectF(90, 10, 60, 280)])
def test_a_drawing_fits_and_centres_itself(paint, what, aspect, rect):
    image = drawn(300, 300, lambda painter: paint(painter, rect, *what))
    ink = QRectF(QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect())
    assert rect.contains(ink)
    assert (ink.center() - rect.center()).manhattanLength() <= 3
    assert ink.height() == pytest.approx(min(rect.height(), rect.width() / aspect), rel=0.08)


def test_a_large_drawing_looks_like_a_small_one():
    small = picture(paint_chip, "red", side=100)
    large = picture(paint_chip, "red", side=400)
    shrunk = large.scaled(small.size(), mode=Qt.TransformationMode.SmoothTransformation)
    differences = [abs(a - b) for a, b in zip(greys(small), greys(shrunk), strict=True)]
    assert sum(differences) / len(differences) < 3
    assert large.pixelColor(0, 0).alpha() == 0


def test_a_dense_display_gets_all_its_pixels():
    dense = drawn(200, 200, lambda painter: None)
    dense.setDevicePixelRatio(2)
    with QPainter(dense) as painter:
        paint_card(painter, QRectF(0, 0, 100, 100), "KS")
    dense.setDevicePixelRatio(1)
    assert dense == picture(paint_card, "KS", side=200)


def test_every_card_differs_without_colour():
    cards = [None, *(rank + suit for rank in RANKS for suit in "SHDC")]
    assert len({greys(picture(paint_card, card)) for card in cards}) == 53


@pytest.mark.parametrize("suit", "SH")
def test_face_cards_are_dark_at_a_glance(suit):
    light = {rank: sum(greys(picture(paint_card, rank + suit))) for rank in RANKS}
    assert max(light[rank] for rank in "JQK") < 0.8 * min(light[rank] for rank in RANKS[:10])


def test_each_chip_has_its_own_letter_and_edge():
    for one, other in combinations(CHIPS.values(), 2):
        assert one.letter != other.letter
        assert (one.mark, one.marks) != (other.mark, other.marks)


@pytest.mark.parametrize("value", range(1, 7))
def test_a_die_shows_its_value(value):
    image = picture(paint_die, value)
    places = [(x, y) for x in (27, 50, 73) for y in (27, 50, 73)]
    assert sum(image.pixelColor(x, y).lightness() < 80 for x, y in places) == value


def test_a_held_bullet_has_a_dark_keyhole():
    free, held = (picture(paint_bullet, held).pixelColor(50, 59) for held in (False, True))
    assert held.lightness() < 50 < free.lightness()


def test_the_cache_forgets_the_least_recently_used():
    cache, made = ImageCache(100_000), []

    def make(key):
        made.append(key)
        return drawn(100, 100, lambda painter: None)

    for key in "abacab":
        cache.get(key, lambda key=key: make(key))
    assert made == list("abcb")
    assert cache.weight <= cache.budget


def test_the_icon_s_png_is_its_svg():
    png = QImage(str(resource("icon.png")))
    svg = drawn(256, 256, QSvgRenderer(str(resource("icon.svg"))).render)
    assert png.size() == svg.size()
    small = (i.scaled(16, 16, mode=Qt.TransformationMode.SmoothTransformation) for i in (png, svg))
    assert max(abs(a - b) for a, b in zip(*map(greys, small), strict=True)) < 12
