"""Foes as people type them: "Bandit x3", "3 bandits, Ogre 14" or "Wolf +2"."""

import re
import unicodedata
from typing import NamedTuple

from tablehand.core.limits import NOTE, within
from tablehand.core.refusal import Refusal
from tablehand.core.text import clean_name
from tablehand.mechanics.turns.rules.singular import singular
from tablehand.mechanics.turns.state import MOST_FOES

_TIMES = r"[x×*х]"  # the last is Cyrillic
_BEFORE = re.compile(rf"(\d{{1,4}})(?:\s*{_TIMES}\s+|{_TIMES}|\s*[×*]|\s+)(?=\D)", re.IGNORECASE)
# An "and" parts two foes only beside a count: "Bonnie and Clyde" act as one.
_BETWEEN = re.compile(
    r"[,;\n、]|\t(?!\s*[\d+-])|(?<=\d) +(?:and|&) +| +(?:and|&) +(?=\d|an? )"
    r"|(?:(?<= [x×]\d)|(?<= [x×]\d\d)) +(?![iI]nit)(?=[^\W\d])"
)
_LIST_MARKS = re.compile(r"^(?:[-•–]|\d{1,2}[.)])\s+|(?<=\d)\.$")
_AFTER = {
    "count": re.compile(
        rf"(?:(?:\s+\(?{_TIMES}|\(?[×*])\s*(\d{{1,4}})|\s+\(?(\d{{1,4}})\s*{_TIMES})\)?$", re.I
    ),
    "bonus": re.compile(r"(?:\s+\(?([+-]\d{1,4})|\s*\(?(\+\s*\d{1,4}))\)?$"),
    "number": re.compile(r"(?:\s*[:=@(]\s*|\s+(?:[-–—]\s+|init\w*:?\s*)?)(\d{1,4})\)?$", re.I),
}


class TypedFoe(NamedTuple):
    name: str
    copies: int = 1
    number: int | None = None
    bonus: int = 0


def typed_foes(text: str, by_numbers: bool) -> list[TypedFoe]:
    """Unless the order goes by numbers, the 2 of "Guard 2" is part of the name."""
    if len(text) > NOTE:
        raise Refusal(f"A line of foes can have at most {NOTE:,} characters.")
    text = "".join(unicodedata.normalize("NFKC", c) if "！" <= c <= "～" else c for c in text)
    parts = (_LIST_MARKS.sub("", part.strip()) for part in _BETWEEN.split(text.replace("−", "-")))
    foes = [_foe(part, by_numbers) for part in parts if part]
    if not foes:
        raise Refusal("Type a foe's name, such as Ogre or Bandit x3.")
    return foes


def _foe(text: str, by_numbers: bool) -> TypedFoe:
    found: dict[str, int] = {}
    wanted = list(_AFTER) if by_numbers else ["count"]
    for _ in wanted:
        for what in wanted:
            if what not in found and (match := _AFTER[what].search(text)):
                found[what] = int("".join(filter(None, match.groups())).replace(" ", ""))
                text = text[: match.start()]
                break
    if "count" not in found and (match := _BEFORE.match(text)):
        found["count"], text = int(match[1]), text[match.end() :]
        if found["count"] > 1 and match[0].strip().isdigit():
            text = singular(text.strip())
    if re.fullmatch(rf"{_TIMES}\s*\d+", text, re.I):
        raise Refusal("Type the foe's name before how many there are, such as Bandit x3.")
    if text.strip().isdigit():
        raise Refusal("Type the foe's name before its number, such as Ogre 14.")
    return TypedFoe(
        clean_name(text, "A foe's name"),
        within(found.get("count", 1), 1, MOST_FOES, "The number of foes"),
        within(found["number"], 0, 999, "A foe's number") if "number" in found else None,
        within(found.get("bonus", 0), -99, 99, "A bonus"),
    )
