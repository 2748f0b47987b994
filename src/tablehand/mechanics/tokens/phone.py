"""A seat's tokens, and the party's, on its player's phone."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from tablehand.core.text import capitalised, isolated, listed
from tablehand.game.mechanic import Holder
from tablehand.game.table import Table
from tablehand.mechanics.tokens.rules.actions import award_tokens, give_tokens, spend_tokens
from tablehand.mechanics.tokens.shown import TokenLook, TokensShown, token_of
from tablehand.mechanics.tokens.state import PARTY, TokenKind, count_of, kinds_of
from tablehand.mechanics.tokens.words import TokenWording, some
from tablehand.phones.offering import (
    first_of,
    neighbours,
    plain_offer,
    receiver,
    unavailable,
)
from tablehand.phones.page import AskedNumber, AskedPick, HandPanel, Heap, Pickable, token_art
from tablehand.phones.parts import Answers, Perform, PhoneOffer, PhonePart, Sight, why_not
from tablehand.public.view import Held


class TokensPhone(PhonePart):
    def panel(self, sight: Sight, seat: int) -> HandPanel | None:
        table, heaps, own, shared = sight.table, [], list[str](), list[str]()
        for kind, holder in _purses(table, seat):
            heap = _heap(kind.look, count_of(table, kind, holder))
            name = isolated(kind.look.name if heap.count == 1 else kind.look.plural)
            (shared if holder == PARTY else own).append(heap.name)
            if holder == PARTY:
                heap = replace(
                    heap, name=f"The party has {heap.name}", caption=f"The party's {name}"
                )
            heaps.append(heap)
        if not heaps:
            return None
        detail = f"The party has {listed(shared)}" if own and shared else ""
        return HandPanel(
            TokenWording().title(table.house) or "Tokens",
            capitalised(listed(own or shared)),
            detail if own else "Shared by the whole party",
            heaps=tuple(heaps),
            notes=tuple(_small_print(sight)),
        )

    def offers(self, sight: Sight, seat: int) -> Sequence[PhoneOffer]:
        table, offers = sight.table, []
        for kind, holder in _purses(table, seat):
            # A seat that holds none acts for the party, and the log then says who it was.
            apart = holder == PARTY and "seats" in kind.caps
            offers.append(_spending(table, kind, holder, PARTY if apart else seat))
            if kind.gaining:
                label = f"Gain {_one(kind.look)}" + (" for the party" if apart else "")
                gain = partial(award_tokens, key=kind.key, holder=PARTY if apart else seat)
                offers.append(plain_offer(sight, f"gain {holder} {kind.key}", label, gain))
            if kind.giving and holder != PARTY and (whom := neighbours(sight, seat)):
                offers.append(_giving(table, kind, seat, whom))
        offers[:1] = [first._replace(role="main") for first in offers[:1]]
        return offers

    def heaps(self, held: Held) -> Sequence[Heap]:
        assert isinstance(held, TokensShown)
        return [_heap(each.look, each.count) for each in held.each if each.count is not None]


def _purses(table: Table, seat: int) -> Iterator[tuple[TokenKind, Holder]]:
    """The seat's own come first."""
    yield from ((kind, seat) for kind in kinds_of(table) if "seats" in kind.caps)
    yield from ((kind, PARTY) for kind in kinds_of(table) if "party" in kind.caps)


def _one(look: TokenLook) -> str:
    return f"{'an' if look.name[0] in 'AEIOUaeiou' else 'a'} {isolated(look.name)}"


def _heap(look: TokenLook, count: int) -> Heap:
    name = f"1 {isolated(look.name)}" if count == 1 else some(count, look)
    return Heap(token_art(token_of(look)), count, name)


def _small_print(sight: Sight) -> Iterator[str]:
    for kind in kinds_of(sight.table):
        if cap := kind.caps.get("seats", kind.caps.get("party")):
            yield f"At most {_heap(kind.look, cap).name}"
    shown = first_of(TokensShown, sight.view.gm.holdings if sight.view.gm else ())
    if heaps := shown and TokensPhone().heaps(shown):
        yield f"The GM has {listed(heap.name for heap in heaps)}"


def _spending(table: Table, kind: TokenKind, payer: Holder, spender: Holder) -> PhoneOffer:
    def take(answers: Answers) -> Perform:
        return Perform(partial(spend, use=answers.texts.get("use", "")))

    spend, has = partial(spend_tokens, key=kind.key, holder=spender), count_of(table, kind, payer)
    within_reach = [
        Pickable(
            use.name, f"{use.name} ({some(use.cost, kind.look)})" if use.cost > 1 else use.name
        )
        for use in kind.uses
        if use.cost <= has
    ]
    whose = f"the party's {isolated(kind.look.name)}" if spender == PARTY else _one(kind.look)
    use = AskedPick("use", "For", (Pickable("", "Anything"), *within_reach), "")
    return PhoneOffer(
        f"spend {payer} {kind.key}",
        f"Spend {whose}",
        take,
        why="" if has else why_not(table, spend),
        art=token_art(token_of(kind.look)),
        choices=(use,) if within_reach else (),
        means=(kind.look, kind.uses),
    )


def _giving(table: Table, kind: TokenKind, seat: int, whom: AskedPick) -> PhoneOffer:
    def take(answers: Answers) -> Perform:
        to, count = receiver(answers), answers.numbers.get("count", 1)
        return Perform(partial(give_tokens, key=kind.key, giver=seat, taker=to, count=count))

    key, label = f"give {kind.key}", f"Give {_one(kind.look)}"
    has, cap = count_of(table, kind, seat), kind.cap("seats")
    if not has:
        return unavailable(key, label, f"You have {some(0, kind.look)}.")
    room = tuple(each for each in whom.options if count_of(table, kind, int(each.value)) < cap)
    if not room:
        return unavailable(key, label, f"Nobody else has room for {_one(kind.look)}.")
    whom = replace(whom, options=room, start=None if room[1:] else room[0].value)
    choices = (whom, AskedNumber("count", "How many", 1, has, 1)) if has > 1 else (whom,)
    return PhoneOffer(key, label, take, art=token_art(token_of(kind.look)), choices=choices)


PART: PhonePart = TokensPhone()
