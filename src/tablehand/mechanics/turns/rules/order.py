"""Placing fighters in the order, and taking them out, without moving anyone else's turn."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tablehand.core.cards import JOKERS, WITH_JOKERS, shuffled
from tablehand.core.chance import Chance
from tablehand.game.base import NO_EFFECTS, Effect, Effects
from tablehand.game.events import JokerDrawn
from tablehand.game.log import found_in
from tablehand.game.mechanic import set_off
from tablehand.game.npcs import npc_appears, reveal_npc
from tablehand.game.table import Table
from tablehand.mechanics.turns.entries import Placing, who_is
from tablehand.mechanics.turns.rules.cards import discarding, draw_with, worth
from tablehand.mechanics.turns.state import (
    NAMED_FOES,
    Fight,
    Fighter,
    Knack,
    options_of,
    with_fight,
)


class Placings(NamedTuple):
    table: Table
    placings: tuple[Placing, ...]  # in the order
    effects: Effects  # what their jokers set off


def place(table: Table, chance: Chance, fighters: Sequence[Fighter]) -> Placings:
    """Adds them to the order, each with a card or a number unless it has one or is holding."""
    entrances: tuple[Effect, ...] = ()
    for fighter in fighters:
        if fighter.is_npc and not (npc := table.npc(fighter.id)).on_stage:
            table, entered = (reveal_npc if npc.hidden else npc_appears)(table, chance, npc.id)
            entrances += tuple(found_in(entered, Effect))
    fight, options = table.of(Fight), options_of(table)
    passed: dict[int, bytes] = {}
    for fighter in fighters:
        knack = fight.knack(fighter.id)
        if fighter.announced:
            fighter = replace(fighter, name="")
        if options.method == "cards" and not (options.real_cards or fighter.holding):
            fight, card, passed[fighter.id] = draw_with(fight, chance, knack)
            fighter = replace(fighter, card=card)
        if options.method != "numbers":
            fighter = replace(fighter, number=None)
        elif fighter.number is None and not table.house.real_dice:
            fighter = replace(fighter, number=rolled(chance, knack))
        passed.setdefault(fighter.id, b"")
        fight = replace(fight, order=(*fight.order, fighter))
    table = sorted_out(table.having(fight))
    placed = [each for each in table.of(Fight).order if each.id in passed]
    placings = tuple(Placing(who_is(table, f), f.card, f.number, passed[f.id]) for f in placed)
    table, effects = pay_jokers(table, chance, placed)
    return Placings(table, placings, Effects(entrances + effects) or NO_EFFECTS)


def slip_in(table: Table, chance: Chance, fighters: Sequence[Fighter]) -> Placings:
    """O1: as place, but even the round's first turn stays with whoever has it."""
    turn, placed = table.of(Fight).turn, place(table, chance, fighters)
    return placed if turn is None else placed._replace(table=with_fight(placed.table, turn=turn))


def rolled(chance: Chance, knack: Knack) -> int:
    return chance.randrange(20) + 1 + knack.bonus


def sorted_out(table: Table) -> Table:
    """Ties keep their order. Until the marker has moved, it goes to whoever is now first."""

    def rank(fighter: Fighter) -> tuple[int, ...]:
        if fighter.card is not None:
            return worth(fighter.card)
        return () if fighter.number is None else (fighter.number,)

    fight = table.of(Fight)
    table = with_fight(table, order=tuple(sorted(fight.order, key=rank, reverse=True)))
    return table if fight.moved else marker_on(with_fight(table, turn=None))


def marker_on(table: Table) -> Table:
    """To the first who is still to come. By hand, it waits for the GM's pick (O10)."""
    coming = table.of(Fight).to_come if options_of(table).method != "hand" else []
    return with_fight(table, turn=coming[0].id if coming else None)


def pay_jokers(table: Table, chance: Chance, drew: Iterable[Fighter]) -> tuple[Table, Effects]:
    """O8: once a round for each side."""
    effects: list[Effect] = []
    for fighter in drew:
        fight = table.of(Fight)
        side: Literal["seat", "foe"] = "foe" if fighter.is_foe else "seat"
        if fighter.card in JOKERS and side not in fight.jokers:
            event = JokerDrawn(not fighter.is_foe, [f.id for f in fight.order if f.is_npc])
            table, more = set_off(with_fight(table, jokers=(*fight.jokers, side)), chance, event)
            effects += more
    return table, Effects(effects) or NO_EFFECTS


def take_out(table: Table, fighter_id: int) -> Table:
    fight = table.of(Fight)
    if not (fighter := fight.find(fighter_id)):
        return table
    order = tuple(each for each in fight.order if each is not fighter)
    table = table.having(discarding(fight, fighter.card), order=order)
    return marker_on(table) if fight.turn == fighter_id else table


def cleared(table: Table, chance: Chance) -> Table:
    """O11. Foes that still wait stay ready for another fight."""
    fight = table.of(Fight)
    kept = {each.id for each in fight.waiting}
    knacks = {n: knack for n, knack in fight.knacks.items() if n > NAMED_FOES or n in kept}
    deck = shuffled(WITH_JOKERS, chance)
    return table.having(
        Fight(deck, waiting=fight.waiting, knacks=knacks, foes_made=fight.foes_made)
    )
