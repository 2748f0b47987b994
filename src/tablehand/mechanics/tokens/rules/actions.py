"""K5 to K7: one holder spends, is awarded or gives tokens."""

from msgspec.structs import replace

from tablehand.core import limits
from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.core.text import isolated, one_line
from tablehand.game.base import GM, Person
from tablehand.game.mechanic import Holder
from tablehand.game.table import Outcome, Table
from tablehand.mechanics.tokens.entries import Gain, TokensAwarded, TokensGiven, TokensSpent
from tablehand.mechanics.tokens.state import (
    MOST_HELD,
    PARTY,
    TokenKind,
    count_of,
    is_secret,
    kind_of,
    side_of,
    with_count,
)
from tablehand.mechanics.tokens.words import some, subject


def spend_tokens(
    table: Table, chance: Chance, key: str, holder: Holder, use: str = "", count: int = 1
) -> Outcome:
    """A use from the kind's list sets the count. A seat that holds none spends the party's."""
    kind, use = kind_of(table, key), one_line(use, limits.NAME, "A use")
    count = next((each.cost for each in kind.uses if each.name == use), count)
    payer = acting_for(table, kind, holder)
    by = table.person(holder) if isinstance(holder, int) and payer != holder else None
    table, paid = move_tokens(table, kind, payer, -_some(count))
    # A hidden NPC's token leaves play: the party's gain, with no loss to match, would betray it.
    secret = _unseen(table, payer)
    table, crossed = (table, None) if secret else cross(table, kind, payer, count)
    return Outcome(table, TokensSpent(paid, by, crossed, use, secret=secret))


def award_tokens(table: Table, chance: Chance, key: str, holder: Holder, count: int = 1) -> Outcome:
    kind = kind_of(table, key)
    holder = acting_for(table, kind, holder)
    table, gain = move_tokens(table, kind, holder, _some(count))
    return Outcome(table, TokensAwarded(gain, secret=is_secret(table, kind, holder)))


def give_tokens(
    table: Table, chance: Chance, key: str, giver: int, taker: int, count: int = 1
) -> Outcome:
    kind = kind_of(table, key)
    if not (kind.giving and "seats" in kind.caps):
        raise Refusal(f"Seats cannot give {isolated(kind.look.plural)} to each other in this game.")
    if table.present(giver) is table.present(taker):
        raise Refusal("Pick another seat to give to.")
    table, paid = move_tokens(table, kind, giver, -_some(count))
    table, gain = move_tokens(table, kind, taker, count)
    return Outcome(table, TokensGiven(paid, gain))


def acting_for(table: Table, kind: TokenKind, holder: Holder) -> Holder:
    """Whose tokens this holder's keys move."""
    side = side_of(holder)
    if side == "seats":
        table.present(int(holder))
    elif side == "npcs" and not (npc := table.npc(int(holder))).appeared:
        raise Refusal(f"{npc.person} has not appeared tonight.", secret=npc.hidden)
    if side in kind.caps:
        return holder
    if side == "seats" and "party" in kind.caps:
        return PARTY
    said = f"{subject(_who(table, holder))} holds no {isolated(kind.look.plural)} in this game."
    raise Refusal(said, secret=_unseen(table, holder))


def other_side(kind: TokenKind, payer: Holder) -> Holder | None:
    """K6: who gets what this holder spends."""
    target = GM.id if side_of(payer) in ("seats", "party") else PARTY
    return target if kind.crosses and side_of(target) in kind.caps else None


def cross(table: Table, kind: TokenKind, payer: Holder, count: int) -> tuple[Table, Gain | None]:
    """What would pass the other side's cap leaves play."""
    if (target := other_side(kind, payer)) is None:
        return table, None
    table, gain = bring_to(table, kind, target, count_of(table, kind, target) + count)
    return table, replace(gain, change=count, full=False) if gain.has is None else gain


def move_tokens(table: Table, kind: TokenKind, holder: Holder, change: int) -> tuple[Table, Gain]:
    """Refuses to pass 0 or the cap."""
    has, cap = count_of(table, kind, holder), kind.cap(side_of(holder))
    if 0 <= has + change <= cap:
        return bring_to(table, kind, holder, has + change)
    said = f"{subject(_who(table, holder))} has {some(has, kind.look)}"
    if change > 0:
        said = f"{said}: the cap is {cap}"
    elif has:
        said = f"{said}, not {-change}"
    raise Refusal(f"{said}.", secret=is_secret(table, kind, holder))


def bring_to(table: Table, kind: TokenKind, holder: Holder, wanted: int) -> tuple[Table, Gain]:
    """Stops at 0 and at the cap."""
    has = max(0, min(wanted, kind.cap(side_of(holder))))
    told = None if is_secret(table, kind, holder) else has
    change = has - count_of(table, kind, holder)
    gain = Gain(kind.look, _who(table, holder), change, told, wanted > has)
    return with_count(table, kind, holder, has), gain


def _who(table: Table, holder: Holder) -> Person | None:
    return None if isinstance(holder, str) else table.person(holder)


def _unseen(table: Table, holder: Holder) -> bool:
    return isinstance(holder, int) and table.hides(holder)


def _some(count: int) -> int:
    return limits.within(count, 1, MOST_HELD, "The number of tokens")
