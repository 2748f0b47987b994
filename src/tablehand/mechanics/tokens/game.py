"""The tokens' part of a game file, in which a change is a phrase such as "gm set to 2N"."""

import re
from collections.abc import Sequence
from itertools import count
from typing import Any, get_args

from msgspec.structs import replace

from tablehand.core.fields import Fields, plain, quoted
from tablehand.core.text import isolated, listed
from tablehand.game.table import House
from tablehand.games.parts import GamePart
from tablehand.mechanics.tokens.rules.kinds import HIGHEST_COST
from tablehand.mechanics.tokens.shown import LONGEST_NAME, Shape, Tint, TokenLook
from tablehand.mechanics.tokens.state import (
    KEY,
    MOST_CHANGES,
    MOST_EVENTS,
    MOST_HELD,
    MOST_KINDS,
    SIDES,
    Changes,
    NamedEvent,
    TokenChange,
    TokenKind,
    TokenOptions,
    TokenSide,
    TokenUse,
    Verb,
    usual_plural,
)

_VERBS: tuple[Verb, ...] = get_args(Verb)
_EVENTS = ("start", "deal", "seat_joker", "foe_joker")
_SWITCHES = {
    "crosses": "spent_goes_to_other_side",
    "giving": "seats_may_give",
    "secret": "secret",
    "gaining": "players_may_gain",
}
_HOLDS_NONE = 'held_by does not list "{}". Add it there, or take this out.'
_TERM = re.compile(r"(\d{1,3})|(?:(\d{1,3}) ?[x×*]? ?)?n")


class TokensGame(GamePart):
    def read(self, fields: Fields, now: House) -> TokenOptions:
        """A kind takes over the holdings of the campaign's kind of its name, and of no other."""
        olds = now.of(TokenOptions).kinds if KEY in now.options else ()
        keys = {old.look.name.casefold(): old.key for old in olds}
        kinds: list[TokenKind] = []
        for each in fields.groups("kinds"):
            kind = _kind(each)
            if any(kind.key == other.look.name.casefold() for other in kinds):
                each.refuse("name", f"{quoted(kind.look.name)} is there twice. Rename one.")
            taken = {*keys.values(), *(other.key for other in kinds)}
            free = (key for n in count() if (key := kind.key + "+" * n) not in taken)
            kinds.append(replace(kind, key=keys.get(kind.key) or next(free)))
        if not fields.has("kinds"):
            return TokenOptions()
        if not 1 <= len(kinds) <= MOST_KINDS:
            fields.refuse("kinds", f"there must be from 1 to {MOST_KINDS} of them.")
        return TokenOptions(tuple(kinds))

    def written(self, house: House) -> dict[str, Any]:
        return {"kinds": [_written(kind) for kind in house.of(TokenOptions).kinds]}

    def keeps(self, house: House) -> str:
        kinds = house.of(TokenOptions).kinds
        if len(kinds) == 1:
            return isolated(kinds[0].look.plural)
        whose = {"seats": "each seat", "party": "the party", "gm": "the GM", "npcs": "NPCs"}
        return ", ".join(
            f"{isolated(kind.look.plural)} for {whose[min(kind.caps, key=SIDES.index)]}"
            for kind in kinds
        )


def _kind(fields: Fields) -> TokenKind:
    name = fields.name("name", LONGEST_NAME)
    look = TokenLook(
        name,
        fields.name("plural", LONGEST_NAME, usual_plural(name)),
        fields.choice("shape", get_args(Shape), "coin"),
        fields.choice("colour", get_args(Tint), "gold"),
    )
    named = [fields.one_of("held_by", each, SIDES) for each in fields.texts("held_by")]
    sides, caps = [side for side in SIDES if side in named] or SIDES[:1], fields.group("caps")
    for side in SIDES:
        if caps.has(side) and side not in sides:
            caps.refuse(side, _HOLDS_NONE.format(side))
    kind = TokenKind(
        name.casefold(),
        look,
        {side: caps.number(side, 0, 0, MOST_HELD) for side in sides},
        _changes(fields, "start", sides),
        _changes(fields, "deal", sides),
        tuple(NamedEvent(n, _changes(e, "changes", sides)) for n, e in fields.named("events")),
        _changes(fields, "seat_joker", sides),
        _changes(fields, "foe_joker", sides),
        tuple(TokenUse(n, e.number("cost", 1, 1, HIGHEST_COST)) for n, e in fields.named("uses")),
        *(fields.switch(key, False) for key in _SWITCHES.values()),
    )
    if len(kind.events) > MOST_EVENTS:
        fields.refuse("events", f"a token can have at most {MOST_EVENTS} of them.")
    if kind.crosses and "gm" not in sides:
        fields.refuse(_SWITCHES["crosses"], _HOLDS_NONE.format("gm"))
    return kind


def _changes(fields: Fields, key: str, sides: Sequence[TokenSide]) -> Changes:
    changes = tuple(_change(fields, key, phrase) for phrase in fields.texts(key))
    if len(changes) > MOST_CHANGES:
        fields.refuse(key, f"an event can have at most {MOST_CHANGES} changes.")
    for change in changes:
        if change.side not in sides:
            fields.refuse(key, _HOLDS_NONE.format(change.side))
        if max(change.amount, change.per_seat) > MOST_HELD:
            fields.refuse(key, f"an amount must be from 0 to {MOST_HELD}.")
    return changes


def _change(fields: Fields, key: str, phrase: str) -> TokenChange:
    said = plain(phrase)
    parts = re.fullmatch(r"(\w+) (\D+?) ((?:\d|n\b).*)", said) if len(said) < 100 else None
    terms = [_TERM.fullmatch(each.strip()) for each in parts[3].split("+")] if parts else []
    if not (parts and all(terms)):
        verbs = listed(_VERBS, "or")
        shape = f'Write who, then {verbs}, then an amount, such as "gm set to 1 + 2N".'
        fields.refuse(key, f"{quoted(phrase)} is not a change. {shape}")
    return TokenChange(
        fields.one_of(key, parts[1], SIDES),
        fields.one_of(key, parts[2], _VERBS),
        sum(int(term[1]) for term in terms if term and term[1]),
        sum(int(term[2] or 1) for term in terms if term and not term[1]),
    )


def _phrases(changes: Changes) -> list[str]:
    def amount(change: TokenChange) -> str:
        per_seat = {0: "", 1: "N"}.get(change.per_seat, f"{change.per_seat}N")
        return " + ".join(str(each) for each in (change.amount, per_seat) if each) or "0"

    return [f"{each.side} {each.verb} {amount(each)}" for each in changes]


def _written(kind: TokenKind) -> dict[str, Any]:
    table = {
        "name": kind.look.name,
        "plural": kind.look.plural,
        "shape": kind.look.shape,
        "colour": kind.look.tint,
        "held_by": list(kind.caps),
        "caps": {side: cap for side, cap in kind.caps.items() if cap},
        **{event: _phrases(getattr(kind, event)) for event in _EVENTS},
        "events": [{"name": each.name, "changes": _phrases(each.changes)} for each in kind.events],
        "uses": [{"name": each.name, "cost": each.cost} for each in kind.uses],
        **{key: getattr(kind, switch) for switch, key in _SWITCHES.items()},
    }
    return {key: value for key, value in table.items() if value}


PART: GamePart = TokensGame()
