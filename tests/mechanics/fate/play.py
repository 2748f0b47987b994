"""The fate pot in random play."""

from collections import Counter
from pathlib import Path

from msgspec.structs import asdict, replace

from tablehand.catalogue import CATALOGUE
from tablehand.games.game import named_game
from tablehand.mechanics.fate.entries import ChipSpent, Draw
from tablehand.mechanics.fate.rules import cashing, giving, pot, spending
from tablehand.mechanics.fate.rules.cashing import CashIn
from tablehand.mechanics.fate.rules.hooks import Allowance
from tablehand.mechanics.fate.rules.uses import use_in, uses_of
from tablehand.mechanics.fate.state import (
    COLOURS,
    ORDINARY,
    Chips,
    ChipUse,
    Fate,
    FateOptions,
    chips_of,
    owed_to,
    with_fate,
)
from tests.random_play import do

# Read at once, since one proof plays on as a user who may not reach the files.
POTS = [
    asdict(named_game(CATALOGUE, Path(key)).house.of(FateOptions))
    for key in ("fate-pot", "pot-35", "pot-85")
]


def picks(pick):
    fate, one = pick.table.of(Fate), pick.one
    unread = [
        entry
        for _, entry in pick.past
        if isinstance(entry, ChipSpent) and use_in(entry).die and not entry.roll
    ]
    return [
        (0.2 if fate.dealt else 20, lambda: do(pot.deal)),
        (9 if fate.dealt else 0.5, lambda: _spend_chip(pick)),
        (2 * bool(unread), lambda: do(spending.read_die, unread[-1], one(range(1, 14)))),
        (2 if pick.table.house.of(FateOptions).bounty else 0.1, lambda: _cash_chip(pick)),
        (0.8, lambda: do(pot.earn_legend)),
        (1.5, lambda: do(giving.reward, pick.seat().id)),
        (2 if fate.dealt else 0.2, lambda: _pass_chip(pick)),
        (4 * bool(fate.owed), lambda: _settle_owed(pick)),
        (0.3, lambda: do(cashing.adjust_experience, pick.seat().id, one((250, -100)))),
    ]


def option_changes(pick, options):
    return [
        {"pot": pick.one((Chips(20, 20, 20, 20), Chips(3, 2, 4, 1), Chips(30, 0, 9, 201)))},
        {"return_spent": not options.return_spent},
        {"real_pot": not options.real_pot},
        {"passing": not options.passing},
        *POTS,
        POTS[-1] | {"most_in_hand": 3, "return_spent": False},
        {"uses": (ChipUse("white", "Burn", "d6", 1, True, True), ChipUse("red", "Nudge", bonus=2))},
    ]


def on_editing(pick, seat):
    return [Allowance(pick.one((3, 3, 3, 0, 5)))]


def on_settling(pick, seat):
    chips = chips_of(pick.table, seat.id)
    unentered = owed_to(pick.table, seat.id)
    found = pick.rng.randint(0, min(unentered, pick.table.of(Fate).pot.legend))
    count = chips.total - chips.legend + unentered - found
    dice = tuple(pick.rng.randint(1, 6) for _ in range(count))
    returned = pick.rng.randint(0, chips.legend + found)
    return [CashIn(seat.id, returned, pick.one((dice, None)), found)]


def other_secrets(table, rng):
    fate, cast = table.of(Fate), {}
    for npc in table.npcs:
        held = Chips(red=rng.randint(1, 3)) if npc.hidden else chips_of(table, npc.id)
        if held.total:
            cast[npc.id] = _recoloured(held, rng)
    gm, spent = _recoloured(fate.gm, rng), Chips(blue=rng.randrange(9))
    # The table knows how many legends are out of its sight, but not which of them are gone.
    away = (
        fate.stock.legend + fate.legends_unseen - sum(h.chips.legend for h in fate.hands.values())
    )
    unseen = rng.randint(0, away)
    in_pot = Chips(*(rng.randrange(30) for _ in range(4)), legend=away - unseen)
    table = with_fate(table, legends_unseen=unseen)
    hands = [*cast.values(), *(hand.chips for hand in fate.hands.values())]
    seen = {npc.id for npc in table.npcs if not npc.hidden}
    owed = {holder: count for holder, count in fate.owed.items() if holder >= 0 or holder in seen}
    stock = sum(hands, gm + in_pot + spent)
    return with_fate(table, npcs=cast, gm=gm, pot=in_pot, spent=spent, stock=stock, owed=owed)


def other_part(part, rng):
    if isinstance(part, Draw) and not part.person.is_seat:
        return replace(part, chips=_recoloured(part.chips, rng))
    return part


def _recoloured(chips, rng):
    return Chips.of(*rng.choices(ORDINARY, k=chips.total))


def assert_balanced(table):
    fate, counted = table.of(Fate), Counter()
    hands = [chips_of(table, each.id) for each in (*table.seats, *table.npcs)]
    for pile in map(asdict, (fate.pot, fate.spent, fate.gm, *hands)):
        assert min(pile.values()) >= 0
        counted.update(pile)
    assert counted == Counter(asdict(fate.stock))


def _spend_chip(pick):
    seat = pick.seat(lambda each: chips_of(pick.table, each.id).total)
    holder = pick.one([seat.id] * 5 + [0, *(npc.id for npc in pick.table.npcs[:3])])
    held = chips_of(pick.table, holder).each()
    colour = pick.one(COLOURS if pick.slips() or not held else held)
    use = pick.one(uses_of(pick.table.house.of(FateOptions), colour))
    return do(spending.spend_chip, holder, colour, pick.one((None, use.handle)))


def _cash_chip(pick):
    seat = pick.seat(lambda each: chips_of(pick.table, each.id).total).id
    return do(cashing.cash_chip, seat, pick.one(chips_of(pick.table, seat).each() or COLOURS))


def _pass_chip(pick):
    giver = pick.seat(lambda each: chips_of(pick.table, each.id).total).id
    colour = pick.one(chips_of(pick.table, giver).each() or (None, None, *COLOURS))
    return do(giving.pass_chip, giver, pick.seat(lambda each: each.id != giver).id, colour)


def _settle_owed(pick):
    holder, count = pick.one(list(pick.table.of(Fate).owed.items()))
    chips = pick.table.of(Fate).pot.each() or COLOURS
    drawn = pick.rng.sample(chips, min(len(chips), pick.one((count, count, 1))))
    return do(pot.settle_owed, {holder: None if pick.slips() else Chips.of(*drawn)})
