"""The source of chance that every rule is handed."""

from typing import Any, Protocol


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
