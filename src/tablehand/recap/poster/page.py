"""The whole page: a banner, the evening's figures, the mechanics and the story."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QPainter

from tablehand.art.bullets import paint_bullet
from tablehand.art.cards import paint_card
from tablehand.art.chips import paint_chip
from tablehand.art.dice import paint_die
from tablehand.art.drawing import CREAM, GOLD, blend
from tablehand.art.flourishes import paint_rule
from tablehand.art.fonts import body, slab
from tablehand.recap import words
from tablehand.recap.data import Moment, Recap
from tablehand.recap.poster import bullets, decks, fate, rows
from tablehand.recap.poster.strip import CENTRE, Inks, Strip, fill, lines, rounded, set_text

NARROWEST = 800

_SECTIONS = {"bullets": bullets.section, "decks": decks.section, "fate": fate.section}
# A drawing, what it shows each time, and how far apart they lie.
_PIECES: dict[str, tuple[Callable[..., None], tuple[object, ...], int]] = {
    "bullets": (paint_bullet, (False, False, False), 15),
    "decks": (paint_card, (None, "AS"), 14),
    "fate": (paint_chip, ("blue", "red"), 30),
    "experience": (paint_die, (6,), 0),
}
_PIECE = 42
_STORY_COLUMNS = 2


def lay_out(recap: Recap, width: float, inks: Inks) -> list[list[Strip]]:
    """Sections, each a heading and its rows."""
    sections = [[_banner(recap, width, inks)]]
    sections += [_SECTIONS[mechanic](recap, width, inks) for mechanic in recap.mechanics]
    sections += [_story(*each, width, inks) for each in words.stories(recap).items()]
    return sections


def _banner(recap: Recap, width: float, inks: Inks) -> Strip:
    strip, room = Strip(width, inks), width - 80
    one_line = (n for n in (38, 32) if set_text(recap.title, 1e6, slab(n))[1].width() < room)
    title = strip.text(recap.title, 40, room, slab(next(one_line, 26)), CREAM, y=20, align=CENTRE)
    when = words.subtitle(recap)
    y = strip.text(when, 40, room, body(16, True), GOLD, y=title.bottom(), align=CENTRE).bottom()
    strip.drawing(paint_rule, QRectF(width / 2 - 130, y + 9, 260, 16), GOLD)
    _figures(strip, words.headlines(recap), y + 36)
    felt = QRectF(0, 0, width, strip.height + 24)
    strip.backing(felt, QBrush(blend(0, 0, width, 0, "#10301f", "#1c5238", "#10301f")), 12)
    strip.shape(rounded(felt.adjusted(7, 7, -7, -7), 7), line="#8a7a3f")
    return strip


def _figures(strip: Strip, headlines: list[words.Headline], top: float) -> None:
    """Each with its drawing, evenly spaced."""

    def widths(headline: words.Headline, size: int) -> tuple[float, float]:
        _, pieces, pitch = _PIECES[headline.about]
        texts = ((headline.figure, slab(size)), (headline.words, body(14)))
        widest = max(set_text(text, 1e6, font)[1].width() for text, font in texts)
        return _PIECE + pitch * (len(pieces) - 1) + 11, widest + 2

    def spare(size: int) -> float:
        return strip.width - sum(sum(widths(each, size)) for each in headlines)

    size = 26 if spare(26) > 100 else 16
    x = gap = spare(size) / (len(headlines) + 1)
    for headline in headlines:
        paint, pieces, pitch = _PIECES[headline.about]
        for place, piece in enumerate(pieces):
            strip.drawing(paint, QRectF(x + place * pitch, top + 5, _PIECE, _PIECE), piece)
        drawing, text = widths(headline, size)
        figure = strip.text(headline.figure, x + drawing, text, slab(size), CREAM, y=top)
        strip.text(headline.words, x + drawing, text, body(14), "#cfe0cf", y=figure.bottom() - 3)
        x += drawing + text + gap


def _story(title: str, moments: list[Moment], width: float, inks: Inks) -> list[Strip]:
    strips = [rows.heading(title, width, inks)]
    room = width / _STORY_COLUMNS
    for first in range(0, len(moments), _STORY_COLUMNS):
        strip = Strip(width, inks)
        for column, moment in enumerate(moments[first : first + _STORY_COLUMNS]):
            x = column * room + 4
            strip.drawing(_paint_sign, QRectF(x, 3, 24, 24), moment.kind, inks)
            strip.small(words.clock(moment.at), x + 34, 48, y=7)
            strip.text(moment.text, x + 80, room - 96, body(15, moment.kind == "death"), y=5)
        strip.height += 4
        strips.append(strip)
    return strips


def _paint_sign(painter: QPainter, rect: QRectF, kind: str, inks: Inks) -> None:
    """A legend chip, a grave's cross, or an arrow in or out."""
    if kind == "legend":
        paint_chip(painter, rect, "legend")
        return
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
