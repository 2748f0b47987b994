"""What the GM's window gets from the turn order. Each widget is imported on first use."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from tablehand.art.icons import Mark
from tablehand.core.cards import JOKERS
from tablehand.game.events import JokerDrawn
from tablehand.game.log import found_in
from tablehand.game.mechanic import set_off
from tablehand.game.table import House, Seat, Table
from tablehand.game.words import line
from tablehand.gm.parts import GmPart, OptionsForm, Section
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.turns.art import SWORDS_ICON, card_mark
from tablehand.mechanics.turns.entries import (
    DroppedOut,
    FoesPrepared,
    KnackSet,
    Placed,
    Placing,
    Redrew,
)
from tablehand.mechanics.turns.state import (
    NAMED_FOES,
    Fight,
    Fighter,
    TurnOptions,
    is_hidden,
    options_of,
)
from tablehand.mechanics.turns.words import jokers_in
from tablehand.play.campaign import Change
from tablehand.widgets.text import key_name

if TYPE_CHECKING:
    from tablehand.gm.dialogs import ActionDialog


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

    def in_sight(self, ui: Ui, change: Change) -> bool:
        if not isinstance(change.record.entry, FoesPrepared | KnackSet | DroppedOut):
            return False
        was, now = change.before.of(Fight), ui.table.of(Fight)
        foes = {each.id for each in {*was.waiting} ^ {*now.waiting}}
        foes |= {each for each, _ in was.knacks.items() ^ now.knacks.items()}
        return all(_shows(ui.table, each) or _shows(change.before, each) for each in foes)

    def notice_after(self, ui: Ui, change: Change) -> Notice | None:
        entry = change.record.entry
        typed = change.how == "did" and isinstance(entry, Placed)
        if typed and _loses_joker(change.before, ui.table):
            undo = f"Undo ({key_name('Ctrl+Z')}) to before the joker was typed"
            return Notice(f"What the joker paid stays. To take it back, {undo}.", "gold")
        news = isinstance(entry, Redrew) or jokers_in(list(found_in(entry, Placing)))
        if change.how == "undid" or not news:
            return None
        return Notice(f"{line(ui.table.catalogue, entry, ui.secrets.shown)}.", "gold")


def _shows(table: Table, foe_id: int) -> bool:
    fight = table.of(Fight)
    foes = [each for each in (*fight.order, *fight.waiting) if each.id == foe_id]
    if any(each.announced for each in foes):
        return True
    if foe_id > NAMED_FOES:  # an NPC has a row outside the fight too
        foes = [Fighter(foe_id)]
    return any(not is_hidden(table, each) for each in foes)


def _loses_joker(before: Table, after: Table) -> bool:
    """Whether a card was typed over a joker, in a game that pays for one."""
    still = {each.id for each in after.of(Fight).order if each.card in JOKERS}
    lost = (f for f in before.of(Fight).order if f.card in JOKERS and f.id not in still)
    return any(set_off(before, Random(0), JokerDrawn(not f.is_foe, []))[1] for f in lost)


PART: GmPart = TurnsGm()
