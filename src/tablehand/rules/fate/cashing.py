"""F9: chips become experience, and the pot is made ready for the next session."""

from typing import NamedTuple

from msgspec.structs import replace

from tablehand.rules import limits
from tablehand.rules.chance import Chance, d6
from tablehand.rules.fate.chips import NO_CHIPS, Chips
from tablehand.rules.fate.entries import Earning
from tablehand.rules.fate.pot import return_hand, with_chips
from tablehand.rules.fate.state import Fate
from tablehand.rules.refusal import Refusal
from tablehand.rules.state import Table

XP_PER_PIP = 100
XP_PER_LEGEND = 1000


class CashIn(NamedTuple):
    """One seat's choices."""

    legends_returned: int = 0  # put back in the pot instead of traded
    dice: tuple[int, ...] | None = None  # real ones: one per ordinary chip, or just their total


def cash_in(table: Table, chance: Chance, seat_id: int, choice: CashIn) -> tuple[Table, Earning]:
    seat = table.seat(seat_id)
    chips = seat.hand.chips
    limits.within(choice.legends_returned, 0, chips.legend, f"{seat.party}'s legends")
    traded = Chips(legend=chips.legend - choice.legends_returned)
    try:
        dice, pips = _throw(chance, chips.total - chips.legend, choice.dice)
    except Refusal as refusal:
        raise Refusal(f"{seat.party}: {refusal}") from None
    gained = pips * XP_PER_PIP + traded.legend * XP_PER_LEGEND
    table = with_chips(table.with_fate(stock=table.fate.stock - traded), seat_id, chips - traded)
    table = add_experience(return_hand(table, seat_id), seat_id, gained)
    hand = table.seat(seat_id).hand
    table = table.with_seat(seat_id, hand=replace(hand, dealt=True))
    return table, Earning(seat.party, dice, traded.legend, gained, hand.xp_tonight, hand.xp)


def _throw(
    chance: Chance, count: int, typed: tuple[int, ...] | None
) -> tuple[tuple[int, ...], int]:
    """The dice, if they are known, and their total."""
    if typed and len(typed) == 1 and count > 1:
        if not count <= typed[0] <= 6 * count:
            raise Refusal(f"{count}d6 come to {count} to {6 * count}, not {typed[0]}.")
        return (), typed[0]
    dice = d6(chance, count, typed)
    return dice, sum(dice)


def add_experience(table: Table, seat_id: int, amount: int) -> Table:
    hand = table.seat(seat_id).hand
    hand = replace(hand, xp=hand.xp + amount, xp_tonight=hand.xp_tonight + amount)
    return table.with_seat(seat_id, hand=hand)


def next_session(table: Table) -> Table:
    """Every hand is back in the pot, which takes up the house's counts (F1)."""
    seats = tuple(replace(seat, hand=replace(seat.hand, xp_tonight=0)) for seat in table.seats)
    if "fate" not in table.house.mechanics:
        return replace(table, seats=seats)
    seats = tuple(replace(s, hand=replace(s.hand, chips=NO_CHIPS, dealt=False)) for s in seats)
    old = table.fate
    stock = replace(table.house.pot, legend=old.stock.legend)
    npcs = tuple(replace(npc, appeared=False, chips=NO_CHIPS) for npc in old.npcs)
    return replace(table, seats=seats, fate=Fate(stock, stock, npcs=npcs, npcs_made=old.npcs_made))


def restock(table: Table) -> Table:
    """Takes up the house's counts at once if the deal is still to come."""
    fate = table.fate
    stock = replace(table.house.pot, legend=fate.stock.legend)
    pot = fate.pot + stock - fate.stock
    return table if fate.dealt or pot.lacking else table.with_fate(stock=stock, pot=pot)
