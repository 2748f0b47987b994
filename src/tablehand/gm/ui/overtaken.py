"""Refuses a key that was meant for the table as it was just before a phone changed it."""

from time import monotonic

from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.game.table import Outcome, P, Rule, Table

_TO_READ = 1.5  # seconds


class Overtaken:
    def __init__(self) -> None:
        self._why, self._until = "", 0.0

    def begin(self, why: str) -> None:
        self._why, self._until = why, monotonic() + _TO_READ

    def end(self) -> None:
        self._until = 0.0

    def guarding(self, rule: Rule[P]) -> Rule[P]:
        """It asks as the rule runs, since that may wait behind the phone's step to be saved."""

        def guarded(table: Table, chance: Chance, /, *args: P.args, **kwargs: P.kwargs) -> Outcome:
            if monotonic() < self._until:
                raise Refusal(self._why)
            return rule(table, chance, *args, **kwargs)

        return guarded
