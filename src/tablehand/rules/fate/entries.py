"""Log entries of the fate pot."""

from typing import Literal

from tablehand.rules.base import Entry, Party, State
from tablehand.rules.fate.chips import LEGEND_BONUS, NO_CHIPS, Chips, Colour, Use


class FateEntry(Entry, frozen=True):
    mechanic = "fate"


class Draw(State, frozen=True):
    """What one party drew. The colours are secret unless the party is a seat."""

    party: Party
    chips: Chips = NO_CHIPS
    short: int = 0  # not drawn, as the pot was dry (F11)
    owed: int = 0  # to be drawn from a real pot


class Dealt(FateEntry, frozen=True):
    draws: tuple[Draw, ...]


class ChipSpent(FateEntry, frozen=True):
    party: Party
    colour: Colour
    use: Use
    die: int | None = None  # None for a boost too, while a real die is unread
    gm_draw: Draw | None = None
    from_pool: bool = False

    @property
    def bonus(self) -> int:
        return LEGEND_BONUS if self.colour == "legend" and self.use == "boost" else 0


class DieRead(FateEntry, frozen=True):
    """The real d6 that an earlier spend bought."""

    spend: ChipSpent


class LegendEarned(FateEntry, frozen=True):
    pass


class NpcChanged(FateEntry, frozen=True):
    npc: Party
    how: Literal["appeared", "revealed", "hidden", "renamed", "removed"]
    draw: Draw | None = None


class OwedSettled(FateEntry, frozen=True):
    draws: tuple[Draw, ...]  # what was dismissed counts as short


class Earning(State, frozen=True):
    seat: Party
    dice: tuple[int, ...]
    legends: int  # traded
    gained: int
    tonight: int
    total: int
