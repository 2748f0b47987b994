"""The Bullets tab: holdings, the ledger, and the controls for spends, gifts and rolls."""

from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QGridLayout

from tablehand.campaign import Change
from tablehand.gm.bullets.ledger import LedgerModel
from tablehand.gm.bullets.model import BulletsModel
from tablehand.gm.bullets.payee import PayeeSheet
from tablehand.gm.desk import Desk, Notice, Offer
from tablehand.gm.keys import ENTER_KEYS
from tablehand.gm.kit.fields import Choice
from tablehand.gm.kit.layouts import column, row
from tablehand.gm.kit.text import Label
from tablehand.gm.log.view import HistoryView
from tablehand.gm.tab import Tab
from tablehand.rules.bullets import actions
from tablehand.rules.bullets.contest import why_no_contest
from tablehand.rules.bullets.entries import BulletsSpent
from tablehand.rules.text import counted


class BulletsTab(Tab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, BulletsModel(desk), "Bullets held")
        self.ledger = HistoryView(LedgerModel(desk), "Ledger", "No Bullet has moved yet")
        # While a gift waits for its receiver: whom the arrows are on, and how many it is.
        self._aimed: int | None = None
        self._gift = 1
        self._heading = Label(look="heading", shrink=True)
        self._roll = Label(look="muted", shrink=True)
        # Two pairs, so that what is typed is secret or public from its first letter.
        self.purpose = Choice("Purpose of the seat's next spend")
        self.note = self.field("Public note for the seat's next spend", "Note: the table sees it")
        self.secret_purpose = Choice("Secret purpose of the GM's next spend")
        self.secret_note = self.field("Secret note for the GM's next spend", "Secret note")
        for choice in (self.purpose, self.secret_purpose):
            choice.currentIndexChanged.connect(self.refresh)
            choice.activated.connect(self.view.setFocus)
        self.spend = self.button(
            "Spend", self._spend, "S", "The seat spends a Bullet", primary=True
        )
        self.pay = self.button("GM pays", self._pay, "P", "The GM spends one and pays the seat")
        self.give = self.button("Give", self._start_gift, "G", "The seat gives one: then a digit")
        self.open_roll = self.button(
            "Open a roll", partial(desk.act, actions.open_roll), "O", "Open a roll, or the next"
        )
        self.end_chain = self.button(
            "End the chain", partial(desk.act, actions.end_chain), "X", "End the chain of rolls"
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
        desk.concealed.connect(self._clear_remarks)
        self._lay_out()

    def _lay_out(self) -> None:
        lists = row(self.view, self.ledger, gap=10)
        lists.setContentsMargins(0, 0, 0, 4)
        lists.setStretch(0, 13)
        lists.setStretch(1, 12)
        rolls = row(self._heading, None, self._roll, self.open_roll, self.end_chain)
        seat = row(self.spend, self.give, self.contest)
        gm = row(self.pay, self.poorest, self.random)
        grid = QGridLayout()
        grid.setSpacing(8)
        for down, (buttons, purpose, note) in enumerate(
            ((seat, self.purpose, self.note), (gm, self.secret_purpose, self.secret_note))
        ):
            grid.addLayout(buttons, down, 0)
            grid.addWidget(purpose, down, 1)
            grid.addWidget(note, down, 2)
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(2, 1)
        self.lay_out(lists, column(rolls, grid))

    def refresh_controls(self) -> None:
        desk, seat, ledger = self.desk, self.selected, self.desk.table.ledger
        self.view.mark(seat, self._aimed)
        self._heading.setText(self.selected_name)
        self._roll.setText(self._roll_in_words())
        self._roll.set_look("gold" if ledger.chain else "muted")
        purposes = [(f"{each.name} ({each.cost})", each.name) for each in desk.table.house.purposes]
        self.purpose.offer([("No purpose", ""), *purposes])
        self.secret_purpose.offer([("No secret purpose", ""), *purposes])
        purpose, secret = self.purpose.value(), self.secret_purpose.value()
        # A held Bullet leaves Spend enabled: its refusal carries the way through.
        refusal = desk.campaign.why_not(actions.spend, seat, purpose)
        self.spend.set_why("" if isinstance(refusal, actions.BulletsHeld) else str(refusal or ""))
        self.pay.set_why(desk.why_not(actions.gm_spend, seat, secret))
        any_seat = desk.why_not(actions.gm_spend, "poorest", secret)
        self.poorest.set_why(any_seat)
        self.random.set_why(any_seat)
        self.give.set_why(self._why_not_give())
        self.give.set_label("Give" if self._aimed is None else f"Give {self._gift}…")
        self.give.set_primary(self._aimed is not None)
        self.open_roll.set_label("Next roll" if ledger.roll else "Open a roll")
        self.contest.set_why(why_no_contest(self.desk.table))
        self.end_chain.set_why(desk.why_not(actions.end_chain))

    def follow(self, change: Change | None) -> None:
        self._aimed = None
        if change is None or (
            change.how == "did" and isinstance(change.record.entry, BulletsSpent)
        ):
            self._clear_remarks()

    def reset(self) -> None:
        self._aimed = None

    def hideEvent(self, event: QHideEvent) -> None:
        self.reset()

    def pick(self, holder: int) -> None:
        if self._aimed is None or holder not in self.stops():
            super().pick(holder)
            return
        self._aimed = None
        self.refresh()
        self.desk.act(actions.give, self.selected, holder, self._gift)

    def step(self, by: int) -> None:
        if self._aimed is None:
            super().step(by)
            return
        self._aimed = self.next_stop(self._aimed, by)
        if self._aimed == self.selected:
            self._aimed = self.next_stop(self._aimed, by)
        self.refresh()

    def _roll_in_words(self) -> str:
        ledger = self.desk.table.ledger
        if ledger.spent_by:
            return f"Roll {ledger.roll}: {ledger.spent_by.in_passing} has spent"
        if ledger.roll:
            return f"Roll {ledger.roll} is open"
        return (
            "A chain is running: gifts are held" if ledger.chain else "Each spend is its own roll"
        )

    def _spend(self) -> None:
        refusal = self.desk.campaign.why_not(actions.spend, self.selected, self.purpose.value())
        if isinstance(refusal, actions.BulletsHeld):
            offer = Offer("That roll is over", "Shift+S", self._roll_is_over)
            self.desk.say(Notice(str(refusal), "bad", offer))
        else:
            self.desk.act(actions.spend, self.selected, *self._remarks())

    def _roll_is_over(self) -> None:
        self.desk.act(actions.spend, self.selected, *self._remarks(), roll_is_over=True)

    def _pay(self, whom: actions.Anyone | None = None) -> None:
        desk, remarks = self.desk, (self.secret_purpose.value(), self.secret_note.text())
        by_die = whom and desk.table.house.real_dice and len(actions.payees(desk.table, whom)) > 1
        if whom and by_die and not desk.why_not(actions.gm_spend, whom, *remarks):
            PayeeSheet(desk, self.window(), whom, *remarks).open()
        else:
            desk.act(actions.gm_spend, whom or self.selected, *remarks)

    def _clear_remarks(self) -> None:
        for note, purpose in ((self.note, self.purpose), (self.secret_note, self.secret_purpose)):
            note.clear()
            purpose.choose("")

    def _remarks(self) -> tuple[str, str]:
        return self.purpose.value(), self.note.text()

    def _receiver(self) -> int | None:
        seats = self.desk.table.seats
        return next((seat.id for seat in seats if seat.here and seat.id != self.selected), None)

    def _why_not_give(self) -> str:
        receiver = self._receiver()
        if receiver is None:
            return "Nobody else is here to give to."
        return self.desk.why_not(actions.give, self.selected, receiver)

    def _start_gift(self) -> None:
        if self._aimed is not None:
            self._resize_gift(1)
        elif why := self._why_not_give():
            self.desk.say(Notice(why, "bad"))
        else:
            self._aimed, self._gift = self._receiver(), 1
            self._resize_gift(0)

    def _resize_gift(self, by: int) -> None:
        if self._aimed is not None:
            has = actions.bullets_of(self.desk.table, self.selected)
            self._gift = max(1, min(has, self._gift + by))
            some = counted(self._gift, "Bullet")
            how = "Press a digit or click a seat. Give again for more; Esc cancels."
            self.desk.say(Notice(f"Who gets {some}? {how}", "gold"))
            self.refresh()

    def _give_to_aimed(self) -> None:
        if self._aimed is not None:
            self.pick(self._aimed)

    def _contest(self) -> None:
        if why := why_no_contest(self.desk.table):
            self.desk.say(Notice(why, "bad"))
            return
        from tablehand.gm.bullets.contest import ContestSheet

        ContestSheet(self.desk, self.window()).open()
