"""Drawing from the pot: the deal, legends, and the unentered chips of a real pot."""

from collections.abc import Mapping, Sequence

from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.core.text import counted
from tablehand.game.base import GM
from tablehand.game.table import Outcome, Seat, Table
from tablehand.mechanics.fate.entries import Dealt, Draw, LegendEarned, OwedSettled
from tablehand.mechanics.fate.rules.bounty import trim
from tablehand.mechanics.fate.state import (
    COLOURS,
    KEY,
    NO_CHIPS,
    Chips,
    Colour,
    Fate,
    FateOptions,
    add_chips,
    chips_of,
    hand_of,
    legend_may_be_unentered,
    owed_to,
    with_chips,
    with_fate,
    with_hand,
)


class PotLacks(Refusal):
    """It tells what is in the pot, so a control waits to be tried before it says so."""


def return_hand(table: Table, holder: int) -> Table:
    """Puts a holder's chips back in the pot, the unentered ones too."""
    table = add_chips(table, "pot", chips_of(table, holder))
    return owe(with_chips(table, holder, NO_CHIPS), holder, -owed_to(table, holder))


def draw(table: Table, chance: Chance, due: Mapping[int, int]) -> tuple[Table, tuple[Draw, ...]]:
    """Draws for the seats a chip each in turn, then for anyone else (F11)."""
    turns = sorted(
        ((turn, holder) for holder, count in due.items() for turn in range(count)),
        key=lambda each: (each[1] <= 0, each[0]),
    )
    if table.house.of(FateOptions).real_pot:
        return _draw_unentered(table, due, [holder for _, holder in turns])
    drawn = dict.fromkeys(due, NO_CHIPS)
    for _, holder in turns:
        table = _refilled(table)
        if table.of(Fate).pot.total:
            colour = _blind(table.of(Fate).pot, chance)
            table = _hand_over(table, holder, colour)
            drawn[holder] += Chips.of(colour)
    return table, tuple(
        Draw(table.person(holder), chips, due[holder] - chips.total)
        for holder, chips in drawn.items()
    )


def deal(table: Table, chance: Chance) -> Outcome:
    """F2."""
    table.require(KEY)
    seats = [seat for seat in table.seats if seat.here and not hand_of(table, seat.id).dealt]
    if not seats:
        done = table.of(Fate).dealt
        raise Refusal("Tonight's chips are dealt." if done else "Nobody is here to be dealt to.")
    table, draws = _deal_to(with_fate(table, dealt=True), chance, seats)
    table, cashed = trim(table, (seat.id for seat in seats))
    return Outcome(table, Dealt(draws, cashed))


def deal_late(table: Table, chance: Chance, ids: Sequence[int]) -> tuple[Table, tuple[Draw, ...]]:
    """F2: latecomers draw on arrival, if the others have."""
    if not table.plays(KEY) or not table.of(Fate).dealt:
        return table, ()
    return _deal_to(
        table, chance, [s for s in map(table.seat, ids) if not hand_of(table, s.id).dealt]
    )


def earn_legend(table: Table, chance: Chance) -> Outcome:
    """F8."""
    table.require(KEY)
    if "legend" not in table.house.of(FateOptions).colours:
        raise Refusal("This pot has no legends. Give them a use in House rules first.")
    fate, legend = table.of(Fate), Chips(legend=1)
    return Outcome(
        with_fate(table, pot=fate.pot + legend, stock=fate.stock + legend), LegendEarned()
    )


def settle_owed(table: Table, chance: Chance, drawn: Mapping[int, Chips | None]) -> Outcome:
    """Enters the colours that came out of a real pot, or some of them. None dismisses a draw."""
    table.require(KEY)
    if not drawn:
        raise Refusal("Enter the colours of a draw, or dismiss it.")
    hidden = {table.hides(holder) for holder in drawn}
    if len(hidden) > 1:
        raise Refusal("Enter a hidden NPC's draw apart from the others.", secret=True)
    draws = []
    for holder, chips in drawn.items():
        person, owed = table.person(holder), owed_to(table, holder)
        if not owed or (chips and not 0 < chips.total <= owed) or (chips and chips.lacking):
            reason = f"{person} has {counted(owed, 'chip')} with no colour entered."
            raise Refusal(reason, secret=table.hides(holder))
        if chips is None:
            table = owe(table, holder, -owed)
            draws.append(Draw(person, short=owed))
            continue
        table = owe(_take_named(table, holder, chips), holder, -chips.total)
        draws.append(Draw(person, chips))
    table, cashed = trim(table, drawn)
    return Outcome(table, OwedSettled(tuple(draws), cashed, secret=True in hidden))


