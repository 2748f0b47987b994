"""What the table screen may be told of the tokens. No field can hold a secret."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablehand.public.view import Held, Shown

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


class Holding(Shown, frozen=True):
    look: TokenLook
    count: int | None  # None where it is secret (K7)
    cap: int = 0


class TokensShown(Held, frozen=True):
    mechanic = "tokens"
    each: tuple[Holding, ...]
