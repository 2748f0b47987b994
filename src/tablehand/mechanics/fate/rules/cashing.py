"""F9: chips become experience, and the pot is made ready for the next session."""

from msgspec.structs import replace

from tablehand.core import limits
from tablehand.core.chance import Chance
from tablehand.core.dice import d6
from tablehand.core.refusal import Refusal
from tablehand.game.events import Decision
from tablehand.game.table import Outcome, Table
from tablehand.mechanics.fate.entries import ChipCashed, Earning, ExperienceAdjusted
from tablehand.mechanics.fate.rules.bounty import cash
from tablehand.mechanics.fate.rules.pot import bring_out, return_hand
from tablehand.mechanics.fate.state import (
    COLOURS,
    KEY,
    MOST_EXPERIENCE,
    NO_CHIPS,
    Chips,
    Colour,
    Fate,
    FateOptions,
    add_chips,
    add_experience,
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
            fits = f"Type a total from {count} to {6 * count}."
            raise Refusal(f"{count}d6 cannot make {typed[0]}. {fits}")
        return (), typed[0]
    dice = d6(chance, count, typed)
    return dice, sum(dice)


def cash_chip(table: Table, chance: Chance, seat_id: int, colour: Colour) -> Outcome:
    """F17."""
    table.require(KEY)
    if seat_id <= 0:
        raise Refusal("Only a seat cashes chips.")
    table.present(seat_id)
    if not table.house.of(FateOptions).worth[colour]:
        raise Refusal(f"A {colour} chip is worth no bounty points at this table.")
    unentered = not chips_of(table, seat_id)[colour]
    table, cashed = cash(bring_out(table, seat_id, colour), seat_id, Chips.of(colour))
    return Outcome(table, ChipCashed(cashed, unentered))


def adjust_experience(table: Table, chance: Chance, seat_id: int, change: int) -> Outcome:
    table.require(KEY)
    had, bounty = hand_of(table, seat_id).xp, table.house.of(FateOptions).bounty
    what = "bounty points" if bounty else "experience"
    if not change:
        raise Refusal(f"Enter the {what} to add, or with a minus sign to take away.")
    total = limits.within(had + change, 0, MOST_EXPERIENCE, f"Total {what}")
    entry = ExperienceAdjusted(table.person(seat_id), change, total, bounty)
    return Outcome(add_experience(table, seat_id, change), entry)


def next_session(table: Table) -> Table:
    """Every hand that is not kept is back in the pot, which takes up the house's counts (F1)."""
    fate = table.of(Fate)
    hands = {n: replace(hand, xp_tonight=0) for n, hand in fate.hands.items()}
    if not table.plays(KEY):
        return with_fate(table, hands=hands)
    options = table.house.of(FateOptions)
    keep = options.ending == "seats keep"
    hands = {
        n: replace(hand, chips=hand.chips if keep else NO_CHIPS, dealt=False)
        for n, hand in hands.items()
    }
    held = sum((hand.chips for hand in hands.values()), NO_CHIPS)
    owed = {n: count for n, count in fate.owed.items() if keep and n > 0}
    # A kept chip is never taken away, even if the house now has fewer of its colour.
    wanted = replace(options.pot, legend=fate.stock.legend)
    stock = Chips(*(max(wanted[colour], held[colour]) for colour in COLOURS))
    return table.having(
        Fate(stock, stock - held, hands, owed=owed, legends_unseen=fate.legends_unseen)
    )


def restock(table: Table) -> Table:
    """Takes up the house's counts at once if the deal is still to come."""
    fate = table.of(Fate)
    stock = replace(table.house.of(FateOptions).pot, legend=fate.stock.legend)
    pot = fate.pot + stock - fate.stock
    return table if fate.dealt or pot.lacking else with_fate(table, stock=stock, pot=pot)
