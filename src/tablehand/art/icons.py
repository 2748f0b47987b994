"""Drawings as they stand among words: in a row, on a button or in the recap."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablehand.art.cards import CARD_ASPECT, paint_card
from tablehand.art.dice import paint_die
from tablehand.art.handset import HANDSET_ASPECT, paint_handset


class Icon(NamedTuple):
    paint: Callable[[QPainter, QRectF, str], None]  # the text says which one, such as "10D"
    height: float  # as a share of the line's
    aspect: float = 1
    centred: bool = False  # in a cell


CARD_ICON = Icon(
    lambda painter, rect, card: paint_card(painter, rect, card or None), 1, CARD_ASPECT
)
DIE_ICON = Icon(lambda painter, rect, pips: paint_die(painter, rect, int(pips)), 0.75)
HANDSET_ICON = Icon(paint_handset, 0.66, HANDSET_ASPECT)


class Mark(NamedTuple):
    """A drawing, or words in a style. Who is a small name, and a passage wraps over lines."""

    kind: Icon | Literal["name", "who", "count", "text", "note", "passage"]
    value: str = ""
    colour: str = ""  # of words: a name from the theme
