"""F9: chips become experience, and the pot is made ready for the next session."""

from msgspec.structs import replace

from tablehand.core import limits
from tablehand.core.chance import Chance
from tablehand.core.dice import d6
from tablehand.core.refusal import Refusal
from tablehand.game.events import Decision
from tablehand.game.table import Outcome, Table
from tablehand.mechanics.fate.entries import Earning, ExperienceAdjusted
from tablehand.mechanics.fate.rules.pot import return_hand
from tablehand.mechanics.fate.state import (
    KEY,
    MOST_EXPERIENCE,
    NO_CHIPS,
    Chips,
    Fate,
    FateOptions,
    add_chips,
    chips_of,
    hand_of,
    owed_to,
    with_chips,
    with_fate,
    with_hand,
)

XP_PER_PIP = 100
XP_PER_LEGEND = 1000


class CashIn(Decision, frozen=True):
    """One seat's choices. A seat that goes home without them keeps its chips until the end."""

    seat: int
    legends_returned: int = 0  # put back in the pot instead of traded
    dice: tuple[int, ...] | None = None  # real ones: one per ordinary chip, or just their total
    legends_unentered: int = 0  # how many of the unentered chips are legends (F16)


def cash_in(table: Table, chance: Chance, choice: CashIn) -> tuple[Table, Earning]:
    seat_id = choice.seat
    seat, unentered = table.seat(seat_id), owed_to(table, seat_id)
    found = limits.within(choice.legends_unentered, 0, unentered, f"{seat.person}'s legends")
    if found > table.of(Fate).pot.legend:
        raise Refusal(f"{seat.person}: that is more legends than can be in this hand.")
    legends = Chips(legend=found)
    table = add_chips(add_chips(table, "pot", NO_CHIPS - legends), seat_id, legends)
    chips = chips_of(table, seat_id)
    count = chips.total - chips.legend + unentered - found
    limits.within(choice.legends_returned, 0, chips.legend, f"{seat.person}'s legends")
    traded = Chips(legend=chips.legend - choice.legends_returned)
    try:
        dice, pips = throw(chance, count, choice.dice)
    except Refusal as refusal:
        raise Refusal(f"{seat.person}: {refusal}") from None
    gained = pips * XP_PER_PIP + traded.legend * XP_PER_LEGEND
    table = with_chips(
        with_fate(table, stock=table.of(Fate).stock - traded), seat_id, chips - traded
    )
    table = add_experience(return_hand(table, seat_id), seat_id, gained)
    table, hand = with_hand(table, seat_id, dealt=True), hand_of(table, seat_id)
    return table, Earning(seat.person, dice, traded.legend, gained, hand.xp_tonight, hand.xp)


def throw(chance: Chance, count: int, typed: tuple[int, ...] | None) -> tuple[tuple[int, ...], int]:
    """The dice, if they are known, and their total."""
    if typed and len(typed) == 1 and count > 1:
        if not count <= typed[0] <= 6 * count:
            raise Refusal(f"{count}d6 come to {count} to {6 * count}, not {typed[0]}.")
        return (), typed[0]
    dice = d6(chance, count, typed)
    return dice, sum(dice)


def add_experience(table: Table, seat_id: int, amount: int) -> Table:
    hand = hand_of(table, seat_id)
    return with_hand(table, seat_id, xp=hand.xp + amount, xp_tonight=hand.xp_tonight + amount)


def adjust_experience(table: Table, chance: Chance, seat_id: int, change: int) -> Outcome:
    table.require(KEY)
    had = hand_of(table, seat_id).xp
    if not change:
        raise Refusal("Enter the experience to add, or with a minus sign to take away.")
    total = limits.within(had + change, 0, MOST_EXPERIENCE, "Total experience")
    entry = ExperienceAdjusted(table.person(seat_id), change, total)
    return Outcome(add_experience(table, seat_id, change), entry)


def next_session(table: Table) -> Table:
    """Every hand is back in the pot, which takes up the house's counts (F1)."""
    fate = table.of(Fate)
    hands = {n: replace(hand, xp_tonight=0) for n, hand in fate.hands.items()}
    if not table.plays(KEY):
        return with_fate(table, hands=hands)
    hands = {n: replace(hand, chips=NO_CHIPS, dealt=False) for n, hand in hands.items()}
    stock = replace(table.house.of(FateOptions).pot, legend=fate.stock.legend)
    return table.having(Fate(stock, stock, hands, legends_unseen=fate.legends_unseen))


def restock(table: Table) -> Table:
    """Takes up the house's counts at once if the deal is still to come."""
    fate = table.of(Fate)
    stock = replace(table.house.of(FateOptions).pot, legend=fate.stock.legend)
    pot = fate.pot + stock - fate.stock
    return table if fate.dealt or pot.lacking else with_fate(table, stock=stock, pot=pot)
