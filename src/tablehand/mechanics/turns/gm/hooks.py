"""What the GM's window gets from the turn order. Each widget is imported on first use."""

from tablehand.art.icons import Mark
from tablehand.game.log import found_in
from tablehand.game.table import House, Seat
from tablehand.game.words import line
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.parts import GmPart, OptionsForm, Section
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.turns.art import SWORDS_ICON, card_mark
from tablehand.mechanics.turns.entries import Placing, Redrew
from tablehand.mechanics.turns.state import Fight, TurnOptions, options_of
from tablehand.mechanics.turns.words import jokers_in
from tablehand.play.campaign import Change


class TurnsGm(GmPart):
    def tab(self, ui: Ui) -> Tab:
        from tablehand.mechanics.turns.gm.tab import TurnsTab

        return TurnsTab(ui)

    def pieces(self, house: House) -> list[Mark]:
        return [] if house.of(TurnOptions).method == "cards" else [Mark(SWORDS_ICON)]

    def mark(self, thing: str | None) -> Mark:
        return card_mark(None)

    def options(self, dialog: ActionDialog) -> OptionsForm:
        from tablehand.mechanics.turns.gm.dialogs import turn_options

        return turn_options(dialog)

    def details(self, dialog: ActionDialog, seat: Seat) -> Section | None:
        from tablehand.mechanics.turns.gm.dialogs import KnackLines

        table = dialog.ui.table
        method = options_of(table).method
        return None if method == "hand" else KnackLines(method, table.of(Fight).knack(seat.id))

    def notice_after(self, ui: Ui, change: Change) -> Notice | None:
        entry = change.record.entry
        news = isinstance(entry, Redrew) or jokers_in(list(found_in(entry, Placing)))
        if change.how == "undid" or not news:
            return None
        return Notice(f"{line(ui.table.catalogue, entry, ui.secrets.shown)}.", "gold")
