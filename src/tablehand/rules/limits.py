"""How much a campaign may hold."""

from tablehand.rules.refusal import Refusal

SEATS = 12
NPCS = 50
NAME = 60
NOTE = 2000
CHIPS_OF_A_COLOUR = 200
LIST_ENTRIES = 200
SCORE = 9
ALLOWANCE = 20
SHINES_PER_CARD = 9
SHINES = 9999
EXPERIENCE = 999_999_999


def within(value: int, low: int, high: int, what: str) -> int:
    if not low <= value <= high:
        raise Refusal(f"{what} must be from {low:,} to {high:,}.")
    return value
