"""The half of the Decks tab that sets a move up: its stakes, and the call that hands it over."""

from functools import partial
from itertools import count

from msgspec.structs import replace

from tablehand.game.base import GM
from tablehand.game.table import Rule
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.decks.gm.menu import waiting
from tablehand.mechanics.decks.gm.model import DecksModel
from tablehand.mechanics.decks.public import ability_of, stakes
from tablehand.mechanics.decks.rules.moves import called_move
from tablehand.mechanics.decks.shown import MoveCall
from tablehand.mechanics.decks.state import HIGHEST_SCORE, DeckOptions, deck_of
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Choice
from tablehand.widgets.text import CENTRE, Label, key_name, tip

_CALL_KEYS = ("Shift+Enter", "Shift+Return")


class StakesTab(Tab):
    """While the selected seat has a call, the controls are that call's, and change it."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, DecksModel(ui), "Decks")
        self.danger = 1
        self.tall = 0
        self._staked = 0  # the seat whose stakes were put up
        self._unable = False  # it cannot move, so they wait for the next seat
        self._calls = ui.screen.calls  # as last seen
        self._call_numbers = count(1)
        self._said: Notice | None = None  # of the latest call
        self.move_name = Choice("Move")
        self.ability = Choice("Ability")
        for choice in (self.move_name, self.ability):
            choice.currentIndexChanged.connect(self.refresh)
            choice.activated.connect(self.view.setFocus)
            choice.activated.connect(self._show_stakes)
        self.dangers = [
            self.button(str(n), partial(self._set_danger, n), key, f"Danger {n}")
            for n, key in enumerate("LMH", 1)
        ]
        for n, button in enumerate(self.dangers, 1):
            button.setAccessibleName(f"Danger {n}")
            button.setCheckable(True)
        self.fewer = Button("−", partial(self._ride, -1), name="One extra card fewer", stepper=True)
        self.more = Button("+", partial(self._ride, 1), name="One extra card more", stepper=True)
        self._tall = Label(look="heading")
        self._tall.setAlignment(CENTRE)
        self._tall.setMinimumWidth(24)
        self._cap = Label(look="small")
        self.keys.bind(("+", "="), partial(self._ride, 1), "Ride tall: one extra card more")
        self.keys.bind("-", partial(self._ride, -1), "One extra card fewer")
        self.keys.bind(_CALL_KEYS, self.call_move, "Call the move, for its player to draw")
        self.call = Button("Call", self._call_or_withdraw, _CALL_KEYS[0], small=True)
        self.keys.explain(["Esc"], "Withdraw the selected seat's call, or else the latest")
        ui.screen.changed.connect(self._follow_calls)
        ui.screen.preview_wanted.connect(self._show_stakes)

    @property
    def _own_call(self) -> MoveCall | None:
        call = self.ui.screen.calls.get(self.selected)
        return call if isinstance(call, MoveCall) else None

    @property
    def _busy(self) -> str:
        """Why no move can be set up. A player's turning holds up only that seat's."""
        return waiting(self.ui) if self.ui.screen.telling in (GM.id, self.selected) else ""

    def refresh_stakes(self) -> None:
        table, busy = self.ui.screen.known, self._busy
        seat, house = table.find(self.selected), table.house.of(DeckOptions)
        self.move_name.offer([("Plain move", ""), *((each.name,) * 2 for each in house.moves)])
        self.move_name.setVisible(bool(house.moves))
        named = house.move(self.move_name.value())
        self.move_name.setToolTip(tip(named.trigger if named else ""))
        default = house.ability_name(named.ability) if named else ""
        self.ability.offer(
            [(default or "Best score", 0), *((a.name, a.key) for a in house.abilities)]
        )
        self.ability.setVisible(bool(house.abilities))
        ability = ability_of(table, self._move_set_up())
        allowed = deck_of(table, seat.id).extras_allowed(ability) if seat else 0
        self.tall = min(self.tall, allowed)
        self._tall.setText(str(self.tall))
        self._cap.setText(f"up to {allowed}")
        self.fewer.set_why(busy or ("" if self.tall else "No extra cards are declared."))
        self.more.set_why(busy or self._why_not(self.tall + 1))
        for n, button in enumerate(self.dangers, 1):
            button.setChecked(n == self.danger)
            button.set_why(busy)
        for choice in (self.move_name, self.ability):
            choice.setEnabled(not busy)
        self.call.set_label(*(("Withdraw", "Esc") if self._own_call else ("Call", _CALL_KEYS[0])))
        self.call.set_why("" if self._own_call else busy or self._why_not(self.tall))

    def reset(self) -> None:
        """Stakes that are up follow a change of seat, and go on Escape."""
        up = self._staked and (self.ui.screen.previewing or self._unable)
        follows = up and self._staked != self.selected and not (self._own_call or self._busy)
        self._take_up(self._own_call)
        if self.ui.play.queue.waiting:
            return  # they may be those of a draw that is being saved
        if follows:
            self._show_stakes()
        elif self._staked:
            self._staked = 0
            self.ui.screen.preview(None)

    def escape(self) -> None:
        """Stakes or a handout that cover the calls go first."""
        screen = self.ui.screen
        if screen.calls and not (self._staked or screen.view.held_up):
            screen.call(self.selected if self._own_call else [*screen.calls][-1], None)

    def call_move(self) -> None:
        if self._refused(self._busy or self._why_not(self.tall)):
            return
        seat, who, had = self.selected, self.selected_name, self._own_call
        number = had.number if had else next(self._call_numbers)
        self._staked = 0
        self.ui.screen.call(seat, replace(self._move_set_up(), number=number))
        if self.ui.joined.seats.get(seat):
            said = f"Danger {self.danger} is on {who}'s phone. {key_name('Esc')} withdraws it."
        else:
            how = "say clean or bust" if self._is_real(seat) else f"{key_name('Return')} draws"
            lack = "'s phone is not connected" if seat in self.ui.joined.seats else " has no phone"
            said = f"{who}{lack}. The call is on the table screen: {how}."
        self._said = Notice(said)
        self.ui.notices.say(self._said)

    def _call_or_withdraw(self) -> None:
        if self._own_call:
            self.ui.screen.call(self.selected, None)
        else:
            self.call_move()

    def _follow_calls(self) -> None:
        before, self._calls = self._calls, self.ui.screen.calls
        if before == self._calls:
            return
        if before.get(self.selected) != self._own_call:
            self._take_up(self._own_call)
        if before.keys() - self._calls.keys() and self._said and self.ui.notices.last is self._said:
            self.ui.notices.say(None)
        self.refresh()

    def _take_up(self, call: MoveCall | None) -> None:
        call = call or MoveCall(self.danger)
        self.move_name.choose(call.name)
        self.ability.choose(call.ability)
        self.danger, self.tall = call.danger, call.tall

    def _move_set_up(self) -> MoveCall:
        return MoveCall(self.danger, self.move_name.value(), self.tall, self.ability.value())

    def _is_real(self, seat_id: int) -> bool:
        seat = self.ui.table.find(seat_id)
        return seat is not None and deck_of(self.ui.table, seat_id).real

    def _declared(self, tall: int, clean: bool | None = None) -> Rule[[]]:
        return called_move(self.selected, replace(self._move_set_up(), tall=tall), clean)

    def _why_not(self, tall: int) -> str:
        return self.ui.play.why_not(self._declared(tall, self._is_real(self.selected) or None))

    def _refused(self, why: str) -> bool:
        if why:
            self.ui.notices.say(Notice(why, "bad"))
        return bool(why)

    def _show_stakes(self) -> None:
        self.refresh()
        if call := self._own_call:
            self.ui.screen.call(self.selected, replace(self._move_set_up(), number=call.number))
        elif not self.ui.play.queue.waiting:
            self._staked, self._unable = self.selected, bool(self._why_not(self.tall))
            known, move = self.ui.screen.known, self._move_set_up()
            self.ui.screen.preview(None if self._unable else stakes(known, self.selected, move))
            if self.ui.screen.withheld:  # Enter no longer turns the player's cards
                self.refresh()

    def _set_danger(self, danger: int) -> None:
        if not self._refused(self._busy):
            self.danger = danger
            self._show_stakes()

    def _ride(self, by: int) -> None:
        if not self._refused(self._busy or (self._why_not(self.tall + 1) if by > 0 else "")):
            self.tall = max(0, min(HIGHEST_SCORE, self.tall + by))
            self._show_stakes()
