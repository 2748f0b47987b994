"""What the GM's window gets from the fate pot. Each widget is imported on first use."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from tablehand.art.icons import DIE_ICON, Mark
from tablehand.core.text import counted, listed
from tablehand.game.log import found_in
from tablehand.game.table import House, Seat, Table
from tablehand.gm.parts import Adjustable, GmPart, OptionsForm, Section
from tablehand.gm.tabs.quick import QuickAction
from tablehand.gm.tabs.rows import Cell
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import OFFER_KEY, Notice, Offer
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.fate.art import CHIP_ICON
from tablehand.mechanics.fate.entries import (
    Cashed,
    ChipCashed,
    Draw,
    LegendEarned,
    OwedSettled,
    PotWaits,
)
from tablehand.mechanics.fate.rules.bounty import too_many
from tablehand.mechanics.fate.rules.cashing import adjust_experience
from tablehand.mechanics.fate.state import (
    KEY,
    MOST_EXPERIENCE,
    FateOptions,
    chips_of,
    hand_of,
    owed_to,
)
from tablehand.mechanics.fate.words import POT_WAITS, overflow_in_words
from tablehand.mechanics.fate.words.told import score_name
from tablehand.play.campaign import Change
from tablehand.widgets.text import Label

if TYPE_CHECKING:
    from tablehand.gm.dialogs import ActionDialog


class FateGm(GmPart):
    secrets = "hidden NPCs, the pot, and the colours of the GM and NPCs"

    def adjustable_at(self, table: Table) -> tuple[Adjustable, ...]:
        options = table.house.of(FateOptions)
        score = Adjustable(
            score_name(options.bounty),
            Mark(CHIP_ICON, "blue") if options.bounty else Mark(DIE_ICON, "6"),
            MOST_EXPERIENCE,
            1 if options.bounty else 100,
            lambda table, seat_id: hand_of(table, seat_id).xp,
            adjust_experience,
        )
        return (score,) * options.scores

    def tab(self, ui: Ui) -> Tab:
        from tablehand.mechanics.fate.gm.tab import FateTab

        return FateTab(ui)

    def pieces(self, house: House) -> list[Mark]:
        return [Mark(CHIP_ICON, each) for each in dict.fromkeys(house.of(FateOptions).pot.each())]

    def mark(self, thing: str | None) -> Mark:
        return Mark(CHIP_ICON, thing or "red")

    def held(self, ui: Ui, holder: int) -> Cell:
        from tablehand.mechanics.fate.gm.quick import hand_cell

        return hand_cell(ui, holder)

    def quick_actions(self, ui: Ui, holder: int) -> list[QuickAction]:
        from tablehand.mechanics.fate.gm.quick import chip_actions

        return chip_actions(ui, holder)

    def quick_uses(self, ui: Ui, holder: int, mark: Mark | None = None) -> list[QuickAction]:
        from tablehand.mechanics.fate.gm.quick import chip_uses

        return chip_uses(ui, holder, mark)

    def options(self, dialog: ActionDialog) -> OptionsForm:
        from tablehand.mechanics.fate.gm.house import PotForm

        return PotForm(dialog).form

    def details(self, dialog: ActionDialog, seat: Seat) -> Section:
        from tablehand.mechanics.fate.gm.dialogs import AllowanceLine

        return AllowanceLine(hand_of(dialog.ui.table, seat.id))

    def departure(self, table: Table, guests: bool) -> Section | None:
        said = "Their chips go back to the pot and earn nothing."
        return None if guests else Section(Label(said, "muted"))

    def settling(self, table: Table, going_home: Seat | None) -> Section | None:
        from tablehand.mechanics.fate.gm.cash_in import Hands

        if table.house.of(FateOptions).ending != "experience":
            return None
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
        return (
            Notice(f"The pot ran dry. Not drawn: {missed}.", "gold") if short else _full(ui, change)
        )


def _tell_deed(ui: Ui, change: Change) -> None:
    from tablehand.gm.log.note import NoteDialog

    if window := QApplication.activeWindow():
        NoteDialog(ui, window, change.record, None).open()


def _full(ui: Ui, change: Change) -> Notice | None:
    """F18: what was cashed from a full hand, or a hand that the GM must see to."""
    entry, before, after = change.record.entry, change.before, ui.table
    if not isinstance(entry, ChipCashed) and (cashed := list(found_in(entry, Cashed))):
        return Notice(f"{'. '.join(map(overflow_in_words, cashed))}.", "gold")
    was = {seat.id: too_many(before, seat.id) for seat in before.seats if KEY in before.holdings}
    over = [s.person for s in after.seats if too_many(after, s.id) > was.get(s.id, 0)]
    said = f"Above the most in a hand: {listed(over)}. X on the Fate pot tab cashes a chip."
    return Notice(said, "gold") if over else None


PART: GmPart = FateGm()
