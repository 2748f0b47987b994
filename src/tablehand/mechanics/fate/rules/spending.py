"""F4 to F8 and F10: spending a chip."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablehand.core.chance import Chance
from tablehand.core.dice import d6
from tablehand.core.limits import within
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM
from tablehand.game.table import Outcome, Table
from tablehand.mechanics.fate.entries import ChipSpent, DieRead
from tablehand.mechanics.fate.rules.bounty import put_back
from tablehand.mechanics.fate.rules.pot import bring_out, draw
from tablehand.mechanics.fate.rules.uses import Use, UseKey, use_in, use_of
from tablehand.mechanics.fate.state import (
    KEY,
    MOST_ROLLED,
    Chips,
    Colour,
    Fate,
    FateOptions,
    chips_of,
    owed_to,
    with_chips,
    with_fate,
)


def spend_chip(
    table: Table, chance: Chance, holder: int, colour: Colour, handle: str | None = None
) -> Outcome:
    """With no use named, the colour's main one. A real die is read afterwards, if at all."""
    table.require(KEY)
    use, person = use_of(table.house.of(FateOptions), colour, handle), table.person(holder)
    payer = _payer(table, holder, colour)
    unentered = not chips_of(table, payer)[colour]
    table, gm_draw = bring_out(table, payer, colour), None
    # The GM draws while the red is still in the hand, so can never draw that same chip.
    if person.is_seat and use.gm_draws:
        table, (gm_draw,) = draw(table, chance, {GM.id: 1})
    table = put_away(table, payer, colour, use)
    if use.leaves_play and colour == "legend" and table.hides(holder):
        table = with_fate(table, legends_unseen=table.of(Fate).legends_unseen + 1)
    spend = ChipSpent(
        person, colour, use.key, None, gm_draw, payer != holder, use.bonus, unentered, use.own
    )
    if use.adds == "d6" and not table.house.real_dice:
        spend = replace(spend, die=d6(chance, 1)[0])
    if use.adds == "exploding d6" and not table.house.real_dice:
        rolled = d6(chance, 1)[0]
        while not rolled % 6 and rolled < MOST_ROLLED - 6:
            rolled += d6(chance, 1)[0]
        spend = replace(spend, rolled=rolled)
    return Outcome(table, replace(spend, secret=table.hides(holder)))


def put_away(table: Table, holder: int, colour: Colour, use: Use) -> Table:
    """F8 and F10: where a chip goes from the hand that spent it."""
    chip = Chips.of(colour)
    table = with_chips(table, holder, chips_of(table, holder) - chip)
    if use.leaves_play:
        return with_fate(table, stock=table.of(Fate).stock - chip)
    return put_back(table, chip)


def wants_die(spend: ChipSpent) -> bool:
    return use_in(spend).die and not spend.roll


def read_die(table: Table, chance: Chance, spend: ChipSpent, *dice: int) -> Outcome:
    """A die that was rolled again is given as each of its rolls, or as their total."""
    table.require(KEY)
    use = use_in(spend)
    if not wants_die(spend):
        raise Refusal("That spend is not waiting for a die.")
    if use.adds == "d6":
        spend = replace(spend, die=d6(chance, 1, dice)[0])
    else:
        for die in (*dice, sum(dice)):
            within(die, 1, MOST_ROLLED, "A roll")
        if use.adds == "exploding d6":
            _check_exploded(dice)
        spend = replace(spend, rolled=sum(dice))
    return Outcome(table, DieRead(replace(spend, gm_draw=None), secret=spend.secret))


def _check_exploded(dice: Sequence[int]) -> None:
    *earlier, last = dice
    if earlier and last > 6:
        raise Refusal(f"A d6 shows 1 to 6, not {last}.")
    if any(die != 6 for die in earlier):
        raise Refusal("Only a 6 rolls again. Type each roll, such as 6 3, or their total.")
    if not last % 6:
        raise Refusal("A 6 rolls again. Type each roll, such as 6 3, or their total.")


def tally(use: UseKey, bonus: int, first: int | None, second: int | None) -> int | None:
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
    if chips_of(table, holder)[colour] or owed_to(table, holder):
        return holder
    if holder < 0 and not hidden and (table.of(Fate).gm[colour] or owed_to(table, GM.id)):
        return GM.id
    raise Refusal(f"{person} has no {colour} chip.", secret=not person.is_seat)
