"""The tokens in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from tablehand.core.names import shortened
from tablehand.core.text import capitalised, counted, detailed, isolated, listed
from tablehand.game.base import GM, Effect, Entry, Person
from tablehand.game.mechanic import Holder, Wording
from tablehand.game.table import House, Table
from tablehand.mechanics.tokens.entries import (
    EventHeld,
    Gain,
    TokensAwarded,
    TokensChanged,
    TokensDealt,
    TokensGiven,
    TokensSpent,
)
from tablehand.mechanics.tokens.shown import LONGEST_NAME, TokenLook
from tablehand.mechanics.tokens.state import (
    KEY,
    TokenChange,
    TokenKind,
    TokenOptions,
    TokenSide,
    Verb,
    count_of,
    forerunner,
    holders_of,
    is_secret,
    kinds_of,
    side_of,
)

SIDE_NAMES: dict[TokenSide, str] = {
    "seats": "the seats",
    "party": "the party",
    "gm": "the GM",
    "npcs": "NPCs",
}
_EACH: dict[TokenSide, str] = {**SIDE_NAMES, "seats": "each seat", "npcs": "each NPC"}
_DOES: dict[Verb, str] = {
    "set to": "{} goes to {}",
    "top up to": "{} tops up to {}",
    "add": "{} gains {}",
    "take": "{} loses {}",
}


class TokenWording(Wording):
    gist = "Any game's points, in a bowl"
    reminder = ("What tokens buy", "Remind the table what tokens buy")
    option_names = MappingProxyType({"kinds": "the tokens"})

    def line(self, entry: Entry, secrets: bool) -> str:
        match entry:
            case TokensSpent():
                return detailed(spend_in_words(entry), use_of(entry, secrets))
            case TokensAwarded(gain=gain):
                return f"{subject(gain.who)} gains {some(gain.change, gain.look)}"
            case TokensGiven(paid=paid, gain=gain):
                return f"{paid.who} gives {gain.who} {some(gain.change, gain.look)}"
            case TokensDealt():
                return detailed("The deal", *gains_in_words(entry.gains))
            case EventHeld():
                return detailed(isolated(entry.name), *gains_in_words(entry.gains))
        raise TypeError(entry)

    def details(self, effect: Effect, entry: Entry, secrets: bool) -> list[str]:
        return gains_in_words(effect.gains) if isinstance(effect, TokensChanged) else []

    def title(self, house: House) -> str:
        kinds = house.of(TokenOptions).kinds
        names = " and ".join(kind.look.plural for kind in kinds)
        room = LONGEST_NAME if len(house.mechanics) <= 2 else LONGEST_NAME // 2  # among the tabs
        return names if len(kinds) <= 2 and len(names) <= room else ""

    def purposes(self, entry: Entry, house: House) -> list[str]:
        """The uses of the price that was paid. The GM's stay secret, so are never added."""
        if not (isinstance(entry, TokensSpent) and _by_players(entry)):
            return []
        kinds = (k for k in house.of(TokenOptions).kinds if k.look.name == entry.paid.look.name)
        return [use.name for kind in kinds for use in kind.uses if use.cost == -entry.paid.change]

    def remarks(self, entry: Entry) -> tuple[Entry, str, str]:
        if isinstance(entry, TokensSpent) and _by_players(entry):
            return replace(entry, use=""), entry.use, ""
        return entry, "", ""

    def step_name(self, entry: Entry) -> str:
        match entry:
            case TokensSpent(paid=paid):
                return _owning(entry.by or paid.who, "spend")
            case TokensAwarded(gain=gain):
                return _owning(gain.who, "gain")
            case TokensGiven(paid=paid):
                return _owning(paid.who, "gift")
            case EventHeld():
                return f"“{isolated(shortened(entry.name, lambda text: len(text) <= 24))}”"
        return "the deal"

    def books(self, table: Table, secrets: bool) -> str:
        def total(kind: TokenKind) -> int:
            seen = (h for h in holders_of(table, kind) if secrets or not is_secret(table, kind, h))
            return sum(count_of(table, kind, holder) for holder in seen)

        kinds = kinds_of(table)
        if len(kinds) > 2:
            return counted(sum(map(total, kinds)), "token")
        return ", ".join(some(total(kind), kind.look) for kind in kinds)

    def between_sessions(self, table: Table) -> str:
        names = listed(isolated(kind.look.plural) for kind in kinds_of(table))
        kept = f"Everyone keeps their {names}."
        dealt = any(kind.deal for kind in kinds_of(table))
        return f"{kept} The next deal may change them." if dealt else kept

    def forecast(self, before: Table, after: Table) -> Iterable[str]:
        return _forecast(before, after)

    def setting(self, option: str, house: House) -> str:
        kinds = house.of(TokenOptions).kinds
        switched = {
            "crosses": ("A spend goes to the other side for {}.", "A spent token leaves play."),
            "giving": ("Seats may give each other {}.", "Seats cannot give tokens."),
            "gaining": ("Players may gain {} by phone.", "Only the GM awards tokens."),
            "secret": ("The GM's and NPCs' {} are secret.", "The table sees the GM's counts."),
        }
        said = []
        for name in (each for each in option.split() if each in switched):
            names = listed(isolated(k.look.plural) for k in kinds if getattr(k, name))
            said.append(switched[name][0].format(names) if names else switched[name][1])
        if said:
            return " ".join(said)
        if option == "events":
            return " ".join(each for kind in kinds for each in events_in_words(kind))
        return " ".join(map(holders_in_words, kinds))


