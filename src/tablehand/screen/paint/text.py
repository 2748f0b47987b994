"""Fits text into a space: it shrinks to a readable floor, wraps, and only then is cut short."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF, QTextLayout, QTextOption

from tablehand.core.names import shortened
from tablehand.screen.paint.figures import MASTER_PX, Face, Words, ems, master_font

SMALLEST = 32
LEADING = 1.2

# How far a name is narrowed before it loses letters.
_NARROWEST = 0.85
_LAST_LATIN = "\u024f"


def label(
    text: str, face: Face, px: float, ink: str, widest: float = 1e6, shadow: str = ""
) -> Words:
    """Text that must stay whole, such as a number: it is narrowed to fit."""
    return Words(min(ems(text, face) * px, widest), px * LEADING, text, face, px, ink, shadow)


def name_line(text: str, face: Face, px: float, ink: str, widest: float) -> Words:
    """A name on one line."""
    text = " ".join(text.split())
    if any(letter.isalpha() and letter > _LAST_LATIN for letter in text):
        face = "bold"  # what the system lends the slab face for other scripts is too thin
    px = max(SMALLEST, min(px, widest // max(ems(text, face), 0.1)))
    if ems(text, face) * px * _NARROWEST > widest:
        face = "bold"
        text = shortened(text, lambda short: ems(short, face) * px * _NARROWEST <= widest)
    return label(text, face, px, ink, widest)


def name_lines(text: str, face: Face, px: float, ink: str, widest: float) -> tuple[Words, ...]:
    """A name on two lines, if one line would cut it and two would not."""
    words, line = text.split(), name_line(text, face, px, ink, widest)
    if len(words) < 2 or line.text == " ".join(words):
        return (line,)
    splits = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    halves = min(splits, key=lambda pair: max(ems(half, face) for half in pair))
    lines = [name_line(half, face, SMALLEST, ink, widest) for half in halves]
    if any(each.face != face for each in lines):
        lines = [name_line(half, "bold", SMALLEST, ink, widest) for half in halves]
    return tuple(lines) if tuple(each.text for each in lines) == halves else (line,)


def one_line_of(text: str, face: Face, px: float, ink: str, w: float, shadow: str = "") -> Words:
    """Shrunk, and then cut short, to stay on one line."""
    text = " ".join(text.split())
    px = max(SMALLEST, min(px, w // max(ems(text, face), 0.1)))
    return label(_elided(text, face, w / px), face, px, ink, w, shadow)


@lru_cache(maxsize=32)
def paragraph(
    text: str,
    face: Face,
    px: float,
    ink: str,
    w: float,
    h: float,
    shadow: str = "",
    keep_end: bool = False,
) -> tuple[Words, ...]:
    """Lines of the largest type, up to px, that fit w by h.

    `keep_end` cuts the middle instead, so that a long name leaves room for what its owner did.
    """
    text = " ".join(text.split())
    if not text or not h:
        return ()
    px = max(SMALLEST, min(px, h // LEADING))
    longest = max(text.split(), key=len)
    while True:
        room = max(1, int(h / (px * LEADING)))
        # Wrapping is the dear part, so sizes that cannot fit are ruled out by arithmetic.
        if px == SMALLEST or max(ems(text, face) / room, ems(longest, face)) * px <= w:
            lines = _wrapped(text, face, w / px, room)
            if px == SMALLEST or ems(lines[-1], face) * px <= w:
                break
        px = max(SMALLEST, px * 0.92 // 1)
    if ems(lines[-1], face) * px > w:
        lines[-1] = _elided(lines[-1], face, w / px, keep_end)
    elif len(lines) == 2:
        lines = _evened(text, face, lines)
    return tuple(label(part, face, px, ink, w, shadow) for part in lines)


def _elided(text: str, face: Face, width: float, keep_end: bool = False) -> str:
    if ems(text, face) <= width:
        return text
    metrics = QFontMetricsF(master_font(face))
    mode = Qt.TextElideMode.ElideMiddle if keep_end else Qt.TextElideMode.ElideRight
    return metrics.elidedText(text, mode, width * MASTER_PX)


def _evened(text: str, face: Face, lines: list[str]) -> list[str]:
    """Two lines of about one length, rather than a word left alone on the second."""
    even = _wrapped(text, face, ems(text, face) * 0.58, 2)
    whole_words = " ".join(even) == text
    narrower = max(ems(part, face) for part in even) < ems(lines[0], face)
    return even if whole_words and narrower else lines


def _wrapped(text: str, face: Face, width: float, most: int) -> list[str]:
    """At most that many lines; the last takes all that is left."""
    if most == 1 or ems(text, face) <= width:
        return [text]
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout = QTextLayout(text, master_font(face))
    layout.setTextOption(option)
    layout.beginLayout()
    starts: list[int] = []
    while len(starts) < most and (row := layout.createLine()).isValid():
        row.setLineWidth(width * MASTER_PX)
        starts.append(row.textStart() * 2)
    layout.endLayout()
    # Qt counts in UTF-16, where an emoji is two.
    coded = text.encode("utf-16-le")
    ends = [*starts[1:], len(coded)]
    return [coded[a:b].decode("utf-16-le").strip() for a, b in zip(starts, ends, strict=True)]
