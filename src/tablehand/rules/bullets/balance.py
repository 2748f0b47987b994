"""B1: the Bullets always add up."""

from tablehand.rules.bullets.state import PER_SEAT
from tablehand.rules.refusal import demand
from tablehand.rules.state import Table


def check(table: Table) -> None:
    ledger = table.ledger
    counts = [ledger.gm, *(n for seat in table.seats for n in (seat.purse.free, seat.purse.held))]
    demand(min(counts) >= 0, "someone holds fewer than no Bullets")
    due = PER_SEAT * len(table.seats)
    demand(sum(counts) == due, f"there are {sum(counts)} Bullets where there should be {due}")
    waiting = ledger.roll or any(seat.purse.held for seat in table.seats)
    demand(ledger.chain or not waiting, "a roll or a held Bullet has no chain")
    demand(ledger.roll >= (1 if ledger.spent_by else 0), "a spend is on a roll that is not open")