def some(count: int, look: TokenLook) -> str:
    """In figures, since "a Hope" and "an Inspiration" would read badly."""
    return f"{count or 'no'} {isolated(look.name if count == 1 else look.plural)}"


def subject(who: Person | None) -> str:
    return str(who or "The party")


def spend_in_words(spend: TokensSpent) -> str:
    paid, crossed = spend.paid, spend.crossed
    tokens = some(-paid.change, paid.look)
    if spend.by:
        said = f"{spend.by} spends {tokens} from the party's pool"
    else:
        said = f"{subject(paid.who)} spends {tokens}"
    return f"{said}, paid to {_in_passing(crossed.who)}" if crossed and crossed.change else said


def use_of(spend: TokensSpent, secrets: bool) -> str:
    """The GM's and the NPCs' are secret, as in B12."""
    return isolated(spend.use) if secrets or _by_players(spend) else ""


def gains_in_words(gains: Iterable[Gain]) -> list[str]:
    """Those who fared alike share a clause."""
    alike: dict[tuple[TokenLook, int | None, int, bool], list[str]] = defaultdict(list)
    for gain in gains:
        change = gain.change if gain.has is None else 0
        alike[gain.look, gain.has, change, gain.full].append(_in_passing(gain.who))
    said = []
    for (look, has, change, full), names in alike.items():
        if has is None:
            one, several = (
                ("{} gains {}", "{} gain {}") if change > 0 else ("{} pays {}", "{} pay {}")
            )
        elif full:
            one, several = "{} is full at {}", "{} are full at {}"
        else:
            one, several = "{} has {}", "{} have {} each"
        tokens = some(abs(change) if has is None else has, look)
        said.append((one if len(names) == 1 else several).format(listed(names), tokens))
    return said


def full_in_words(gains: Iterable[Gain]) -> str:
    """K5: who met a cap. A secret count never says."""
    full = gains_in_words(gain for gain in gains if gain.full and gain.has is not None)
    return " ".join(f"{capitalised(each)}." for each in full)


def holds_nothing(table: Table, holder: Holder) -> str:
    if holder == GM.id and not table.seats:
        return "Add a character first."
    who = None if isinstance(holder, str) else table.person(holder)
    return f"{subject(who)} holds nothing in this game."


def changes_in_words(look: TokenLook, changes: Sequence[TokenChange]) -> str:
    """Such as "each seat goes to 3 Bennies and the GM gains 1 Benny a seat"."""

    def amount(change: TokenChange) -> str:
        if not change.per_seat:
            return some(change.amount, look)
        if not change.amount:
            return f"{some(change.per_seat, look)} for each seat"
        return f"{some(change.amount, look)} plus {change.per_seat} for each seat"

    said = (_DOES[each.verb].format(_EACH[each.side], amount(each)) for each in changes)
    return listed(said) or "nothing changes"


