"""Spending and giving Bullets, and the rolls that they are spent on."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from tablehand.core import limits
from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.core.text import clean_note, isolated
from tablehand.game.base import GM
from tablehand.game.table import Outcome, Seat, Table
from tablehand.mechanics.bullets.entries import (
    BulletsGiven,
    BulletsSpent,
    ChainEnded,
    RollOpened,
    Transfer,
)
from tablehand.mechanics.bullets.state import (
    KEY,
    BulletOptions,
    Ledger,
    Purse,
    bullets_of,
    purse_of,
    with_ledger,
    with_purse,
)

Anyone = Literal["random", "poorest"]


class BulletsHeld(Refusal):
    """The spend would be legal once the chain is over (B8)."""


def add_bullets(table: Table, holder: int, count: int) -> Table:
    """Adds free Bullets, or takes some away when count is negative."""
    if holder == GM.id:
        return with_ledger(table, gm=table.of(Ledger).gm + count)
    purse = purse_of(table, holder)
    purse = purse.less(-count) if count < 0 else replace(purse, free=purse.free + count)
    return with_purse(table, holder, purse)


def require_bullets(table: Table, holder: int, count: int) -> None:
    has = bullets_of(table, holder)
    if has < count:
        who = table.person(holder)
        too_few = f"{who} has only {has} of the {count} Bullets that takes."
        raise Refusal(too_few if has else f"{who} has no Bullets.")


def require_spendable(table: Table, spender: int, cost: int) -> None:
    if spender != GM.id:
        table.present(spender)
    require_bullets(table, spender, cost)
    if first := table.of(Ledger).spent_by:
        raise Refusal(f"{first} has already spent on this roll. Open the next or end the chain.")
    if spender != GM.id and purse_of(table, spender).free < cost:
        raise BulletsHeld(f"{table.person(spender)} cannot spend a gift until this roll is over.")


def pay(table: Table, spender: int, receiver: int, cost: int) -> tuple[Table, Transfer]:
    """One spend, which uses up the open roll (B6)."""
    require_spendable(table, spender, cost)
    table = add_bullets(add_bullets(table, spender, -cost), receiver, cost)
    if table.of(Ledger).roll:
        table = with_ledger(table, spent_by=table.person(spender))
    return table, _transfer(table, spender, receiver, cost)


def spend(
    table: Table,
    chance: Chance,
    seat_id: int,
    purpose: str = "",
    note: str = "",
    *,
    roll_is_over: bool = False,
) -> Outcome:
    """B3. With roll_is_over, the chain ends first (B8)."""
    table.require(KEY)
    table.present(seat_id)
    ended = roll_is_over and table.of(Ledger).chain
    table, transfer = pay(
        without_chain(table) if ended else table, seat_id, GM.id, _cost(table, purpose)
    )
    return Outcome(table, BulletsSpent(transfer, purpose, clean_note(note), ended))


def payees(table: Table, whom: Anyone) -> list[Seat]:
    seats = [seat for seat in table.seats if seat.here]
    least = min((bullets_of(table, seat.id) for seat in seats), default=0)
    return [seat for seat in seats if whom == "random" or bullets_of(table, seat.id) == least]


def gm_spend(
    table: Table,
    chance: Chance,
    paid_to: int | Anyone,
    purpose: str = "",
    note: str = "",
    *,
    die: int | None = None,
    among: Sequence[Seat] = (),
) -> Outcome:
    """B4. Chance settles a tie, or else a real die with the payees numbered from 1.

    `among` has the payees for whom that die was thrown, since a phone may have changed them since.
    """
    table.require(KEY)
    if isinstance(paid_to, str):
        if not (seats := among or payees(table, paid_to)):
            raise Refusal("Nobody is here to be paid.")
        if die is not None and not 1 <= die <= len(seats):
            raise Refusal(f"The seats are 1 to {len(seats)}, not {die}: roll again.")
        paid_to = seats[die - 1 if die else chance.randrange(len(seats))].id
    table, transfer = pay(table, GM.id, table.present(paid_to).id, _cost(table, purpose))
    return Outcome(table, BulletsSpent(transfer, purpose, clean_note(note)))


def give(table: Table, chance: Chance, giver: int, receiver: int, count: int = 1) -> Outcome:
    """B5 and B8."""
    table.require(KEY)
    mine, theirs = (purse_of(table, table.present(each).id) for each in (giver, receiver))
    if giver == receiver:
        raise Refusal("A gift goes to another seat.")
    limits.within(count, 1, table.of(Ledger).per_seat * limits.SEATS, "The Bullets in a gift")
    require_bullets(table, giver, count)
    table = with_purse(table, giver, mine.passing_on(count))
    table = with_ledger(
        with_purse(table, receiver, Purse(theirs.free, theirs.held + count)), chain=True
    )
    return Outcome(table, BulletsGiven(_transfer(table, giver, receiver, count)))


def open_roll(table: Table, chance: Chance) -> Outcome:
    """B7: the first roll of a chain, or the next related one."""
    table.require(KEY)
    number = table.of(Ledger).roll + 1
    return Outcome(with_ledger(table, chain=True, roll=number, spent_by=None), RollOpened(number))


def end_chain(table: Table, chance: Chance) -> Outcome:
    table.require(KEY)
    if not table.of(Ledger).chain:
        raise Refusal("No chain of rolls is running.")
    return Outcome(
        without_chain(table), ChainEnded(sum(purse_of(table, seat.id).held for seat in table.seats))
    )


def without_chain(table: Table) -> Table:
    purses = {seat_id: Purse(purse.total) for seat_id, purse in table.of(Ledger).purses.items()}
    return with_ledger(table, purses=purses, chain=False, roll=0, spent_by=None)


def _cost(table: Table, purpose: str) -> int:
    if not purpose:
        return 1
    for each in table.house.of(BulletOptions).purposes:
        if each.name == purpose:
            return each.cost
    raise Refusal(f"“{isolated(purpose)}” is not in the list of purposes.")


def _transfer(after: Table, source: int, target: int, count: int) -> Transfer:
    return Transfer(
        after.person(source),
        after.person(target),
        count,
        bullets_of(after, source),
        bullets_of(after, target),
    )
