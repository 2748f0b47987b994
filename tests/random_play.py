"""Random play for tests: mostly legal, sometimes not, and weighted like a real evening.

    rule, args, kwargs = random_action(table, rng)
    table, entry = rule(table, rng, *args, **kwargs)  # or raises Refusal

Each mechanic's share is in tests/mechanics/<key>/play.py, which has:

    picks(pick)             (weight, maker) pairs; a maker returns do(rule, ...)
    assert_balanced(table)  its balance, counted afresh and not by its own check
    other_secrets(table, rng)  the same table to a player, with all of its secrets changed

and, if it has a use for them:

    other_part(part, rng)  a part of a public entry, with its secrets changed
    option_changes(pick, options)  changes to its house rules, as dicts
    on_leaving(pick, seat_ids), on_editing(pick, seat), on_settling(pick, seat)  the GM's decisions
"""

import random
from functools import cache
from importlib import import_module
from typing import get_args

from msgspec.structs import replace

from tablehand.catalogue import CATALOGUE
from tablehand.core.looks import EMBLEMS, SEAT_COLOURS, Avatar, Backdrop, Scenery
from tablehand.core.refusal import Refusal
from tablehand.game import corrections, notes, npcs, scenes, seating
from tablehand.game.avatars import change_avatar
from tablehand.game.house import change_house, retitle, start_campaign
from tablehand.game.mechanic import all_goods
from tablehand.game.seating import Newcomer
from tablehand.game.sessions import end_session

NAMES = ("Ada", "Boone", "Cruz", "Dell", "Etta")
LATECOMERS = ("Finch", "Zoë", "<s>Smith & Wesson", "=1+1", "שרה", "Tex 🤠", "Ada", "W" * 60)
MISTAKES = 0.06


@cache
def share_of(key):
    return import_module(f"tests.mechanics.{key}.play")


def new_table(names=NAMES, seed=0, house=None, catalogue=CATALOGUE):
    newcomers = [Newcomer(name) for name in names]
    return start_campaign(catalogue, random.Random(seed), "Dust and Glass", newcomers, house).table


def random_action(table, rng, past=()):
    """A rule, its arguments and its keywords.

    The rules that take an old entry come up only if past has some, as (step, entry) pairs.
    """
    if not table.seats:
        return do(seating.arrive, [Newcomer(rng.choice(NAMES))])
    pick = Picker(table, rng, past)
    choices = pick.for_the_table() + pick.for_looks()
    if npcs.has_npcs(table) or pick.slips():
        choices += pick.for_npcs()
    for key in table.holdings:
        if table.plays(key) or pick.slips():
            choices += share_of(key).picks(pick)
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


def do(rule, *args, **kwargs):
    return rule, args, kwargs


