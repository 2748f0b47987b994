"""Chips by colour, and what each colour buys."""

from typing import Literal

from msgspec.structs import astuple

from tablehand.rules.base import State

Colour = Literal["white", "green", "red", "blue", "legend"]
ORDINARY: tuple[Colour, ...] = ("white", "green", "red", "blue")
COLOURS: tuple[Colour, ...] = (*ORDINARY, "legend")

# Reroll a save, reroll an attack, add a d6, reroll anything, and the two P.E. rolls.
Use = Literal["save", "attack", "boost", "reroll", "halve", "shake"]
# F4 to F8, with each colour's main use first.
USES: dict[Colour, tuple[Use, ...]] = {
    "white": ("save", "halve", "shake"),
    "green": ("attack", "halve", "shake"),
    "red": ("boost", "save", "halve", "shake"),
    "blue": ("boost", "save", "halve", "shake"),
    "legend": ("boost", "reroll", "halve", "shake"),
}
LEGEND_BONUS = 2


class Chips(State, frozen=True):
    white: int = 0
    green: int = 0
    red: int = 0
    blue: int = 0
    legend: int = 0

    @staticmethod
    def of(*colours: Colour) -> "Chips":
        return Chips(*(colours.count(colour) for colour in COLOURS))

    def __getitem__(self, colour: Colour) -> int:
        count: int = getattr(self, colour)
        return count

    def __add__(self, other: "Chips") -> "Chips":
        return Chips(*map(int.__add__, astuple(self), astuple(other)))

    def __sub__(self, other: "Chips") -> "Chips":
        return Chips(*map(int.__sub__, astuple(self), astuple(other)))

    @property
    def total(self) -> int:
        return self.white + self.green + self.red + self.blue + self.legend

    @property
    def lacking(self) -> Colour | None:
        """The first colour that has gone below zero."""
        return next((colour for colour in COLOURS if self[colour] < 0), None)

    def each(self) -> tuple[Colour, ...]:
        return tuple(colour for colour in COLOURS for _ in range(self[colour]))


NO_CHIPS = Chips()


def tally(use: Use, bonus: int, first: int | None, second: int | None) -> int | None:
    """The result of a use with the table's own numbers, once there are enough of them."""
    if use == "reroll":
        return second
    if first is None or use == "shake":
        return None
    if use == "boost":
        return first + bonus
    if use == "halve":
        return first // 2
    return None if second is None else max(first, second)
