"""What the GM's window gets from the Bullets. Each widget is imported on first use."""

from tablehand.art.icons import Mark
from tablehand.game.table import Table
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.parts import GmPart, OptionsForm, Section
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.bullets.art import BULLET_ICON


class BulletsGm(GmPart):
    def tab(self, ui: Ui) -> Tab:
        from tablehand.mechanics.bullets.gm.tab import BulletsTab

        return BulletsTab(ui)

    def mark(self, thing: str | None) -> Mark:
        return Mark(BULLET_ICON)

    def options(self, dialog: ActionDialog) -> OptionsForm:
        from tablehand.mechanics.bullets.gm.dialogs import bullet_options

        return bullet_options(dialog)

    def departure(self, table: Table, guests: bool) -> Section:
        from tablehand.mechanics.bullets.gm.dialogs import TaxPreview

        return TaxPreview(table, columns=not guests)
