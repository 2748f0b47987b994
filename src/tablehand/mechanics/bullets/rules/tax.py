"""B10 and B11: the Bullets that leave play with a character."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM, Person
from tablehand.game.events import Decision
from tablehand.game.table import Table
from tablehand.mechanics.bullets.entries import Levy
from tablehand.mechanics.bullets.rules.actions import add_bullets
from tablehand.mechanics.bullets.state import Ledger, bullets_of


class TiePayers(Decision, frozen=True):
    """Those of the tied seats whom the GM has picked. Chance picks the rest."""

    seats: Sequence[int]


class Tax(NamedTuple):
    """The tax as far as it is certain.

    Taking from the richest levels the table, so only the last tie changes the result:
    `undecided` of the `tied` seats pay one Bullet more.
    """

    table: Table
    handed_in: tuple[Levy, ...]
    paid: tuple[Person, ...]  # one item a Bullet, in order
    tied: tuple[Person, ...]
    undecided: int


def assess(table: Table, leavers: Collection[int]) -> Tax:
    handed_in = tuple(
        Levy(s.person, bullets_of(table, s.id)) for s in table.seats if s.id in leavers
    )
    for levy in handed_in:
        table = add_bullets(add_bullets(table, levy.person.id, -levy.count), GM.id, levy.count)
    owed = table.of(Ledger).per_seat * len(handed_in)
    paid = [GM] * min(owed, table.of(Ledger).gm)
    table = add_bullets(table, GM.id, -len(paid))
    while left := owed - len(paid):
        most = max(bullets_of(table, seat.id) for seat in table.seats)
        richest = tuple(seat.person for seat in table.seats if bullets_of(table, seat.id) == most)
        if len(richest) > left:
            return Tax(table, handed_in, tuple(paid), richest, left)
        for person in richest:
            table = add_bullets(table, person.id, -1)
        paid += richest
    return Tax(table, handed_in, tuple(paid), (), 0)


def rolled_payers(tax: Tax, dice: Sequence[int]) -> list[int]:
    """Who pays the tie by real dice, with the tied seats numbered from 1."""
    for die in dice:
        if not 1 <= die <= len(tax.tied):
            raise Refusal(f"The tied seats are 1 to {len(tax.tied)}, not {die}: roll again.")
    if len(set(dice)) < len(dice):
        raise Refusal("A seat pays the tie only once: roll that die again.")
    return [tax.tied[die - 1].id for die in dice]


def collect(table: Table, chance: Chance, leavers: Collection[int], chosen: Sequence[int]) -> Tax:
    """Settles the tie by the GM's choices, and rolls for the rest. Its payers end `paid`."""
    tax = assess(table, leavers)
    tied = {person.id: person for person in tax.tied}
    if len(chosen) > tax.undecided:
        raise Refusal(f"Only {tax.undecided} of the tied seats must pay, not {len(chosen)}.")
    if len(set(chosen)) < len(chosen) or not set(chosen) <= tied.keys():
        raise Refusal("Only a seat that is tied for richest can be chosen to pay, and only once.")
    payers = [tied.pop(seat_id) for seat_id in chosen]
    while len(payers) < tax.undecided:
        payers.append(tied.pop(list(tied)[chance.randrange(len(tied))]))
    table = tax.table
    for person in payers:
        table = add_bullets(table, person.id, -1)
    return Tax(table, tax.handed_in, (*tax.paid, *payers), tax.tied, tax.undecided)
