"""Turns in random play."""

from msgspec.structs import replace

from tablehand.core.cards import NAMES, shuffled
from tablehand.mechanics.turns.entries import FoesPrepared, RoundBegun, TurnPassed
from tablehand.mechanics.turns.rules.fighters import (
    add_foes,
    drop_out,
    join,
    reveal_foe,
    set_knack,
    summon_foe,
)
from tablehand.mechanics.turns.rules.placing import (
    draw_again,
    enter_card,
    enter_number,
    move_fighter,
)
from tablehand.mechanics.turns.rules.rounds import act_now, advance, end_fight, hold
from tablehand.mechanics.turns.state import MOST_FOES, NAMED_FOES, Fight, Fighter, Knack, is_hidden
from tablehand.mechanics.turns.words import METHODS, PICKS
from tests.random_play import do

ALWAYS_SECRET = {FoesPrepared}


def picks(pick):
    fight, one = pick.table.of(Fight), pick.one
    during = 1 if fight.round else 0.05

    def fighter():
        return one([each.id for each in fight.order] or [1])

    def waiting():
        return one([each.id for each in fight.waiting] or [-1])

    def card():
        return one(("joker", *NAMES))

    foes = ("Bandit x3", "Ogre 14", "<b>Wolf</b> +2", "Marshal Vane")
    return [
        (16, lambda: do(advance)),
        (2 * during, lambda: do(hold)),
        (2 * during, lambda: do(act_now, fighter())),
        (0.4, lambda: do(end_fight)),
        (1.5, lambda: do(add_foes, one(foes), one((False, False, True)))),
        (1.5, lambda: do(join, one((pick.seat().id, pick.npc())))),
        (0.3, lambda: do(summon_foe)),
        (1.5 * bool(fight.waiting), lambda: do(reveal_foe, waiting())),
        (3 * during, lambda: do(drop_out, one((fighter(), fighter(), waiting())))),
        (
            1,
            lambda: do(
                set_knack, fighter(), Knack(one(list(PICKS)), one((True, False)), one((0, 3)))
            ),
        ),
        (3 * during, lambda: do(draw_again, fighter(), card())),
        (3 * during, lambda: do(enter_card, fighter(), card())),
        (2 * during, lambda: do(enter_number, fighter(), one((None, 14)))),
        (1 * during, lambda: do(move_fighter, fighter(), one((-1, 1)))),
    ]


def option_changes(pick, options):
    return [
        *({"method": each} for each in METHODS),
        {"real_cards": not options.real_cards},
        {"pays_with": "" if options.pays_with else "Benny"},
    ]


def acted_for(before, entry):
    """Where the entry names someone else: those whose turn has come."""
    return before.of(Fight).turn if isinstance(entry, TurnPassed | RoundBegun) else None


def other_secrets(table, rng):
    fight = table.of(Fight)
    cards = shuffled(fight.deck + fight.discard, rng)
    cast = {npc.id for npc in table.npcs}  # which has lost its hidden NPCs
    waiting = [
        f for f in fight.waiting if (f.id in cast or not f.is_npc) and not is_hidden(table, f)
    ]
    if sum(each.is_foe for each in (*fight.order, *waiting)) < MOST_FOES:
        waiting.append(Fighter(NAMED_FOES - fight.foes_made, "Lurker", hidden=True))
    cut = len(fight.deck)
    return table.having(
        replace(fight, deck=cards[:cut], discard=cards[cut:], waiting=tuple(waiting)),
        knacks={n: knack for n, knack in fight.knacks.items() if n > 0},
        foes_made=fight.foes_made + 1,
    )


def assert_balanced(table):
    fight = table.of(Fight)
    held = [each.card for each in fight.order if each.card is not None]
    assert sorted([*fight.deck, *fight.discard, *held]) == list(range(54))
