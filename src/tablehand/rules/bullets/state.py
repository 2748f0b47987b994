"""Who holds which Bullets, and the roll that is open."""

from tablehand.rules.base import Party, State

PER_SEAT = 3  # B1


class Purse(State, frozen=True):
    free: int = PER_SEAT
    held: int = 0  # gifts that wait for the chain to end (B8)

    @property
    def total(self) -> int:
        return self.free + self.held

    def less(self, count: int) -> "Purse":
        """Free Bullets go before held ones (B8, B11)."""
        free = min(self.free, count)
        return Purse(self.free - free, self.held - (count - free))

    def passing_on(self, count: int) -> "Purse":
        """Held Bullets go before free ones, so that their mark follows them (B8)."""
        held = min(self.held, count)
        return Purse(self.free - (count - held), self.held - held)


class Ledger(State, frozen=True):
    gm: int = 0
    chain: bool = False
    roll: int = 0  # which roll of the chain is open; 0 for none
    spent_by: Party | None = None  # who has spent on that roll (B6)
