"""O3: the marker, from the start of a fight to its end."""

from msgspec.structs import replace

from tablehand.core.cards import WITH_JOKERS, shuffled
from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.game.table import Outcome, Table
from tablehand.mechanics.turns.entries import (
    CalledIn,
    FightEnded,
    RoundBegun,
    TurnHeld,
    TurnPassed,
    who_is,
)
from tablehand.mechanics.turns.rules.cards import discarding
from tablehand.mechanics.turns.rules.order import cleared, marker_on, place
from tablehand.mechanics.turns.state import (
    KEY,
    Fight,
    Fighter,
    fight_on,
    in_order,
    is_ready,
    options_of,
    with_fight,
    with_fighter,
)
from tablehand.mechanics.turns.words import named


def advance(table: Table, chance: Chance) -> Outcome:
    """Starts a fight, passes the turn, or after the last turn starts the next round."""
    table.require(KEY)
    fight = table.of(Fight)
    if not fight.round:
        return _start(table, chance)
    if not fight.to_come:
        return _next_round(table, chance)
    if fight.turn is None:
        return _passed(with_fight(table, turn=fight.to_come[0].id, moved=True))
    return _passed(marker_on(_turn_over(table)))


def hold(table: Table, chance: Chance) -> Outcome:
    if (turn := fight_on(table).turn) is None:
        raise Refusal("It is nobody's turn just now.")
    entry = TurnHeld(who_is(table, in_order(table, turn)))
    table = with_fight(with_fighter(table, turn, holding=True), moved=True)
    return Outcome(marker_on(table), entry)


def act_now(table: Table, chance: Chance, fighter_id: int) -> Outcome:
    """Whoever is interrupted still has their turn to come. By hand, theirs is over (O10)."""
    fighter, fight = in_order(table, fighter_id), fight_on(table)
    who = who_is(table, fighter)
    if fighter_id == fight.turn:
        raise Refusal(f"It is already {named(who)}'s turn.")
    if fighter_id in fight.acted:
        raise Refusal(f"{named(who)} has already acted in this round.")
    by_hand = options_of(table).method == "hand"
    table = _turn_over(table) if by_hand else table
    table = with_fight(with_fighter(table, fighter_id, holding=False), turn=fighter_id, moved=True)
    return _passed(table) if by_hand else Outcome(table, CalledIn(who))


def end_fight(table: Table, chance: Chance) -> Outcome:
    entry = FightEnded(fight_on(table).round)
    return Outcome(cleared(table, chance), entry)


def _turn_over(table: Table) -> Table:
    fight = table.of(Fight)
    acted = fight.acted if fight.turn is None else (*fight.acted, fight.turn)
    return with_fight(table, acted=acted, turn=None, moved=True)


def _passed(table: Table) -> Outcome:
    turn = table.of(Fight).turn
    return Outcome(
        table, TurnPassed(None if turn is None else who_is(table, in_order(table, turn)))
    )


def _start(table: Table, chance: Chance) -> Outcome:
    waiting = table.of(Fight).waiting
    foes = [each for each in waiting if is_ready(table, each)]
    fighters = [*(Fighter(seat.id) for seat in table.seats if seat.here), *foes]
    if not fighters:
        raise Refusal("There is nobody here to fight.")
    table = with_fight(table, round=1, waiting=tuple(f for f in waiting if f not in foes))
    table, placings, effects = place(table, chance, fighters)
    return Outcome(table, RoundBegun(1, placings, effects=effects))


def _next_round(table: Table, chance: Chance) -> Outcome:
    fight, by_cards = table.of(Fight), options_of(table).method == "cards"
    if not fight.order:
        raise Refusal("Nobody is left in the fight. End it, or add someone.")
    # One who holds a card's turn stays on hold (O4). Otherwise the new round brings a new turn.
    fighters = [replace(f, card=None, holding=f.holding and by_cards) for f in fight.order]
    joker, fight = bool(fight.jokers), discarding(fight, *(each.card for each in fight.order))
    if joker:  # O5
        fight = replace(fight, deck=shuffled(WITH_JOKERS, chance), discard=b"")
    table = table.having(fight, round=fight.round + 1, order=(), moved=False, acted=(), jokers=())
    table, placings, effects = place(table, chance, fighters)
    return Outcome(table, RoundBegun(fight.round + 1, placings, joker, effects))
