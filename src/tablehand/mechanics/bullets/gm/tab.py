"""The Bullets tab: holdings, the ledger, and the controls for spends, gifts and rolls."""

from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QMenu

from tablehand.art.icons import Mark
from tablehand.core.text import counted
from tablehand.game.base import GM
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import Notice, Offer
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.bullets.art import BULLET_ICON
from tablehand.mechanics.bullets.entries import BulletsSpent
from tablehand.mechanics.bullets.gm.ledger_view import LedgerView
from tablehand.mechanics.bullets.gm.model import BulletsModel
from tablehand.mechanics.bullets.gm.purposes import PurposeButtons, priced
from tablehand.mechanics.bullets.rules import actions
from tablehand.mechanics.bullets.rules.contest import why_no_contest
from tablehand.mechanics.bullets.state import BulletOptions, Ledger, bullets_of
from tablehand.play.campaign import Change
from tablehand.widgets.fields import Choice
from tablehand.widgets.keys.commands import ENTER_KEYS
from tablehand.widgets.layouts import column, row
from tablehand.widgets.menus import add_item, popup_menu
from tablehand.widgets.text import Label


class BulletsTab(Tab):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, BulletsModel(ui), "Bullets held")
        self.ledger = LedgerView(ui)
        # While a gift waits for its receiver: whom the arrows are on, and how many it is.
        self._aimed: int | None = None
        self._gift = 1
        self._heading = Label(look="heading", shrink=True)
        self._roll = Label(look="muted", shrink=True)
        self._refused = ""  # the purpose of a spend that waits for "that roll is over"
        # Two fields, so that what is typed is secret or public from its first letter.
        self.note = self.field("Public note for the seat's next spend", "Note: the table sees it")
        self.secret_purpose = Choice("Secret purpose of the GM's next spend")
        self.secret_note = self.field("Secret note for the GM's next spend", "Secret note")
        self.secret_purpose.currentIndexChanged.connect(self.refresh)
        self.secret_purpose.activated.connect(self.view.setFocus)
        self.spend = self.button(
            "Spend", self._spend, "S", "The seat spends a Bullet", primary=True
        )
        self.pay = self.button("GM pays", self._pay, "P", "The GM spends one and pays the seat")
        self.give = self.button("Give", self._start_gift, "G", "The seat gives one: then a digit")
        self.open_roll = self.button(
            "Open a roll", partial(ui.play.act, actions.open_roll), "O", "Open a roll, or the next"
        )
        self.end_chain = self.button(
            "End the chain", partial(ui.play.act, actions.end_chain), "X", "End the chain of rolls"
        )
        self.contest = self.button("Contest", self._contest, "C", "Settle a contest")
        self.poorest = self.button(
            "The poorest", partial(self._pay, "poorest"), "Shift+P", "The GM pays the poorest seat"
        )
        self.random = self.button(
            "At random", partial(self._pay, "random"), "R", "The GM pays a random seat"
        )
        self.keys.bind("Shift+S", self._roll_is_over, "Free the held Bullets, then spend")
        self.keys.bind(ENTER_KEYS, self._give_to_aimed)
        self.keys.bind(("+", "="), partial(self._resize_gift, 1), "While giving: one Bullet more")
        self.keys.bind("-", partial(self._resize_gift, -1), "While giving: one fewer")
        self.purposes = PurposeButtons(
            self.keys, self._spend, lambda purpose: self._pay(None, purpose), self._more_purposes
        )
        ui.secrets.concealed.connect(self._clear_remarks)
        self._lay_out()

    def _lay_out(self) -> None:
        lists = row(self.view, self.ledger, gap=10)
        lists.setContentsMargins(0, 0, 0, 4)
        lists.setStretch(0, 13)
        lists.setStretch(1, 12)
        rolls = row(self._heading, None, self._roll, self.open_roll, self.end_chain)
        seat = row(self.spend, self.give, self.contest, self.note)
        gm = row(self.pay, self.poorest, self.random, self.secret_purpose, self.secret_note)
        seat.setStretchFactor(self.note, 1)
        gm.setStretchFactor(self.secret_note, 1)
        self.lay_out(lists, column(rolls, seat, self.purposes, gm, gap=6))

    def refresh_controls(self) -> None:
        ui, seat, ledger = self.ui, self.selected, self.ui.table.of(Ledger)
        self.view.mark(seat, self._aimed)
        self._heading.setText(self.selected_name)
        self._roll.setText(self._roll_in_words())
        self._roll.set_look("gold" if ledger.chain else "muted")
        purposes = ui.table.house.of(BulletOptions).purposes
        self.purposes.offer(purposes, partial(self._why_not_spend, seat))
        self.secret_purpose.offer(
            [("No secret purpose", ""), *((priced(each), each.name) for each in purposes)]
        )
        secret = self.secret_purpose.value()
        self.spend.set_why(self._why_not_spend(seat, ""))
        self.pay.set_why(ui.play.why_not(actions.gm_spend, seat, secret))
        any_seat = ui.play.why_not(actions.gm_spend, "poorest", secret)
        self.poorest.set_why(any_seat)
        self.random.set_why(any_seat)
        self.give.set_why(self._why_not_give())
        self.give.set_label("Give" if self._aimed is None else f"Give {self._gift}…")
        self.give.set_primary(self._aimed is not None)
        self.open_roll.set_label("Next roll" if ledger.roll else "Open a roll")
        self.contest.set_why(why_no_contest(self.ui.table))
        self.end_chain.set_why(ui.play.why_not(actions.end_chain))

    def follow(self, change: Change | None) -> None:
        self.reset()
        if change is None or (
            change.how == "did" and isinstance(change.record.entry, BulletsSpent)
        ):
            self._clear_remarks()

    def reset(self) -> None:
        self._aimed, self._refused = None, ""

    def uses(self, menu: QMenu, holder: int, mark: Mark) -> None:
        if mark.kind != BULLET_ICON or self._aimed is not None:  # then a click names the receiver
            return
        others = [seat for seat in self.ui.table.seats if seat.id != holder]
        if holder == GM.id:
            for seat in others:
                why = self.ui.play.why_not(actions.gm_spend, seat.id, self.secret_purpose.value())
                add_item(menu, f"Pay {seat.person}", partial(self._pay, seat.id), why=why)
            menu.addSeparator()
            why = self.poorest.why
            add_item(menu, "Pay the poorest", self.poorest.click, key="Shift+P", why=why)
            add_item(menu, "Pay at random", self.random.click, key="R", why=why)
            return
        if mark.value:  # a held one
            why = self._why_not_spend(holder, "")
            add_item(menu, "That roll is over: spend", self._roll_is_over, key="Shift+S", why=why)
        else:
            add_item(menu, "Spend", self._spend, key="S", why=self._why_not_spend(holder, ""))
            self._offer_purposes(menu, holder)
        if others:
            menu.addSeparator()
            gifts = menu.addMenu("Give to")
            for seat in others:
                self.ui.play.offer(gifts, seat.called, actions.give, holder, seat.id)

    def mark_name(self, mark: Mark) -> str:
        return "A held Bullet" if mark.value else "A free Bullet"

    def hideEvent(self, event: QHideEvent) -> None:
        self.reset()

    def pick(self, holder: int) -> None:
        if self._aimed is None or holder not in self.stops():
            super().pick(holder)
            return
        self._aimed = None
        self.refresh()
        self.ui.play.act(actions.give, self.selected, holder, self._gift)

    def step(self, by: int) -> None:
        if self._aimed is None:
            super().step(by)
            return
        self._aimed = self.next_stop(self._aimed, by)
        if self._aimed == self.selected:
            self._aimed = self.next_stop(self._aimed, by)
        self.refresh()

    def _roll_in_words(self) -> str:
        ledger = self.ui.table.of(Ledger)
        if ledger.spent_by:
            return f"Roll {ledger.roll}: {ledger.spent_by.in_passing} has spent"
        if ledger.roll:
            return f"Roll {ledger.roll} is open"
        return (
            "A chain is running: gifts are held" if ledger.chain else "Each spend is its own roll"
        )

    def _offer_purposes(self, menu: QMenu, seat: int) -> None:
        for each in self.ui.table.house.of(BulletOptions).purposes:
            key, why = self.purposes.keys.get(each.name, ""), self._why_not_spend(seat, each.name)
            add_item(menu, priced(each), partial(self._spend, each.name), key=key, why=why)

    def _more_purposes(self) -> None:
        menu = popup_menu(self)
        self._offer_purposes(menu, self.selected)
        menu.popup(self.purposes.mapToGlobal(self.purposes.rect().center()))

    def _why_not_spend(self, seat: int, purpose: str) -> str:
        """A held Bullet is no reason: its refusal carries the way through."""
        refusal = self.ui.campaign.why_not(actions.spend, seat, purpose)
        return "" if isinstance(refusal, actions.BulletsHeld) else str(refusal or "")

    def _spend(self, purpose: str = "") -> None:
        refusal = self.ui.campaign.why_not(actions.spend, self.selected, purpose)
        if isinstance(refusal, actions.BulletsHeld):
            self._refused = purpose
            offer = Offer("That roll is over", "Shift+S", self._roll_is_over)
            self.ui.notices.say(Notice(str(refusal), "bad", offer))
        else:
            self._refused = ""
            self.ui.play.act(actions.spend, self.selected, *self._remarks(purpose))

    def _roll_is_over(self) -> None:
        remarks = self._remarks(self._refused)
        self.ui.play.act(actions.spend, self.selected, *remarks, roll_is_over=True)

    def _pay(self, whom: int | actions.Anyone | None = None, purpose: str = "") -> None:
        ui, remarks = self.ui, (purpose or self.secret_purpose.value(), self.secret_note.text())
        if (
            isinstance(whom, str)
            and ui.table.house.real_dice
            and len(actions.payees(ui.table, whom)) > 1
            and not ui.play.why_not(actions.gm_spend, whom, *remarks)
        ):
            from tablehand.mechanics.bullets.gm.payee import PayeeDialog

            PayeeDialog(ui, self.window(), whom, *remarks).open()
        else:
            ui.play.act(actions.gm_spend, whom or self.selected, *remarks)

    def _remarks(self, purpose: str) -> tuple[str, str]:
        return purpose, self.note.text()

    def _clear_remarks(self) -> None:
        self.note.clear()
        self.secret_note.clear()
        self.secret_purpose.choose("")

    def _receiver(self) -> int | None:
        seats = self.ui.table.seats
        return next((seat.id for seat in seats if seat.here and seat.id != self.selected), None)

    def _why_not_give(self) -> str:
        receiver = self._receiver()
        if receiver is None:
            return "Nobody else is here to give to."
        return self.ui.play.why_not(actions.give, self.selected, receiver)

    def _start_gift(self) -> None:
        if self._aimed is not None:
            self._resize_gift(1)
        elif why := self._why_not_give():
            self.ui.notices.say(Notice(why, "bad"))
        else:
            self._aimed, self._gift = self._receiver(), 1
            self._resize_gift(0)

    def _resize_gift(self, by: int) -> None:
        if self._aimed is not None:
            has = bullets_of(self.ui.table, self.selected)
            self._gift = max(1, min(has, self._gift + by))
            some = counted(self._gift, "Bullet")
            how = "Press a digit or click a seat. Give again for more; Esc cancels."
            self.ui.notices.say(Notice(f"Who gets {some}? {how}", "gold"))
            self.refresh()

    def _give_to_aimed(self) -> None:
        if self._aimed is not None:
            self.pick(self._aimed)

    def _contest(self) -> None:
        if why := why_no_contest(self.ui.table):
            self.ui.notices.say(Notice(why, "bad"))
            return
        from tablehand.mechanics.bullets.gm.contest import ContestDialog

        ContestDialog(self.ui, self.window()).open()
