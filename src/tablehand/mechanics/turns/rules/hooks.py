"""How the fight follows the table, and never loses a card."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tablehand.core.cards import WITH_JOKERS, name_of, shuffled
from tablehand.core.chance import Chance
from tablehand.core.limits import NAME
from tablehand.core.refusal import demand
from tablehand.core.text import one_line
from tablehand.game.base import Effects
from tablehand.game.events import (
    Arriving,
    Event,
    GoingHome,
    GoingMissing,
    HouseChanging,
    JokerDrawn,
    Leaving,
    NpcChanging,
    NpcEntering,
    Returning,
    SeatChanging,
    SessionEnding,
)
from tablehand.game.mechanic import Reaction, Rules
from tablehand.game.table import House, Table
from tablehand.mechanics.turns.entries import (
    CalledIn,
    DealtIn,
    DroppedOut,
    FightEnded,
    FightersJoined,
    FoesPrepared,
    KnackSet,
    Placed,
    Redrew,
    Reordered,
    RoundBegun,
    TurnHeld,
    TurnPassed,
)
from tablehand.mechanics.turns.rules.fighters import KnackChosen, with_knack, without_waiting
from tablehand.mechanics.turns.rules.order import cleared, slip_in, take_out
from tablehand.mechanics.turns.state import (
    KEY,
    MOST_FOES,
    NAMED_FOES,
    NO_KNACK,
    Fight,
    Fighter,
    TurnOptions,
    called,
    is_hidden,
    options_of,
    with_fight,
)


class TurnRules(Rules):
    holdings, options = Fight, TurnOptions
    entries = (
        *(RoundBegun, TurnPassed, TurnHeld, CalledIn, FightEnded),
        *(FightersJoined, FoesPrepared, DroppedOut, KnackSet, Redrew, Placed, Reordered),
    )
    effects = (DealtIn,)
    has_npcs = True

    def uses_dice(self, house: House) -> bool:
        return house.of(TurnOptions).method == "numbers"

    def start(self, table: Table, chance: Chance) -> Fight:
        return Fight(shuffled(WITH_JOKERS, chance))

    def react(self, table: Table, chance: Chance, event: Event) -> Reaction:
        fight = table.of(Fight)
        match event:
            case Arriving() if fight.round:
                return _deal_in(table, chance, [Fighter(seat) for seat in event.seats])
            case Returning() if fight.round:
                return _deal_in(table, chance, [Fighter(event.seat)])
            case GoingHome() | GoingMissing():
                table = take_out(table, event.seat)
            case Leaving():
                for seat in event.seats:
                    table = with_knack(take_out(table, seat), seat, NO_KNACK)
            case SeatChanging() if chosen := event.decided(KnackChosen):
                table = with_knack(table, event.before.id, chosen.knack)
            case NpcChanging(how="removed"):
                table = without_waiting(take_out(table, event.npc), event.npc)
                table = with_knack(table, event.npc, NO_KNACK)
            case NpcChanging(how="hidden") if foe := fight.find(event.npc):  # O2
                waiting = (*fight.waiting, Fighter(foe.id, number=foe.number))
                table = with_fight(take_out(table, foe.id), waiting=waiting)
            case NpcChanging(how="hidden"):  # which takes back an announcement
                waiting = tuple(
                    replace(each, name="") if each.id == event.npc else each
                    for each in fight.waiting
                )
                table = with_fight(table, waiting=waiting)
            case NpcChanging() | NpcEntering() if fight.round and table.npc(event.npc).on_stage:
                foes = [each for each in fight.waiting if each.id == event.npc]
                return _deal_in(without_waiting(table, event.npc), chance, foes)
            case SessionEnding() if fight.round:
                table = cleared(table, chance)
            case HouseChanging() if fight.round:
                old, new = event.before.of(TurnOptions), options_of(table)
                if not table.plays(KEY) or old.method != new.method:
                    table = cleared(table, chance)
        return table, None

    def under_way(self, table: Table) -> bool:
        return bool(table.of(Fight).round)

    def check(self, table: Table) -> None:
        fight = table.of(Fight)
        held = [each.card for each in fight.order if each.card is not None]
        cards = bytes(sorted((*fight.deck, *fight.discard, *held)))
        demand(cards == WITH_JOKERS, "the action deck does not have its 54 cards")
        everyone = (*fight.order, *fight.waiting)
        known = {*(seat.id for seat in table.seats if seat.here), *(npc.id for npc in table.npcs)}
        demand(
            len({each.id for each in everyone}) == len(everyone)
            and all(f.id in known or (f.id <= NAMED_FOES and f.name) for f in everyone)
            and all(each.is_foe and each.card is None for each in fight.waiting)
            and sum(each.is_foe for each in everyone) <= MOST_FOES,
            "the fighters are mixed up",
        )
        demand(not any(is_hidden(table, f) for f in fight.order), "a hidden foe is in the order")
        demand(fight.round > 0 or not fight.order, "there is an order but no fight")
        demand(fight.turn is None or bool(fight.find(fight.turn)), "the marker is on nobody")

    def describe(self, table: Table, holder: int | None) -> dict[str, object]:
        fight = table.of(Fight)
        if holder is not None or not fight.round:
            return self.describe_none(holder)
        order = [
            {
                "name": called(table, each),
                "card": None if each.card is None else name_of(each.card),
                "number": each.number,
                "holding": each.holding,
            }
            for each in fight.order
        ]
        turn = next((n for n, each in enumerate(fight.order) if each.id == fight.turn), None)
        return {"fight": {"round": fight.round, "turn": turn, "order": order}}

    def describe_none(self, holder: int | None) -> dict[str, object]:
        return {"fight": None} if holder is None else {}

    def announces(self, house: House) -> tuple[type[Event], ...]:
        return (JokerDrawn,) if house.of(TurnOptions).method == "cards" else ()

    def follow_names(self, house: House, renames: Mapping[str, str]) -> TurnOptions:
        options = house.of(TurnOptions)
        name = renames.get(options.pays_with.casefold(), options.pays_with)
        return replace(options, pays_with=name)

    def clean(self, house: House) -> TurnOptions:
        options = house.of(TurnOptions)
        return replace(options, pays_with=one_line(options.pays_with, NAME, "A token's name"))


def _deal_in(table: Table, chance: Chance, fighters: Sequence[Fighter]) -> Reaction:
    if not fighters:
        return table, None
    table, placings, jokers = slip_in(table, chance, fighters)
    return table, Effects((DealtIn(placings), *jokers))
