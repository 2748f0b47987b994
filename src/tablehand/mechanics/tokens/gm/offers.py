"""What can be done with a game's tokens just now, for the buttons, the menus and the keys."""

from functools import lru_cache

from PySide6.QtWidgets import QMenu

from tablehand.core.text import capitalised, isolated, listed
from tablehand.game.base import GM
from tablehand.game.mechanic import Holder
from tablehand.game.table import Table
from tablehand.gm.tabs.quick import QuickAction, add_actions, quick
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.tokens.gm.named import letters_for, priced
from tablehand.mechanics.tokens.rules.actions import award_tokens, give_tokens, spend_tokens
from tablehand.mechanics.tokens.rules.events import changes_on, event_names, hold_event
from tablehand.mechanics.tokens.state import TokenKind, kinds_of, side_of
from tablehand.mechanics.tokens.words import changes_in_words, some


def keys_in(table: Table) -> tuple[dict[str, str], dict[str, str]]:
    """The letter of each use, and of each event. Kinds that share a use share its letter."""
    uses = dict.fromkeys(use.name for kind in kinds_of(table) for use in kind.uses)
    return _keys(tuple(uses), tuple(event_names(table)))


@lru_cache(maxsize=1)
def _keys(uses: tuple[str, ...], events: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    letters = iter(letters_for((*uses, *events)))
    return {name: next(letters) for name in uses}, {name: next(letters) for name in events}


def use_actions(ui: Ui, kind: TokenKind, holder: Holder) -> list[QuickAction]:
    keys = keys_in(ui.table)[0]
    return [
        quick(ui, priced(use), keys[use.name], spend_tokens, kind.key, holder, use.name)
        for use in kind.uses
    ]


def spends_of(ui: Ui, kind: TokenKind, holder: Holder, named: bool = False) -> list[QuickAction]:
    """The plain spend, and then each use, which beside other kinds is named for its own."""
    spend = quick(ui, f"Spend {some(1, kind.look)}", "", spend_tokens, kind.key, holder)
    whose = f"{isolated(kind.look.name)}: " if named else ""
    return [
        spend,
        *(use._replace(label=whose + use.label) for use in use_actions(ui, kind, holder)),
    ]


def event_actions(ui: Ui) -> list[QuickAction]:
    return [quick(ui, name, key, hold_event, name) for name, key in keys_in(ui.table)[1].items()]


def foretold(table: Table, event: str | None = None) -> str:
    """What that event will do, or else the deal."""
    each = ((k.look, k.deal if event is None else changes_on(k, event)) for k in kinds_of(table))
    said = listed(changes_in_words(look, changes) for look, changes in each if changes)
    return f"{capitalised(said or 'nothing changes')}."


def receivers(table: Table, giver: Holder) -> list[int]:
    return [seat.id for seat in table.seats if seat.here and seat.id != giver]


def why_no_gift(ui: Ui, kind: TokenKind | None, giver: Holder, count: int) -> str:
    if kind is None or side_of(giver) != "seats":
        return "Only a seat gives."
    if not (others := receivers(ui.table, giver)):
        return "Nobody else is here to give to."
    reasons = [ui.play.why_not(give_tokens, kind.key, int(giver), each, count) for each in others]
    return "" if not all(reasons) else _no_room(ui, kind, int(giver), count) or reasons[0]


def _no_room(ui: Ui, kind: TokenKind, giver: int, count: int) -> str:
    able = kind.giving and not ui.play.why_not(spend_tokens, kind.key, giver, "", count)
    return f"Nobody else has room for {some(count, kind.look)}." if able else ""


def fill_uses(menu: QMenu, ui: Ui, kind: TokenKind, holder: Holder) -> None:
    one = some(1, kind.look)
    add_actions(menu, spends_of(ui, kind, holder))
    menu.addSeparator()
    verb = "Gain" if holder == GM.id else "Award"
    ui.play.offer(menu, f"{verb} {one}", award_tokens, kind.key, holder)
    if kind.giving and side_of(holder) == "seats" and (others := receivers(ui.table, holder)):
        gifts = menu.addMenu("Give to")
        for seat in map(ui.table.seat, others):
            ui.play.offer(gifts, seat.called, give_tokens, kind.key, int(holder), seat.id)
