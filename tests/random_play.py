"""Random play for tests: mostly legal, sometimes not, and weighted like a real evening.

rule, args, kwargs = random_action(table, rng)
table, entry = rule(table, rng, *args, **kwargs)  # or raises Refusal
"""

import random

from msgspec.structs import replace

from tablehand.rules import corrections, limits, seating
from tablehand.rules import table as campaign
from tablehand.rules.base import MECHANICS
from tablehand.rules.bullets import actions, contest, tax
from tablehand.rules.decks import cards, moves, piles
from tablehand.rules.fate import npcs, pot, spending
from tablehand.rules.fate.cashing import CashIn
from tablehand.rules.fate.chips import COLOURS, USES, Chips
from tablehand.rules.fate.entries import ChipSpent
from tablehand.rules.house import Ability, CustomMove
from tablehand.rules.refusal import Refusal
from tablehand.rules.seating import Newcomer

NAMES = ("Ada", "Boone", "Cruz", "Dell", "Etta")
LATECOMERS = ("Finch", "Zoë", "<s>Smith & Wesson", "=1+1", "שרה", "Tex 🤠", "Ada", "W" * 60)
MISTAKES = 0.06


def new_table(names=NAMES, seed=0, house=None):
    newcomers = [Newcomer(name) for name in names]
    return campaign.found(random.Random(seed), "Dust and Glass", newcomers, house).table


def random_action(table, rng, past=()):
    """A rule, its arguments and its keywords.

    The rules that take an old entry come up only if past has some, as (step, entry) pairs.
    """
    if not table.seats:
        return _do(seating.arrive, [Newcomer(rng.choice(NAMES))])
    pick = _Picker(table, rng, past)
    choices = pick.for_the_table()
    for mechanic in MECHANICS:
        if mechanic in table.house.mechanics or pick.slips():
            choices += getattr(pick, f"for_{mechanic}")()
    weights, makers = zip(*choices, strict=True)
    return rng.choices(makers, weights)[0]()


def play(table, rng, steps):
    """Yields the outcomes of that many legal actions."""
    past = []
    while len(past) < steps:
        rule, args, kwargs = random_action(table, rng, past[-20:])
        try:
            outcome = rule(table, rng, *args, **kwargs)
        except Refusal:
            continue
        table = outcome.table
        past.append((len(past) + 1, outcome.entry))
        yield outcome


def _do(rule, *args, **kwargs):
    return rule, args, kwargs


