"""Bullets in random play."""

from msgspec.structs import replace

from tablehand.mechanics.bullets.entries import BulletsSpent
from tablehand.mechanics.bullets.rules import actions, contest, tax
from tablehand.mechanics.bullets.rules.tax import TiePayers
from tablehand.mechanics.bullets.state import BulletOptions, Ledger, purse_of
from tests.random_play import do


def picks(pick):
    table, one = pick.table, pick.one
    return [
        (10, lambda: _spend(pick)),
        (
            9 if table.of(Ledger).gm else 0.5,
            lambda: do(
                actions.gm_spend,
                one((pick.seat().id, pick.seat().id, "random", "poorest")),
                *_reason(pick),
            ),
        ),
        (3, lambda: do(actions.give, (s := pick.seat()).id, pick.other(s).id, one((1, 1, 2)))),
        (2, lambda: do(actions.open_roll)),
        (8 if table.of(Ledger).chain else 0.2, lambda: do(actions.end_chain)),
        (1, lambda: _contest(pick)),
    ]


def option_changes(pick, options):
    return [{"reset": not options.reset}]


def on_leaving(pick, leavers):
    due = tax.assess(pick.table, leavers)
    chosen = pick.rng.sample([seat.id for seat in due.tied], pick.one((0, due.undecided)))
    return [TiePayers(tuple(chosen))]


def other_secrets(table, rng):
    return table  # every purse is in plain sight


def other_part(part, rng):
    if isinstance(part, BulletsSpent) and not part.transfer.source.is_seat:
        return replace(part, purpose="A plot", note="The mayor lies")
    return part


def assert_balanced(table):
    ledger = table.of(Ledger)
    purses = [ledger.purses[seat.id] for seat in table.seats]
    bullets = [ledger.gm, *(n for purse in purses for n in (purse.free, purse.held))]
    assert min(bullets) >= 0
    assert sum(bullets) == 3 * len(table.seats)


def _reason(pick):
    purposes = [purpose.name for purpose in pick.table.house.of(BulletOptions).purposes]
    return pick.one(["", pick.one(purposes or [""])]), pick.one(("", "", "at the ford"))


def _spend(pick):
    seat = pick.seat(lambda each: purse_of(pick.table, each.id).total)
    over = pick.one((False, False, True))
    return do(actions.spend, seat.id, *_reason(pick), roll_is_over=over)


def _contest(pick):
    seat = pick.seat(lambda each: purse_of(pick.table, each.id).free)
    one, other = seat.id, pick.one((0, pick.other(seat).id, pick.other(seat).id))
    totals = (pick.one(range(2, 13)), pick.one(range(2, 14)))
    return do(
        contest.settle_contest,
        one,
        other,
        first=pick.one((None, None, None, one)),
        passive=pick.one((None, None, other)),
        totals=totals if pick.table.house.real_dice else None,
        spends=not pick.slips(),
    )
