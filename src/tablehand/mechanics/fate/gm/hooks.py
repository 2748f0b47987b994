"""What the GM's window gets from the fate pot. Each widget is imported on first use."""

from functools import partial

from PySide6.QtWidgets import QApplication

from tablehand.art.icons import DIE_ICON, Mark
from tablehand.core.text import counted, listed
from tablehand.game.log import found_in
from tablehand.game.table import Seat, Table
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.parts import Adjustable, GmPart, OptionsForm, Section
from tablehand.gm.tabs.quick import QuickAction
from tablehand.gm.tabs.rows import Cell
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import OFFER_KEY, Notice, Offer
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.fate.art import CHIP_ICON
from tablehand.mechanics.fate.entries import Draw, LegendEarned, OwedSettled, PotWaits
from tablehand.mechanics.fate.rules.cashing import adjust_experience
from tablehand.mechanics.fate.state import MOST_EXPERIENCE, chips_of, hand_of, owed_to
from tablehand.mechanics.fate.words import POT_WAITS
from tablehand.play.campaign import Change
from tablehand.widgets.text import Label


class FateGm(GmPart):
    secrets = "hidden NPCs, the pot, and the colours of the GM and NPCs"
    adjustables = (
        Adjustable(
            "experience",
            Mark(DIE_ICON, "6"),
            MOST_EXPERIENCE,
            100,
            lambda table, seat_id: hand_of(table, seat_id).xp,
            adjust_experience,
        ),
    )

    def tab(self, ui: Ui) -> Tab:
        from tablehand.mechanics.fate.gm.tab import FateTab

        return FateTab(ui)

    def mark(self, thing: str | None) -> Mark:
        return Mark(CHIP_ICON, thing or "red")

    def held(self, ui: Ui, holder: int) -> Cell:
        from tablehand.mechanics.fate.gm.quick import hand_cell

        return hand_cell(ui, holder)

    def quick_actions(self, ui: Ui, holder: int) -> list[QuickAction]:
        from tablehand.mechanics.fate.gm.quick import chip_actions

        return chip_actions(ui, holder)

    def options(self, dialog: ActionDialog) -> OptionsForm:
        from tablehand.mechanics.fate.gm.dialogs import fate_options

        return fate_options(dialog.ui.table)

    def details(self, dialog: ActionDialog, seat: Seat) -> Section:
        from tablehand.mechanics.fate.gm.dialogs import AllowanceLine

        return AllowanceLine(hand_of(dialog.ui.table, seat.id))

    def departure(self, table: Table, guests: bool) -> Section | None:
        said = "Their chips go back to the pot and earn nothing."
        return None if guests else Section(Label(said, "muted"))

    def settling(self, table: Table, going_home: Seat | None) -> Section | None:
        from tablehand.mechanics.fate.gm.cash_in import Hands

        seats = (going_home,) if going_home else table.seats
        holding = any(
            not going_home or chips_of(table, s.id).total or owed_to(table, s.id) for s in seats
        )
        return Hands(table, seats, optional=bool(going_home)) if holding else None

    def notice_after(self, ui: Ui, change: Change) -> Notice | None:
        entry = change.record.entry
        if change.how == "undid" or isinstance(entry, OwedSettled):
            return None
        if isinstance(entry, LegendEarned):
            offer = Offer("Tell the deed…", OFFER_KEY, partial(_tell_deed, ui, change))
            return Notice("The recap can tell what earned this legend.", offer=offer)
        if any(found_in(entry, PotWaits)):
            return Notice(f"{POT_WAITS}.", "gold")
        short = [draw for draw in found_in(entry, Draw) if draw.short]
        missed = listed(f"{counted(d.short, 'chip')} for {d.person.in_passing}" for d in short)
        return Notice(f"The pot ran dry. Not drawn: {missed}.", "gold") if short else None


def _tell_deed(ui: Ui, change: Change) -> None:
    from tablehand.gm.log.note import NoteDialog

    if window := QApplication.activeWindow():
        NoteDialog(ui, window, change.record, None).open()
