"""What the table screen may be told of the tokens. No field can hold a secret."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from tablehand.public.view import Flight, Held, Hint, Prop, Shown, Token

LONGEST_NAME = 24

TokenName = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Shape = Literal["coin", "star", "gem", "heart", "skull", "flame", "bolt", "shield", "sun", "scroll"]
Tint = Literal[
    "gold", "silver", "copper", "red", "orange", "green", "teal", "blue", "violet", "pink", "black"
]


class TokenLook(Struct, frozen=True, array_like=True):
    """K1."""

    name: TokenName
    plural: TokenName
    shape: Shape = "coin"
    tint: Tint = "gold"


def token_of(look: TokenLook) -> Token:
    """The name tells apart two kinds that look alike."""
    return Token(TokensShown.mechanic, f"{look.shape} {look.tint} {look.name}")


class Holding(Shown, frozen=True):
    look: TokenLook
    count: int | None  # None where it is secret (K7)
    cap: int = 0
    pool: bool = False  # the party's, or the GM's of a kind that no seat holds


class TokensShown(Held, frozen=True):
    mechanic = "tokens"
    each: tuple[Holding, ...]

    def changed(self, flight: Flight, by: int) -> Self:
        def moved(holding: Holding) -> Holding:
            if holding.count is None or token_of(holding.look) != flight.token:
                return holding
            return replace(holding, count=max(0, holding.count + by))

        return replace(self, each=tuple(map(moved, self.each)))

    def without_pools(self) -> Self | None:
        rest = tuple(each for each in self.each if not each.pool)
        return replace(self, each=rest) if rest else None


class PriceList(Hint, frozen=True):
    look: TokenLook
    uses: tuple[tuple[str, int], ...]  # each with its cost


class Pool(Shown, frozen=True):
    holding: Holding
    of_party: bool
    change: int = 0  # that has just brought it to its count


class PoolsProp(Prop, frozen=True):
    mechanic = TokensShown.mechanic
    pools: tuple[Pool, ...]


class BowlProp(Prop, frozen=True):
    """What a deal or an event hands out."""

    mechanic = TokensShown.mechanic
    looks: tuple[TokenLook, ...]
