"""F17: chips that become bounty points, by choice or because a hand is too full."""

from collections.abc import Iterable

from tablehand.core.refusal import Refusal
from tablehand.game.table import Table
from tablehand.mechanics.fate.entries import Cashed
from tablehand.mechanics.fate.state import (
    MOST_EXPERIENCE,
    NO_CHIPS,
    Chips,
    Colour,
    FateOptions,
    add_chips,
    add_experience,
    chips_of,
    hand_of,
    owed_to,
)


def put_back(table: Table, chips: Chips) -> Table:
    """F10: where chips go that stay in play. A legend is never set aside."""
    back = chips if table.house.of(FateOptions).return_spent else Chips(legend=chips.legend)
    return add_chips(add_chips(table, "pot", back), "spent", chips - back)


def fetch_back(table: Table, colour: Colour) -> Table:
    """Takes a chip from where it was put, or from where a refill has put it since."""
    piles = ("pot", "spent") if table.house.of(FateOptions).return_spent else ("spent", "pot")
    for pile in piles:
        if chips_of(table, pile)[colour]:
            return add_chips(table, pile, NO_CHIPS - Chips.of(colour))
    raise Refusal(f"That {colour} chip has been drawn again since.", secret=True)


def cash(table: Table, seat_id: int, chips: Chips) -> tuple[Table, Cashed]:
    points = sum(table.house.of(FateOptions).worth[colour] for colour in chips.each())
    table = put_back(add_chips(table, seat_id, NO_CHIPS - chips), chips)
    table = add_experience(table, seat_id, points)
    return table, Cashed(table.person(seat_id), chips, points, hand_of(table, seat_id).xp)


def too_many(table: Table, seat_id: int) -> int:
    most = table.house.of(FateOptions).most_in_hand
    return max(0, chips_of(table, seat_id).total + owed_to(table, seat_id) - most) if most else 0


def trim(table: Table, holders: Iterable[int]) -> tuple[Table, tuple[Cashed, ...]]:
    """Cashes the least valuable chips of each seat that has too many.

    A hand with an unentered chip waits, since nobody can say which those are.
    """
    worth, cashed = table.house.of(FateOptions).worth, []
    for holder in holders:
        if holder > 0 and not owed_to(table, holder) and (over := too_many(table, holder)):
            cheapest = sorted(chips_of(table, holder).each(), key=worth.__getitem__)[:over]
            table, each = cash(table, holder, Chips.of(*cheapest))
            cashed.append(each)
    return table, tuple(cashed)


def take_points(table: Table, seat_id: int, points: int) -> Table:
    """T10."""
    if not 0 <= hand_of(table, seat_id).xp - points <= MOST_EXPERIENCE:
        who = table.person(seat_id)
        raise Refusal(f"{who} no longer has those bounty points: make a correction.")
    return add_experience(table, seat_id, -points)
