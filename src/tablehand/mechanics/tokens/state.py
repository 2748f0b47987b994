"""The kinds of token that a campaign has (K1 to K7), and who holds how many."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta, field
from msgspec.structs import replace

from tablehand.core.limits import Count, Name, Note, Several, Signed
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM, Holdings, Options, State
from tablehand.game.mechanic import Holder
from tablehand.game.table import Table
from tablehand.mechanics.tokens.shown import LONGEST_NAME, TokenLook

KEY = "tokens"
MOST_KINDS = 6
MOST_HELD = 999
MOST_EVENTS = 12  # named ones, of one kind
MOST_CHANGES = 12  # in one event
PARTY = "party"  # the players' shared pool, as a holder

Amount = Annotated[int, Meta(ge=0, le=MOST_HELD)]
TokenSide = Literal["seats", "party", "gm", "npcs"]
Verb = Literal["set to", "top up to", "add", "take"]
SIDES: tuple[TokenSide, ...] = get_args(TokenSide)


class TokenChange(State, frozen=True):
    side: TokenSide
    verb: Verb
    amount: Amount = 0
    per_seat: Amount = 0  # on top of the amount, for each seat that is here


Changes = Annotated[tuple[TokenChange, ...], Meta(max_length=MOST_CHANGES)]


class NamedEvent(State, frozen=True):
    name: Name
    changes: Changes = ()


class TokenUse(State, frozen=True):
    name: Name
    cost: Amount = 1


class TokenKind(State, frozen=True):
    key: Note  # its first name, folded, under which its holdings outlive a new one
    look: TokenLook
    caps: dict[TokenSide, Amount]  # by each side that holds it; 0 for no cap
    start: Changes = ()
    deal: Changes = ()
    events: Several[NamedEvent] = ()
    seat_joker: Changes = ()
    foe_joker: Changes = ()
    uses: Several[TokenUse] = ()
    crosses: bool = False  # K6: a spent one goes to the other side
    giving: bool = False
    secret: bool = False  # the GM's and revealed NPCs' counts
    gaining: bool = False  # players take their own, by phone

    def cap(self, side: TokenSide) -> int:
        return self.caps[side] or MOST_HELD


def usual_plural(name: str) -> str:
    return name if name[-1:] in "sS" or len(name) >= LONGEST_NAME else f"{name}s"


def new_kind(look: TokenLook) -> TokenKind:
    return TokenKind(look.name.casefold(), look, {"seats": 0, "gm": 0})


class TokenOptions(Options, frozen=True):
    mechanic = KEY
    kinds: Several[TokenKind] = field(
        default_factory=lambda: (new_kind(TokenLook("Token", "Tokens")),)
    )


class Bowl(State, frozen=True):
    """One kind's tokens. Whoever is left out has none."""

    held: dict[Signed, Amount] = field(default_factory=dict)
    party: Amount = 0
    own: dict[Count, Amount] = field(default_factory=dict)  # a seat's own number (K3)


class Bowls(Holdings, frozen=True):
    mechanic = KEY
    by_kind: dict[Note, Bowl]
    dealt: bool = False
    dealt_to: Several[Count] = ()
    npcs_met: Several[Signed] = ()  # who have had their start
    pooled: Count = 0  # for how many seats the party and the GM have been dealt tonight


def kinds_of(table: Table) -> tuple[TokenKind, ...]:
    return table.house.of(TokenOptions).kinds


def kind_of(table: Table, key: str) -> TokenKind:
    table.require(KEY)
    for kind in kinds_of(table):
        if kind.key == key:
            return kind
    raise Refusal("This game no longer has that token.")


def forerunner(
    kind: TokenKind, now: Sequence[TokenKind], before: Sequence[TokenKind]
) -> TokenKind | None:
    """The old kind whose holdings this one takes over: itself, or else one of its name."""
    same = (old for old in before if old.key == kind.key)
    free = (old for old in before if all(old.key != each.key for each in now))
    namesake = (old for old in free if old.look.name.casefold() == kind.look.name.casefold())
    return next(same, None) or next(namesake, None)


def side_of(holder: Holder) -> TokenSide:
    if isinstance(holder, str):
        return "party"
    return "seats" if holder > 0 else "npcs" if holder else "gm"


def kinds_held(table: Table, holder: Holder) -> list[TokenKind]:
    return [kind for kind in kinds_of(table) if side_of(holder) in kind.caps]


def holders_of(table: Table, kind: TokenKind) -> list[Holder]:
    npcs = (npc.id for npc in table.npcs)
    everyone: list[Holder] = [*(seat.id for seat in table.seats), PARTY, GM.id, *npcs]
    return [holder for holder in everyone if side_of(holder) in kind.caps]


def is_secret(table: Table, kind: TokenKind, holder: Holder) -> bool:
    """K7: whether the table may not know this count."""
    if isinstance(holder, str) or holder > 0:
        return False
    return kind.secret or (holder < 0 and not table.npc(holder).on_stage)


def bowl_of(table: Table, kind: TokenKind) -> Bowl:
    return table.of(Bowls).by_kind[kind.key]


def count_of(table: Table, kind: TokenKind, holder: Holder) -> int:
    bowl = bowl_of(table, kind)
    return bowl.party if isinstance(holder, str) else bowl.held.get(holder, 0)


def with_bowl(table: Table, kind: TokenKind, bowl: Bowl) -> Table:
    return table.having(table.of(Bowls), by_kind={**table.of(Bowls).by_kind, kind.key: bowl})


def with_count(table: Table, kind: TokenKind, holder: Holder, count: int) -> Table:
    bowl = bowl_of(table, kind)
    if isinstance(holder, str):
        return with_bowl(table, kind, replace(bowl, party=count))
    held = {each: has for each, has in {**bowl.held, holder: count}.items() if has}
    return with_bowl(table, kind, replace(bowl, held=held))
