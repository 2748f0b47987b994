"""The whole page: a banner with the cast, the story, the evening's figures and the mechanics."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QFont

from tablehand.art.drawing import CREAM, GOLD, blend
from tablehand.art.flourishes import paint_rule
from tablehand.art.fonts import body, slab
from tablehand.art.icons import Mark
from tablehand.core.slices import Slices, at_once
from tablehand.core.text import capitalised
from tablehand.recap import words
from tablehand.recap.data import Character, Headline, Recap
from tablehand.recap.poster import rows
from tablehand.recap.poster.rows import PosterMechanic, PosterPart
from tablehand.recap.poster.story import story_section
from tablehand.recap.poster.strip import CENTRE, Inks, Strip, fill, rounded, set_text

NARROWEST = 800

_PIECE = 42
_FACE, _PLACE = 54, 76  # a portrait in the banner, and the least room for one with its name
_MOST_IN_THE_BANNER = 24

Sections = Iterator[Iterable[Strip]]
_Headlines = list[tuple[Headline, tuple[Sequence[Mark], int]]]


def lay_out(recap: Recap, width: float, inks: Inks) -> list[list[Strip]]:
    """Sections, each a heading and its rows."""
    return at_once(made(wide(recap, width, inks)))


def made(sections: Sections) -> Slices[list[list[Strip]]]:
    """A story can be long, so its strips are made one at a time."""
    found: list[list[Strip]] = []
    for section in sections:
        found.append([])
        for strip in section:
            found[-1].append(strip)
            yield None
    return found


def wide(recap: Recap, width: float, inks: Inks) -> Sections:
    yield from _opening(recap, width, inks)
    for each in recap.sections:
        yield from _parts(recap)[each.key].sections(recap, width, inks)


def narrow(recap: Recap, width: float, inks: Inks) -> Sections:
    """For a phone: in place of the charts, each character has a few lines."""
    said: dict[int, list[tuple[str, str]]] = {}
    told = {id(each): each for each in recap.cast}
    for mechanic in recap.mechanics:
        for character, text in mechanic.recap.lines(recap):
            told[id(character)] = character  # it may be a group, such as the party
            said.setdefault(id(character), []).append((recap.title_of(mechanic), capitalised(text)))
    yield from _opening(recap, width, inks)
    yield (_card(c, said[key], Strip(width, inks)) for key, c in told.items() if key in said)


def _parts(recap: Recap) -> dict[str, PosterPart]:
    return {each.key: cast(PosterMechanic, each).poster for each in recap.mechanics}


def _opening(recap: Recap, width: float, inks: Inks) -> Sections:
    parts = _parts(recap)
    yield [_banner(recap, width, inks)]
    if recap.paragraph or recap.story:
        yield story_section(recap, parts, width, inks)
    headlines = [
        pair
        for each in recap.mechanics
        for pair in zip(
            each.recap.headlines(recap), parts[each.key].emblems_in(recap), strict=False
        )
    ]
    if headlines:
        strip = Strip(width, inks)
        _figures(strip, headlines, 4 if width >= NARROWEST else 2)
        _on_felt(strip, 16)
        strip.height += 6
        yield [rows.heading(words.FIGURES, width, inks), strip]


def _banner(recap: Recap, width: float, inks: Inks) -> Strip:
    strip, room = Strip(width, inks), width - 48
    one_line = (n for n in (38, 32) if set_text(recap.title, 1e6, slab(n))[1].width() < room)
    title = strip.text(recap.title, 24, room, slab(next(one_line, 26)), CREAM, y=20, align=CENTRE)
    font = body(16 if width >= NARROWEST else 14, True)
    when = title
    for line in _broken(words.subtitle(recap), room, font):
        when = strip.text(line, 24, room, font, GOLD, y=when.bottom(), align=CENTRE)
    strip.drawing(paint_rule, QRectF(width / 2 - 130, when.bottom() + 9, 260, 16), GOLD)
    seats = [each for each in recap.seats if each.status != "absent"][:_MOST_IN_THE_BANNER]
    if seats:
        across = ceil(len(seats) / ceil(len(seats) / ((width - 28) // _PLACE)))
        for first in range(0, len(seats), across):
            _troupe(strip, seats[first : first + across], min(124, (width - 28) / across))
    _on_felt(strip, 20)
    return strip


def _broken(subtitle: str, room: float, font: QFont) -> list[str]:
    """Between its parts, so that no date or pair of times is split."""
    first, _, rest = subtitle.partition(" · ")
    if not rest or set_text(subtitle, 1e6, font)[1].width() < room:
        return [subtitle]
    return [first, *_broken(rest, room, font)]


def _troupe(strip: Strip, seats: list[Character], pitch: float) -> None:
    top, left = strip.height + 10, (strip.width - pitch * len(seats)) / 2
    for place, each in enumerate(seats):
        x = left + place * pitch
        rows.badge(strip, each, QRectF(x + (pitch - _FACE) / 2, top, _FACE, _FACE))
        strip.text(
            each.name, x + 2, pitch - 4, body(13, True), CREAM, y=top + _FACE + 3, align=CENTRE
        )


def _on_felt(strip: Strip, margin: float) -> None:
    felt = QRectF(0, 0, strip.width, strip.height + margin)
    strip.backing(felt, QBrush(blend(0, 0, strip.width, 0, "#10301f", "#1c5238", "#10301f")), 12)
    strip.shape(rounded(felt.adjusted(7, 7, -7, -7), 7), line="#8a7a3f")


def _card(character: Character, said: list[tuple[str, str]], strip: Strip) -> Strip:
    inks, room = strip.inks, strip.width - 76
    rows.badge(strip, character, QRectF(10, 10, 44, 44))
    y = strip.text(words.full_name(character), 64, room, body(17, True), y=9).bottom()
    captions = max(set_text(title, 1e6, body(13))[1].width() for title, _ in said) + 10
    captions = min(captions, room / 3)  # a token's name may be long
    for place, (title, text) in enumerate(said):
        again = place and said[place - 1][0] == title
        caption = strip.small("" if again else title, 64, captions, y=y + 4)
        line = strip.text(text, 64 + captions, room - captions, body(15), y=y + 2)
        y = max(caption.bottom(), line.bottom())
    strip.backing(QRectF(0, 0, strip.width, strip.height + 10), fill(inks.panel))
    strip.height += 6
    return strip


def _figures(strip: Strip, headlines: _Headlines, across: int) -> None:
    """Each with its drawing, in evenly spaced columns."""
    columns = [headlines[first::across] for first in range(min(across, len(headlines)))]

    def widths(column: _Headlines, size: int) -> tuple[float, float]:
        texts = (
            t for each, _ in column for t in ((each.figure, slab(size)), (each.words, body(14)))
        )
        drawing = max(_PIECE + pitch * (len(pieces) - 1) for _, (pieces, pitch) in column)
        return drawing + 11, max(set_text(text, 1e6, font)[1].width() for text, font in texts) + 2

    def spare(size: int) -> float:
        return strip.width - sum(sum(widths(column, size)) for column in columns)

    size = next((n for n in (26, 20) if spare(n) > 18 * (len(columns) + 1)), 15)
    x = gap = spare(size) / (len(columns) + 1)
    for column in columns:
        drawing, text = widths(column, size)
        for row, (headline, (pieces, pitch)) in enumerate(column):
            top, left = 16 + row * 64, x + (drawing - 11 - _PIECE - pitch * (len(pieces) - 1)) / 2
            for place, piece in enumerate(pieces):
                strip.mark(piece, QRectF(left + place * pitch, top + 5, _PIECE, _PIECE))
            figure = strip.text(headline.figure, x + drawing, text, slab(size), CREAM, y=top)
            y = figure.bottom() - 3
            strip.text(headline.words, x + drawing, text, body(14), "#cfe0cf", y=y)
        x += drawing + text + gap