def events_in_words(kind: TokenKind) -> list[str]:
    events = (
        ("At the start", kind.start),
        ("At the deal", kind.deal),
        *((f"On “{isolated(each.name)}”", each.changes) for each in kind.events),
        ("On a seat's joker", kind.seat_joker),
        ("On a foe's joker", kind.foe_joker),
    )
    return [
        f"{when}, {changes_in_words(kind.look, changes)}." for when, changes in events if changes
    ]


def holders_in_words(kind: TokenKind) -> str:
    sides = (f"{_EACH[s]} (at most {cap})" if cap else _EACH[s] for s, cap in kind.caps.items())
    return f"{capitalised(listed(sides))} can hold {isolated(kind.look.plural)}."


def _by_players(spend: TokensSpent) -> bool:
    return spend.paid.who is None or spend.paid.who.is_seat


def _in_passing(who: Person | None) -> str:
    return who.in_passing if who else "the party"


def _owning(who: Person | None, what: str) -> str:
    return who.owning(what) if who else f"the party's {what}"


def _forecast(before: Table, after: Table) -> Iterator[str]:
    """No secret count bears on it."""
    olds, kinds = kinds_of(before) if KEY in before.holdings else (), kinds_of(after)
    if olds == kinds:
        return
    heirs = {kind.key: forerunner(kind, kinds, olds) for kind in kinds}
    if gone := [each for each in olds if each not in heirs.values()]:
        lost = _so(part for each in gone for part in _held(before, each, list(each.caps)))
        yield f"There will be no more {listed(map(_plural, gone), 'or')}{lost}."
    kept, bare = [], []
    for kind in kinds:
        old = heirs[kind.key]
        losses = list(_losses(before, old, kind)) if old else []
        yield from losses
        if old and old.look.name != kind.look.name:
            yield f"All {_plural(old)} will be called {_plural(kind)}."
        elif old and not losses:
            kept.append(_plural(kind))
        if start := [each for each in kind.start if not (old and each.side in old.caps)]:
            yield f"To start, {changes_in_words(kind.look, start)}."
        elif not old:
            bare.append(_plural(kind))
    if bare:
        yield f"Nobody has any {listed(bare, 'or')} at first."
    if kept:
        yield f"Everyone keeps their {listed(kept)}."


def _losses(table: Table, old: TokenKind, kind: TokenKind) -> Iterator[str]:
    if dropped := [side for side in old.caps if side not in kind.caps]:
        who = capitalised(listed(SIDE_NAMES[side] for side in dropped))
        yield f"{who} will no longer hold {_plural(old)}{_so(_held(table, old, dropped))}."
    for side in (s for s in kind.caps if s in old.caps and kind.cap(s) < old.cap(s)):
        cap = kind.cap(side)
        if _is_veiled(old, side):
            yield f"Any {_plural(old)} above {cap} will be lost by {SIDE_NAMES[side]}."
        elif over := [h for h in _holders(table, old, side) if count_of(table, old, h) > cap]:
            names = (f"{_name(table, h)} from {count_of(table, old, h)}" for h in over)
            yield f"The cap of {some(cap, kind.look)} trims {listed(names)}."


def _held(table: Table, kind: TokenKind, sides: list[TokenSide]) -> Iterator[str]:
    seen = (h for side in sides if not _is_veiled(kind, side) for h in _holders(table, kind, side))
    if total := sum(count_of(table, kind, holder) for holder in seen):
        yield some(total, kind.look)
    if veiled := listed(SIDE_NAMES[side] for side in sides if _is_veiled(kind, side)):
        yield f"any {_plural(kind)} held by {veiled}"


def _so(held: Iterable[str]) -> str:
    return f", so {lost} will be lost" if (lost := listed(held)) else ""


def _is_veiled(kind: TokenKind, side: TokenSide) -> bool:
    """Whether or not there is a hidden NPC, since that is a secret too."""
    return side == "npcs" or (side == "gm" and kind.secret)


def _holders(table: Table, kind: TokenKind, side: TokenSide) -> list[Holder]:
    return [holder for holder in holders_of(table, kind) if side_of(holder) == side]


def _name(table: Table, holder: Holder) -> str:
    return "the party" if isinstance(holder, str) else table.person(holder).in_passing


def _plural(kind: TokenKind) -> str:
    return isolated(kind.look.plural)
