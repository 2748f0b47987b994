"""Numbers that the GM reads off the table and types in."""

import re

from tablehand.core.refusal import Refusal
from tablehand.core.text import isolated


def typed_number(text: str) -> int | None:
    """None for an empty field."""
    text = text.strip().replace("−", "-")
    if not text:
        return None
    if not re.fullmatch(r"[+-]?\d{1,9}", text):
        raise Refusal(f"“{isolated(text[:20])}” is not a whole number.")
    return int(text)


def typed_dice(text: str) -> tuple[int, ...] | None:
    """Dice as "3 5 1", "3,5,1" or "3+5+1". None for an empty field."""
    words = [word for word in re.split(r"[\s,;+]+", text) if word]
    return tuple(typed_number(word) or 0 for word in words) or None