class Picker:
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
        return self.one([npc.id for npc in self.table.npcs] or [-1])

    def newcomer(self):
        name = " " if self.slips() else self.one(LATECOMERS)
        return Newcomer(name, self.one(("", "", "Sam", "Jo")))

    def for_the_table(self):
        table, one = self.table, self.one
        away = [seat.id for seat in table.seats if not seat.here]
        fixable = [each for each in self.past if corrections.fixable(table.catalogue, each[1])]
        return [
            (0.1, lambda: do(retitle, one(LATECOMERS))),
            (0.7, self.change_house),
            (0.8, self.end_session),
            (
                0.7 if len(table.seats) < 7 else 0.2,
                lambda: do(seating.arrive, [self.newcomer()], guest=one((False, False, True))),
            ),
            (0.7 * (len(table.seats) > 1), self.depart),
            (0.5, self.edit_seat),
            (0.3, lambda: do(seating.move_seat, self.seat().id, one((-1, 1)))),
            (0.3, lambda: do(seating.mark_absent, self.seat().id)),
            (0.2, self.go_home),
            (len(away), lambda: do(seating.mark_here, one(away))),
            (bool(self.goods()), self.move_things),
            (0.3, self.recount),
            (0.6 * bool(fixable), lambda: self.reverse(*one(fixable))),
            (0.6 * bool(fixable), lambda: self.reassign(*one(fixable))),
        ]

    def for_looks(self):
        table, one = self.table, self.one
        listed = [scene.id for scene in table.house.scenes] or [1]
        anyone = [each.id for each in (*table.seats, *table.npcs)]

        def scenery():
            return Scenery(one(("", *LATECOMERS)), one(get_args(Backdrop)))

        def avatar():
            return Avatar(one(range(SEAT_COLOURS)), one(range(EMBLEMS)))

        return [
            (0.3, lambda: do(change_avatar, one(anyone), avatar())),
            (0.3, lambda: do(scenes.add_scene, *(scenery() for _ in range(one((1, 1, 3)))))),
            (0.3, lambda: do(scenes.show_scene, one((0, *listed)))),
            (0.1, lambda: do(scenes.show_handout, one(listed))),
            (0.1, lambda: do(scenes.edit_scene, one(listed), scenery())),
            (0.1, lambda: do(scenes.move_scene, one(listed), one((-1, 1)))),
            (0.1, lambda: do(scenes.remove_scene, one(listed))),
            (0.2 * bool(self.past), lambda: self.add_note(*one(self.past))),
            (0.1, lambda: do(notes.retell, table.session, one(LATECOMERS))),
        ]

    def for_npcs(self):
        listed = len(self.table.npcs)
        cast = 1 if listed else 0.05
        return [
            (1, lambda: do(npcs.summon_npc, self.one((None, None, "Marshal Vane")))),
            (cast * 0.5, lambda: do(npcs.npc_appears, self.npc())),
            (cast, lambda: do(npcs.reveal_npc, self.npc())),
            (cast * 0.3, lambda: do(npcs.hide_npc, self.npc())),
            (cast * 0.2, lambda: do(npcs.rename_npc, self.npc(), "The Tallyman")),
            (listed * 0.2, lambda: do(npcs.remove_npc, self.npc())),
        ]

    def ask(self, key, hook, about):
        answer = getattr(share_of(key), hook, None)
        return answer(self, about) if answer else []

    def decisions(self, hook, about):
        return [each for key in self.table.holdings for each in self.ask(key, hook, about)]

    def change_house(self):
        house, keys, one = self.table.house, list(self.table.catalogue), self.one
        some = min(one((0, 1, 2, 2)), len(keys))
        houses = [
            replace(house, mechanics=tuple(self.rng.sample(keys, some))),
            replace(house, real_dice=not house.real_dice),
        ]
        for key, options in house.options.items():
            changes = self.ask(key, "option_changes", options)
            houses += [house.having(replace(options, **each)) for each in changes]
        if len(house.mechanics) < len(keys) and one((True, False)):
            houses = [replace(house, mechanics=tuple(keys))]
        return do(change_house, one(houses))

    def go_home(self):
        seat = self.seat()
        return do(seating.go_home, seat.id, self.one(((), self.decisions("on_settling", seat))))

    def end_session(self):
        seats = self.table.seats
        guests = [seat.id for seat in seats[1:] if seat.guest and self.one((True, False))]
        return do(end_session, guests, [d for s in seats for d in self.decisions("on_settling", s)])

    def depart(self):
        ids = [seat.id for seat in self.table.seats]
        leavers = self.rng.sample(ids, min(self.one((1, 1, 1, 2, 3)), len(ids) - 1))
        return do(
            seating.depart,
            leavers,
            self.decisions("on_leaving", leavers),
            died=self.one((True, False)),
            replacement=self.one((None, self.newcomer())),
        )

    def edit_seat(self):
        seat = self.seat()
        return do(seating.edit_seat, seat.id, self.newcomer(), self.decisions("on_editing", seat))

    def goods(self):
        return [goods for goods in all_goods(self.table) if goods.loose]

    def move_things(self):
        goods = self.one(self.goods())
        thing = self.one(list(goods.things))
        holders = goods.holders(self.table, thing)
        source, target = self.rng.sample(holders, 2) if len(holders) > 1 else holders * 2
        return do(corrections.move_things, thing, self.one((1, 1, 2)), source, target)

    def recount(self):
        table, count = self.table, {}
        for goods in (each for each in self.goods() if table.plays(each.mechanic)):
            thing = self.one(list(goods.things))
            if goods.reserve:  # it makes up the difference
                holders = [h for h in goods.holders(table, thing) if h != goods.reserve]
                holder = self.one([h for h in holders if isinstance(h, int)] or holders or [0])
                count |= {(holder, each): 0 for each in goods.things}
                count[holder, thing] = self.one(range(4)) if goods.endless else 1
            else:
                one, other = self.seat().id, self.seat().id
                count[one, thing] = goods.count(table, other, thing) + self.slips()
                count[other, thing] = goods.count(table, one, thing)
        return do(corrections.recount, count)

    def add_note(self, step, entry):
        purpose = self.one(("", *notes.purposes_for(self.table, entry)))
        return do(notes.add_note, step, entry, self.one(LATECOMERS), purpose)

    def reverse(self, step, entry):
        drew = corrections.drawn_by(self.table.catalogue, entry)
        return do(
            corrections.reverse, step, entry, with_draw=bool(drew) and self.one((True, False))
        )

    def reassign(self, step, entry):
        moved = corrections.fixable(self.table.catalogue, entry)
        ends = (moved.source, moved.target, corrections.agent_in(self.table.catalogue, entry))
        named = [end.id for end in ends if getattr(end, "is_seat", False)]
        right = self.seat(lambda seat: seat.id not in named)
        return do(corrections.reassign, step, entry, self.one(named or [0]), right.id)
