"""What the GM's window gets from the tokens. Each widget is imported on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablehand.art.icons import Mark
from tablehand.core.text import isolated, listed
from tablehand.game.base import GM
from tablehand.game.log import found_in
from tablehand.game.table import House, Seat, Table
from tablehand.gm.parts import GmPart, OptionsForm, Section
from tablehand.gm.tabs.quick import (
    AWARD_KEY,
    GM_AWARD_KEY,
    GM_SPEND_KEY,
    SPEND_KEY,
    QuickAction,
    one_of,
    quick,
)
from tablehand.gm.tabs.rows import Cell
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.tokens.art import token_mark
from tablehand.mechanics.tokens.entries import Gain
from tablehand.mechanics.tokens.gm.holdings import holding, is_drawn_as, kinds_for
from tablehand.mechanics.tokens.rules.actions import award_tokens, spend_tokens
from tablehand.mechanics.tokens.rules.goods import TokenGoods
from tablehand.mechanics.tokens.state import PARTY, TokenOptions, kinds_held, kinds_of
from tablehand.mechanics.tokens.words import full_in_words
from tablehand.play.campaign import Change
from tablehand.widgets.text import Label

if TYPE_CHECKING:
    from tablehand.gm.dialogs import ActionDialog


class TokensGm(GmPart):
    def tab(self, ui: Ui) -> Tab:
        from tablehand.mechanics.tokens.gm.tab import TokensTab

        return TokensTab(ui)

    def pieces(self, house: House) -> list[Mark]:
        marks = [token_mark(kind.look) for kind in house.of(TokenOptions).kinds]
        return marks if marks[1:] else marks * 3

    def mark(self, thing: str | None) -> Mark:
        goods = TokenGoods.of(thing or "")
        return token_mark((goods or TokenOptions().kinds[0]).look)

    def secrets_in(self, table: Table) -> str:
        kinds = kinds_of(table)
        counts = listed(isolated(kind.look.plural) for kind in kinds if kind.secret)
        npcs = "hidden NPCs" if any("npcs" in kind.caps for kind in kinds) else ""
        return listed(filter(None, (npcs, counts and f"the secret counts of {counts}")))

    def held(self, ui: Ui, holder: int) -> Cell:
        own = kinds_held(ui.table, holder)
        kinds, whose = (own, holder) if own else (kinds_for(ui.table, holder), PARTY)
        cells = [holding(ui, kind, whose, 1) for kind in kinds]
        pool = (Mark("note", "pool"),) if cells and not own else ()
        marks = (*(mark for cell in cells for mark in cell.marks), *pool)
        said = listed(cell.text for cell in cells)
        return Cell(f"The party has {said}" if pool else said, marks)

    def quick_actions(self, ui: Ui, holder: int) -> list[QuickAction]:
        actions = []
        for who, verb, key, rule in (
            (holder, "Spend", SPEND_KEY, spend_tokens),
            (holder, "Award", AWARD_KEY, award_tokens),
            (GM.id, "GM spends", GM_SPEND_KEY, spend_tokens),
            (GM.id, "GM gains", GM_AWARD_KEY, award_tokens),
        ):
            named = len(kinds_of(ui.table)) > 1
            choices = [
                quick(ui, f"{verb} {k.look.name}" if named else verb, "", rule, k.key, who)
                for k in kinds_for(ui.table, who)
            ]
            actions += one_of(verb, key, choices)
        return actions

    def quick_uses(self, ui: Ui, holder: int, mark: Mark | None = None) -> list[QuickAction]:
        from tablehand.mechanics.tokens.gm.offers import spends_of

        kinds = kinds_for(ui.table, holder)
        drawn = (kind for kind in kinds if mark is None or is_drawn_as(kind, mark))
        return [each for kind in drawn for each in spends_of(ui, kind, holder, bool(kinds[1:]))]

    def options(self, dialog: ActionDialog) -> OptionsForm:
        from tablehand.mechanics.tokens.gm.builder.kinds import token_options

        return token_options(dialog)

    def details(self, dialog: ActionDialog, seat: Seat) -> Section | None:
        from tablehand.mechanics.tokens.gm.own_numbers import OwnNumberLines

        lines = OwnNumberLines(dialog.ui.table, seat.id)
        return lines if lines.lines else None

    def departure(self, table: Table, guests: bool) -> Section | None:
        theirs = listed(isolated(k.look.plural) for k in kinds_of(table) if "seats" in k.caps)
        said = f"Any {theirs} that they hold will leave play."
        return Section(Label(said, "muted", wrap=True)) if theirs and not guests else None

    def notice_after(self, ui: Ui, change: Change) -> Notice | None:
        """K5: an event says who was full."""
        said = full_in_words(found_in(change.record.entry, Gain))
        seen = change.how != "undid" and not change.record.entry.secret
        return Notice(said, "gold") if said and seen else None


PART: GmPart = TokensGm()
