"""The whole page: a banner, the evening's figures, the mechanics and the story."""

from collections.abc import Mapping, Sequence
from typing import cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QPainter

from tablehand.art.drawing import CREAM, GOLD, blend
from tablehand.art.flourishes import paint_rule
from tablehand.art.fonts import body, slab
from tablehand.art.icons import Mark
from tablehand.recap import words
from tablehand.recap.data import Headline, Highlight, Recap
from tablehand.recap.poster import rows
from tablehand.recap.poster.rows import PosterMechanic, PosterPart
from tablehand.recap.poster.strip import CENTRE, Inks, Strip, fill, lines, rounded, set_text

NARROWEST = 800

_PIECE = 42
_STORY_COLUMNS = 2

_Headlines = list[tuple[Headline, tuple[Sequence[Mark], int]]]


def lay_out(recap: Recap, width: float, inks: Inks) -> list[list[Strip]]:
    """Sections, each a heading and its rows."""
    parts = {each.key: cast(PosterMechanic, each).poster for each in recap.mechanics}
    headlines = [
        pair
        for each in recap.mechanics
        for pair in zip(each.recap.headlines(recap), parts[each.key].emblems, strict=False)
    ]
    sections = [[_banner(recap, headlines, width, inks)]]
    sections += [part.section(recap, width, inks) for part in parts.values()]
    sections += [_story(*each, parts, width, inks) for each in recap.stories.items()]
    return sections


def _banner(recap: Recap, headlines: _Headlines, width: float, inks: Inks) -> Strip:
    strip, room = Strip(width, inks), width - 80
    one_line = (n for n in (38, 32) if set_text(recap.title, 1e6, slab(n))[1].width() < room)
    title = strip.text(recap.title, 40, room, slab(next(one_line, 26)), CREAM, y=20, align=CENTRE)
    when = words.subtitle(recap)
    y = strip.text(when, 40, room, body(16, True), GOLD, y=title.bottom(), align=CENTRE).bottom()
    strip.drawing(paint_rule, QRectF(width / 2 - 130, y + 9, 260, 16), GOLD)
    _figures(strip, headlines, y + 36)
    felt = QRectF(0, 0, width, strip.height + 24)
    strip.backing(felt, QBrush(blend(0, 0, width, 0, "#10301f", "#1c5238", "#10301f")), 12)
    strip.shape(rounded(felt.adjusted(7, 7, -7, -7), 7), line="#8a7a3f")
    return strip


def _figures(strip: Strip, headlines: _Headlines, top: float) -> None:
    """Each with its drawing, evenly spaced."""

    def widths(place: int, size: int) -> tuple[float, float]:
        headline, (pieces, pitch) = headlines[place]
        texts = ((headline.figure, slab(size)), (headline.words, body(14)))
        widest = max(set_text(text, 1e6, font)[1].width() for text, font in texts)
        return _PIECE + pitch * (len(pieces) - 1) + 11, widest + 2

    def spare(size: int) -> float:
        return strip.width - sum(sum(widths(each, size)) for each in range(len(headlines)))

    size = 26 if spare(26) > 100 else 16
    x = gap = spare(size) / (len(headlines) + 1)
    for number, (headline, (pieces, pitch)) in enumerate(headlines):
        for place, piece in enumerate(pieces):
            strip.mark(piece, QRectF(x + place * pitch, top + 5, _PIECE, _PIECE))
        drawing, text = widths(number, size)
        figure = strip.text(headline.figure, x + drawing, text, slab(size), CREAM, y=top)
        strip.text(headline.words, x + drawing, text, body(14), "#cfe0cf", y=figure.bottom() - 3)
        x += drawing + text + gap


def _story(
    title: str, told: list[Highlight], parts: Mapping[str, PosterPart], width: float, inks: Inks
) -> list[Strip]:
    strips = [rows.heading(title, width, inks)]
    room = width / _STORY_COLUMNS
    for first in range(0, len(told), _STORY_COLUMNS):
        strip = Strip(width, inks)
        for column, each in enumerate(told[first : first + _STORY_COLUMNS]):
            x = column * room + 4
            if sign := each.kind in parts and parts[each.kind].sign:
                strip.mark(sign, QRectF(x, 3, 24, 24))
            else:
                strip.drawing(_paint_sign, QRectF(x, 3, 24, 24), each.kind, inks)
            strip.small(words.clock(each.at), x + 34, 48, y=7)
            strip.text(each.text, x + 80, room - 96, body(15, each.kind == "death"), y=5)
        strip.height += 4
        strips.append(strip)
    return strips


def _paint_sign(painter: QPainter, rect: QRectF, kind: str, inks: Inks) -> None:
    """A grave's cross, or an arrow in or out."""
    sign = Strip(rect.width(), inks)
    x, y = rect.center().x(), rect.center().y()
    colour = {"arrival": inks.good, "death": inks.bad}.get(kind, inks.muted)
    sign.shape(rounded(rect, rect.width() / 2), fill(colour, 0.16))
    if kind == "death":
        strokes = lines([(x, y - 7), (x, y + 7)], [(x - 4.5, y - 2.5), (x + 4.5, y - 2.5)])
    else:
        tip = 6 if kind == "arrival" else -6
        head = [(x + tip / 4, y - 4.5), (x + tip, y), (x + tip / 4, y + 4.5)]
        strokes = lines([(x - tip, y), (x + tip, y)], head)
    sign.shape(strokes, line=colour, width=2.2)
    sign.paint(painter, 0)
