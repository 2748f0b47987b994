"""Log entries of the Bullet ledger."""

from typing import Literal

from tablehand.rules.base import Entry, Party, State

Rung = Literal["first", "player", "passive", "dice"]


class BulletEntry(Entry, frozen=True):
    mechanic = "bullets"


class Transfer(State, frozen=True):
    """Bullets changing hands, with what each side holds afterwards."""

    source: Party
    target: Party
    count: int
    source_has: int
    target_has: int


class BulletsSpent(BulletEntry, frozen=True):
    transfer: Transfer
    # Secret when the GM is the one who spends.
    purpose: str = ""
    note: str = ""
    ended_chain: bool = False


class BulletsGiven(BulletEntry, frozen=True):
    transfer: Transfer


class RollOpened(BulletEntry, frozen=True):
    number: int


class ChainEnded(BulletEntry, frozen=True):
    freed: int


class Throw(State, frozen=True):
    dice: tuple[int, ...]  # empty when the GM typed the total of real dice
    total: int


class ContestSettled(BulletEntry, frozen=True):
    winner: Party
    loser: Party
    rung: Rung
    throws: tuple[Throw, Throw] | None = None  # the winner's, then the loser's
    transfer: Transfer | None = None


class Levy(State, frozen=True):
    """Bullets that one party hands in or is taxed at a departure."""

    party: Party
    count: int
