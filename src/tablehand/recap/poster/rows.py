"""The heading and the rows that each mechanic's section is made of."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Protocol

from PySide6.QtCore import QRectF, Qt

from tablehand.art.fonts import body, slab
from tablehand.art.icons import Mark
from tablehand.art.star import paint_star
from tablehand.recap import words
from tablehand.recap.data import Character, Recap, RecapMechanic
from tablehand.recap.poster.strip import Inks, Strip, fill, set_text

PAD = 14
NAMES = 224  # where the column of names ends
MIDDLE = 24  # of a row's first line
_GAP, _BADGE = 4, 34
_LONG_NAME = 36

Caption = tuple[str, float, float, Qt.AlignmentFlag]  # its words, left, width and alignment


def heading(
    title: str, width: float, inks: Inks, captions: Iterable[Caption] = (), widest: float = 0
) -> Strip:
    strip = Strip(width, inks)
    strip.text(title, 2, widest or width, slab(22), y=18)
    for text, x, room, align in captions:
        strip.text(text, x, room, body(13, True), inks.muted, y=27, align=align)
    strip.height += 5
    return strip


def named_row(character: Character, width: float, inks: Inks) -> Strip:
    strip, aside = Strip(width, inks), words.aside(character)
    long = len(character.name) > _LONG_NAME
    font = body(14 if long else 17, True)
    left = _BADGE + 16
    room = NAMES - left - 6
    badge(strip, character, QRectF(8, MIDDLE - _BADGE / 2, _BADGE, _BADGE))
    wraps = set_text(character.name, room, font)[0].lineCount() > 1
    top = 6 if aside or wraps else MIDDLE - 11
    name = strip.text(
        character.name, left, room, font, "" if character.is_seat else inks.gold, y=top
    )
    strip.small(aside, left, room, y=name.bottom())
    return strip


def badge(strip: Strip, character: Character, rect: QRectF) -> None:
    if character.avatar:
        strip.avatar(character.avatar, rect)
    else:
        strip.drawing(paint_star, rect)


def closed(strip: Strip) -> Strip:
    """Puts a finished row on its panel."""
    height = max(strip.height + 5, 2 * MIDDLE)
    strip.backing(QRectF(0, 0, strip.width, height), fill(strip.inks.panel), 9)
    strip.height = height + _GAP
    return strip


def noted(strips: list[Strip], note: str) -> list[Strip]:
    """The note joins the last row, so that it never starts a page alone."""
    last = strips[-1]
    last.small(note, 2, last.width - 4, y=last.height + 2)
    return strips


class PosterPart(Protocol):
    """How one mechanic's share of the recap is drawn."""

    # For each of its headlines: the drawings beside it, and how far apart they lie.
    emblems: Sequence[tuple[Sequence[Mark], int]]
    sign: Mark | None = None  # beside each of its highlights

    def emblems_in(self, recap: Recap) -> Sequence[tuple[Sequence[Mark], int]]:
        """For headlines that differ from game to game."""
        return self.emblems

    @abstractmethod
    def section(self, recap: Recap, width: float, inks: Inks) -> list[Strip]:
        """A heading and its rows."""

    def sections(self, recap: Recap, width: float, inks: Inks) -> list[list[Strip]]:
        """For a mechanic that has several headings."""
        return [self.section(recap, width, inks)]


class PosterMechanic(RecapMechanic, Protocol):
    @property
    def poster(self) -> PosterPart: ...
