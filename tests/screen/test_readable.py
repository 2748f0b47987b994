"""Readable from across the room: the size and the contrast of what is painted."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtGui import QBitmap, QColor, QImage, QPainter, QRegion

from tablehand.art import cards
from tablehand.art.backdrops import BACKDROP_NAMES
from tablehand.art.drawing import CREAM, INK, RED
from tablehand.art.images import drawn
from tablehand.catalogue import CATALOGUE
from tablehand.core.looks import Scenery
from tablehand.mechanics.fate import art as chips
from tablehand.screen.paint.figures import Art, Words
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.text import label
from tablehand.screen.renderer import Renderer
from tablehand.screen.rest.tableau import RestTableau
from tablehand.screen.tableau import Tableau
from tests.screen.views import ALL, moments, table

LETTERED = {
    cards.paint_card: cards.INDEX_SIZE,
    cards.paint_card_tab: cards.TAB_INDEX_SIZE,
    chips.paint_chip: chips.LETTER_SIZE,
}


def scenes(seats, crowded, look):
    for game in (*((each,) for each in ALL), ALL):
        view = table(None, seats, game, 50 * crowded * ("fate" in game), crowded)
        yield RestTableau(CATALOGUE, view, look, 1920, 1080)
    for moment in (None, *moments(seats, crowded).values()):
        yield Tableau(CATALOGUE, table(moment, seats, ALL, 50 * crowded, crowded), look, 1920, 1080)
    yield Tableau(
        CATALOGUE, table(None, seats, ALL, 50 * crowded, crowded), look, 1920, 1080, reminder="fate"
    )


def type_size(figure):
    if isinstance(figure, Words):
        return figure.px
    if isinstance(figure, Art) and figure.paint in LETTERED and figure.what != (None,):
        return figure.h * LETTERED[figure.paint]
    return None


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        r, g, b = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    dark, light = sorted((luminance(one), luminance(other)))
    return light / dark


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("crowded", [False, True])
@pytest.mark.parametrize("seats", range(1, 7))
@pytest.mark.parametrize(("margin", "least"), [(0, 32), (5, 29.5)])
def test_no_text_is_too_small_at_1080p(seats, crowded, flat, margin, least):
    for tableau in scenes(seats, crowded, Look(flat=flat, margin=margin)):
        for sprite in tableau.frame():
            if px := type_size(sprite.figure):
                assert px * sprite.size * 1920 / tableau.layout.w >= least - 1e-6, sprite


@pytest.mark.parametrize(("face", "capital"), [("slab", 0.78), ("bold", 0.67)])
def test_words_are_painted_at_the_size_that_they_claim(face, capital):
    words = label("HEH", face, 32, "#ffffff")
    image = drawn(200, 100, lambda painter: (painter.translate(100, 50), words.draw(painter)))
    ink = QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect()
    assert ink.height() == pytest.approx(32 * capital, abs=1.5)
    assert words.w - 7 < ink.width() <= words.w + 1


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("light", [False, True])
def test_words_stand_out_from_the_pixels_behind_them(light, flat):
    look, scale = Look(light, flat, margin=0), 0.25
    renderer = Renderer(QSize(480, 270), scale, look)
    for tableau in (*scenes(5, False, look), *scenes(6, True, look)):
        assert_words_stand_out(tableau, renderer)


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("light", [False, True])
@pytest.mark.parametrize("scene", ["white", "black", *list(BACKDROP_NAMES)[1:]])
def test_words_stand_out_from_any_scene(scene, light, flat):
    look, drawn_scene = Look(light, flat), scene in BACKDROP_NAMES
    scenery = Scenery("A long road to Dry Gulch", *([scene] if drawn_scene else ["felt", "a" * 32]))
    picture = QImage(16, 9, QImage.Format.Format_RGB32)
    picture.fill(QColor("black" if drawn_scene else scene))
    view = replace(table(moments()["chip"], npcs=1), scenery=scenery)
    for kind in (Tableau, RestTableau):
        tableau = kind(CATALOGUE, view, look, 1920, 1080)
        renderer = Renderer(QSize(480, 270), 480 / tableau.layout.w, look)
        renderer.dress(scenery, {"a" * 32: picture})
        assert_words_stand_out(tableau, renderer)


def assert_words_stand_out(tableau, renderer):
    frame, behind = tableau.frame(), QImage(renderer.size, QImage.Format.Format_RGB32)
    renderer.advance([sprite for sprite in frame if not isinstance(sprite.figure, Words)])
    with QPainter(behind) as painter:
        renderer.paint(painter)
    for sprite in frame:
        if isinstance(words := sprite.figure, Words):
            assert sprite.opacity == 1
            for along in (-0.3, 0, 0.3):
                x, y = along_words(sprite, along)
                ground = behind.pixelColor(int(x * renderer.scale), int(y * renderer.scale))
                assert contrast(words.ink, ground) >= 4.5, sprite


def along_words(sprite, share):
    reach = sprite.figure.w * sprite.size * share
    return (sprite.x, sprite.y + reach) if sprite.turn % 180 else (sprite.x + reach, sprite.y)


def test_letters_stand_out_from_their_chips_and_cards():
    pairs = [(chip.ink, chip.clay) for chip in chips.CHIPS.values()]
    assert all(contrast(*pair) >= 4.5 for pair in [*pairs, (RED, CREAM), (INK, CREAM)])
