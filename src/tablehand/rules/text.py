"""Checks users' text where it enters, and sets it safely in a sentence."""

import unicodedata
from collections.abc import Iterable

from tablehand.rules import limits
from tablehand.rules.refusal import Refusal

_BREAKS = ("Cc", "Zl", "Zp")
_INVISIBLE = ("Cf", "Zs", "Mn")
_TURNS_DIRECTION = ("R", "AL", "AN", "RLE", "RLO", "RLI", "LRE", "LRO", "LRI", "FSI")


def one_line(text: str, limit: int, what: str) -> str:
    """The text as typed, with line breaks as spaces. Text with nothing to see is empty."""
    text = text.strip()
    if len(text) > limit:
        raise Refusal(f"{what} can have at most {limit:,} characters; this one has {len(text):,}.")
    kinds = [unicodedata.category(letter) for letter in text]
    if "Cs" in kinds:
        raise Refusal(f"{what} holds a broken character. Type it again.")
    if all(kind in _BREAKS or kind in _INVISIBLE for kind in kinds):
        return ""
    letters = (" " if kind in _BREAKS else each for each, kind in zip(text, kinds, strict=True))
    return "".join(letters).strip()


def clean_name(text: str, what: str = "A name") -> str:
    name = one_line(text, limits.NAME, what)
    if not name:
        raise Refusal(f"{what} cannot be empty.")
    return name


def clean_note(text: str, what: str = "A note") -> str:
    return one_line(text, limits.NOTE, what)


def isolated(text: str) -> str:
    """Keeps right-to-left text from reordering the sentence around it."""
    if text.isascii() or not any(unicodedata.bidirectional(c) in _TURNS_DIRECTION for c in text):
        return text
    return f"\u2068{text}\u2069"


def counted(count: int, thing: str) -> str:
    """Such as "a Bullet", "3 Bullets" or "no Bullets"."""
    if count == 1:
        return f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}"
    return f"{count:,} {thing}s" if count else f"no {thing}s"


def listed(things: Iterable[object]) -> str:
    *rest, last = [str(thing) for thing in things] or [""]
    return f"{', '.join(rest)} and {last}" if rest else last
