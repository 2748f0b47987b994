"""Checks that a scene's still frame has nothing clipped or overlapping."""

from itertools import combinations

from PySide6.QtCore import QRectF

from tablehand.art.cards import paint_card
from tablehand.art.flourishes import paint_grave, paint_sunburst
from tablehand.catalogue import CATALOGUE
from tablehand.public.view import FACE_DOWN
from tablehand.screen.paint.figures import Art, Panel
from tablehand.screen.paint.pictured import Cameo, Shade


def box(x, y, w, h, size, turn):
    if 45 < turn % 180 < 135:
        w, h = h, w
    return QRectF(x - w * size / 2, y - h * size / 2, w * size, h * size)


def spot_box(spot):
    return box(spot.x, spot.y, spot.w, spot.h, spot.size, spot.turn)


def sprite_box(sprite):
    """A hair smaller than it is, so that edges may touch."""
    w, h = sprite.figure.w - 0.1, sprite.figure.h - 0.1
    return box(sprite.x, sprite.y, w, h, sprite.size, sprite.turn)


def is_backdrop(figure):
    """What other things are meant to lie on."""
    if isinstance(figure, Art):
        piled = figure.paint is paint_card and figure.what == (None,)
        return piled or figure.paint in (paint_sunburst, paint_grave)
    return isinstance(figure, Panel)


def check(scene, margin=5):
    layout = scene.layout
    spots = [*(spot for spot, _ in layout.plaques.values()), *layout.stages]
    areas = [spot_box(spot) for spot in (*spots, layout.notice, layout.more) if spot]
    safe = box(layout.w / 2, layout.h / 2, layout.w + 0.01, layout.h + 0.01, 1 - margin / 50, 0)
    assert all(safe.contains(area) for area in areas), "something is in the margin"
    assert not any(one.intersects(other) for one, other in combinations(areas, 2))
    within = [[] for _ in areas]
    for sprite in scene.frame():
        if isinstance(sprite.figure, Shade):
            continue
        rect = sprite_box(sprite)
        home = next((i for i, area in enumerate(areas) if area.contains(rect)), None)
        assert home is not None, f"{sprite} sticks out"
        within[home].append((sprite.figure, rect))
    for figures in within:
        for (under, a), (over, b) in combinations(figures, 2):
            if a.intersects(b):
                pile = under == over and (
                    is_backdrop(under)
                    or under == CATALOGUE["fate"].screen.token(FACE_DOWN, under.h)
                )
                crowns = isinstance(under, Panel) and isinstance(over, Cameo)
                assert pile or crowns or (is_backdrop(under) and a.contains(b)), (
                    f"{over} overlaps {under}"
                )
