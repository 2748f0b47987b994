"""What the table sees of the tokens. A secret count (K7) is shown as no number at all."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from msgspec.structs import replace

from tablehand.core.text import capitalised, isolated, listed
from tablehand.game.base import GM, Entry, Person
from tablehand.game.entries import Corrected, NpcChanged, Shift
from tablehand.game.log import found_in
from tablehand.game.mechanic import Holder
from tablehand.game.table import Table
from tablehand.mechanics.tokens.entries import (
    EventHeld,
    Gain,
    TokensAwarded,
    TokensChanged,
    TokensDealt,
    TokensGiven,
    TokensSpent,
)
from tablehand.mechanics.tokens.rules.goods import thing_of
from tablehand.mechanics.tokens.shown import (
    BowlProp,
    Holding,
    Pool,
    PoolsProp,
    PriceList,
    TokenLook,
    TokensShown,
    token_of,
)
from tablehand.mechanics.tokens.state import (
    KEY,
    PARTY,
    TokenKind,
    count_of,
    is_secret,
    kinds_held,
    kinds_of,
    side_of,
)
from tablehand.mechanics.tokens.words import (
    TokenWording,
    gains_in_words,
    some,
    spend_in_words,
    subject,
    use_of,
)
from tablehand.public.build import PublicPart, actor, fly, lit, place_of_person
from tablehand.public.view import PARTY_KEY, Flight, Hint, Moment, Place, Prop, TokensProp, Tone

_MOST_EACH, _MOST_IN_THE_AIR = 6, 48
_MOST_POOLS, _MOST_CLAUSES = 2, 3  # on the stage


class TokensPublic(PublicPart):
    def held(self, table: Table, holder: Holder) -> TokensShown | None:
        each = tuple(_holding(table, kind, holder) for kind in kinds_held(table, holder))
        return TokensShown(each) if each else None

    def shared(self, table: Table) -> TokensShown | None:
        return self.held(table, PARTY)

    def hints(self, table: Table) -> tuple[Hint, ...]:
        """What only the GM can buy is the GM's business."""
        return tuple(
            _price_list(kind)
            for kind in kinds_of(table)
            if kind.uses and kind.caps.keys() & {"seats", "party"}
        )

    def moment(self, entry: Entry, after: Table) -> Moment:
        match entry:
            case TokensSpent():
                return _spend(entry, after)
            case TokensAwarded(gain=gain):
                token, taker = token_of(gain.look), actor(gain.who, after) if gain.who else None
                prop = TokensProp(token, gain.change, taker=taker, prize=gain.change == 1)
                pools = _pools([gain], after)
                moment = Moment(
                    f"{subject(gain.who)} gains",
                    f"+{some(gain.change, gain.look)}",
                    _now(gain, after),
                    _tone(gain.who, "gold"),
                    pools or prop,
                    () if pools else _flights([gain], after),
                )
                return _lit(moment, after, gain.who)
            case TokensGiven(paid=paid, gain=gain):
                said = TokenWording().line(entry, secrets=False)
                moment = Moment(said, "A GIFT", "", "good", *_passed(paid, gain, after))
                return _lit(moment, after, paid.who, gain.who)
            case TokensDealt(gains=gains):
                return _event("THE DEAL", "The deal", gains, after)
            case EventHeld(name=name, gains=gains):
                return _event(isolated(name), isolated(name), gains, after)
        raise TypeError(entry)

    def joined(self, moment: Moment, entry: Entry, after: Table) -> Moment:
        if isinstance(entry, Corrected):
            return _corrected(moment, entry, after)
        gains = [gain for effect in found_in(entry, TokensChanged) for gain in effect.gains]
        moment = replace(moment, flights=moment.flights + _flights(gains, after))
        if isinstance(entry, NpcChanged):
            stepping_in = entry.how in ("appeared", "revealed")
            return _entrance(moment, entry.npc, after) if stepping_in else moment
        return _adding(moment, _changes(gains, after))


