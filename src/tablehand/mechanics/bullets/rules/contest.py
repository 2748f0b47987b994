"""B9: who may spend when two parties want the same roll."""

from tablehand.core.chance import Chance
from tablehand.core.dice import d6
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM
from tablehand.game.table import Outcome, Table
from tablehand.mechanics.bullets.entries import ContestSettled, Rung, Throw
from tablehand.mechanics.bullets.rules.actions import pay, require_spendable
from tablehand.mechanics.bullets.state import KEY, Ledger, purse_of


def ladder(one: int, other: int, first: int | None, passive: int | None) -> tuple[int, Rung] | None:
    """The winner and the rung that decides, or None when it comes to dice."""
    if first is not None:
        return first, "first"
    if GM.id in (one, other):
        return (other if one == GM.id else one), "player"
    return None if passive is None else (passive, "passive")


def why_no_contest(table: Table) -> str:
    """The reason that no two parties at all could contest a roll just now, if there is one."""
    if table.of(Ledger).spent_by:
        return "This roll has had its spend. Open the next or end the chain."
    able = sum(seat.here and purse_of(table, seat.id).free > 0 for seat in table.seats) + (
        table.of(Ledger).gm > 0
    )
    return "" if able >= 2 else "A contest takes two parties with a Bullet to spend."


def settle_contest(
    table: Table,
    chance: Chance,
    one: int,
    other: int,
    *,
    first: int | None = None,
    passive: int | None = None,
    totals: tuple[int, int] | None = None,
    spends: bool = True,
) -> Outcome:
    """Totals are real 2d6. With spends, the winner pays a Bullet in the same step."""
    table.require(KEY)
    if one == other:
        raise Refusal("A contest takes two different parties.")
    if not {first, passive} <= {one, other, None}:
        raise Refusal("Only the two in the contest can be first to declare, or its target.")
    for person in (one, other):
        require_spendable(table, person, 1)
    throws = None
    if decided := ladder(one, other, first, passive):
        winner, rung = decided
    else:
        mine, theirs = _typed(totals) if totals else _rolled(chance)
        rung = "dice"
        winner, throws = (
            (one, (mine, theirs)) if mine.total > theirs.total else (other, (theirs, mine))
        )
    loser = other if winner == one else one
    transfer = None
    if spends:
        table, transfer = pay(table, winner, loser if winner == GM.id else GM.id, 1)
    return Outcome(
        table, ContestSettled(table.person(winner), table.person(loser), rung, throws, transfer)
    )


def _typed(totals: tuple[int, int]) -> tuple[Throw, Throw]:
    for total in totals:
        if not 2 <= total <= 12:
            raise Refusal(f"2d6 cannot make {total}. Type a total from 2 to 12.")
    if totals[0] == totals[1]:
        raise Refusal("The dice are equal: both roll again.")
    return Throw((), totals[0]), Throw((), totals[1])


def _rolled(chance: Chance) -> tuple[Throw, Throw]:
    while True:
        mine, theirs = d6(chance, 2), d6(chance, 2)
        if sum(mine) != sum(theirs):
            return Throw(mine, sum(mine)), Throw(theirs, sum(theirs))
