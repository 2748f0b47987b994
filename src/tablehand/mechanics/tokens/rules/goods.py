"""T5 and T10: how corrections move tokens."""

from collections.abc import Iterable
from types import MappingProxyType

from msgspec import ValidationError, convert
from msgspec.structs import astuple

from tablehand.core.refusal import Refusal
from tablehand.core.text import isolated
from tablehand.game.base import Entry, Person
from tablehand.game.entries import Corrected, Shift
from tablehand.game.log import found_in
from tablehand.game.mechanic import Goods, Holder
from tablehand.game.table import Table
from tablehand.mechanics.tokens.entries import (
    Gain,
    TokensAwarded,
    TokensChanged,
    TokensGiven,
    TokensSpent,
)
from tablehand.mechanics.tokens.rules.actions import bring_to, move_tokens
from tablehand.mechanics.tokens.shown import TokenLook
from tablehand.mechanics.tokens.state import (
    KEY,
    PARTY,
    TokenKind,
    count_of,
    holders_of,
    is_secret,
    kinds_of,
    side_of,
)
from tablehand.mechanics.tokens.words import some

SUPPLY = "supply"
_BETWEEN = "\n"  # no name has one


def thing_of(look: TokenLook) -> str:
    """It holds the whole look, so that an old correction still reads once its kind is gone."""
    return _BETWEEN.join(astuple(look))


class TokenGoods(Goods):
    """One kind of token."""

    mechanic = KEY
    reserve, endless = SUPPLY, True
    piles = MappingProxyType({PARTY: "the party", SUPPLY: "the supply"})

    def __init__(self, look: TokenLook) -> None:
        self.look, self.name, self.title = look, look.name, look.plural
        self.things = {thing_of(look): look.name}

    @classmethod
    def of(cls, thing: str) -> "TokenGoods | None":
        try:
            return cls(convert(thing.split(_BETWEEN), TokenLook))
        except ValidationError:
            return None

    def counted(self, count: int, thing: str | None = None) -> str:
        return some(count, self.look)

    def plural(self, thing: str) -> str:
        return self.title

    def holders(self, table: Table, thing: str) -> list[Holder]:
        holders = holders_of(table, self._kind(table))
        met = {npc.id for npc in table.npcs if npc.appeared}
        return [*(h for h in holders if side_of(h) != "npcs" or h in met), SUPPLY]

    def conceals(self, table: Table, holder: Holder) -> bool:
        return holder != SUPPLY and is_secret(table, self._kind(table), holder)

    def count(self, table: Table, holder: Holder, thing: str) -> int:
        return count_of(table, self._kind(table), holder)

    def add(self, table: Table, holder: Holder, thing: str, change: int) -> Table:
        return (
            table if holder == SUPPLY else move_tokens(table, self._kind(table), holder, change)[0]
        )

    def fixed(
        self, before: Table, after: Table, entry: Entry, fix: Corrected, since: Iterable[Entry]
    ) -> Table:
        """A spend that is reversed comes back from the other side too, as far as it can."""
        crossed = _payment(entry)[1:]
        if not (crossed and fix.how == "reverse"):
            return after
        kind, who = self._kind(after), crossed[0].who
        holder = who.id if who else PARTY
        # A secret step must not change a count that the table sees.
        if side_of(holder) not in kind.caps or (fix.secret and not is_secret(after, kind, holder)):
            return after
        return bring_to(after, kind, holder, count_of(after, kind, holder) - crossed[0].change)[0]

    def on_behalf(self, entry: Entry) -> Person | None:
        return entry.by if isinstance(entry, TokensSpent) else None

    def _kind(self, table: Table) -> TokenKind:
        """By its name, or else by the name that it had first."""
        named = (kind for kind in kinds_of(table) if kind.look.name == self.name)
        renamed = (kind for kind in kinds_of(table) if kind.key == self.name.casefold())
        if not (kind := next(named, None) or next(renamed, None)):
            raise Refusal(f"This game no longer has {isolated(self.title)}.")
        return kind


def _payment(entry: Entry) -> tuple[Gain, ...]:
    """What was spent, here or on another mechanic's thing, and then what crossed sides."""
    if isinstance(entry, TokensSpent):
        return tuple(filter(None, (entry.paid, entry.crossed)))
    return next((each.gains for each in found_in(entry, TokensChanged) if each.paid), ())


def moved_by(entry: Entry) -> Shift | None:
    def end(gain: Gain) -> Person | str:
        return gain.who or PARTY

    for paid in _payment(entry)[:1]:
        return Shift(thing_of(paid.look), -paid.change, end(paid), SUPPLY)
    match entry:
        case TokensAwarded(gain=gain):
            return Shift(thing_of(gain.look), gain.change, SUPPLY, end(gain))
        case TokensGiven(paid=paid, gain=gain):
            return Shift(thing_of(gain.look), gain.change, end(paid), end(gain))
    return None
