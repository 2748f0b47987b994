"""The Fate pot tab: the hands, and the controls for chips, NPCs and legends."""

from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QHideEvent
from PySide6.QtWidgets import QMenu, QSizePolicy

from tablehand.art.icons import Mark
from tablehand.gm.tabs.npc_tab import NpcTab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.fate.art import CHIP_ICON
from tablehand.mechanics.fate.gm import menus
from tablehand.mechanics.fate.gm.chip_button import ChipButton, key_of
from tablehand.mechanics.fate.gm.model import FateModel
from tablehand.mechanics.fate.gm.result import ChipResult
from tablehand.mechanics.fate.rules import pot
from tablehand.mechanics.fate.rules.cashing import cash_chip
from tablehand.mechanics.fate.rules.giving import pass_chip, reward
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.fate.rules.uses import uses_of
from tablehand.mechanics.fate.state import (
    COLOURS,
    Colour,
    Fate,
    FateOptions,
    chips_of,
    colours_in_play,
    owed_to,
)
from tablehand.mechanics.fate.words import a_chip
from tablehand.play.campaign import Change
from tablehand.public.view import FACE_DOWN
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import ENTER_KEYS
from tablehand.widgets.layouts import column, row
from tablehand.widgets.marks import Picture
from tablehand.widgets.menus import add_item, popup_menu
from tablehand.widgets.text import Label, literal


class _Pass(NamedTuple):
    """A chip that waits for its receiver."""

    aimed: int  # whom the arrows are on
    colour: Colour | None


