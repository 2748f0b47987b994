"""The Fate pot tab: the hands, and the controls for chips, NPCs and legends."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from tablehand.art.icons import Mark
from tablehand.core.text import capitalised
from tablehand.game import npcs
from tablehand.game.base import GM
from tablehand.game.entries import NpcChanged
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.fate.art import CHIP_ICON
from tablehand.mechanics.fate.gm.chip_button import ChipButton, key_of
from tablehand.mechanics.fate.gm.model import FateModel
from tablehand.mechanics.fate.gm.result import ChipResult
from tablehand.mechanics.fate.rules import pot
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.fate.rules.uses import USES
from tablehand.mechanics.fate.state import COLOURS, Colour, Fate
from tablehand.mechanics.fate.words import chips_in_words
from tablehand.play.campaign import Change
from tablehand.widgets.buttons import Button
from tablehand.widgets.layouts import column, row
from tablehand.widgets.marks import Picture
from tablehand.widgets.menus import popup_menu
from tablehand.widgets.text import Label, key_name


class FateTab(Tab):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, FateModel(ui), "Chips held")
        self._heading = Label(look="heading", shrink=True)
        self.pot = Picture(24)
        self.chips: dict[Colour, ChipButton] = {}
        self.others: dict[Colour, Button] = {}
        for colour in COLOURS:
            spend, others = partial(self._spend, colour), partial(self._offer_uses, colour)
            self.chips[colour] = ChipButton(colour, spend)
            self.others[colour] = Button(
                "other…", others, name=f"Other uses of a {colour} chip", small=True
            )
            self.keys.bind(
                key_of(colour), spend, f"Spend a {colour} chip: {self.chips[colour].label}"
            )
            self.keys.bind(f"Shift+{key_of(colour)}", others)
        self.keys.explain(["Shift with those"], "The chip's other uses")
        self.deal = self.button("Deal", partial(ui.play.act, pot.deal), "D", "Deal", primary=True)
        self.summon = self.button(
            "New NPC",
            partial(ui.play.act, npcs.summon_npc),
            "N",
            "An important NPC appears, hidden",
        )
        self.legend = self.button(
            "Legend earned", partial(ui.play.act, pot.earn_legend), "E", "A legend is earned"
        )
        self.owed = self.button(
            "Owed", self._settle, "O", "Real pot: enter the owed draws", primary=True
        )
        self.keys.bind(
            "V", partial(self.command, "reveal"), "Reveal the selected NPC, or the latest"
        )
        self.keys.bind("A", partial(self.command, "appear"), "The selected NPC appears again")
        names = ("Your d6", "First roll", "Reroll")
        die, first, second = (self.field(name, name) for name in names)
        self.result = ChipResult(ui, (die, first, second))
        self.keys.bind("T", self.result.take_keyboard, "Type the table's numbers for the last chip")
        chips = (column(self.chips[colour], self.others[colour], gap=3) for colour in COLOURS)
        left = column(
            row(*chips, gap=6), row(self.deal, self.owed, self.summon, self.legend, gap=6)
        )
        both = row(left, self.result, gap=18)
        both.setStretch(0, 5)
        both.setStretch(1, 4)
        self._heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        head = row(self._heading, self.pot)
        head.setStretch(0, 1)
        self.lay_out(self.view, column(head, both, gap=6))

    @property
    def selected(self) -> int:
        return self.ui.selection.holder

    def stops(self) -> list[int]:
        return [*super().stops(), GM.id, *self.ui.selection.npcs()]

    def refresh_controls(self) -> None:
        ui, fate = self.ui, self.ui.table.of(Fate)
        self._heading.setText(f"{ui.table.person(self.selected)} spends")
        for colour in COLOURS:
            # The P.E. roll stands for them all: every chip buys it.
            why = ui.play.why_not(spend_chip, self.selected, colour, "halve")
            self.chips[colour].set_why(why)
            self.others[colour].set_why(why)
        self.deal.set_why(ui.play.why_not(pot.deal))
        self.owed.set_shown(bool(self._owed()))
        self.deal.set_shown(not (self._owed() and self.deal.why))
        if ui.secrets.shown:
            counts = (
                (Mark(CHIP_ICON, colour), Mark("text", f"{fate.pot[colour]} "))
                for colour in COLOURS
            )
            marks = (
                Mark("note", f"In the pot: {fate.pot.total} "),
                *(mark for pair in counts for mark in pair),
                Mark("note", f" Spent: {fate.spent.total}"),
            )
            said = f"In the pot: {chips_in_words(fate.pot)}. Spent: {chips_in_words(fate.spent)}"
        else:
            said = f"{key_name('F7')} shows the pot and the GM's colours"
            marks = (Mark("note", said),)
        self.pot.set_marks(marks, said)

    def follow(self, change: Change | None) -> None:
        self.result.follow(change)
        entry = change.record.entry if change else None
        summoned = change and change.how == "did" and self.ui.secrets.shown
        if summoned and isinstance(entry, NpcChanged) and entry.how == "appeared":
            self.ui.selection.select(entry.npc.id)

    def command(self, name: str) -> None:
        if name == "owed":
            self._settle()
        elif name == "appear":
            self.ui.play.act(npcs.npc_appears, self.selected)
        else:
            # While secrets are concealed, a hidden NPC has no row to select.
            waiting = (n.id for n in self.ui.table.npcs[::-1] if n.hidden and n.appeared)
            chosen = self.selected if self.selected < 0 else next(waiting, GM.id)
            self.ui.play.act(npcs.reveal_npc, chosen)

    def _owed(self) -> bool:
        table = self.ui.table
        return any(self.ui.secrets.shown or not table.hides(each) for each in table.of(Fate).owed)

    def _spend(self, colour: Colour) -> None:
        self.ui.play.act(spend_chip, self.selected, colour)

    def _offer_uses(self, colour: Colour) -> None:
        button = self.others[colour]
        if button.why:
            self.ui.notices.say(Notice(button.why, "bad"))
            return
        menu = popup_menu(self)
        for use in USES[colour][1:]:
            label = f"{use.stands_in}: {use.name}" if use.stands_in else capitalised(use.name)
            self.ui.play.offer(menu, label, spend_chip, self.selected, colour, use.key)
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
        menu.setActiveAction(menu.actions()[0])

    def _settle(self) -> None:
        if not self._owed():
            self.ui.notices.say(Notice("No draw is owed.", "bad"))
            return
        from tablehand.mechanics.fate.gm.owed import OwedDialog

        OwedDialog(self.ui, self.window()).open()