def _price_list(kind: TokenKind) -> PriceList:
    uses = tuple((isolated(use.name), use.cost) for use in kind.uses)
    buys = tuple(f"{name} ({cost})" if cost > 1 else name for name, cost in uses)
    return PriceList(token_of(kind.look), buys, kind.look, uses)


def _holding(table: Table, kind: TokenKind, holder: Holder) -> Holding:
    count = None if is_secret(table, kind, holder) else count_of(table, kind, holder)
    pool = holder == PARTY or (holder == GM.id and "seats" not in kind.caps)
    return Holding(kind.look, count, kind.caps[side_of(holder)], pool)


def _held_after(gain: Gain, after: Table) -> Holding | None:
    holder = gain.who.id if gain.who else PARTY
    kinds = kinds_held(after, holder) if _place(gain.who, after) != "stage" else []
    return next((_holding(after, k, holder) for k in kinds if k.look == gain.look), None)


def _place(who: Person | None, after: Table) -> Place:
    return place_of_person(who, after) if who else PARTY_KEY


def _lit(moment: Moment, after: Table, *people: Person | None) -> Moment:
    places = lit(moment, after, *filter(None, people)).spotlight
    return replace(moment, spotlight=places + (PARTY_KEY,) * (None in people))


def _tone(who: Person | None, ours: Tone) -> Tone:
    return "bad" if who and not who.is_seat else ours


def _now(gain: Gain, after: Table) -> str:
    if (holding := _held_after(gain, after)) is None or holding.count is None or holding.pool:
        return ""
    if holding.cap and holding.count == holding.cap:
        return f"Full at {holding.cap}" if holding.cap > 1 else ""
    return f"{holding.count or 'None'} left" if gain.change < 0 else f"Now holds {holding.count}"


def _spend(spend: TokensSpent, after: Table) -> Moment:
    """The largest words are what it bought, if the table may know."""
    paid, crossed, use = spend.paid, spend.crossed, use_of(spend, secrets=False)
    crossed = crossed if crossed and crossed.change else None
    said = spend_in_words(replace(spend, crossed=None))
    detail = f"Paid to {_in_passing(crossed.who)}" if crossed else _now(paid, after)
    words = (said, use) if use else ("", said)
    moment = Moment(*words, detail, _tone(paid.who, "good"), *_passed(paid, crossed, after))
    return _lit(moment, after, spend.by or paid.who, *[paid.who] * bool(spend.by))


def _passed(paid: Gain, gain: Gain | None, after: Table) -> tuple[Prop, tuple[Flight, ...]]:
    """From one holder to another, or out of play."""
    if pools := _pools([paid, gain] if gain else [paid], after):
        return pools, ()
    token, count = token_of(paid.look), -paid.change
    giver, taker = (actor(e.who, after) if e and e.who else None for e in (paid, gain))
    source, crossing = _place(paid.who, after), min(gain.change, count) if gain else 0
    flights = fly(token, source, "stage", min(count - crossing, _MOST_EACH))
    if gain:
        flights += fly(token, source, _place(gain.who, after), min(crossing, _MOST_EACH))
    return TokensProp(token, count, giver=giver, taker=taker), flights


def _pools(gains: Sequence[Gain], after: Table) -> PoolsProp | None:
    """If nothing but a pool or two has changed, they are the prop, and move their own tokens."""
    pools = []
    for gain in gains:
        holding = _held_after(gain, after)
        if not (holding and holding.pool):
            return None
        pools.append(Pool(holding, gain.who is None, gain.change * (holding.count is not None)))
    if not 0 < len(pools) <= _MOST_POOLS:
        return None
    return PoolsProp(tuple(sorted(pools, key=lambda pool: not pool.of_party)))


def _event(word: str, name: str, gains: Sequence[Gain], after: Table) -> Moment:
    looks = tuple(dict.fromkeys(gain.look for gain in gains))
    looks = looks or tuple(kind.look for kind in kinds_of(after))
    pools, names = _pools(gains, after), listed(isolated(look.plural) for look in looks)
    flights = () if pools else _flights(gains, after)
    said = _changes(gains, after, outcomes=True)
    detail, line = "" if pools else said, f"{name}: {said or names}"
    return Moment(names, word, detail, "gold", pools or BowlProp(looks), flights, line=line)


