"""The Turns tab: the order, and a whole fight on the space bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy

from tablehand.art.icons import Mark
from tablehand.core.text import capitalised
from tablehand.game.base import GM
from tablehand.game.table import Rule
from tablehand.gm.tabs.quick import AWARD_KEY, SPEND_KEY, add_actions, add_choices
from tablehand.gm.tabs.tab import USES_KEY
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.turns.gm.calling import OrderCall
from tablehand.mechanics.turns.gm.captions import heading, what_advances
from tablehand.mechanics.turns.gm.foes import FOES_KEY, HIDDEN_KEY, FoeLine
from tablehand.mechanics.turns.gm.model import JOIN_KEY
from tablehand.mechanics.turns.gm.order_tab import OrderTab
from tablehand.mechanics.turns.gm.spending import SpendingBar
from tablehand.mechanics.turns.gm.timer import TimerButton
from tablehand.mechanics.turns.gm.uses import UseKeys, uses_for
from tablehand.mechanics.turns.rules.fighters import drop_out, join, summon_foe
from tablehand.mechanics.turns.rules.placing import (
    draw_again,
    enter_number,
    move_fighter,
    try_redraw,
)
from tablehand.mechanics.turns.rules.rounds import act_now, advance, end_fight, hold
from tablehand.mechanics.turns.state import Fight, Fighter, lacks_place, options_of
from tablehand.play.campaign import Change
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import ENTER_KEYS
from tablehand.widgets.layouts import column, row
from tablehand.widgets.menus import add_item, popup_menu
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme

_KNACK_KEY, _TYPE_KEY = "Shift+K", "T"
_TIES = {"Shift+Up": -1, "Shift+Down": 1}


class TurnsTab(OrderTab):
    summons = staticmethod(summon_foe)

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        act, button = ui.play.act, self.button
        self._called = 0  # the last round in which the roll was called
        self.heading = Label(look="heading", shrink=True)
        self.call, self.foes = OrderCall(self, ui), FoeLine(self, ui)
        self.next = self._within(
            "Start a fight", self._advance, "Space", "Start a fight, the next turn or round"
        )
        self.next.set_primary(True)
        holds = partial(act, self._overtaken.guarding(hold))
        self.hold = button("Hold", holds, "H", "The one whose turn it is holds")
        self.now = self._within(
            "Acts now", partial(self.command, "act"), "Return", "The selected one acts now"
        )
        self._again = self.keys.bind("R", self._draw_or_roll, "The selected one draws again")
        self.again = Button("Draw again", self._again)
        self._type = self.keys.bind(_TYPE_KEY, partial(self.command, "type"), "Type down the list")
        self.type = Button("Type", self._type)
        self.out = button("Drops out", partial(self.command, "out"), "X", "The selected one is out")
        self.joins = button(
            "Joins", partial(self.command, "join"), JOIN_KEY, "The selected seat or NPC joins"
        )
        self.add = button("Add foes", self.foes.press, FOES_KEY, "Add foes: type them, then Enter")
        self.keys.bind(HIDDEN_KEY, self.foes.begin_hidden, "The same, hidden until revealed")
        self._knack = self.keys.bind(_KNACK_KEY, self._edit_knack, "The selected one's knack")
        self._ties = [
            self.keys.bind(key, partial(self._move, by), f"Move {way} past someone who is tied")
            for (key, by), way in zip(_TIES.items(), ("up", "down"), strict=True)
        ]
        self.spending = SpendingBar(ui, self.keys, self.offer_row)
        self.timer = TimerButton(ui, self.keys)
        end = self.keys.bind("Shift+X", partial(act, end_fight), "End the fight")
        self.end = Button("End fight", end, small=True)
        self._use_keys = UseKeys(self)
        self.call.moved.connect(self._follow_call)
        self.foes.left.connect(self.view.setFocus)
        self.foes.changed.connect(self._show_head)
        self._lay_out()

    def _within(self, label: str, run: Callable[[], object], key: str, does: str) -> Button:
        """Outside the tab, Space and Enter still press the button that has the focus."""
        action = self.keys.bind(ENTER_KEYS if key == "Return" else key, run, does)
        action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        return Button(label, action, stepper=key == "Space")

    def _lay_out(self) -> None:
        call, foes = self.call, self.foes
        for label in (self.heading, foes.reading, call.hint, self.next):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        head = row(self.heading, foes.reading, call.caption, call.field, call.hint, gap=8)
        head.addStrut(call.field.sizeHint().height())  # so that the list stays still
        top = row(head, self.timer, self.end, gap=6)
        top.setStretch(0, 1)
        self.next.setMinimumWidth(theme.px(190, 160))
        turn = (self.next, self.hold, self.now, self.again, self.type, self.out, self.joins)
        buttons = row(*turn, gap=6)
        buttons.setStretch(0, 1)
        cast = row(
            foes.field, foes.hidden, self.add, 8, self.npc_name, self.summon, self.reveal, gap=6
        )
        cast.setStretch(0, 3)
        cast.setStretch(4, 1)
        self.lay_out(self.view, column(top, buttons, self.spending, cast, gap=6))

    def refresh_controls(self) -> None:
        if self.call.fighter is None:
            self.follow_marker()
        table, why_not, chosen = self.ui.table, self.ui.play.why_not, self.selected
        fight, options = table.of(Fight), options_of(table)
        by_cards, by_numbers = options.method == "cards", options.method == "numbers"
        typing = "Type cards" if by_cards else "Type numbers"
        self.heading.setText(heading(table, self.selected_fighter or Fighter(GM.id)))
        advances = what_advances(table, 9 if theme.compact else 14)
        self.next.set_label(typing if self._roll_is_due() else advances)
        self.next.set_why(why_not(advance))
        self.hold.set_why(why_not(hold))
        self.now.set_why(why_not(act_now, chosen))
        self.again.set_label("Draw again" if by_cards else "Roll")
        self.again.set_why(self._why_no_draw_or_roll())
        self.type.set_label(typing)
        self.type.set_why(self._why_no_typing())
        outside = not fight.find(chosen) and all(each.id != chosen for each in fight.waiting)
        self.out.set_shown(not outside)
        self.joins.set_shown(outside)
        self.joins.set_why(why_not(join, chosen) if outside else "")
        self.end.set_why(why_not(end_fight))
        # A key that the method has no use for is neither bound nor listed.
        self._again.setText("The selected one draws again" if by_cards else "Roll their number")
        self._type.setText(f"{typing} down the list")
        self._knack.setText(f"The selected one's {'knack' if by_cards else 'bonus'}")
        for action in (self._again, self._knack):
            action.setVisible(by_cards or by_numbers)
        for action in self._ties:
            action.setVisible(by_numbers)
        self._type.setVisible(by_numbers or (by_cards and options.real_cards))
        self.again.set_shown(self._again.isVisible())
        self.type.set_shown(self._type.isVisible())
        self.spending.follow(chosen)
        uses = uses_for(self.ui, chosen)
        self._use_keys.offer(uses)
        self.spending.use.set_why("" if uses else self._nothing_to_use())
        self.offer_key(USES_KEY, bool(self.spending.offered))
        self.foes.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A tight window has shorter captions."""
        self.refresh()

    def follow(self, change: Change | None) -> None:
        super().follow(change)
        if change is None:
            self.foes.clear()
        if change is None or change.how != "did":
            self.call.end()
        table = self.ui.table
        if change is None or (
            table.plays(Fight.mechanic) and table.of(Fight).round != self._called
        ):
            self._called = 0

    def command(self, name: str) -> None:
        rules: dict[str, Rule[[int]]] = {"act": act_now, "join": join, "out": drop_out}
        if name in rules:
            self.ui.play.act(rules[name], self.selected)
        elif name == "reveal":
            self._reveal()
        elif why := self._why_no_typing():
            self.ui.notices.say(Notice(why, "bad"))
        else:
            self._called = self.ui.table.of(Fight).round
            self.call.begin(self.selected)

    def fill_menu(self, menu: QMenu) -> None:
        fight, chosen = self.ui.table.of(Fight), self.selected
        for button, key in (
            *([(self.hold, "H")] if chosen == fight.turn else [(self.now, "Return")]),
            (self.again, "R"),
            (self.type, _TYPE_KEY),
            (self.out, "X"),
            (self.joins, JOIN_KEY),
        ):
            if not button.isHidden():
                add_item(menu, button.label, button.click, key=key, why=button.why)
        add_actions(
            menu, [a for k, a in self.spending.offered.items() if k in (SPEND_KEY, AWARD_KEY)]
        )
        if any(each.id == chosen and each.hidden for each in fight.waiting):
            add_item(menu, "Reveal to the table", self._reveal, key="V")
        for action, (key, by) in zip(self._ties, _TIES.items(), strict=True):
            if action.isVisible():
                why = self.ui.play.why_not(move_fighter, chosen, by)
                add_item(menu, action.text(), action.trigger, key=key, why=why)
        if self._knack.isVisible():
            label = "Knack…" if options_of(self.ui.table).method == "cards" else "Bonus…"
            add_item(menu, label, self._edit_knack, key=_KNACK_KEY)

    def uses(self, menu: QMenu, holder: int, mark: Mark) -> None:
        add_choices(menu, uses_for(self.ui, holder, mark))

    def offer_row(self) -> None:
        """A foe for whom the GM pays has no drawing in its row."""
        if uses := uses_for(self.ui, self.selected):
            menu = popup_menu(self)
            add_choices(menu, uses)
            menu.popup(self.view.corner_of(self.selected))
        else:
            self.ui.notices.say(Notice(self._nothing_to_use(), "bad"))

    def _nothing_to_use(self) -> str:
        return capitalised(f"{self.selected_name} holds nothing to use.")

    def _roll_is_due(self) -> bool:
        """Space offers it once a round, so a table that types nothing can still go on."""
        table, fight = self.ui.table, self.ui.table.of(Fight)
        lacking = any(lacks_place(table, each) for each in fight.order)
        return lacking and not fight.moved and self._called != fight.round

    def _advance(self) -> None:
        if self._roll_is_due():
            self._called = self.ui.table.of(Fight).round
            self.call.begin(GM.id)
        else:
            self.ui.play.act(self._overtaken.guarding(advance))

    def _why_no_typing(self) -> str:
        table = self.ui.table
        by_numbers = options_of(table).method == "numbers"
        anyone = any(by_numbers or not each.holding for each in table.of(Fight).order)
        return self.ui.play.why_not(end_fight) or ("" if anyone else "Nobody needs one just now.")

    def _why_no_draw_or_roll(self) -> str:
        if options_of(self.ui.table).method != "cards":
            return self.ui.play.why_not(enter_number, self.selected, None)
        return self.ui.play.why_not(try_redraw, self.selected)

    def _draw_or_roll(self) -> None:
        options = options_of(self.ui.table)
        if options.method != "cards":
            self.ui.play.act(enter_number, self.selected, None)
        elif not options.real_cards:
            self.ui.play.act(draw_again, self.selected)
        elif why := self._why_no_draw_or_roll():
            self.ui.notices.say(Notice(why, "bad"))
        else:
            self.call.redraw(self.selected)

    def _move(self, by: int) -> None:
        chosen = self.selected
        self.ui.play.act(move_fighter, chosen, by)
        self.pick(chosen)  # the marker may have changed places too

    def _edit_knack(self) -> None:
        from tablehand.mechanics.turns.gm.dialogs import KnackDialog

        if self.selected in self.stops() and self.selected != GM.id:
            KnackDialog(self.ui, self.window(), self.selected, self.selected_name).open()
        else:
            self.ui.notices.say(Notice("Pick someone who fights.", "bad"))

    def _follow_call(self) -> None:
        if (fighter := self.call.fighter) is not None:
            self.pick_quietly(fighter)
        else:
            if self.call.field.hasFocus():
                self.view.setFocus()
            self.follow_marker(anyway=True)
        self.refresh()

    def _show_head(self) -> None:
        """One place has the roll call, or the reading of the foes, or else the round."""
        calling, reading = self.call.fighter is not None, bool(self.foes.reading.text())
        for each in (self.call.caption, self.call.field, self.call.hint):
            each.setVisible(calling)
        self.foes.reading.setVisible(reading and not calling)
        self.npc_name.setHidden(reading and theme.compact)  # the foes need the room
        self.heading.setVisible(not (reading or calling))
        for button in (self.timer, self.end):
            button.set_shown(not (reading or calling))
