"""F15: the GM's rewards, and chips that pass between seats."""

from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.game.table import Outcome, Table
from tablehand.mechanics.fate.entries import Passed, Rewarded
from tablehand.mechanics.fate.rules.bounty import trim
from tablehand.mechanics.fate.rules.pot import bring_out, draw, owe
from tablehand.mechanics.fate.state import (
    KEY,
    NO_CHIPS,
    Chips,
    Colour,
    FateOptions,
    add_chips,
    chips_of,
    owed_to,
)


def reward(table: Table, chance: Chance, seat_id: int) -> Outcome:
    table.require(KEY)
    table, (drawn,) = draw(table, chance, {table.present(seat_id).id: 1})
    table, cashed = trim(table, [seat_id])
    return Outcome(table, Rewarded(drawn, cashed))


def pass_chip(
    table: Table, chance: Chance, giver: int, receiver: int, colour: Colour | None
) -> Outcome:
    """With no colour, a chip whose colour was never entered, and which stays so (F16)."""
    table.require(KEY)
    if not table.house.of(FateOptions).passing:
        raise Refusal("This table does not pass chips: see House rules.")
    source, target = table.present(giver).person, table.present(receiver).person
    if giver == receiver:
        raise Refusal("Pick another seat to pass the chip to.")
    unentered = not (colour and chips_of(table, giver)[colour])
    if colour:
        table, chip = bring_out(table, giver, colour), Chips.of(colour)
        table = add_chips(add_chips(table, giver, NO_CHIPS - chip), receiver, chip)
    elif owed_to(table, giver):
        table = owe(owe(table, giver, -1), receiver, 1)
    else:
        raise Refusal(f"Pick the colour that {source} passes.")
    table, cashed = trim(table, [receiver])
    return Outcome(table, Passed(source, target, colour, unentered, cashed))
