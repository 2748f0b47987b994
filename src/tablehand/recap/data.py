"""A session's recap. No field could hold a secret."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tablehand.rules.base import Mechanic
from tablehand.rules.bullets.state import PER_SEAT
from tablehand.rules.fate.chips import NO_CHIPS, Chips


class Holding(NamedTuple):
    since: int  # counted in changes of who holds Bullets, which are all public
    bullets: int


@dataclass
class Character:
    """One evening of a seat, the GM, or an NPC who spent a chip in plain sight."""

    name: str
    is_seat: bool
    player: str = ""
    status: Literal["", "absent", "died", "left"] = ""

    held: list[Holding] = field(default_factory=list)
    held_until: int = 0
    bullets_spent: int = 0
    bullets_given: int = 0
    purposes: Counter[str] = field(default_factory=Counter)

    moves: int = 0
    clean: int = 0
    expected: float = 0
    perks: int = 0
    shines_spent: int = 0

    chips_spent: Chips = NO_CHIPS
    dice: tuple[int, ...] = ()
    legends_traded: int = 0
    xp_tonight: int = 0
    xp: int = 0

    @property
    def most_held(self) -> int:
        return max((holding.bullets for holding in self.held), default=0)


class Moment(NamedTuple):
    at: int
    kind: Literal["arrival", "exit", "death", "legend"]
    text: str


@dataclass
class Recap:
    title: str
    session: int
    finished: bool
    played: tuple[int, int] | None  # when the first and the last play was made
    mechanics: tuple[Mechanic, ...]
    cast: list[Character]  # seats in their order, those who left, the GM, then NPCs
    changes: int  # how often Bullets changed hands
    comings: list[Moment]
    legends: list[Moment]

    @property
    def seats(self) -> list[Character]:
        return [each for each in self.cast if each.is_seat]

    @property
    def bullet_holders(self) -> list[Character]:
        return [each for each in self.cast if each.held]

    @property
    def chip_users(self) -> list[Character]:
        return [each for each in self.cast if each.is_seat or each.chips_spent.total]

    @property
    def chart_top(self) -> int:
        """The GM is left out, as a hoard would flatten every seat's line."""
        return max([PER_SEAT + 1, *(each.most_held for each in self.seats)])
