"""The story down the page: the GM's paragraph, then each scene and what happened in it."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPdfWriter

from tablehand.art.avatars import colour_of
from tablehand.art.backdrops import paint_backdrop
from tablehand.art.drawing import CREAM, blend
from tablehand.art.fonts import body, slab
from tablehand.art.star import paint_star
from tablehand.core.looks import Scenery
from tablehand.recap import words
from tablehand.recap.data import Highlight, Recap
from tablehand.recap.poster import rows
from tablehand.recap.poster.rows import PosterPart
from tablehand.recap.poster.strip import RIGHT, Inks, Strip, fill, lines, rounded, set_text

_FACE, _SIGN = 44, 20
_THREAD = 14 + _FACE / 2  # where the line that joins the faces runs
_WORDS = 14 + _FACE + 14
_CLOCK = 46
_RADIUS = 10
_ON_PAPER = 2  # pixels to a unit


def story_section(
    recap: Recap, parts: Mapping[str, PosterPart], width: float, inks: Inks
) -> Iterator[Strip]:
    yield rows.heading(words.STORY, width, inks)
    if recap.paragraph:
        yield _paragraph(recap.paragraph, Strip(width, inks))
    joined = False
    for told, then in pairwise([*recap.story, None]):
        assert told
        strip, goes_on = Strip(width, inks), then is not None and not then.scenery
        if told.scenery:
            _scene(strip, told, told.scenery)
            strip.leads = goes_on
        else:
            _deed(strip, told, parts, (joined, goes_on))
        yield strip
        joined = not told.scenery


def _paragraph(text: str, strip: Strip) -> Strip:
    strip.text(text, 22, strip.width - 40, body(17), y=14)
    height = strip.height + 14
    strip.backing(QRectF(0, 0, strip.width, height), fill(strip.inks.panel), _RADIUS)
    strip.shape(lines([(8, 16), (8, height - 16)]), line=strip.inks.gold, width=3)
    strip.height = height + 8
    return strip


def _scene(strip: Strip, told: Highlight, scenery: Scenery) -> None:
    room = strip.width - 30 - _CLOCK
    font = slab(23 if set_text(told.text, 1e6, slab(23))[1].width() < room else 19)
    caption = set_text(told.text, room, font)[1].height() if told.text else 0
    height = 200 if scenery.picture else 124 if scenery.backdrop != "felt" else 0
    frame = QRectF(0, 6, strip.width, max(height, caption + 28))
    strip.pictured(_paint_scene, frame, scenery, scenery.picture)
    strip.text(told.text, 18, room, font, CREAM, y=frame.bottom() - caption - 13)
    at, y = strip.width - _CLOCK - 14, frame.bottom() - 35
    strip.text(words.clock(told.at), at, _CLOCK, body(13), CREAM, y=y, align=RIGHT)
    strip.text(told.note, 18, strip.width - 36, body(16), y=frame.bottom() + 8)
    strip.height += 8


def _paint_scene(painter: QPainter, rect: QRectF, scenery: Scenery, image: QImage | None) -> None:
    painter.save()
    painter.setClipPath(rounded(rect, _RADIUS), Qt.ClipOperation.IntersectClip)
    if isinstance(painter.device(), QPdfWriter):  # it would fill a see-through gradient with black
        flat = QImage((rect.size() * _ON_PAPER).toSize(), QImage.Format.Format_RGB32)
        flat.fill(Qt.GlobalColor.black)
        with QPainter(flat) as inner:
            inner.scale(_ON_PAPER, _ON_PAPER)
            _paint_band(inner, QRectF(QPointF(), rect.size()), scenery, image)
        painter.drawImage(rect, flat)
    else:
        _paint_band(painter, rect, scenery, image)
    painter.restore()


def _paint_band(painter: QPainter, rect: QRectF, scenery: Scenery, image: QImage | None) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    if image:
        part = QRectF(0, 0, 0, 0)
        part.setSize(rect.size().scaled(QSizeF(image.size()), Qt.AspectRatioMode.KeepAspectRatio))
        # A little above the middle, where faces and skylines are.
        part.translate((image.width() - part.width()) / 2, (image.height() - part.height()) * 0.42)
        painter.drawImage(rect, image, part)
    elif scenery.backdrop == "felt":
        painter.fillRect(rect, QBrush(blend(0, 0, rect.width(), 0, "#1c5238", "#10301f")))
    else:
        # The land is kept dark for the holdings, so the band is cut from the skyline.
        tall = max(rect.height() * 1.5, rect.width() * 0.34)
        whole = QRectF(rect.left(), rect.center().y() - tall * 0.4, rect.width(), tall)
        paint_backdrop(painter, whole, scenery.backdrop)
    shade = blend(0, rect.bottom() - 84, 0, rect.bottom(), "#00000000", "#80000000", "#c0000000")
    painter.fillRect(rect, QBrush(shade))


def _deed(
    strip: Strip, told: Highlight, parts: Mapping[str, PosterPart], joins: tuple[bool, bool]
) -> None:
    inks, room = strip.inks, strip.width - _WORDS - _CLOCK - 18
    colour = inks.bad if told.kind == "death" else inks.gold if told.kind in parts else ""
    font = body(16, True)
    top = 8 if told.note else max(8, 28 - set_text(told.text, room, font)[1].height() / 2)
    said = strip.text(told.text, _WORDS, room, font, colour, y=top)
    strip.small(words.clock(told.at), strip.width - _CLOCK - 14, _CLOCK, y=top + 2, align=RIGHT)
    if told.note:
        note = strip.text(
            told.note, _WORDS + 11, strip.width - _WORDS - 25, body(16), y=said.bottom() + 3
        )
        edge = lines([(_WORDS + 1.5, note.top() + 3), (_WORDS + 1.5, note.bottom() - 3)])
        strip.shape(edge, line=colour_of(told.avatars[0]) if told.avatars else inks.gold, width=3)
    face = QRectF(_THREAD - _FACE / 2, 6, _FACE, _FACE)
    height = max(strip.height + 8, face.bottom() + 6)
    for joined, (start, end) in zip(joins, ((0, 2), (face.bottom() + 4, height)), strict=True):
        if joined:
            strip.shape(lines([(_THREAD, start), (_THREAD, end)]), line=inks.line, width=2)
    _faces(strip, told, face)
    if told.avatars:
        face = QRectF(face.right() - _SIGN + 5, face.bottom() - _SIGN + 2, _SIGN, _SIGN)
    if sign := told.kind in parts and parts[told.kind].sign:
        strip.mark(sign, face)
    elif told.kind in ("arrival", "exit", "death"):
        strip.drawing(_paint_sign, face, told.kind, inks)
    elif not told.avatars:
        strip.drawing(paint_star, face.adjusted(5, 5, -5, -5))
    strip.height = height


def _faces(strip: Strip, told: Highlight, rect: QRectF) -> None:
    """Several share the place of one, the first in front."""
    side = rect.width() * (1 if len(told.avatars) == 1 else 0.7)
    step = (rect.width() - side) / max(1, len(told.avatars) - 1)
    for place, avatar in reversed([*enumerate(told.avatars)]):
        strip.avatar(avatar, QRectF(rect.x() + place * step, rect.y() + place * step, side, side))


def _paint_sign(painter: QPainter, rect: QRectF, kind: str, inks: Inks) -> None:
    """A grave's cross, or an arrow in or out."""
    sign = Strip(rect.width(), inks)
    x, y, unit = rect.center().x(), rect.center().y(), rect.width() / 26
    colour = {"arrival": inks.good, "death": inks.bad}.get(kind, inks.muted)
    sign.shape(rounded(rect, rect.width() / 2), fill(colour), inks.panel, 1.5)
    runs: list[list[tuple[float, float]]]
    if kind == "death":
        runs = [[(0, -7), (0, 7)], [(-4.5, -2.5), (4.5, -2.5)]]
    else:
        tip = 6 if kind == "arrival" else -6
        runs = [[(-tip, 0), (tip, 0)], [(tip / 4, -4.5), (tip, 0), (tip / 4, 4.5)]]
    strokes = lines(*([(x + a * unit, y + b * unit) for a, b in run] for run in runs))
    sign.shape(strokes, line=inks.panel, width=2.8 * unit)
    sign.paint(painter, 0)
