"""The three things that the screen is made of: drawings, panels and lines of words.

A figure is a value, so it is its own key in a cache of images. It is measured in units, which
are pixels at 1080p, and draws itself around the origin.
"""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from tablehand.art.cards import CARD_ASPECT, paint_card
from tablehand.art.dice import paint_die
from tablehand.art.drawing import blend, box, use
from tablehand.art.fonts import body, slab
from tablehand.art.star import paint_star

Face = Literal["slab", "bold"]

# Words are measured and drawn at one size and then scaled, so that a line breaks in the same
# place on every display.
MASTER_PX = 100
_BASELINE = {"slab": 38, "bold": 33}


@cache
def master_font(face: Face) -> QFont:
    font = QFont(slab(MASTER_PX) if face == "slab" else body(MASTER_PX, bold=True))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=256)
def ems(text: str, face: Face) -> float:
    """The width of a line, as a multiple of its type size."""
    return QFontMetricsF(master_font(face)).horizontalAdvance(text) / MASTER_PX


class Figure(Struct, frozen=True, cache_hash=True):
    w: float
    h: float

    @property
    def bleed(self) -> float:
        """How far ink or a shadow may reach past the box."""
        return 1

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class Art(Figure, frozen=True, cache_hash=True):
    paint: Callable[..., None]
    what: tuple[Hashable, ...] = ()
    shadow: str = ""

    @property
    def bleed(self) -> float:
        return self.h * 0.07 if self.shadow else 1

    def draw(self, painter: QPainter) -> None:
        self.paint(painter, box(self.w, self.h), *self.what)


class Panel(Figure, frozen=True, cache_hash=True):
    fill: tuple[str, str] | None
    edge: str = ""
    line: float = 2
    radius: float = 16
    tint: str = ""  # its owner's colour, along the top and fading down from there

    def draw(self, painter: QPainter) -> None:
        fill = blend(0, -self.h / 2, 0, self.h / 2, *self.fill) if self.fill else None
        use(painter, fill, self.edge, self.line)
        outline = box(self.w - self.line, self.h - self.line)
        painter.drawRoundedRect(outline, self.radius, self.radius)
        if self.tint:
            top, rgb = -self.h / 2, self.tint[1:]
            wash = blend(0, top, 0, top + min(self.h, 240), f"#38{rgb}", f"#00{rgb}")
            painter.setBrush(wash)
            painter.setPen(QPen(blend(0, top + 8, 0, top + 70, self.tint, f"#00{rgb}"), 5))
            painter.drawRoundedRect(box(self.w - 5, self.h - 5), self.radius - 1, self.radius - 1)


class Words(Figure, frozen=True, cache_hash=True):
    """One line of plain text, narrowed if its box is narrower than it is."""

    text: str
    face: Face
    px: float
    ink: str
    shadow: str = ""

    @property
    def bleed(self) -> float:
        return self.px * 0.2

    def draw(self, painter: QPainter) -> None:
        width = ems(self.text, self.face) * MASTER_PX
        if not width:
            return
        painter.scale(self.w / width, self.px / MASTER_PX)
        painter.setFont(master_font(self.face))
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        for colour, drop in ((self.shadow, 5), (self.ink, 0)):
            if colour:
                painter.setPen(QColor(colour))
                painter.drawText(QPointF(-width / 2, _BASELINE[self.face] + drop), self.text)


def card(name: str | None, h: float, shadow: str = "") -> Art:
    return Art(h * CARD_ASPECT, h, paint_card, (name,), shadow)


def die(value: int, h: float, shadow: str = "") -> Art:
    return Art(h, h, paint_die, (value,), shadow)


def star(h: float, shadow: str = "") -> Art:
    return Art(h, h, paint_star, (), shadow)
