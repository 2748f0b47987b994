"""Drawing from the pot: the deal, legends, and the draws owed by a real pot."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tablehand.rules.base import GM
from tablehand.rules.chance import Chance
from tablehand.rules.fate.chips import COLOURS, NO_CHIPS, Chips, Colour
from tablehand.rules.fate.entries import Dealt, Draw, LegendEarned, OwedSettled
from tablehand.rules.fate.state import Owed
from tablehand.rules.refusal import Refusal
from tablehand.rules.state import Outcome, Seat, Table
from tablehand.rules.text import counted


def chips_of(table: Table, holder: int) -> Chips:
    if holder < 0:
        return table.fate.npc(holder).chips
    return table.fate.gm if holder == GM.id else table.seat(holder).hand.chips


def with_chips(table: Table, holder: int, chips: Chips) -> Table:
    if holder < 0:
        npcs = (replace(n, chips=chips) if n.id == holder else n for n in table.fate.npcs)
        return table.with_fate(npcs=tuple(npcs))
    if holder == GM.id:
        return table.with_fate(gm=chips)
    return table.with_seat(holder, hand=replace(table.seat(holder).hand, chips=chips))


def return_hand(table: Table, holder: int) -> Table:
    """Puts a holder's chips back in the pot, and forgets what they were owed."""
    table = table.with_fate(pot=table.fate.pot + chips_of(table, holder))
    return _owe(with_chips(table, holder, NO_CHIPS), holder, 0)


def draw(table: Table, chance: Chance, due: Mapping[int, int]) -> tuple[Table, tuple[Draw, ...]]:
    """Draws for the seats a chip each in turn, then for anyone else (F11)."""
    if table.house.real_pot:
        for holder, count in due.items():
            table = _owe(table, holder, table.fate.owed_to(holder) + count)
        return table, tuple(Draw(table.party(holder), owed=n) for holder, n in due.items())
    turns = sorted(
        ((turn, holder) for holder, count in due.items() for turn in range(count)),
        key=lambda each: (each[1] <= 0, each[0]),
    )
    drawn = dict.fromkeys(due, NO_CHIPS)
    for _, holder in turns:
        table = _refilled(table)
        if table.fate.pot.total:
            colour = _blind(table.fate.pot, chance)
            table = _hand_over(table, holder, colour)
            drawn[holder] += Chips.of(colour)
    return table, tuple(
        Draw(table.party(holder), chips, due[holder] - chips.total)
        for holder, chips in drawn.items()
    )


def deal(table: Table, chance: Chance) -> Outcome:
    """F2."""
    table.house.require("fate")
    seats = [seat for seat in table.seats if seat.here and not seat.hand.dealt]
    if not seats:
        done = table.fate.dealt
        raise Refusal("Tonight's chips are dealt." if done else "Nobody is here to be dealt to.")
    table, draws = _deal_to(table.with_fate(dealt=True), chance, seats)
    return Outcome(table, Dealt(draws))


def deal_late(table: Table, chance: Chance, ids: Sequence[int]) -> tuple[Table, tuple[Draw, ...]]:
    """F2: latecomers draw on arrival, if the others have."""
    if "fate" not in table.house.mechanics or not table.fate.dealt:
        return table, ()
    return _deal_to(table, chance, [s for s in map(table.seat, ids) if not s.hand.dealt])


def earn_legend(table: Table, chance: Chance) -> Outcome:
    """F8."""
    table.house.require("fate")
    legend = Chips(legend=1)
    return Outcome(
        table.with_fate(pot=table.fate.pot + legend, stock=table.fate.stock + legend),
        LegendEarned(),
    )


def settle_owed(table: Table, chance: Chance, drawn: Mapping[int, Chips | None]) -> Outcome:
    """Enters the colours that came out of a real pot, or some of them. None dismisses a draw."""
    table.house.require("fate")
    if not drawn:
        raise Refusal("Enter the colours of a draw, or dismiss it.")
    hidden = {table.fate.hides(holder) for holder in drawn}
    if len(hidden) > 1:
        raise Refusal("Enter a hidden NPC's draw apart from the others.", secret=True)
    draws = []
    for holder, chips in drawn.items():
        party, owed = table.party(holder), table.fate.owed_to(holder)
        if not owed or (chips and not 0 < chips.total <= owed) or (chips and chips.lacking):
            reason = f"{party} is owed {counted(owed, 'chip')}."
            raise Refusal(reason, secret=table.fate.hides(holder))
        if chips is None:
            table = _owe(table, holder, 0)
            draws.append(Draw(party, short=owed))
            continue
        table = _owe(_take_named(table, holder, chips), holder, owed - chips.total)
        draws.append(Draw(party, chips))
    return Outcome(table, OwedSettled(tuple(draws), secret=True in hidden))


def _take_named(table: Table, holder: int, chips: Chips) -> Table:
    """Takes what the pot has first, so that it refills only when it has really run dry."""
    wanted = list(chips.each())
    while wanted:
        table = _refilled(table)
        colour = next((colour for colour in wanted if table.fate.pot[colour]), None)
        if colour is None:
            raise Refusal(f"The pot has no {wanted[0]} chip left: check the colour, or recount.")
        wanted.remove(colour)
        table = _hand_over(table, holder, colour)
    return table


def _deal_to(table: Table, chance: Chance, seats: list[Seat]) -> tuple[Table, tuple[Draw, ...]]:
    due = {seat.id: seat.hand.allowance for seat in seats}
    players = tuple(dict.fromkeys((*table.fate.players, *(seat.player_key for seat in seats))))
    if new := len(players) - len(table.fate.players):
        due[GM.id] = new
    for seat in seats:
        table = table.with_seat(seat.id, hand=replace(seat.hand, dealt=True))
    return draw(table.with_fate(players=players), chance, due)


def _refilled(table: Table) -> Table:
    """F11: a dry pot takes back the spent chips."""
    fate = table.fate
    return table if fate.pot.total else table.with_fate(pot=fate.spent, spent=NO_CHIPS)


def _blind(pot: Chips, chance: Chance) -> Colour:
    pick = chance.randrange(pot.total)
    for colour in COLOURS[:-1]:
        if pick < pot[colour]:
            return colour
        pick -= pot[colour]
    return COLOURS[-1]


def _hand_over(table: Table, holder: int, colour: Colour) -> Table:
    chip = Chips.of(colour)
    table = table.with_fate(pot=table.fate.pot - chip)
    return with_chips(table, holder, chips_of(table, holder) + chip)


def _owe(table: Table, holder: int, count: int) -> Table:
    owed = {each.holder: each.count for each in table.fate.owed} | {holder: count}
    return table.with_fate(owed=tuple(Owed(*each) for each in owed.items() if each[1]))
