"""Seat colours and chips, as painted, to an eye with no green cones.

The matrix is for deuteranopia (severity 1.0) in linear sRGB, from Machado, Oliveira and Fernandes,
"A Physiologically-based Model for Simulation of Color Vision Deficiency", 2009. Distances are in
Björn Ottosson's Oklab, times 100, so that black is 100 from white.
"""

from itertools import combinations
from math import cos, dist, radians, sin
from statistics import fmean

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from tablehand.art import avatars
from tablehand.art.images import drawn
from tablehand.core.looks import Avatar
from tablehand.mechanics.fate.art import CHIPS, paint_chip

pytestmark = pytest.mark.usefixtures("qapp")

APART = 9.5
FAR_APART = 13

TYPICAL = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
DEUTERANOPIA = (
    (0.367322, 0.860646, -0.227968),
    (0.280085, 0.672501, 0.047413),
    (-0.011820, 0.042940, 0.968881),
)
TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
TO_OKLAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def seen(colour, eye):
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in colour]
    cones = times(TO_CONES, [min(1, max(0, v)) for v in times(eye, linear)])
    return [100 * v for v in times(TO_OKLAB, [v ** (1 / 3) for v in cones])]


def painted(paint, what, radius):
    """The mean colour round a circle of the drawing, whose own radius is 100."""
    image = drawn(200, 200, lambda painter: paint(painter, QRectF(0, 0, 200, 200), what))
    turns = map(radians, range(0, 360, 10))
    pixels = [
        image.pixelColor(int(100 + radius * cos(a)), int(100 + radius * sin(a))) for a in turns
    ]
    return [fmean(pixel.getRgbF()[channel] for pixel in pixels) for channel in range(3)]


def rings(count=12):
    names = avatars.COLOUR_NAMES[:count]
    return {name: painted(avatars.paint_avatar, Avatar(i), 93) for i, name in enumerate(names)}


def clays():
    return {name: painted(paint_chip, name, 66) for name in CHIPS}


def confused(colours, eye, least):
    gaps = {
        pair: dist(*(seen(colours[name], eye) for name in pair))
        for pair in combinations(colours, 2)
    }
    return {pair: round(gap, 1) for pair, gap in gaps.items() if gap < least}


@pytest.mark.parametrize("eye", [TYPICAL, DEUTERANOPIA], ids=["typical", "deuteranopia"])
class TestToldApart:
    def test_all_seat_colours(self, eye):
        assert confused(rings(), eye, APART) == {}

    def test_the_first_six_seats_most_of_all(self, eye):
        assert confused(rings(6), eye, FAR_APART) == {}

    def test_chips_even_without_their_letters(self, eye):
        assert confused(clays(), eye, APART) == {}


def test_a_seat_colour_that_only_typical_eyes_can_tell_is_caught(monkeypatch):
    monkeypatch.setitem(avatars._COLOURS, "Moss", "#55a630")
    assert confused(rings(), TYPICAL, APART) == {}
    assert ("Ember", "Moss") in confused(rings(), DEUTERANOPIA, APART)


def test_a_chip_that_only_typical_eyes_can_tell_is_caught(monkeypatch):
    monkeypatch.setitem(CHIPS, "green", CHIPS["green"]._replace(clay="#3f7a22"))
    assert confused(clays(), TYPICAL, APART) == {}
    assert ("green", "red") in confused(clays(), DEUTERANOPIA, APART)


def test_the_simulation_leaves_greys_alone():
    for name, lightness in (("black", 0), ("white", 100)):
        colour = QColor(name).getRgbF()[:3]
        assert seen(colour, DEUTERANOPIA) == pytest.approx([lightness, 0, 0], abs=0.01)
