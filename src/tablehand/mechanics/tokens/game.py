"""The tokens' part of a game file, in which a change is a phrase such as "gm set to 2N"."""

import re
from typing import Any, get_args

from tablehand.core.fields import Fields, quoted
from tablehand.core.text import isolated, listed
from tablehand.game.table import House
from tablehand.games.parts import GamePart
from tablehand.mechanics.tokens.rules.kinds import HIGHEST_COST
from tablehand.mechanics.tokens.shown import Shape, Tint, TokenLook
from tablehand.mechanics.tokens.state import (
    MOST_HELD,
    SIDES,
    Changes,
    NamedEvent,
    TokenChange,
    TokenKind,
    TokenOptions,
    TokenUse,
    Verb,
)

_VERBS: tuple[Verb, ...] = get_args(Verb)
_EVENTS = ("start", "deal", "seat_joker", "foe_joker")
_SWITCHES = {"crosses": "spent_goes_to_other_side", "giving": "seats_may_give", "secret": "secret"}
_TERM = re.compile(r"(\d{1,3})|(?:(\d{1,3}) ?[x×*]? ?)?n")


class TokensGame(GamePart):
    def read(self, fields: Fields, now: House) -> TokenOptions:
        kinds = tuple(map(_kind, fields.groups("kinds")))
        return TokenOptions(kinds) if fields.has("kinds") else TokenOptions()

    def written(self, house: House) -> dict[str, Any]:
        return {"kinds": [_written(kind) for kind in house.of(TokenOptions).kinds]}

    def keeps(self, house: House) -> str:
        whose = {"seats": "each seat", "party": "the party", "gm": "the GM", "npcs": "NPCs"}
        return ", ".join(
            f"{isolated(kind.look.plural)} for {whose[min(kind.caps, key=SIDES.index)]}"
            for kind in house.of(TokenOptions).kinds
        )


def _kind(fields: Fields) -> TokenKind:
    name = fields.text("name").strip()
    look = TokenLook(
        name,
        fields.text("plural", f"{name}s"),
        fields.choice("shape", get_args(Shape), "coin"),
        fields.choice("colour", get_args(Tint), "gold"),
    )
    sides = [fields.one_of("held_by", each, SIDES) for each in fields.texts("held_by")]
    caps = fields.group("caps")
    return TokenKind(
        name.casefold(),
        look,
        {side: caps.number(side, 0, 0, MOST_HELD) for side in sides or SIDES[:1]},
        _changes(fields, "start"),
        _changes(fields, "deal"),
        tuple(NamedEvent(e.text("name"), _changes(e, "changes")) for e in fields.groups("events")),
        _changes(fields, "seat_joker"),
        _changes(fields, "foe_joker"),
        tuple(
            TokenUse(each.text("name"), each.number("cost", 1, 1, HIGHEST_COST))
            for each in fields.groups("uses")
        ),
        *(fields.switch(key, False) for key in _SWITCHES.values()),
    )


def _changes(fields: Fields, key: str) -> Changes:
    return tuple(_change(fields, key, phrase) for phrase in fields.texts(key))


def _change(fields: Fields, key: str, phrase: str) -> TokenChange:
    said = " ".join(phrase.casefold().split())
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
