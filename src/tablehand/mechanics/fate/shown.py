"""What the table screen may be told of the fate pot. No field can hold a secret."""

from typing import Self

from msgspec.structs import replace

from tablehand.public.view import FACE_DOWN, Common, Flight, Held, Hint, Prop, Shown, Token

CHIP_BACK = Token("fate", FACE_DOWN)


class ChipsShown(Held, frozen=True):
    """A seat's hand."""

    mechanic = CHIP_BACK.mechanic
    chips: tuple[str, ...]  # FACE_DOWN for each whose colour was never entered (F16)

    def changed(self, flight: Flight, by: int) -> Self:
        chips, colour = list(self.chips), flight.token.kind
        if by > 0:
            chips.append(colour)
        elif colour in chips:
            chips.remove(colour)
        return replace(self, chips=tuple(chips))


class BacksShown(Held, frozen=True):
    """The GM's hand or an NPC's (F13)."""

    mechanic = CHIP_BACK.mechanic
    count: int

    def changed(self, flight: Flight, by: int) -> Self:
        return replace(self, count=max(0, self.count + by))


class LegendsShown(Common, frozen=True):
    """Those in circulation, as far as the table knows."""

    mechanic = CHIP_BACK.mechanic
    count: int


class ChipHint(Hint, frozen=True):
    """With its lines on the card of what chips buy."""

    large: str
    small: str
    foot: tuple[str, str]  # of the whole card, in full and in brief


class LegendProp(Prop, frozen=True):
    mechanic = CHIP_BACK.mechanic


class Earned(Shown, frozen=True):
    name: str
    dice: tuple[int, ...]
    legends: int
    tonight: int
    total: int
    rolled: int = 0  # by real dice of which only the total was typed


class EarningsProp(Prop, frozen=True):
    mechanic = CHIP_BACK.mechanic
    rows: tuple[Earned, ...]
