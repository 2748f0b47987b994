"""Shortens a name so that it can still be told from the others at the table."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache

# A shortened name keeps at least this much of its end, and of its start wherever there is room.
_START, _END = 10, 4
_JOINERS = "\u200d\ufe0f" + "".join(map(chr, range(0x1F3FB, 0x1F400)))  # and the skin tones


@lru_cache(maxsize=64)
def outline(name: str) -> str:
    """Equal for names that are the same, or that would be once shortened."""
    plain = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return plain if len(plain) <= _START + _END else plain[:_START] + plain[-_END:]


def shortened(name: str, fits: Callable[[str], bool]) -> str:
    """The middle goes, since it is the end that sets "Sr." apart from "Jr."."""
    if fits(name):
        return name
    cuts = [n for n in range(len(name)) if _starts_a_letter(name, n)]
    last_word = name.rfind(" ") + 1
    end = max((n for n in cuts if n <= len(name) - _END), default=0)
    if 0 < last_word < end and fits(f"{name[: _START + 1]}…{name[last_word - 1 :]}"):
        end = last_word
    end -= name[end - 1] == " "
    texts = [f"{name[:n].rstrip()}…{name[end:]}" for n in cuts if 0 < n < end] or [name]
    return texts[max(0, bisect_left(texts, True, key=lambda text: not fits(text)) - 1)]


def _starts_a_letter(text: str, place: int) -> bool:
    joined = text[place] in _JOINERS or (place > 0 and text[place - 1] == _JOINERS[0])
    return not joined and not unicodedata.category(text[place]).startswith("M")
