"""The pot's house rules: what they may be, and what a change does to a campaign."""

from msgspec.structs import astuple, replace

from tablehand.core.limits import within
from tablehand.core.refusal import Refusal
from tablehand.core.text import check_list, clean_name
from tablehand.game.base import Effect, Effects
from tablehand.game.table import Table
from tablehand.mechanics.fate.entries import Overflowed, PotWaits
from tablehand.mechanics.fate.rules.bounty import trim
from tablehand.mechanics.fate.rules.cashing import restock
from tablehand.mechanics.fate.state import (
    COLOURS,
    KEY,
    MOST_ALLOWED,
    MOST_BONUS,
    MOST_IN_HAND,
    MOST_OF_A_COLOUR,
    MOST_WORTH,
    ORDINARY,
    Fate,
    FateOptions,
    with_hand,
)

MOST_USES = 12  # of a colour: they have to fit a menu


def cleaned(options: FateOptions) -> FateOptions:
    for colour in ORDINARY:
        within(options.pot[colour], 0, MOST_OF_A_COLOUR, f"The pot's {colour} chips")
    for count in astuple(options.draws):
        within(count, 0, MOST_ALLOWED, "A draw of chips")
    uses = tuple(replace(use, name=clean_name(use.name, "A use's name")) for use in options.uses)
    for use in uses:
        within(use.bonus, 0, MOST_BONUS, "A use's bonus")
    for colour in COLOURS:
        within(options.worth[colour], 0, MOST_WORTH, f"A {colour} chip's worth")
        names = [use.name for use in uses if use.colour == colour]
        check_list(names, f"a {colour} chip's uses")
        if len(names) > MOST_USES:
            raise Refusal(f"A {colour} chip can have at most {MOST_USES} uses.")
    within(options.most_in_hand, 0, MOST_IN_HAND, "The most in a hand")
    if options.bounty and options.ending == "experience":
        raise Refusal(
            "Chips earn experience or bounty points, not both. "
            "At End session, have them go back or have the seats keep them."
        )
    if options.most_in_hand and not options.bounty:
        raise Refusal("Chips above the most in a hand are cashed, so give them a worth.")
    # A game file lists uses by colour, and must read back the same.
    uses = tuple(sorted(uses, key=lambda use: COLOURS.index(use.colour)))
    return replace(options, pot=replace(options.pot, legend=0), uses=uses)


def changed(table: Table, before: FateOptions) -> tuple[Table, Effects]:
    """A seat with an allowance of its own keeps it."""
    options, effects = table.house.of(FateOptions), list[Effect]()
    for seat_id, hand in table.of(Fate).hands.items():
        if hand.allowance == before.draws.seat:
            table = with_hand(table, seat_id, allowance=options.draws.seat)
    table, cashed = trim(table, table.of(Fate).hands if table.plays(KEY) else ())
    table = restock(table)
    if options.pot not in (before.pot, replace(table.of(Fate).stock, legend=0)):
        effects.append(PotWaits())
    return table, Effects([*effects, Overflowed(cashed)] if cashed else effects)