class FateTab(NpcTab):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, FateModel(ui), "Chips held")
        self._pass: _Pass | None = None
        self._asked: Notice | None = None
        self._heading = Label(look="heading", shrink=True)
        self.pot = Picture(24)
        self.chips: dict[Colour, ChipButton] = {}
        self.others: dict[Colour, Button] = {}
        self._commands: dict[Colour, tuple[QAction, QAction]] = {}
        self._housed: object = None
        for colour in COLOURS:
            spend, others = partial(self._spend, colour), partial(self._offer_uses, colour)
            self.chips[colour] = ChipButton(colour, spend)
            self.others[colour] = Button(
                "other…", others, name=f"Other uses of a {colour} chip", small=True
            )
            self._commands[colour] = (
                self.keys.bind(key_of(colour), spend, f"Spend a {colour} chip"),
                self.keys.bind(f"Shift+{key_of(colour)}", others),
            )
        self.keys.explain(["Shift with those"], "The chip's other uses")
        self.deal = self.button("Deal", partial(ui.play.act, pot.deal), "D", "Deal", primary=True)
        self.reward = self.button("Reward", self._reward, "Shift+D", "Reward the seat with a draw")
        self.passing = self.button(
            "Pass", self._start_pass, "P", "The seat passes a chip: then a colour and a digit"
        )
        self._earn = self.keys.bind("E", lambda: ui.play.act(pot.earn_legend), "A legend is earned")
        self.legend = Button("Legend earned", self._earn)
        self._cash = self.keys.bind("X", self._offer_cash, "The seat cashes a chip: then a colour")
        self.cash = Button("Cash a chip…", self._cash, small=True)
        self.owed = self.button(
            "Colours", self._settle, "O", "Real pot: enter colours, if you like"
        )
        self.keys.bind(ENTER_KEYS, self._pass_to_aimed)
        names = ("Your d6", "First roll", "Reroll")
        die, first, second = (self.field(name, name).for_numbers() for name in names)
        self.result = ChipResult(ui, (die, first, second))
        self.keys.bind("T", self.result.take_keyboard, "Type the table's numbers for the last chip")
        self._lay_out()
        self._follow_house()
        self.owed.hide()  # or the tab would first ask for room for it
        ui.play.changed.connect(self._follow_house)  # F1 lists its keys while it is out of sight

    def _lay_out(self) -> None:
        self.view.name_room = 210  # chips can overlap, and an NPC's name is long
        chips = (column(self.chips[c], self.others[c], None, gap=3) for c in COLOURS)
        both = row(row(*chips, gap=6), self.result, gap=18)
        both.setStretch(0, 5)
        both.setStretch(1, 4)
        self._heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        head = row(self._heading, self.pot, self.cash)
        head.setStretch(0, 1)
        buttons = row(self.deal, self.owed, self.reward, self.passing, self.legend, gap=6)
        buttons.addSpacing(12)
        buttons.addWidget(self.npc_name, 1)
        buttons.addWidget(self.summon)
        buttons.addWidget(self.reveal)
        self.lay_out(self.view, column(head, both, buttons, gap=6))

    def refresh_controls(self) -> None:
        ui, holder, passing = self.ui, self.selected, self._pass
        self.view.mark(holder, passing.aimed if passing else None)
        self._heading.setText(f"{ui.table.person(holder)} {'passes' if passing else 'spends'}")
        for colour in colours_in_play(ui.table):
            # One use stands for them all: it is the chip that may be lacking.
            why = menus.why_not(self.ui, spend_chip, holder, colour)
            self.chips[colour].set_why(why)
            self.chips[colour].set_passing(
                bool(passing), bool(passing and passing.colour == colour)
            )
            self.others[colour].set_why(why)
        self.deal.set_why(ui.play.why_not(pot.deal))
        self.owed.set_shown(self._owed())
        self.deal.set_shown(not (self._owed() and self.deal.why))
        self.reward.set_why(ui.play.why_not(reward, holder))
        self.passing.set_shown(ui.table.house.of(FateOptions).passing)
        self.passing.set_why(self._why_no_pass())
        self.passing.set_primary(bool(passing))
        self.cash.set_why(self._why_no_cash())
        self.pot.set_marks(*menus.pot_marks(ui))

    def _follow_house(self) -> None:
        """A colour that the pot lacks has no button, and its keys do nothing."""
        options, colours = self.ui.table.house.of(FateOptions), colours_in_play(self.ui.table)
        if self._housed == (options, colours):
            return
        self._housed = options, colours
        for colour, (main, others) in self._commands.items():
            uses = uses_of(options, colour)
            self.chips[colour].set_use(uses[0])
            main.setText(literal(f"Spend a {colour} chip: {self.chips[colour].label}"))
            for part in (main, others):
                part.setVisible(colour in colours)
            self.chips[colour].set_shown(colour in colours)
            self.others[colour].set_shown(colour in colours and len(uses) > 1)
        for button, action, on in (
            (self.cash, self._cash, options.bounty),
            (self.legend, self._earn, "legend" in options.colours),
        ):
            button.set_shown(on)
            action.setVisible(on)

    def follow(self, change: Change | None) -> None:
        self.reset()
        self.result.follow(change)
        super().follow(change)

    def reset(self) -> None:
        self._pass = None
        if self._asked and self.ui.notices.last is self._asked:
            self.ui.notices.say(None)

    def escape(self) -> None:
        self.result.pass_over()

    def hideEvent(self, event: QHideEvent) -> None:
        self.reset()

    def pick(self, holder: int) -> None:
        if self._pass is None:
            super().pick(holder)
        elif why := menus.why_not(
            self.ui, pass_chip, self.selected, holder, colour := self._pass.colour
        ):
            self._ask(why)
        else:
            self.reset()
            self.ui.play.act(pass_chip, self.selected, holder, colour)
            self.refresh()

    def step(self, by: int) -> None:
        if self._pass is None:
            super().step(by)
        elif seats := self._receivers(self.selected):
            place = seats.index(self._pass.aimed) + by if self._pass.aimed in seats else 0
            self._pass = self._pass._replace(aimed=seats[place % len(seats)])
            self.refresh()

    def fill_menu(self, menu: QMenu) -> None:
        if self.selected > 0:
            add_item(menu, "Reward with a draw", self._reward, key="Shift+D", why=self.reward.why)

    def uses(self, menu: QMenu, holder: int, mark: Mark) -> None:
        if mark.kind is not CHIP_ICON or self._pass:
            return
        colour = next((each for each in COLOURS if each == mark.value), None)
        if colour:
            menus.add_uses(self.ui, menu, holder, colour)
            menus.add_cashing(self.ui, menu, holder, colour)
        else:  # a back may be any of them
            for each in colours_in_play(self.ui.table):
                under = menu.addMenu(f"Spend as {each}")
                menus.add_uses(self.ui, under, holder, each)
                menus.add_cashing(self.ui, under, holder, each)
        if holder > 0 and self.ui.table.house.of(FateOptions).passing and self._receivers(holder):
            menu.addSeparator()
            under = menu.addMenu("Pass to")
            for seat in map(self.ui.table.seat, self._receivers(holder)):
                menus.offer(self.ui, under, seat.called, pass_chip, holder, seat.id, colour)

    def mark_name(self, mark: Mark) -> str:
        return "Face down" if mark.value == FACE_DOWN else super().mark_name(mark)

    def _spend(self, colour: Colour) -> None:
        if self._pass is None:
            self.ui.play.act(spend_chip, self.selected, colour)
        elif why := self.chips[colour].why:
            self._ask(why)
        else:
            self._pass = self._pass._replace(colour=colour)
            self._ask()

    def _offer_uses(self, colour: Colour) -> None:
        button = self.others[colour]
        if self._pass:
            self._spend(colour)
        elif button.why:
            self.ui.notices.say(Notice(button.why, "bad"))
        elif button.isHidden():
            self.ui.notices.say(Notice(f"A {colour} chip has no other use.", "bad"))
        else:
            menus.add_uses(self.ui, menu := popup_menu(self), self.selected, colour, first=1)
            menus.drop(menu, button)

    def _why_no_cash(self) -> str:
        ui, worth = self.ui, self.ui.table.house.of(FateOptions).worth
        if self.selected <= 0 or not ui.table.seat(self.selected).here:
            return ui.play.why_not(cash_chip, self.selected, "white")
        held = chips_of(ui.table, self.selected).each()
        able = owed_to(ui.table, self.selected) or any(worth[colour] for colour in held)
        return "" if able else f"{ui.table.person(self.selected)} has no chip to cash."

    def _offer_cash(self) -> None:
        self.reset()
        self.refresh()
        if self.cash.why:
            self.ui.notices.say(Notice(self.cash.why, "bad"))
        else:
            menus.fill_cashing(self.ui, menu := popup_menu(self), self.selected)
            menus.drop(menu, self.cash)

    def _reward(self) -> None:
        self.ui.play.act(reward, self.selected)

    def _receivers(self, giver: int) -> list[int]:
        return [seat.id for seat in self.ui.table.seats if seat.here and seat.id != giver]

    def _why_no_pass(self) -> str:
        table, giver = self.ui.table, self.selected
        if giver <= 0:
            return "Only a seat passes chips."
        if not (receivers := self._receivers(giver)):
            return "Nobody else is here to pass to."
        held = chips_of(table, giver).each()
        if not held and not owed_to(table, giver):
            return f"{table.person(giver)} has no chip to pass."
        return menus.why_not(self.ui, pass_chip, giver, receivers[0], held[0] if held else None)

    def _start_pass(self) -> None:
        if self._pass:
            self.reset()
            self.refresh()
        elif why := self._why_no_pass():
            self.ui.notices.say(Notice(why, "bad"))
        else:
            table, giver = self.ui.table, self.selected
            held = set(chips_of(table, giver).each())
            only = held.pop() if len(held) == 1 and not owed_to(table, giver) else None
            self._pass = _Pass(self._receivers(giver)[0], only)
            self._ask()

    def _ask(self, refusal: str = "") -> None:
        """Says what the pass is waiting for."""
        colour = self._pass.colour if self._pass else None
        if colour:
            said = f"Who gets {a_chip(colour)}? Press a digit or click a seat."
        elif owed_to(self.ui.table, self.selected):
            said = "Who gets a chip? Press a digit or click a seat, after its colour if you like."
        else:
            said = "Which chip? Press or click its colour, and then a seat."
        self._asked = Notice(f"{refusal or said} Esc cancels.", "bad" if refusal else "gold")
        self.ui.notices.say(self._asked)
        self.refresh()

    def _pass_to_aimed(self) -> None:
        if self._pass:
            self.pick(self._pass.aimed)

    def _owed(self) -> bool:
        table = self.ui.table
        return any(self.ui.secrets.shown or not table.hides(each) for each in table.of(Fate).owed)

    def _settle(self) -> None:
        if not self._owed():
            self.ui.notices.say(Notice("No chip is waiting for its colour.", "bad"))
            return
        from tablehand.mechanics.fate.gm.owed import OwedDialog

        OwedDialog(self.ui, self.window()).open()
