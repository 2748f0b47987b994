"""How the pot follows the table, and never invents or loses a chip (F1)."""

from msgspec.structs import asdict, astuple

from tablehand.core.chance import Chance
from tablehand.core.limits import within
from tablehand.core.refusal import demand
from tablehand.game.base import GM, Effects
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
from tablehand.game.mechanic import Goods, Reaction, Rules
from tablehand.game.table import House, Seat, Table
from tablehand.mechanics.fate.entries import (
    CashedIn,
    ChipCashed,
    ChipSpent,
    Dealt,
    DieRead,
    Drew,
    ExperienceAdjusted,
    LegendEarned,
    Overflowed,
    OwedSettled,
    Passed,
    PotWaits,
    Rewarded,
)
from tablehand.mechanics.fate.rules.bounty import trim
from tablehand.mechanics.fate.rules.cashing import CashIn, cash_in, next_session
from tablehand.mechanics.fate.rules.goods import UnenteredGoods, chip_goods
from tablehand.mechanics.fate.rules.house import changed, cleaned
from tablehand.mechanics.fate.rules.pot import deal_late, draw, return_hand
from tablehand.mechanics.fate.state import (
    COLOURS,
    KEY,
    MOST_ALLOWED,
    MOST_OF_A_COLOUR,
    ORDINARY,
    Fate,
    FateOptions,
    Hand,
    chips_of,
    colours_in_play,
    hand_of,
    with_fate,
    with_hand,
)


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
        ChipCashed,
    )
    effects = (Drew, CashedIn, PotWaits, Overflowed)
    goods = (chip_goods(COLOURS), UnenteredGoods())
    has_npcs = has_dice = True

    def start(self, table: Table, chance: Chance) -> Fate:
        options = table.house.of(FateOptions)
        hand = Hand(allowance=options.draws.seat)
        return Fate(options.pot, options.pot, {seat.id: hand for seat in table.seats})

    def react(self, table: Table, chance: Chance, event: Event) -> Reaction:
        hands, options, draws = table.of(Fate).hands, table.house.of(FateOptions), None
        match event:
            case Arriving():
                hand = Hand(allowance=options.draws.seat)
                table = with_fate(table, hands=hands | dict.fromkeys(event.seats, hand))
                table, draws = deal_late(table, chance, event.seats)
            case Returning():
                table, draws = deal_late(table, chance, [event.seat])
            case NpcEntering() if table.plays(KEY):
                if not options.draws.npc:
                    return table, Drew()
                table, draws = draw(table, chance, {event.npc: options.draws.npc})
            case NpcChanging():
                table = return_hand(table, event.npc) if event.how == "removed" else table
                return table, Drew() if table.plays(KEY) else None
            case Leaving():  # F12
                for seat_id in event.seats:
                    table = return_hand(table, seat_id)
                table = with_fate(
                    table, hands={n: h for n, h in hands.items() if n not in event.seats}
                )
            case GoingHome() | SessionEnding() if (
                table.plays(KEY) and options.ending == "experience"
            ):
                return _cash_in(table, chance, event)
            case SeatChanging():
                table = _edited(table, event.before, event.decided(Allowance))
            case HouseChanging():
                return changed(table, event.before.of(FateOptions))
            case SessionStarting():
                table = next_session(table)
        if not draws:
            return table, None
        table, cashed = trim(table, (each.person.id for each in draws))
        return table, Effects((Drew(draws), Overflowed(cashed))) if cashed else Drew(draws)

    def uses_dice(self, house: House) -> bool:
        """The table's own die is typed whatever the house rules say."""
        options = house.of(FateOptions)
        rolled = any(use.adds in ("d6", "exploding d6") for use in options.uses)
        return rolled or options.ending == "experience"

    def goods_at(self, table: Table) -> tuple[Goods, ...]:
        return chip_goods(colours_in_play(table)), *self.goods[1:]

    def check(self, table: Table) -> None:
        fate, seats = table.of(Fate), {seat.id for seat in table.seats}
        demand(fate.hands.keys() == seats, "a seat has no hand")
        piles = [fate.pot, fate.spent, fate.gm, *fate.npcs.values()]
        piles += [hand.chips for hand in fate.hands.values()]
        by_colour = [*zip(*map(astuple, piles), strict=True)]
        demand(min(map(min, by_colour)) >= 0, "someone holds fewer than no chips")
        demand(tuple(map(sum, by_colour)) == astuple(fate.stock), "the chips do not add up")
        demand(not fate.spent.legend, "a spent legend is still in play")
        demand(
            max(astuple(fate.stock)[: len(ORDINARY)]) <= MOST_OF_A_COLOUR,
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
        return cleaned(house.of(FateOptions))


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
