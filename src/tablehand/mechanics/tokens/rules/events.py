"""K3 and K4: the start, the deal, and the events that the GM names."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM
from tablehand.game.mechanic import Holder
from tablehand.game.table import Outcome, Table
from tablehand.mechanics.tokens.entries import EventHeld, Gain, TokensDealt
from tablehand.mechanics.tokens.rules.actions import bring_to
from tablehand.mechanics.tokens.state import (
    KEY,
    PARTY,
    Bowls,
    Changes,
    TokenChange,
    TokenKind,
    Verb,
    bowl_of,
    count_of,
    kinds_of,
    side_of,
)

Gains = tuple[Gain, ...]
_RESETS = ("set to", "top up to")


def deal_tokens(table: Table, chance: Chance) -> Outcome:
    table.require(KEY)
    if not has_deal(table):
        raise Refusal("This game has no deal.")
    if table.of(Bowls).dealt:
        raise Refusal("The tokens have been dealt tonight.")
    seats = seats_here(table)
    table, gains = carry_out(table, lambda kind: kind.deal, [*seats, PARTY, GM.id], dealing=True)
    table = table.having(table.of(Bowls), dealt=True, dealt_to=seats, pooled=len(seats))
    return Outcome(table, TokensDealt(gains))


def hold_event(table: Table, chance: Chance, name: str) -> Outcome:
    """Every kind that has an event of this name takes part."""
    table.require(KEY)
    if name not in event_names(table):
        raise Refusal("This game no longer has that event.")

    npcs = (npc.id for npc in table.npcs if npc.appeared)
    holders: list[Holder] = [*seats_here(table), PARTY, GM.id, *npcs]
    table, gains = carry_out(table, lambda kind: changes_on(kind, name), holders)
    return Outcome(table, EventHeld(name, gains))


def deal_in(table: Table, seat_ids: Sequence[int]) -> tuple[Table, Gains]:
    """Latecomers get the seat's share, and the party and the GM theirs if the table grew."""
    bowls = table.of(Bowls)
    late = tuple(each for each in seat_ids if each not in bowls.dealt_to)
    if not (table.plays(KEY) and bowls.dealt and late):
        return table, ()

    grown = max(0, len(seats_here(table)) - bowls.pooled)

    def more(kind: TokenKind) -> Changes:
        return tuple(
            TokenChange(each.side, "take" if each.verb == "take" else "add", each.per_seat * grown)
            for each in kind.deal
            if each.per_seat * grown
        )

    table = table.having(bowls, dealt_to=bowls.dealt_to + late, pooled=bowls.pooled + grown)
    table, theirs = carry_out(table, lambda kind: kind.deal, late, dealing=True)
    table, pools = carry_out(table, more, [PARTY, GM.id])
    return table, theirs + pools


def carry_out(
    table: Table,
    changes: Callable[[TokenKind], Iterable[TokenChange]],
    holders: Sequence[Holder],
    dealing: bool = False,
) -> tuple[Table, Gains]:
    """The gains leave out every secret count, so that they are fit for the table."""
    gains, here = [], len(seats_here(table))
    for kind in kinds_of(table):
        for holder in holders:
            theirs = [each for each in changes(kind) if each.side == side_of(holder)]
            own = bowl_of(table, kind).own.get(holder) if isinstance(holder, int) else None
            before, full = count_of(table, kind, holder), False
            for each in theirs:
                amount = each.amount + each.per_seat * here
                if own is not None and _gives_way(kind, each, dealing):
                    amount = own
                wanted = _wanted(count_of(table, kind, holder), each.verb, amount)
                table, gain = bring_to(table, kind, holder, wanted)
                full |= gain.full
            if theirs and gain.has is not None:
                gains.append(replace(gain, change=gain.has - before, full=full))
    return table, tuple(gains)


def changes_on(kind: TokenKind, event: str) -> Changes:
    named = (each for each in kind.events if each.name.casefold() == event.casefold())
    return next((each.changes for each in named), ())


def takes_own_number(kind: TokenKind) -> bool:
    """K3: whether a seat's own number would ever count."""
    return _usual(kind) is not None


def _usual(kind: TokenKind) -> TokenChange | None:
    """The change whose amount is the game's number for a seat: the deal's, or else a reset's."""
    later = (change for event in kind.events for change in event.changes)
    resets = (each for each in later if each.verb in _RESETS and (each.amount or each.per_seat))
    return next((each for each in (*kind.deal, *resets) if each.side == "seats"), None)


def _gives_way(kind: TokenKind, change: TokenChange, dealing: bool) -> bool:
    usual = _usual(kind)
    same = usual and (usual.amount, usual.per_seat) == (change.amount, change.per_seat)
    return change is usual if dealing else bool(same) and change.verb in _RESETS


def has_deal(table: Table) -> bool:
    return any(change.side != "npcs" for kind in kinds_of(table) for change in kind.deal)


def event_names(table: Table) -> list[str]:
    names: dict[str, str] = {}
    for kind in kinds_of(table):
        for event in kind.events:
            names.setdefault(event.name.casefold(), event.name)
    return list(names.values())


def seats_here(table: Table) -> tuple[int, ...]:
    return tuple(seat.id for seat in table.seats if seat.here)


def _wanted(has: int, verb: Verb, amount: int) -> int:
    return {
        "set to": amount,
        "top up to": max(has, amount),
        "add": has + amount,
        "take": has - amount,
    }[verb]
