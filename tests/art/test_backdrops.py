from itertools import combinations
from statistics import fmean
from typing import get_args

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter

from tablehand.art.backdrops import BACKDROP_NAMES, paint_backdrop
from tablehand.art.images import drawn
from tablehand.core.looks import Backdrop

pytestmark = pytest.mark.usefixtures("qapp")

DRAWN = [name for name in get_args(Backdrop) if name != "felt"]


def picture(name, width=320, height=180):
    rect = QRect(0, 0, width, height)
    return drawn(width, height, lambda painter: paint_backdrop(painter, rect, name))


def channel(image, kind=QImage.Format.Format_Grayscale8):
    image = image.convertToFormat(kind)
    data, line = bytes(image.constBits()), image.bytesPerLine()
    return b"".join(data[at : at + image.width()] for at in range(0, len(data), line))


def unlike(one, other):
    return fmean(abs(a - b) for a, b in zip(channel(one), channel(other), strict=True))


def test_whatever_can_be_saved_has_a_name():
    assert tuple(BACKDROP_NAMES) == get_args(Backdrop)


@pytest.mark.parametrize("name", DRAWN)
@pytest.mark.parametrize("size", [(320, 180), (256, 192), (180, 320), (900, 40), (3, 500), (1, 1)])
def test_it_fills_a_rectangle_of_any_shape_and_nothing_else(name, size):
    rect = QRect(7, 5, *size)
    image = drawn(size[0] + 20, size[1] + 20, lambda painter: paint_backdrop(painter, rect, name))
    assert min(channel(image.copy(rect), QImage.Format.Format_Alpha8)) >= 254
    assert sum(map(bool, channel(image, QImage.Format.Format_Alpha8))) == size[0] * size[1]


@pytest.mark.parametrize("name", DRAWN)
def test_it_is_the_same_every_time_and_at_every_resolution(name):
    small = picture(name)
    assert small == picture(name)
    large = picture(name, 1280, 720)
    assert (
        unlike(small, large.scaled(small.size(), mode=Qt.TransformationMode.SmoothTransformation))
        < 4
    )


@pytest.mark.parametrize("name", DRAWN)
def test_it_is_dark_behind_the_caption(name):
    assert fmean(channel(picture(name).copy(16, 9, 140, 24))) < 75


def test_each_is_its_own_picture():
    assert min(unlike(*pair) for pair in combinations(map(picture, DRAWN), 2)) > 15


def test_the_painter_is_left_as_it_was_even_with_no_room():
    image = picture("sea")
    with QPainter(image) as painter:
        before = painter.transform(), painter.pen(), painter.brush(), painter.hasClipping()
        paint_backdrop(painter, QRect(0, 0, 0, 50), "crypt")
        paint_backdrop(painter, QRect(0, 0, 50, 50), "crypt")
        assert (
            painter.transform(),
            painter.pen(),
            painter.brush(),
            painter.hasClipping(),
        ) == before
