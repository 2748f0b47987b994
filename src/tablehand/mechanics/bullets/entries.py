"""Log entries of the Bullet ledger."""

from typing import Annotated, Literal

from msgspec import Meta

from tablehand.core.dice import Die
from tablehand.core.limits import Count, Note, Phrase, Several
from tablehand.game.base import Effect, Entry, Person, State
from tablehand.mechanics.bullets.state import KEY, Bullets

Rung = Literal["first", "player", "passive", "dice"]


class BulletEntry(Entry, frozen=True):
    mechanic = KEY


class Transfer(State, frozen=True):
    """Bullets changing hands, with what each side holds afterwards."""

    source: Person
    target: Person
    count: Bullets
    source_has: Bullets
    target_has: Bullets


class BulletsSpent(BulletEntry, frozen=True):
    transfer: Transfer
    # Secret when the GM is the one who spends.
    purpose: Phrase = ""
    note: Note = ""
    ended_chain: bool = False


class BulletsGiven(BulletEntry, frozen=True):
    transfer: Transfer


class RollOpened(BulletEntry, frozen=True):
    number: Count


class ChainEnded(BulletEntry, frozen=True):
    freed: Bullets


class Throw(State, frozen=True):
    dice: Several[Die]  # empty when the GM typed the total of real dice
    total: Annotated[int, Meta(ge=2, le=12)]


class ContestSettled(BulletEntry, frozen=True):
    winner: Person
    loser: Person
    rung: Rung
    throws: tuple[Throw, Throw] | None = None  # the winner's, then the loser's
    transfer: Transfer | None = None


class Levy(State, frozen=True):
    """Bullets that one party hands in or is taxed at a departure."""

    person: Person
    count: Bullets


class Taxed(Effect, frozen=True):
    mechanic = KEY
    handed_in: Several[Levy]
    paid: Several[Person]  # one item a Bullet, in order
    tied: Several[Person] = ()  # for richest, when not all of them had to pay
    by_tie: Bullets = 0  # how many of the last Bullets paid that tie settled


def transfer_in(entry: Entry) -> Transfer | None:
    return (
        entry.transfer if isinstance(entry, BulletsSpent | BulletsGiven | ContestSettled) else None
    )
