"""How the pot follows the table, and never invents or loses a chip (F1)."""

from msgspec.structs import asdict, replace

from tablehand.core.chance import Chance
from tablehand.core.limits import within
from tablehand.core.refusal import demand
from tablehand.game.base import GM
from tablehand.game.events import (
    Arriving,
    Decision,
    Event,
    GoingHome,
    HouseChanging,
    Leaving,
    NpcChanging,
    NpcEntering,
    Returning,
    SeatChanging,
    SessionEnding,
    SessionStarting,
)
from tablehand.game.mechanic import Reaction, Rules
from tablehand.game.table import House, Seat, Table
from tablehand.mechanics.fate.entries import (
    CashedIn,
    ChipSpent,
    Dealt,
    DieRead,
    Drew,
    ExperienceAdjusted,
    LegendEarned,
    OwedSettled,
    Passed,
    PotWaits,
    Rewarded,
)
from tablehand.mechanics.fate.rules.cashing import CashIn, cash_in, next_session, restock
from tablehand.mechanics.fate.rules.goods import ChipGoods, UnenteredGoods
from tablehand.mechanics.fate.rules.pot import deal_late, draw, return_hand
from tablehand.mechanics.fate.state import (
    KEY,
    MOST_ALLOWED,
    MOST_OF_A_COLOUR,
    NO_CHIPS,
    ORDINARY,
    Fate,
    FateOptions,
    Hand,
    chips_of,
    hand_of,
    with_fate,
    with_hand,
)

CHIPS_PER_NPC = 2  # F3


class Allowance(Decision, frozen=True):
    """How many chips a seat is dealt (F2)."""

    chips: int


class FateRules(Rules):
    standard = True
    holdings, options = Fate, FateOptions
    entries = (
        Dealt,
        ChipSpent,
        DieRead,
        LegendEarned,
        OwedSettled,
        ExperienceAdjusted,
        Rewarded,
        Passed,
    )
    effects = (Drew, CashedIn, PotWaits)
    goods = (ChipGoods(), UnenteredGoods())
    has_npcs = has_dice = True

    def start(self, table: Table, chance: Chance) -> Fate:
        pot = table.house.of(FateOptions).pot
        return Fate(pot, pot, {seat.id: Hand() for seat in table.seats})

    def react(self, table: Table, chance: Chance, event: Event) -> Reaction:
        hands, draws = table.of(Fate).hands, None
        match event:
            case Arriving():
                table = with_fate(table, hands=hands | dict.fromkeys(event.seats, Hand()))
                table, draws = deal_late(table, chance, event.seats)
            case Returning():
                table, draws = deal_late(table, chance, [event.seat])
            case NpcEntering() if table.plays(KEY):
                table, draws = draw(table, chance, {event.npc: CHIPS_PER_NPC})
            case NpcChanging():
                table = return_hand(table, event.npc) if event.how == "removed" else table
                return table, Drew() if table.plays(KEY) else None
            case Leaving():  # F12
                for seat_id in event.seats:
                    table = return_hand(table, seat_id)
                table = with_fate(
                    table, hands={n: h for n, h in hands.items() if n not in event.seats}
                )
            case GoingHome() | SessionEnding() if table.plays(KEY):
                return _cash_in(table, chance, event)
            case SeatChanging():
                table = _edited(table, event.before, event.decided(Allowance))
            case HouseChanging():
                table, wanted = restock(table), table.house.of(FateOptions).pot
                counts = (event.before.of(FateOptions).pot, replace(table.of(Fate).stock, legend=0))
                return table, None if wanted in counts else PotWaits()
            case SessionStarting():
                table = next_session(table)
        return table, Drew(draws) if draws else None

    def check(self, table: Table) -> None:
        fate, seats = table.of(Fate), {seat.id for seat in table.seats}
        demand(fate.hands.keys() == seats, "a seat has no hand")
        piles = [fate.pot, fate.spent, fate.gm, *fate.npcs.values()]
        piles += [hand.chips for hand in fate.hands.values()]
        demand(not any(pile.lacking for pile in piles), "someone holds fewer than no chips")
        demand(sum(piles, NO_CHIPS) == fate.stock, "the chips do not add up")
        demand(not fate.spent.legend, "a spent legend is still in play")
        demand(
            all(fate.stock[colour] <= MOST_OF_A_COLOUR for colour in ORDINARY),
            f"there are more than {MOST_OF_A_COLOUR} chips of a colour",
        )
        npcs = {npc.id for npc in table.npcs}
        demand(fate.npcs.keys() <= npcs, "the NPCs are mixed up")
        owed = fate.owed.keys() <= {GM.id, *npcs, *seats} and all(fate.owed.values())
        demand(owed, "a draw is owed to nobody")

    def describe(self, table: Table, holder: int | None) -> dict[str, object]:
        fate = table.of(Fate)
        if holder is None:
            return {"pot": asdict(fate.pot), "spent": asdict(fate.spent)}
        experience = {"xp": fate.hands[holder].xp} if holder > 0 else {}
        return {"chips": asdict(chips_of(table, holder)), **experience}

    def clean(self, house: House) -> FateOptions:
        options = house.of(FateOptions)
        for colour in ORDINARY:
            within(options.pot[colour], 0, MOST_OF_A_COLOUR, f"The pot's {colour} chips")
        return replace(options, pot=replace(options.pot, legend=0))


def _cash_in(table: Table, chance: Chance, event: Event) -> Reaction:
    choices = {s.id: CashIn(s.id) for s in table.seats} if isinstance(event, SessionEnding) else {}
    choices |= {each.seat: each for each in event.decisions if isinstance(each, CashIn)}
    earnings = []
    for choice in choices.values():
        table, earning = cash_in(table, chance, choice)
        earnings.append(earning)
    return table, CashedIn(tuple(earnings)) if earnings else None


def _edited(table: Table, before: Seat, allowance: Allowance | None) -> Table:
    if allowance:
        chips = within(allowance.chips, 0, MOST_ALLOWED, "A chip allowance")
        table = with_hand(table, before.id, allowance=chips)
    # The GM has drawn for this player already, under either name.
    players = table.of(Fate).players
    if hand_of(table, before.id).dealt and before.player_key in players:
        players = tuple(dict.fromkeys((*players, table.seat(before.id).player_key)))
    return with_fate(table, players=players)
