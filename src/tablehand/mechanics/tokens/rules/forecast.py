"""What new house rules will do to the tokens that people hold. No secret count bears on it."""

from collections.abc import Iterator

from tablehand.core.text import capitalised, isolated, listed
from tablehand.game.mechanic import Holder
from tablehand.game.table import Table
from tablehand.mechanics.tokens.rules.kinds import forerunner
from tablehand.mechanics.tokens.state import (
    KEY,
    TokenKind,
    TokenSide,
    count_of,
    holders_of,
    kinds_of,
    side_of,
)
from tablehand.mechanics.tokens.words import SIDE_NAMES, changes_in_words, some


def forecast_tokens(before: Table, after: Table) -> Iterator[str]:
    olds, kinds = kinds_of(before) if KEY in before.holdings else (), kinds_of(after)
    if olds == kinds:
        return
    heirs = {kind.key: forerunner(kind, kinds, olds) for kind in kinds}
    for gone in (each for each in olds if each not in heirs.values()):
        yield f"There will be no more {_plural(gone)}{_held(before, gone, list(gone.caps))}."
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
        yield f"{who} will no longer hold {_plural(old)}{_held(table, old, dropped)}."
    for side in (s for s in kind.caps if s in old.caps and kind.cap(s) < old.cap(s)):
        cap = kind.cap(side)
        if _is_veiled(old, side):
            yield f"Any {_plural(old)} above {cap} will be lost by {SIDE_NAMES[side]}."
        elif over := [h for h in _holders(table, old, side) if count_of(table, old, h) > cap]:
            names = (f"{_name(table, h)} from {count_of(table, old, h)}" for h in over)
            yield f"The cap of {some(cap, kind.look)} trims {listed(names)}."


def _held(table: Table, kind: TokenKind, sides: list[TokenSide]) -> str:
    seen = (h for side in sides if not _is_veiled(kind, side) for h in _holders(table, kind, side))
    total = sum(count_of(table, kind, holder) for holder in seen)
    veiled = listed(SIDE_NAMES[side] for side in sides if _is_veiled(kind, side))
    lost = listed(
        filter(None, (total and f"the {total} on show", veiled and f"any held by {veiled}"))
    )
    return f", so {lost} will be lost" if lost else ""


def _is_veiled(kind: TokenKind, side: TokenSide) -> bool:
    """Whether or not there is a hidden NPC, since that is a secret too."""
    return side == "npcs" or (side == "gm" and kind.secret)


def _holders(table: Table, kind: TokenKind, side: TokenSide) -> list[Holder]:
    return [holder for holder in holders_of(table, kind) if side_of(holder) == side]


def _name(table: Table, holder: Holder) -> str:
    return "the party" if isinstance(holder, str) else table.person(holder).in_passing


def _plural(kind: TokenKind) -> str:
    return isolated(kind.look.plural)
