"""What the GM's window gets from the decks. Each widget is imported on first use."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tablehand.art.icons import Mark
from tablehand.game.table import Seat
from tablehand.gm.parts import GmPart, OptionsForm, Section
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import OFFER_KEY, Notice, Offer
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.decks.art import SHINE_ICON
from tablehand.mechanics.decks.entries import seen_drawing
from tablehand.mechanics.decks.gm.seen import SeenTops
from tablehand.mechanics.decks.rules.piles import remix
from tablehand.play.campaign import Change

if TYPE_CHECKING:
    from tablehand.gm.dialogs import ActionDialog


class DecksGm(GmPart):
    def tab(self, ui: Ui) -> Tab:
        from tablehand.mechanics.decks.gm.tab import DecksTab

        return DecksTab(ui)

    def mark(self, thing: str | None) -> Mark:
        return Mark(SHINE_ICON)

    def options(self, dialog: ActionDialog) -> OptionsForm:
        from tablehand.mechanics.decks.gm.dialogs import deck_options

        return deck_options(dialog)

    def details(self, dialog: ActionDialog, seat: Seat) -> Section:
        from tablehand.mechanics.decks.gm.dialogs import ScoreLines

        return ScoreLines(dialog, seat)

    def notice_after(self, ui: Ui, change: Change) -> Notice | None:
        seat = seen_drawing(change.record.entry) if change.how == "undid" else None
        if seat is None:
            return None
        SeenTops.of(ui).undone(change.record.entry)
        if ui.play.why_not(remix, seat.id):
            return None
        offer = Offer("Remix the draw pile", OFFER_KEY, partial(ui.play.act, remix, seat.id))
        return Notice(f"The table has seen the top of {seat}'s draw pile.", "gold", offer)


PART: GmPart = DecksGm()