def bring_out(table: Table, holder: int, colour: Colour) -> Table:
    """Has that colour in the hand: if need be, an unentered chip turns out to be it (F16)."""
    if chips_of(table, holder)[colour]:
        return table
    if not owed_to(table, holder):
        raise Refusal(f"{table.person(holder)} has no {colour} chip.", secret=holder <= 0)
    if colour == "legend" and not legend_may_be_unentered(table):
        raise Refusal(f"{table.person(holder)} has no legend chip.", secret=holder <= 0)
    try:
        return owe(_take_named(table, holder, Chips.of(colour)), holder, -1)
    except Refusal:
        reason = f"No {colour} chip can be in that hand: check the colour, or recount."
        raise PotLacks(reason, secret=holder <= 0) from None


def _draw_unentered(
    table: Table, due: Mapping[int, int], turns: Sequence[int]
) -> tuple[Table, tuple[Draw, ...]]:
    """The real pot runs dry when all that the books have in it is in hands, unentered."""
    drawn = dict.fromkeys(due, 0)
    for holder in turns:
        fate = table.of(Fate)
        out = sum(fate.owed.values())
        if fate.pot.total <= out:
            table = with_fate(table, pot=fate.pot + fate.spent, spent=NO_CHIPS)
        if table.of(Fate).pot.total > out:
            table = owe(table, holder, 1)
            drawn[holder] += 1
    return table, tuple(
        Draw(table.person(holder), short=due[holder] - count, owed=count)
        for holder, count in drawn.items()
    )


def _take_named(table: Table, holder: int, chips: Chips) -> Table:
    """Takes what the pot has first, so that it refills only when it has really run dry."""
    wanted = list(chips.each())
    while wanted:
        table = _refilled(table)
        colour = next((colour for colour in wanted if table.of(Fate).pot[colour]), None)
        if colour is None:
            raise Refusal(f"The pot has no {wanted[0]} chip left: check the colour, or recount.")
        wanted.remove(colour)
        table = _hand_over(table, holder, colour)
    return table


def _deal_to(table: Table, chance: Chance, seats: list[Seat]) -> tuple[Table, tuple[Draw, ...]]:
    due = {seat.id: hand_of(table, seat.id).allowance for seat in seats}
    players = tuple(dict.fromkeys((*table.of(Fate).players, *(seat.player_key for seat in seats))))
    draws, earlier = table.house.of(FateOptions).draws, len(table.of(Fate).players)
    first = bool(players) and not earlier
    if share := draws.gm * first + draws.gm_per_player * (len(players) - earlier):
        due[GM.id] = share
    for seat in seats:
        table = with_hand(table, seat.id, dealt=True)
    return draw(with_fate(table, players=players), chance, due)


def _refilled(table: Table) -> Table:
    """F11: a dry pot takes back the spent chips."""
    fate = table.of(Fate)
    return table if fate.pot.total else with_fate(table, pot=fate.spent, spent=NO_CHIPS)


def _blind(pot: Chips, chance: Chance) -> Colour:
    pick = chance.randrange(pot.total)
    for colour in COLOURS[:-1]:
        if pick < pot[colour]:
            return colour
        pick -= pot[colour]
    return COLOURS[-1]


def _hand_over(table: Table, holder: int, colour: Colour) -> Table:
    chip = Chips.of(colour)
    table = with_fate(table, pot=table.of(Fate).pot - chip)
    return add_chips(table, holder, chip)


def owe(table: Table, holder: int, change: int) -> Table:
    """Gives a holder more or fewer chips whose colours were never entered."""
    owed = {**table.of(Fate).owed, holder: owed_to(table, holder) + change}
    return with_fate(table, owed={each: due for each, due in owed.items() if due})
