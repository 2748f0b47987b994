"""O7, O9 and O11: changing one fighter's card or number."""

from tablehand.core.cards import name_of
from tablehand.core.chance import Chance
from tablehand.core.limits import within
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM, NO_EFFECTS, Effects
from tablehand.game.events import Paying
from tablehand.game.mechanic import set_off
from tablehand.game.table import Outcome, Table
from tablehand.mechanics.turns.entries import Placed, Placing, Redrew, Reordered, who_is
from tablehand.mechanics.turns.rules.cards import discarding, draw_one, taking, typed_card, worth
from tablehand.mechanics.turns.rules.order import pay_jokers, rolled, sorted_out
from tablehand.mechanics.turns.state import (
    NAMED_FOES,
    Fight,
    Method,
    TurnOptions,
    called,
    in_order,
    options_of,
    with_fight,
    with_fighter,
)
from tablehand.mechanics.turns.words import named


def draw_again(table: Table, chance: Chance, fighter_id: int, typed: str = "") -> Outcome:
    """One more card, for the token that is named if the game has it. The better is kept."""
    fighter, options = in_order(table, fighter_id), _by(table, "cards")
    who, fight = who_is(table, fighter), table.of(Fight)
    if fight.moved:
        raise Refusal("It is too late to draw again: the round's first turn is over.")
    if fighter.card is None:
        raise Refusal(f"{named(who)} has no card to better.")
    paid = NO_EFFECTS
    if options.pays_with:
        payer = fighter.id if fighter.id > NAMED_FOES else GM.id
        table, paid = set_off(table, chance, Paying(payer, options.pays_with))
    if options.real_cards:
        drawn = typed_card(typed, [each.card for each in fight.order])
        fight = taking(fight, drawn)
    else:
        fight, drawn = draw_one(fight, chance)
    worse, kept = sorted((fighter.card, drawn), key=worth)
    table, jokers = _holding(table.having(discarding(fight, worse)), chance, fighter_id, kept)
    placing = Placing(who, kept, None, bytes([worse]))
    return Outcome(table, Redrew(placing, drawn, Effects(paid + jokers) or NO_EFFECTS))


def try_redraw(table: Table, chance: Chance, fighter_id: int) -> Outcome:
    """For a dry run, before a real card has been typed: any that is free will do."""
    fight = table.of(Fight)
    return draw_again(table, chance, fighter_id, name_of((fight.discard + fight.deck)[-1]))


def enter_card(table: Table, chance: Chance, fighter_id: int, typed: str) -> Outcome:
    fighter, fight = in_order(table, fighter_id), table.of(Fight)
    if not _by(table, "cards").real_cards:
        raise Refusal("The app deals the cards in this game: see House rules.")
    if fighter.holding:
        raise Refusal(f"{named(called(table, fighter))} is holding, and so is dealt no card.")
    card = typed_card(typed, [each.card for each in fight.order if each is not fighter])
    table = table.having(taking(discarding(fight, fighter.card), card))
    table, effects = _holding(table, chance, fighter_id, card)
    return Outcome(table, Placed(Placing(who_is(table, fighter), card), effects))


def enter_number(table: Table, chance: Chance, fighter_id: int, number: int | None) -> Outcome:
    """With None, the app rolls d20 plus the fighter's bonus."""
    fighter = in_order(table, fighter_id)
    _by(table, "numbers")
    if number is None:
        number = rolled(chance, table.of(Fight).knack(fighter_id))
    table = with_fighter(table, fighter_id, number=within(number, -999, 999, "A number"))
    return Outcome(sorted_out(table), Placed(Placing(who_is(table, fighter), None, number)))


def move_fighter(table: Table, chance: Chance, fighter_id: int, by: int) -> Outcome:
    """One place up or down, past someone with the same number."""
    fighter, order = in_order(table, fighter_id), list(table.of(Fight).order)
    who, here = who_is(table, fighter), order.index(fighter)
    there = here + (1 if by > 0 else -1)
    tied = (fighter.card, fighter.number)
    if not 0 <= there < len(order) or (order[there].card, order[there].number) != tied:
        raise Refusal(f"{named(who)} can only change places with someone who is tied.")
    order[here], order[there] = order[there], fighter
    entry = Reordered(who, "down" if by > 0 else "up")
    return Outcome(sorted_out(with_fight(table, order=tuple(order))), entry)


def _by(table: Table, method: Method) -> TurnOptions:
    if (options := options_of(table)).method != method:
        raise Refusal(f"The order does not go by {method} in this game.")
    return options


def _holding(table: Table, chance: Chance, fighter_id: int, card: int) -> tuple[Table, Effects]:
    table = sorted_out(with_fighter(table, fighter_id, card=card))
    return pay_jokers(table, chance, [in_order(table, fighter_id)])
