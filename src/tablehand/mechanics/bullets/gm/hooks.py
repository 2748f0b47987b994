"""What the GM's window gets from the Bullets. Each widget is imported on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablehand.art.icons import Mark
from tablehand.core.text import counted
from tablehand.game.base import GM
from tablehand.game.table import Table
from tablehand.gm.parts import GmPart, OptionsForm, Section
from tablehand.gm.tabs.quick import AWARD_KEY, GM_SPEND_KEY, SPEND_KEY, QuickAction, one_of, quick
from tablehand.gm.tabs.rows import Cell
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.bullets.art import BULLET_ICON
from tablehand.mechanics.bullets.rules.actions import gm_spend, spend
from tablehand.mechanics.bullets.state import BulletOptions, Ledger, bullets_of

if TYPE_CHECKING:
    from tablehand.gm.dialogs import ActionDialog


class BulletsGm(GmPart):
    def tab(self, ui: Ui) -> Tab:
        from tablehand.mechanics.bullets.gm.tab import BulletsTab

        return BulletsTab(ui)

    def mark(self, thing: str | None) -> Mark:
        return Mark(BULLET_ICON)

    def held(self, ui: Ui, holder: int) -> Cell:
        if holder < 0:
            return Cell()
        count = ui.table.of(Ledger).gm if holder == GM.id else bullets_of(ui.table, holder)
        return Cell(counted(count, "Bullet"), (Mark("count", str(count)), Mark(BULLET_ICON)))

    def quick_actions(self, ui: Ui, holder: int) -> list[QuickAction]:
        """The GM's spend is always a seat's award (B4)."""
        seats = [
            quick(ui, "Spend", SPEND_KEY, spend, holder),
            quick(ui, "GM pays", AWARD_KEY, gm_spend, holder),
        ]
        payees = (quick(ui, f"Pay {s.called}", "", gm_spend, s.id) for s in ui.table.seats)
        return [*(seats if holder > 0 else ()), *one_of("GM spends", GM_SPEND_KEY, [*payees])]

    def quick_uses(self, ui: Ui, holder: int, mark: Mark | None = None) -> list[QuickAction]:
        from tablehand.mechanics.bullets.gm.purposes import priced, purpose_keys

        if holder <= 0 or (mark and mark.kind != BULLET_ICON):
            return []
        purposes = ui.table.house.of(BulletOptions).purposes
        keys = purpose_keys(purposes)
        named = (
            quick(ui, priced(each), keys[each.name], spend, holder, each.name) for each in purposes
        )
        return [quick(ui, "Spend a Bullet", "", spend, holder), *named]

    def options(self, dialog: ActionDialog) -> OptionsForm:
        from tablehand.mechanics.bullets.gm.dialogs import bullet_options

        return bullet_options(dialog)

    def departure(self, table: Table, guests: bool) -> Section:
        from tablehand.mechanics.bullets.gm.dialogs import TaxPreview

        return TaxPreview(table, columns=not guests)


PART: GmPart = BulletsGm()
