"""F4 to F8 and F10: spending a chip."""

from msgspec.structs import replace

from tablehand.rules.base import GM
from tablehand.rules.chance import Chance, d6
from tablehand.rules.fate.chips import USES, Chips, Colour, Use
from tablehand.rules.fate.entries import ChipSpent, DieRead
from tablehand.rules.fate.pot import chips_of, draw, with_chips
from tablehand.rules.refusal import Refusal
from tablehand.rules.state import Outcome, Table


def spend_chip(
    table: Table, chance: Chance, holder: int, colour: Colour, use: Use | None = None
) -> Outcome:
    """With no use named, the colour's main one. A real d6 is read afterwards, if at all."""
    table.house.require("fate")
    use = use or USES[colour][0]
    if use not in USES[colour]:
        raise Refusal(f"A {colour} chip does not buy that.")
    party, payer = table.party(holder), _payer(table, holder, colour)
    chip = Chips.of(colour)
    gm_draw = None
    # The GM draws while the red is still in the hand, so can never draw that same chip.
    if party.is_seat and colour == "red" and use != "save":
        table, (gm_draw,) = draw(table, chance, {GM.id: 1})
    table = with_chips(table, payer, chips_of(table, payer) - chip)
    if colour == "legend":
        table = table.with_fate(stock=table.fate.stock - chip)
    elif table.house.return_spent:
        table = table.with_fate(pot=table.fate.pot + chip)
    else:
        table = table.with_fate(spent=table.fate.spent + chip)
    die = d6(chance, 1)[0] if use == "boost" and not table.house.real_dice else None
    secret = table.fate.hides(holder)
    return Outcome(
        table, ChipSpent(party, colour, use, die, gm_draw, payer != holder, secret=secret)
    )


def read_die(table: Table, chance: Chance, spend: ChipSpent, die: int) -> Outcome:
    table.house.require("fate")
    if spend.use != "boost" or spend.die is not None:
        raise Refusal("That spend is not waiting for a die.")
    spend = replace(spend, die=d6(chance, 1, [die])[0], gm_draw=None)
    return Outcome(table, DieRead(spend, secret=spend.secret))


def _payer(table: Table, holder: int, colour: Colour) -> int:
    """Whose hand the chip leaves: a revealed NPC falls back on the GM's pool (F3)."""
    party, hidden = table.party(holder), table.fate.hides(holder)
    if party.is_seat:
        table.present(holder)
    elif holder < 0 and not table.fate.npc(holder).appeared:
        raise Refusal(f"{party} has not appeared tonight.", secret=hidden)
    if chips_of(table, holder)[colour]:
        return holder
    if holder < 0 and not hidden and table.fate.gm[colour]:
        return GM.id
    raise Refusal(f"{party} has no {colour} chip.", secret=not party.is_seat)
