"""How the tokens follow the table, and stay within their caps."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from tablehand.core.chance import Chance
from tablehand.core.limits import within
from tablehand.core.refusal import demand
from tablehand.game.base import GM, Entry
from tablehand.game.entries import Shift
from tablehand.game.events import (
    Arriving,
    Decision,
    Event,
    HouseChanging,
    JokerDrawn,
    Leaving,
    NpcChanging,
    NpcEntering,
    Paying,
    Returning,
    SeatChanging,
    SessionStarting,
)
from tablehand.game.mechanic import Goods, Holder, Reaction, Rules
from tablehand.game.table import House, Table
from tablehand.mechanics.tokens.entries import (
    EventHeld,
    TokensAwarded,
    TokensChanged,
    TokensDealt,
    TokensGiven,
    TokensSpent,
)
from tablehand.mechanics.tokens.rules.actions import spend_tokens
from tablehand.mechanics.tokens.rules.events import Gains, carry_out, deal_in, seats_here
from tablehand.mechanics.tokens.rules.goods import TokenGoods, moved_by
from tablehand.mechanics.tokens.rules.kinds import clean_kinds, follow_kinds
from tablehand.mechanics.tokens.state import (
    KEY,
    PARTY,
    Bowls,
    TokenOptions,
    bowl_of,
    count_of,
    forerunner,
    holders_of,
    kinds_held,
    kinds_of,
    side_of,
    with_bowl,
)


class OwnNumbers(Decision, frozen=True):
    """K3: a seat's own number for each kind, by its key. None is the game's."""

    numbers: Mapping[str, int | None]


class TokenRules(Rules):
    holdings, options = Bowls, TokenOptions
    entries = (TokensSpent, TokensAwarded, TokensGiven, TokensDealt, EventHeld)
    effects = (TokensChanged,)

    def goods_in(self, house: House) -> list[Goods]:
        return [TokenGoods(kind.look) for kind in house.of(TokenOptions).kinds]

    def goods_of(self, thing: str) -> Goods | None:
        return TokenGoods.of(thing)

    def moved(self, entry: Entry) -> Shift | None:
        return moved_by(entry)

    def currencies(self, house: House) -> list[str]:
        return [kind.look.name for kind in house.of(TokenOptions).kinds]

    def uses_npcs(self, house: House) -> bool:
        return any("npcs" in kind.caps for kind in house.of(TokenOptions).kinds)

    def start(self, table: Table, chance: Chance) -> Bowls:
        return follow_kinds(table.having(Bowls({})), ())[0].of(Bowls)

    def react(self, table: Table, chance: Chance, event: Event) -> Reaction:
        gains: Gains = ()
        match event:
            case Arriving():
                table, first = carry_out(table, lambda kind: kind.start, event.seats)
                table, dealt = deal_in(table, event.seats)
                gains = first + dealt
            case Returning():
                table, gains = deal_in(table, [event.seat])
            case NpcEntering() if table.plays(KEY):
                table, gains = _enter(table, event.npc)
            case NpcChanging(how="removed"):
                table = _without(table, [event.npc])
            case Leaving():  # K8
                table = _without(table, event.seats)
            case SeatChanging() if own := event.decided(OwnNumbers):
                table = _with_own(table, event.before.id, own)
            case HouseChanging():
                table, gains = _follow_house(table, event.before)
            case SessionStarting():
                table = table.having(table.of(Bowls), dealt=False, dealt_to=())
            case JokerDrawn() if table.plays(KEY):
                holders: list[Holder] = [*seats_here(table), PARTY, GM.id, *event.npcs]
                by_seat = event.by_seat
                table, gains = carry_out(
                    table, lambda kind: kind.seat_joker if by_seat else kind.foe_joker, holders
                )
            case Paying() if table.plays(KEY):
                table, gains = _pay(table, chance, event)
        paid = isinstance(event, Paying)
        return table, TokensChanged(gains, paid) if gains and table.plays(KEY) else None

    def check(self, table: Table) -> None:
        bowls, seats = table.of(Bowls), {seat.id for seat in table.seats}
        demand(bowls.by_kind.keys() == {k.key for k in kinds_of(table)}, "a token has no bowl")
        demand(seats >= set(bowls.dealt_to), "tokens were dealt to nobody")
        demand({npc.id for npc in table.npcs} >= set(bowls.npcs_met), "the NPCs are mixed up")
        for kind in kinds_of(table):
            bowl, holders = bowl_of(table, kind), holders_of(table, kind)
            placed = bowl.held.keys() <= set(holders) and (PARTY in holders or not bowl.party)
            demand(placed and bowl.own.keys() <= seats, "tokens lie with nobody")
            within_caps = (count_of(table, kind, h) <= kind.cap(side_of(h)) for h in holders)
            demand(all(within_caps), "someone holds more tokens than the cap")

    def describe(self, table: Table, holder: int | None) -> dict[str, object]:
        whose = PARTY if holder is None else holder
        held = {
            "tokens": {k.look.name: count_of(table, k, whose) for k in kinds_held(table, whose)}
        }
        return {PARTY: held} if holder is None else {**held}

    def describe_none(self, holder: int | None) -> dict[str, object]:
        return {PARTY: {"tokens": {}}} if holder is None else {"tokens": {}}

    def renames(self, before: House, after: House) -> dict[str, str]:
        olds, kinds = before.of(TokenOptions).kinds, after.of(TokenOptions).kinds
        names = {kind.look.name.strip().casefold() for kind in kinds}
        pairs = ((forerunner(kind, kinds, olds), kind.look.name.strip()) for kind in kinds)
        renamed = {old.look.name.strip().casefold(): name for old, name in pairs if old}
        return {old: name for old, name in renamed.items() if old not in names}

    def clean(self, house: House) -> TokenOptions:
        return TokenOptions(clean_kinds(house.of(TokenOptions).kinds))


def _follow_house(table: Table, before: House) -> tuple[Table, Gains]:
    if KEY not in before.options:  # it has only just been started, with today's kinds
        return table, ()
    return follow_kinds(table, before.of(TokenOptions).kinds)


def _enter(table: Table, npc: int) -> tuple[Table, Gains]:
    bowls = table.of(Bowls)
    met = npc in bowls.npcs_met
    table = table if met else table.having(bowls, npcs_met=(*bowls.npcs_met, npc))
    return carry_out(table, lambda kind: kind.deal if met else kind.start + kind.deal, [npc])


def _pay(table: Table, chance: Chance, event: Paying) -> tuple[Table, Gains]:
    for kind in kinds_of(table):
        if kind.look.name.casefold() == event.token.casefold():
            pays = event.holder if event.holder > 0 or "npcs" in kind.caps else GM.id
            table, spent = spend_tokens(table, chance, kind.key, pays)
            assert isinstance(spent, TokensSpent)
            return table, tuple(filter(None, (spent.paid, spent.crossed)))
    return table, ()


def _without(table: Table, gone: Collection[int]) -> Table:
    def kept(counts: dict[int, int]) -> dict[int, int]:
        return {holder: count for holder, count in counts.items() if holder not in gone}

    bowls = table.of(Bowls)
    return table.having(
        bowls,
        by_kind={
            k: replace(b, held=kept(b.held), own=kept(b.own)) for k, b in bowls.by_kind.items()
        },
        dealt_to=tuple(each for each in bowls.dealt_to if each not in gone),
        npcs_met=tuple(each for each in bowls.npcs_met if each not in gone),
    )


def _with_own(table: Table, seat_id: int, decided: OwnNumbers) -> Table:
    for kind in kinds_held(table, seat_id):
        bowl = bowl_of(table, kind)
        own = {seat: number for seat, number in bowl.own.items() if seat != seat_id}
        if (number := decided.numbers.get(kind.key, bowl.own.get(seat_id))) is not None:
            own[seat_id] = within(number, 0, kind.cap("seats"), "A seat's own number")
        table = with_bowl(table, kind, replace(bowl, own=own))
    return table