class _Picker:
    def __init__(self, table, rng, past):
        self.table, self.rng, self.past = table, rng, past
        self.one = rng.choice

    def slips(self):
        return self.rng.random() < MISTAKES

    def seat(self, fit=lambda seat: True):
        seats = [seat for seat in self.table.seats if seat.here and fit(seat)]
        return self.one(self.table.seats if self.slips() or not seats else seats)

    def other(self, seat):
        return self.seat(lambda each: each.id != seat.id)

    def npc(self):
        return self.one([npc.id for npc in self.table.fate.npcs] or [-1])

    def newcomer(self):
        name = " " if self.slips() else self.one(LATECOMERS)
        return Newcomer(name, self.one(("", "", "Sam", "Jo")), self.one((3, 3, 3, 0, 5)))

    def for_the_table(self):
        table, one = self.table, self.one
        away = [seat.id for seat in table.seats if not seat.here]
        fixable = [each for each in self.past if corrections.fixable(each[1])]
        return [
            (0.1, lambda: _do(campaign.retitle, one(LATECOMERS))),
            (0.7, self.change_house),
            (0.8, self.end_session),
            (
                0.7 if len(table.seats) < 7 else 0.2,
                lambda: _do(seating.arrive, [self.newcomer()], guest=one((False, False, True))),
            ),
            (0.7 * (len(table.seats) > 1), self.depart),
            (0.5, self.edit_seat),
            (0.3, lambda: _do(seating.move_seat, self.seat().id, one((-1, 1)))),
            (0.3, lambda: _do(seating.mark_absent, self.seat().id)),
            (0.2, lambda: _do(seating.go_home, (s := self.seat()).id, one((None, self.cash(s))))),
            (len(away), lambda: _do(seating.mark_here, one(away))),
            (1, self.move_things),
            (0.3, self.recount),
            (0.6 * bool(fixable), lambda: _do(corrections.reverse, *one(fixable))),
            (0.6 * bool(fixable), lambda: self.reassign(*one(fixable))),
        ]

    def for_bullets(self):
        table, one = self.table, self.one
        return [
            (10, self.spend),
            (
                9 if table.ledger.gm else 0.5,
                lambda: _do(
                    actions.gm_spend,
                    one((self.seat().id, self.seat().id, "random", "poorest")),
                    *self.reason(),
                ),
            ),
            (3, lambda: _do(actions.give, (s := self.seat()).id, self.other(s).id, one((1, 1, 2)))),
            (2, lambda: _do(actions.open_roll)),
            (8 if table.ledger.chain else 0.2, lambda: _do(actions.end_chain)),
            (1, self.contest),
        ]

    def for_decks(self):
        table, one, seat = self.table, self.one, self.seat()
        sleeved = self.seat(lambda each: each.deck.sleeve)
        return [
            (20, lambda: self.move(seat)),
            (
                5 if table.move and table.move.clean else 0.2,
                lambda: _do(
                    moves.try_waters, self.seen(table.move and table.find(table.move.seat))
                ),
            ),
            (1, lambda: _do(piles.shuffle, self.seat(lambda s: len(s.deck.discard) > 26).id)),
            (0.5, lambda: _do(piles.penalise, seat.id)),
            (0.3, lambda: _do(piles.remix, seat.id)),
            (5, lambda: _do(piles.change_shines, seat.id, one((1, 1, 1, -1)))),
            (0.6, lambda: _do(piles.sleeve_top, seat.id, one(("draw", "discard")))),
            (0.3, lambda: _do(piles.sleeve_named, seat.id, one((*cards.NAMES, "1X")))),
            (
                1,
                lambda: _do(
                    piles.play_sleeve, sleeved.id, one(cards.names(sleeved.deck.sleeve) or ["AS"])
                ),
            ),
            (
                0.8 if seat.deck.real else 0.3,
                lambda: _do(piles.swap_deck, seat.id, not seat.deck.real),
            ),
        ]

    def for_fate(self):
        fate, one = self.table.fate, self.one
        cast = 1 if fate.npcs else 0.05
        unread = [
            entry
            for _, entry in self.past
            if isinstance(entry, ChipSpent) and entry.use == "boost" and entry.die is None
        ]
        return [
            (0.2 if fate.dealt else 20, lambda: _do(pot.deal)),
            (9 if fate.dealt else 0.5, self.spend_chip),
            (2 * bool(unread), lambda: _do(spending.read_die, unread[-1], one(range(1, 8)))),
            (0.8, lambda: _do(pot.earn_legend)),
            (10 * bool(fate.owed), self.settle_owed),
            (1, lambda: _do(npcs.summon_npc, one((None, None, "Marshal Vane")))),
            (cast * 0.5, lambda: _do(npcs.npc_appears, self.npc())),
            (cast, lambda: _do(npcs.reveal_npc, self.npc())),
            (cast * 0.3, lambda: _do(npcs.hide_npc, self.npc())),
            (cast * 0.2, lambda: _do(npcs.rename_npc, self.npc(), "The Tallyman")),
            (len(fate.npcs) * 0.2, lambda: _do(npcs.remove_npc, self.npc())),
            (0.3, lambda: _do(corrections.adjust_experience, self.seat().id, one((250, -100)))),
        ]

    def change_house(self):
        house, one = self.table.house, self.one
        changes = one(
            (
                {"mechanics": tuple(self.rng.sample(list(MECHANICS), one((0, 1, 2, 2))))},
                {"reset_bullets": not house.reset_bullets},
                {"shines_per_card": one((0, 1, 2))},
                {"keep_piles": not house.keep_piles},
                {"pot": one((Chips(20, 20, 20, 20), Chips(3, 2, 4, 1), Chips(30, 0, 9, 201)))},
                {"return_spent": not house.return_spent},
                {"real_dice": not house.real_dice},
                {"real_pot": not house.real_pot},
                {"abilities": one(((), (Ability(1, "Grit"), Ability(2, "Wits"))))},
                {"moves": (CustomMove("Slap leather", "On a draw", 1, "First", "Fast", "Slow"),)},
            )
        )
        if len(house.mechanics) < len(MECHANICS) and one((True, False)):
            changes = {"mechanics": tuple(MECHANICS)}
        return _do(campaign.change_house, replace(house, **changes))

    def cash(self, seat):
        chips = seat.hand.chips
        dice = tuple(self.rng.randint(1, 6) for _ in range(chips.total - chips.legend))
        return CashIn(
            self.rng.randint(0, chips.legend), dice if self.table.house.real_dice else None
        )

    def end_session(self):
        seats = self.table.seats
        guests = [seat.id for seat in seats[1:] if seat.guest and self.one((True, False))]
        return _do(campaign.end_session, {seat.id: self.cash(seat) for seat in seats}, guests)

    def depart(self):
        ids = [seat.id for seat in self.table.seats]
        leavers = self.rng.sample(ids, min(self.one((1, 1, 1, 2, 3)), len(ids) - 1))
        due = tax.assess(self.table, leavers)
        chosen = self.rng.sample([seat.id for seat in due.tied], self.one((0, due.undecided)))
        return _do(
            seating.depart,
            leavers,
            died=self.one((True, False)),
            chosen=chosen,
            replacement=self.one((None, self.newcomer())),
        )

    def edit_seat(self):
        scores = {"Grit": self.one(range(4)), "Wits": self.one((1, 3, limits.SCORE + 1))}
        return _do(seating.edit_seat, self.seat().id, self.newcomer(), self.one((None, scores, {})))

    def move_things(self):
        thing = self.one(("bullet", "bullet", "shine", *COLOURS))
        source, target = self.rng.sample(corrections.holders(self.table, thing), 2)
        return _do(corrections.move_things, thing, self.one((1, 1, 2)), source, target)

    def recount(self):
        one, other = self.seat(), self.seat()
        on = self.table.house.mechanics
        swapped = {one.id: other.purse.total + self.slips(), other.id: one.purse.total}
        holder = self.one(corrections.holders(self.table, "legend")[:-1])
        count = corrections.Count(
            swapped if "bullets" in on else {},
            {one.id: self.one(range(4))} if "decks" in on else {},
            {holder: Chips.of(self.one(COLOURS))} if "fate" in on else {},
        )
        return _do(corrections.recount, count)

    def reassign(self, step, entry):
        moved = corrections.fixable(entry)
        named = [end.id for end in (moved.source, moved.target) if getattr(end, "is_seat", False)]
        right = self.seat(lambda seat: seat.id not in named)
        return _do(corrections.reassign, step, entry, self.one(named), right.id)

    def reason(self):
        purposes = [purpose.name for purpose in self.table.house.purposes]
        return self.one(["", self.one(purposes or [""])]), self.one(("", "", "at the ford"))

    def spend(self):
        seat = self.seat(lambda each: each.purse.total)
        over = self.one((False, False, True))
        return _do(actions.spend, seat.id, *self.reason(), roll_is_over=over)

    def contest(self):
        seat = self.seat(lambda each: each.purse.free)
        one, other = seat.id, self.one((0, self.other(seat).id, self.other(seat).id))
        totals = (self.one(range(2, 13)), self.one(range(2, 14)))
        return _do(
            contest.settle_contest,
            one,
            other,
            first=self.one((None, None, None, one)),
            passive=self.one((None, None, other)),
            totals=totals if self.table.house.real_dice else None,
            spends=not self.slips(),
        )

    def seen(self, seat):
        return self.one((True, False)) if seat and seat.deck.real else None

    def move(self, seat):
        house, one = self.table.house, self.one
        return _do(
            moves.make_move,
            seat.id,
            4 if self.slips() else one((1, 2, 3)),
            one((0, 0, 0, 0, 1, 2)),
            ability=one([0, 0, *(ability.key for ability in house.abilities)]),
            name=one(["", "", *(move.name for move in house.moves)]),
            clean=self.seen(seat),
        )

    def spend_chip(self):
        seat = self.seat(lambda each: each.hand.chips.total)
        holder = self.one([seat.id] * 5 + [0, *(npc.id for npc in self.table.fate.npcs[:3])])
        held = pot.chips_of(self.table, holder).each()
        colour = self.one(COLOURS if self.slips() or not held else held)
        return _do(spending.spend_chip, holder, colour, self.one((None, self.one(USES[colour]))))

    def settle_owed(self):
        owed = self.one(self.table.fate.owed)
        chips = self.table.fate.pot.each() or COLOURS
        drawn = self.rng.sample(chips, min(len(chips), self.one((owed.count, owed.count, 1))))
        return _do(pot.settle_owed, {owed.holder: None if self.slips() else Chips.of(*drawn)})
