"""What the table screen may be told of a fight. No field can hold a secret.

A fighter's id would count the hidden foes, so one is known by name and by place in the order.
"""

from typing import Literal

from tablehand.core.cards import JOKERS
from tablehand.core.looks import Avatar
from tablehand.public.view import Centrepiece, Prop, Shown

_KEY = "turns"

Standing = Literal["up", "next", "to come", "holding", "acted"]


class FighterShown(Shown, frozen=True):
    name: str
    avatar: Avatar
    card: str = ""
    number: int | None = None
    standing: Standing = "to come"
    plaque: int | None = None  # the key of a seat's or an NPC's
    crest: str | None = None  # the letters on the shield of a foe that is only a name

    @property
    def owner(self) -> Avatar | None:
        """Whose colour tints its plaque. A mere name's is plain, so that the others stand out."""
        return self.avatar if self.crest is None else None

    @property
    def has_joker(self) -> bool:
        return self.card in JOKERS.values()


class OrderShown(Centrepiece, frozen=True):
    mechanic = _KEY
    round: int
    fighters: tuple[FighterShown, ...]
    by_hand: bool = False

    @property
    def up(self) -> FighterShown | None:
        return next((each for each in self.fighters if each.standing == "up"), None)

    @property
    def next(self) -> FighterShown | None:
        return next((each for each in self.fighters if each.standing == "next"), None)

    @property
    def still_to_act(self) -> int:
        return sum(each.standing in ("next", "to come") for each in self.fighters)

    @property
    def title(self) -> str:
        return f"Round {self.round}"

    @property
    def spotlight(self) -> int | None:
        return self.up.plaque if self.up else None

    @property
    def turn(self) -> str:
        return f"{self.round} {self.up.plaque} {self.up.name}" if self.up else ""


class DealProp(Prop, frozen=True):
    """Fighters, each with the card or number that they have just been given, if any."""

    mechanic = _KEY
    fighters: tuple[FighterShown, ...]


class DrawProp(Prop, frozen=True):
    """Large cards beside those who drew them: jokers, or the better of two."""

    mechanic = _KEY
    fighters: tuple[FighterShown, ...]
    passed_over: str = ""

    @property
    def has_faces(self) -> bool:
        return True


class SwordsProp(Prop, frozen=True):
    mechanic = _KEY
