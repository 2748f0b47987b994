"""How many of something a holder had over an evening, and what it was spent on."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from tablehand.core.text import isolated

_PURPOSES_SHOWN = 4
_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 24


class Level(NamedTuple):
    since: int  # counted in public changes of who holds how many
    number: int


@dataclass
class Course:
    held: list[Level] = field(default_factory=list)
    held_until: int = 0
    dealt: int = 0  # below 0 if the deal took some away
    earned: int = 0
    spent: int = 0
    given: int = 0
    secret: bool = False  # the count was, for some or all of the evening
    purposes: Counter[str] = field(default_factory=Counter)

    def holds(self, change: int, number: int) -> None:
        self.held_until = change
        if not self.held or self.held[-1].number != number:
            self.held.append(Level(change, number))

    @property
    def most_held(self) -> int:
        return max((level.number for level in self.held), default=0)

    @property
    def bought(self) -> str:
        """What they were spent on, the commonest first."""
        ranked = self.purposes.most_common()
        named = [f"{isolated(name)} ×{n}" if n > 1 else isolated(name) for name, n in ranked]
        if len(named) > _PURPOSES_SHOWN:
            named[_PURPOSES_SHOWN - 1 :] = [f"{len(named) - _PURPOSES_SHOWN + 1} other things"]
        return " · ".join(named)

    @property
    def otherwise(self) -> int:
        """What makes the figures add up: gifts received, events and corrections."""
        if self.secret or not self.held:
            return 0
        change = self.held[-1].number - self.held[0].number
        return change - self.dealt - self.earned + self.spent + self.given

    @property
    def came(self) -> list[str]:
        return _counts(
            ("dealt {}", self.dealt),
            ("lost {} at the deal", -self.dealt),
            ("earned {}", self.earned),
            ("received {}", self.otherwise),
        )

    @property
    def went(self) -> list[str]:
        """But for what was spent."""
        return _counts(("gave {}", self.given), ("lost {}", -self.otherwise))

    def in_words(self, spent: str) -> str:
        """A sum that a reader can follow, around the words for what was spent."""
        spent = f"{spent} ({self.bought})" if self.purposes else spent
        said = ", ".join((*self.came, spent, *self.went))
        if not self.held:
            return said
        first, last, most = self.held[0].number, self.held[-1].number, self.most_held
        if len(self.held) == 1:
            return f"{said}; held {first} throughout"
        said = f"began with {first}, {said}" if first else said
        return f"{said}, ended with {last}" + (f" (peak {most})" if most > max(first, last) else "")

    def bars(self, changes: int, most: int) -> str:
        """A dot marks the time before an arrival and after a departure."""
        bars = []
        for column in range(_CHART_WIDTH):
            change = round(column * changes / (_CHART_WIDTH - 1))
            so_far = [level.number for level in self.held if level.since <= change]
            seated = so_far and change <= self.held_until
            bars.append(_BARS[round(so_far[-1] * (len(_BARS) - 1) / most)] if seated else "·")
        return "".join(bars)


def _counts(*counts: tuple[str, int]) -> list[str]:
    return [words.format(count) for words, count in counts if count > 0]
