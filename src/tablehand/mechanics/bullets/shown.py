"""What the table screen may be told of the Bullets. No field can hold a secret."""

from typing import Self

from msgspec.structs import replace

from tablehand.public.view import Common, Flight, Held, Prop, Shown, Token

BULLET_TOKEN = Token("bullets", "bullet")
HELD_TOKEN = Token("bullets", "held")


class BulletsShown(Held, frozen=True):
    mechanic = BULLET_TOKEN.mechanic
    free: int
    held: int = 0

    def changed(self, flight: Flight, by: int) -> Self:
        # B8: what one seat gives another arrives held.
        gift = isinstance(flight.source, int) and flight.source > 0
        if by < 0 and self.held and (gift or not self.free):
            return replace(self, held=self.held - 1)
        return replace(self, free=max(0, self.free + by))


class BulletsInPlay(Common, frozen=True):
    mechanic = BULLET_TOKEN.mechanic
    count: int


class ThrowShown(Shown, frozen=True):
    name: str
    dice: tuple[int, ...]  # empty when real dice were thrown
    total: int
    won: bool


class ContestProp(Prop, frozen=True):
    mechanic = BULLET_TOKEN.mechanic
    throws: tuple[ThrowShown, ThrowShown]
