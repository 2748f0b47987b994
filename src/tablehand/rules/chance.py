"""The source of chance that every rule is handed."""

from collections.abc import Sequence
from typing import Any, Protocol

from tablehand.rules.refusal import Refusal


class Chance(Protocol):
    """The part of random.Random that the rules use."""

    def randrange(self, stop: int, /) -> int: ...

    def shuffle(self, things: list[Any], /) -> None: ...


class DryRun:
    """Stands in for chance when the only question is whether an action is legal."""

    def __init__(self) -> None:
        self._calls = 0

    def randrange(self, stop: int, /) -> int:
        # Not a constant, or dice that must differ would be thrown for ever.
        self._calls += 1
        return self._calls % stop

    def shuffle(self, things: list[Any], /) -> None:
        pass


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
