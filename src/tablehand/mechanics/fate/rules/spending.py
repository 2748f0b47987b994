"""F4 to F8 and F10: spending a chip."""

from msgspec.structs import replace

from tablehand.core.chance import Chance
from tablehand.core.dice import d6
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM
from tablehand.game.table import Outcome, Table
from tablehand.mechanics.fate.entries import ChipSpent, DieRead
from tablehand.mechanics.fate.rules.pot import draw
from tablehand.mechanics.fate.state import (
    KEY,
    LEGEND_BONUS,
    USES,
    Chips,
    Colour,
    Fate,
    FateOptions,
    Use,
    add_chips,
    chips_of,
    with_chips,
    with_fate,
)


def spend_chip(
    table: Table, chance: Chance, holder: int, colour: Colour, use: Use | None = None
) -> Outcome:
    """With no use named, the colour's main one. A real d6 is read afterwards, if at all."""
    table.require(KEY)
    use = use or USES[colour][0]
    if use not in USES[colour]:
        raise Refusal(f"A {colour} chip does not buy that.")
    person, payer = table.person(holder), _payer(table, holder, colour)
    chip = Chips.of(colour)
    gm_draw = None
    # The GM draws while the red is still in the hand, so can never draw that same chip.
    if person.is_seat and colour == "red" and use != "save":
        table, (gm_draw,) = draw(table, chance, {GM.id: 1})
    table = with_chips(table, payer, chips_of(table, payer) - chip)
    if colour == "legend":
        table = with_fate(table, stock=table.of(Fate).stock - chip)
    elif table.house.of(FateOptions).return_spent:
        table = add_chips(table, "pot", chip)
    else:
        table = add_chips(table, "spent", chip)
    die = d6(chance, 1)[0] if use == "boost" and not table.house.real_dice else None
    bonus = LEGEND_BONUS if colour == "legend" and use == "boost" else 0
    return Outcome(
        table,
        ChipSpent(
            person, colour, use, die, gm_draw, payer != holder, bonus, secret=table.hides(holder)
        ),
    )


def read_die(table: Table, chance: Chance, spend: ChipSpent, die: int) -> Outcome:
    table.require(KEY)
    if spend.use != "boost" or spend.die is not None:
        raise Refusal("That spend is not waiting for a die.")
    spend = replace(spend, die=d6(chance, 1, [die])[0], gm_draw=None)
    return Outcome(table, DieRead(spend, secret=spend.secret))


def tally(use: Use, bonus: int, first: int | None, second: int | None) -> int | None:
    """The result of a use with the table's own numbers, once there are enough of them."""
    if use == "reroll":
        return second
    if first is None or use == "shake":
        return None
    if use == "boost":
        return first + bonus
    if use == "halve":
        return first // 2
    return None if second is None else max(first, second)


def _payer(table: Table, holder: int, colour: Colour) -> int:
    """Whose hand the chip leaves: a revealed NPC falls back on the GM's pool (F3)."""
    person, hidden = table.person(holder), table.hides(holder)
    if person.is_seat:
        table.present(holder)
    elif holder < 0 and not table.npc(holder).appeared:
        raise Refusal(f"{person} has not appeared tonight.", secret=hidden)
    if chips_of(table, holder)[colour]:
        return holder
    if holder < 0 and not hidden and table.of(Fate).gm[colour]:
        return GM.id
    raise Refusal(f"{person} has no {colour} chip.", secret=not person.is_seat)
