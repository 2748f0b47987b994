"""Checks users' text where it enters, and sets it safely in a sentence."""

import unicodedata
from collections.abc import Iterable, Sequence

from tablehand.core import limits
from tablehand.core.refusal import Refusal

_BREAKS = ("Cc", "Zl", "Zp")
_INVISIBLE = ("Cf", "Zs", "Mn")
_TURNS_DIRECTION = ("R", "AL", "AN", "RLE", "RLO", "RLI", "LRE", "LRO", "LRI", "FSI")


def one_line(text: str, limit: int, what: str) -> str:
    """The text as typed, with line breaks as spaces. Text with nothing to see is empty."""
    text = text.strip()
    if len(text) > limit:
        raise Refusal(f"{what} can have at most {limit:,} characters; this one has {len(text):,}.")
    # Each different letter once, since House rules checks all of its text at every edit.
    kinds = {letter: unicodedata.category(letter) for letter in set(text)}
    if "Cs" in kinds.values():
        raise Refusal(f"{what} holds a broken character. Type it again.")
    if all(kind in _BREAKS or kind in _INVISIBLE for kind in kinds.values()):
        return ""
    for letter, kind in kinds.items():
        if kind in _BREAKS:
            text = text.replace(letter, " ")
    return text.strip()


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
    """Such as "a card", "3 cards" or "no cards"."""
    if count == 1:
        return f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}"
    return f"{count:,} {thing}s" if count else f"no {thing}s"


def listed(things: Iterable[object], last_by: str = "and") -> str:
    *rest, last = [str(thing) for thing in things] or [""]
    return f"{', '.join(rest)} {last_by} {last}" if rest else last


def detailed(sentence: str, *details: str) -> str:
    """A sentence with its details after a colon, if it has any."""
    said = ", ".join(filter(None, details))
    return f"{sentence}: {said}" if said else sentence


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def check_list(names: Sequence[str], what: str) -> None:
    """Refuses an editable list that is too long, or that has a name twice."""
    if len(names) > limits.LIST_ENTRIES:
        raise Refusal(f"The list of {what} can hold at most {limits.LIST_ENTRIES} entries.")
    seen = set()
    for name in names:
        if name.casefold() in seen:
            raise Refusal(f"“{isolated(name)}” is in the list of {what} twice.")
        seen.add(name.casefold())


def list_in_words(what: str, names: Sequence[str], most: int = 10) -> str:
    quoted = [f"“{isolated(name)}”" for name in names[:most]]
    more = [f"{len(names) - most} more"] if len(names) > most else []
    return f"The list of {what} has {listed(quoted + more) or 'nothing in it'}."
