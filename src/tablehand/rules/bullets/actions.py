"""Spending and giving Bullets, and the rolls that they are spent on."""

from typing import Literal

from msgspec.structs import replace

from tablehand.rules import limits
from tablehand.rules.base import GM
from tablehand.rules.bullets.entries import (
    BulletsGiven,
    BulletsSpent,
    ChainEnded,
    RollOpened,
    Transfer,
)
from tablehand.rules.bullets.state import PER_SEAT, Ledger, Purse
from tablehand.rules.chance import Chance
from tablehand.rules.refusal import Refusal
from tablehand.rules.state import Outcome, Seat, Table
from tablehand.rules.text import clean_note, isolated

Anyone = Literal["random", "poorest"]


class BulletsHeld(Refusal):
    """The spend would be legal once the chain is over (B8)."""


def bullets_of(table: Table, holder: int) -> int:
    return table.ledger.gm if holder == GM.id else table.seat(holder).purse.total


def add_bullets(table: Table, holder: int, count: int) -> Table:
    """Adds free Bullets, or takes some away when count is negative."""
    if holder == GM.id:
        return table.with_ledger(gm=table.ledger.gm + count)
    purse = table.seat(holder).purse
    purse = purse.less(-count) if count < 0 else replace(purse, free=purse.free + count)
    return table.with_seat(holder, purse=purse)


def require_bullets(table: Table, holder: int, count: int) -> None:
    has = bullets_of(table, holder)
    if has < count:
        short = f"only {has} of the {count} Bullets that takes" if has else "no Bullets"
        raise Refusal(f"{table.party(holder)} has {short}.")


def require_spendable(table: Table, spender: int, cost: int) -> None:
    if spender != GM.id:
        table.present(spender)
    require_bullets(table, spender, cost)
    if first := table.ledger.spent_by:
        raise Refusal(f"{first} has already spent on this roll. Open the next or end the chain.")
    if spender != GM.id and (seat := table.seat(spender)).purse.free < cost:
        raise BulletsHeld(f"{seat.party} cannot spend a gift until this roll is over.")


def pay(table: Table, spender: int, receiver: int, cost: int) -> tuple[Table, Transfer]:
    """One spend, which uses up the open roll (B6)."""
    require_spendable(table, spender, cost)
    table = add_bullets(add_bullets(table, spender, -cost), receiver, cost)
    if table.ledger.roll:
        table = table.with_ledger(spent_by=table.party(spender))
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
    table.house.require("bullets")
    table.present(seat_id)
    ended = roll_is_over and table.ledger.chain
    table, transfer = pay(
        without_chain(table) if ended else table, seat_id, GM.id, _cost(table, purpose)
    )
    return Outcome(table, BulletsSpent(transfer, purpose, clean_note(note), ended))


def payees(table: Table, whom: Anyone) -> list[Seat]:
    seats = [seat for seat in table.seats if seat.here]
    least = min((seat.purse.total for seat in seats), default=0)
    return [seat for seat in seats if whom == "random" or seat.purse.total == least]


def gm_spend(
    table: Table,
    chance: Chance,
    paid_to: int | Anyone,
    purpose: str = "",
    note: str = "",
    *,
    die: int | None = None,
) -> Outcome:
    """B4. Chance settles a tie, or else a real die with the payees numbered from 1."""
    table.house.require("bullets")
    if isinstance(paid_to, str):
        if not (seats := payees(table, paid_to)):
            raise Refusal("Nobody is here to be paid.")
        if die is not None and not 1 <= die <= len(seats):
            raise Refusal(f"The seats are 1 to {len(seats)}, not {die}: roll again.")
        paid_to = seats[die - 1 if die else chance.randrange(len(seats))].id
    table, transfer = pay(table, GM.id, table.present(paid_to).id, _cost(table, purpose))
    return Outcome(table, BulletsSpent(transfer, purpose, clean_note(note)))


def give(table: Table, chance: Chance, giver: int, receiver: int, count: int = 1) -> Outcome:
    """B5 and B8."""
    table.house.require("bullets")
    mine, theirs = table.present(giver).purse, table.present(receiver).purse
    if giver == receiver:
        raise Refusal("A gift goes to another seat.")
    limits.within(count, 1, PER_SEAT * limits.SEATS, "The Bullets in a gift")
    require_bullets(table, giver, count)
    table = (
        table.with_seat(giver, purse=mine.passing_on(count))
        .with_seat(receiver, purse=Purse(theirs.free, theirs.held + count))
        .with_ledger(chain=True)
    )
    return Outcome(table, BulletsGiven(_transfer(table, giver, receiver, count)))


def open_roll(table: Table, chance: Chance) -> Outcome:
    """B7: the first roll of a chain, or the next related one."""
    table.house.require("bullets")
    number = table.ledger.roll + 1
    return Outcome(table.with_ledger(chain=True, roll=number, spent_by=None), RollOpened(number))


def end_chain(table: Table, chance: Chance) -> Outcome:
    table.house.require("bullets")
    if not table.ledger.chain:
        raise Refusal("No chain of rolls is running.")
    return Outcome(without_chain(table), ChainEnded(sum(seat.purse.held for seat in table.seats)))


def without_chain(table: Table) -> Table:
    seats = tuple(replace(seat, purse=Purse(seat.purse.total)) for seat in table.seats)
    return replace(table, seats=seats, ledger=Ledger(table.ledger.gm))


def next_session(table: Table) -> Table:
    """B13. No chain outlasts a session, even with Bullets switched off."""
    if table.house.reset_bullets and "bullets" in table.house.mechanics:
        seats = tuple(replace(seat, purse=Purse()) for seat in table.seats)
        return replace(table, seats=seats, ledger=Ledger())
    return without_chain(table)


def _cost(table: Table, purpose: str) -> int:
    if not purpose:
        return 1
    for each in table.house.purposes:
        if each.name == purpose:
            return each.cost
    raise Refusal(f"“{isolated(purpose)}” is not in the list of purposes.")


def _transfer(after: Table, source: int, target: int, count: int) -> Transfer:
    return Transfer(
        after.party(source),
        after.party(target),
        count,
        bullets_of(after, source),
        bullets_of(after, target),
    )
