"""Dice that the app rolls, or that the GM reads off the table."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal

Die = Annotated[int, Meta(ge=1, le=6)]


def d6(chance: Chance, count: int, typed: Sequence[int] | None = None) -> tuple[int, ...]:
    """Rolls the dice, or checks the results that the GM read off real ones."""
    if typed is None:
        return tuple(chance.randrange(6) + 1 for _ in range(count))
    if len(typed) != count:
        raise Refusal(f"That takes {count} {'die' if count == 1 else 'dice'}, not {len(typed)}.")
    for die in typed:
        if not 1 <= die <= 6:
            raise Refusal(f"A d6 shows 1 to 6, not {die}.")
    return tuple(typed)