def _changes(gains: Sequence[Gain], after: Table, outcomes: bool = False) -> str:
    """What each gained or paid, or else has now. If that is long, the plaques say it better."""
    here = {seat.id for seat in after.seats if seat.here}
    alike: dict[Gain, list[Person | None]] = {}
    for gain in gains:
        if gain.change or outcomes:
            fate = Gain(gain.look, None, 0, gain.has) if outcomes else replace(gain, has=None)
            alike.setdefault(replace(fate, who=None, full=False), []).append(gain.who)
    said = []
    for fate, people in alike.items():
        seats = [who for who in people if who and who.is_seat]
        if len(here) > 1 and {who.id for who in seats} == here:
            others = [who for who in people if who not in seats]
            people = [Person(1, "the seats" if others else "each seat"), *others]
        elif len(seats) > 3:
            group = Person(1, f"{len(seats)} seats")
            people = [group, *(who for who in people if who not in seats)]
        said += gains_in_words(replace(fate, who=who) for who in people)
    return capitalised(" · ".join(said)) if len(said) <= _MOST_CLAUSES else ""


def _flights(gains: Iterable[Gain], after: Table) -> tuple[Flight, ...]:
    """A token each in turn."""

    def flown(gain: Gain) -> tuple[Flight, ...]:
        place = _place(gain.who, after)
        ends: tuple[Place, Place] = ("stage", place) if gain.change > 0 else (place, "away")
        return fly(token_of(gain.look), *ends, min(abs(gain.change), _MOST_EACH))

    turns = zip_longest(*map(flown, gains))
    return tuple(flight for turn in turns for flight in turn if flight)[:_MOST_IN_THE_AIR]


def _entrance(moment: Moment, npc: Person, after: Table) -> Moment:
    holdings = (_holding(after, kind, npc.id) for kind in kinds_held(after, npc.id))
    if not (held := [(each.count, each.look) for each in holdings if each.count]):
        return moment
    if len(held) == 1 and not isinstance(moment.prop, TokensProp):
        hand = TokensProp(token_of(held[0][1]), held[0][0], giver=actor(npc, after))
        moment = replace(moment, prop=hand)
    return _adding(moment, f"Holding {listed(some(*each) for each in held)}")


def _adding(moment: Moment, said: str) -> Moment:
    return replace(moment, detail=" · ".join(filter(None, (moment.detail, said))))


def _corrected(moment: Moment, fix: Corrected, after: Table) -> Moment:
    """The table's own flights know neither a token's look nor the party's plaque."""
    looks = {thing_of(kind.look): kind.look for kind in kinds_of(after)}
    flights = tuple(each for each in moment.flights if each.token.mechanic != KEY)
    if fix.how == "recount" or not (shifts := [s for s in fix.shifts if s.thing in looks]):
        return replace(moment, flights=flights)
    gains = _ends(shifts[0], looks[shifts[0].thing])
    token = token_of(looks[shifts[0].thing])
    if len(gains) == 2:
        prop, own = _passed(gains[0], gains[1], after)
    elif gains and gains[0].change < 0:
        prop, own = _passed(gains[0], None, after)
    else:
        taker = actor(gains[0].who, after) if gains and gains[0].who else None
        prop = _pools(gains, after) or TokensProp(token, shifts[0].count, taker=taker)
        own = _flights(gains, after)
    return replace(moment, prop=prop, flights=flights + own)


def _ends(shift: Shift, look: TokenLook) -> list[Gain]:
    """Who lost and who gained by it, leaving out the supply."""
    return [
        Gain(look, end if isinstance(end, Person) else None, change, None)
        for end, change in ((shift.source, -shift.count), (shift.target, shift.count))
        if isinstance(end, Person) or end == PARTY
    ]


def _in_passing(who: Person | None) -> str:
    return who.in_passing if who else "the party"


PART: PublicPart = TokensPublic()
