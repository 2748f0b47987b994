"""Reads the entries of any other list: one a line, perhaps with a number or a description."""

import re
from typing import NamedTuple

from tablehand.core.pasted import cells

_LONGEST = 100_000
_NUMBERED = re.compile(r"(.*?\S) ?(?:[:：=(（]|\s[-–—]\s|\s\+) ?\+?(\d{1,2})[)）]?")
_BARELY_NUMBERED = re.compile(r"(.*\S) (\d{1,2})")
_HEADING = re.compile(r"names?|purposes?|abilit(y|ies)|moves?|.*[:：]|#{1,6} .*", re.IGNORECASE)


class Listed(NamedTuple):
    text: str  # the line, or its first cell
    name: str  # the same without its number
    number: int | None = None
    description: str = ""


def read_entries(text: str) -> list[Listed]:
    """Commas split nothing here, as an entry may be a sentence."""
    text, heading = cells.markdown_table(cells.without_word_markers(cells.tidied(text, _LONGEST)))
    rows = [row for row in cells.split(text, "\t") if row.line > heading]
    if len(rows) > 1 and not heading and _HEADING.fullmatch(rows[0].filled[0].text):
        del rows[0]
    rows = cells.unmarked(cells.used_columns(rows))
    lines = [[" ".join(cell.text.split()) for cell in row.filled] for row in rows]
    if len(lines) == 1 and len(lines[0]) > 2 and not any(map(str.isdecimal, lines[0])):
        lines = [[cell] for cell in lines[0]]
    # "Plan 9" keeps its number, unless every line ends in one.
    bare = all(_BARELY_NUMBERED.fullmatch(first) for first, *_ in lines)
    return [_listed(first, rest, bare) for first, *rest in lines]


def _listed(text: str, rest: list[str], bare: bool) -> Listed:
    numbers = [cell for cell in rest if re.fullmatch(r"\+?\d{1,2}", cell)]
    description = next((cell for cell in rest if cell not in numbers), "")
    if numbers:
        return Listed(text, text, int(numbers[0]), description)
    if found := _NUMBERED.fullmatch(text) or (bare and _BARELY_NUMBERED.fullmatch(text)):
        return Listed(text, found[1], int(found[2]), description)
    return Listed(text, text, None, description)
