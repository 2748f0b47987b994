"""The Fate pot tab: the hands, and the controls for chips, NPCs and legends."""

from functools import partial

from PySide6.QtWidgets import QMenu, QSizePolicy

from tablehand.campaign import Change
from tablehand.gm.desk import Desk, Notice
from tablehand.gm.fate.chip_button import ChipButton, key_of
from tablehand.gm.fate.model import FateModel
from tablehand.gm.fate.result import ChipResult
from tablehand.gm.kit.buttons import Button
from tablehand.gm.kit.layouts import column, row
from tablehand.gm.kit.marks import Mark, Picture
from tablehand.gm.kit.menus import popup_menu
from tablehand.gm.kit.text import Label, key_name
from tablehand.gm.tab import Tab
from tablehand.narration.terms import USE_NAMES, chips_in_words
from tablehand.rules.base import GM
from tablehand.rules.fate import npcs, pot
from tablehand.rules.fate.chips import COLOURS, USES, Colour
from tablehand.rules.fate.entries import NpcChanged
from tablehand.rules.fate.spending import spend_chip


class FateTab(Tab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, FateModel(desk), "Chips held")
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
        self.deal = self.button("Deal", partial(desk.act, pot.deal), "D", "Deal", primary=True)
        self.summon = self.button(
            "New NPC", partial(desk.act, npcs.summon_npc), "N", "An important NPC appears, hidden"
        )
        self.legend = self.button(
            "Legend earned", partial(desk.act, pot.earn_legend), "E", "A legend is earned"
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
        self.result = ChipResult(desk, (die, first, second))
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
        return self.desk.holder

    def stops(self) -> list[int]:
        return [*super().stops(), GM.id, *self.desk.visible_npcs()]

    def refresh_controls(self) -> None:
        desk, fate = self.desk, self.desk.table.fate
        self._heading.setText(f"{desk.table.party(self.selected)} spends")
        for colour in COLOURS:
            # The P.E. roll stands for them all: every chip buys it.
            why = desk.why_not(spend_chip, self.selected, colour, "halve")
            self.chips[colour].set_why(why)
            self.others[colour].set_why(why)
        self.deal.set_why(desk.why_not(pot.deal))
        self.owed.set_shown(bool(self._owed()))
        self.deal.set_shown(not (self._owed() and self.deal.why))
        if desk.secrets:
            counts = (
                (Mark("chip", colour), Mark("text", f"{fate.pot[colour]} ")) for colour in COLOURS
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
        summoned = change and change.how == "did" and self.desk.secrets
        if summoned and isinstance(entry, NpcChanged) and entry.how == "appeared":
            self.desk.select(entry.npc.id)

    def command(self, name: str) -> None:
        if name == "owed":
            self._settle()
        elif name == "appear":
            self.desk.act(npcs.npc_appears, self.selected)
        else:
            # While secrets are concealed, a hidden NPC has no row to select.
            waiting = (n.id for n in self.desk.table.fate.npcs[::-1] if n.hidden and n.appeared)
            chosen = self.selected if self.selected < 0 else next(waiting, GM.id)
            self.desk.act(npcs.reveal_npc, chosen)

    def fill_menu(self, menu: QMenu) -> None:
        if self.selected < 0:
            self.desk.offer(menu, "Appears tonight", npcs.npc_appears, self.selected)
            self.desk.offer(menu, "Reveal to the table", npcs.reveal_npc, self.selected)
            self.desk.offer(menu, "Hide from the table", npcs.hide_npc, self.selected)

    def _owed(self) -> bool:
        fate = self.desk.table.fate
        return any(self.desk.secrets or not fate.hides(owed.holder) for owed in fate.owed)

    def _spend(self, colour: Colour) -> None:
        self.desk.act(spend_chip, self.selected, colour)

    def _offer_uses(self, colour: Colour) -> None:
        button = self.others[colour]
        if button.why:
            self.desk.say(Notice(button.why, "bad"))
            return
        menu = popup_menu(self)
        for use in USES[colour][1:]:
            name = USE_NAMES[use]
            label = f"As a white: {name}" if use == "save" else name[0].upper() + name[1:]
            self.desk.offer(menu, label, spend_chip, self.selected, colour, use)
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
        menu.setActiveAction(menu.actions()[0])

    def _settle(self) -> None:
        if not self._owed():
            self.desk.say(Notice("No draw is owed.", "bad"))
            return
        from tablehand.gm.fate.owed import OwedSheet

        OwedSheet(self.desk, self.window()).open()
