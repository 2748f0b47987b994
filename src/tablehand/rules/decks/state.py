"""A seat's deck, and the latest move."""

from tablehand.rules import limits
from tablehand.rules.base import State


class Score(State, frozen=True):
    ability: int
    value: int


class Deck(State, frozen=True):
    draw: bytes
    discard: bytes = b""
    sleeve: bytes = b""
    shines: int = 0
    scores: tuple[Score, ...] = ()
    # The seat turns real cards, and the piles here mean nothing.
    real: bool = False

    def extras_allowed(self, ability: int = 0) -> int:
        """D6. Ability 0 is none chosen."""
        if not self.scores:
            return limits.SCORE
        values = (each.value for each in self.scores if ability in (0, each.ability))
        return max(values, default=0)


class Move(State, frozen=True):
    seat: int
    danger: int
    tall: int
    clean: bool
    cards: bytes = b""  # empty for a real deck
    ability: int = 0
    name: str = ""
    tested: int = 0
    # A shuffle has taken its cards back, so it is too late to test the waters.
    closed: bool = False

    @property
    def size(self) -> int:
        return self.danger + self.tall + self.tested

    @property
    def perks(self) -> int:
        return self.tall + self.tested if self.clean else 0
