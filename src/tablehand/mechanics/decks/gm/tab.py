"""The Decks tab: the piles, and the controls for a move."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from tablehand.art.icons import Mark
from tablehand.core.cards import card_named, is_face, spoken
from tablehand.core.text import isolated
from tablehand.game.base import GM
from tablehand.game.table import P, Rule, Table
from tablehand.gm.ui.overtaken import Overtaken
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.decks.entries import MoveMade
from tablehand.mechanics.decks.gm.menu import fill_deck_menu, fill_uses, waiting
from tablehand.mechanics.decks.gm.result import MoveResult, result_awaited, result_of, result_so_far
from tablehand.mechanics.decks.gm.stakes import StakesTab
from tablehand.mechanics.decks.rules import piles
from tablehand.mechanics.decks.rules.moves import must_shuffle, try_waters
from tablehand.mechanics.decks.rules.showdown import call_showdown, end_showdown
from tablehand.mechanics.decks.state import (
    deck_of,
    hands_of,
    latest_move,
    move_to_test,
)
from tablehand.play.campaign import Change
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.layouts import column, form, row
from tablehand.widgets.menus import add_item
from tablehand.widgets.text import Label, short_name
from tablehand.widgets.theme import theme

_FINISHED = "A phone has just finished that move. Set the Danger for the next one."


class DecksTab(StakesTab):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._one_by_one = False  # of the latest draw that was asked for
        self._cut_short = False  # a face ends that draw early, so Space may come once too often
        self._overtaken = Overtaken()
        self._heading = Label(look="heading", shrink=True)
        self.draw = self.button(
            "Draw", partial(self._turn, True), "Return", "Draw, or turn the rest", primary=True
        )
        one = self.keys.bind("Space", partial(self._turn, False), "Draw, and turn one card a press")
        # Only from the list of seats: Space also presses a focused button, and opens a drop-down.
        self.removeAction(one)
        self.view.addAction(one)
        one.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.turn = Button("Turn one", one, stepper=True)
        self.showdown = self.button(
            "Showdown", self._call_or_end, "V", "Call a showdown, or end it"
        )
        self.clean = self.button(
            "Clean", partial(self._move, True), "C", "Real cards: a clean draw", primary=True
        )
        self.bust = self.button("Bust", partial(self._move, False), "B", "Real cards: a bust")
        self.test = self.button("Test the waters", self._test, "T", "Test the waters")
        self.face = self.button(
            "Face",
            lambda: self._act(try_waters, False, self.selected),
            "F",
            "Real cards: the test turned a face",
        )
        self.keys.bind("R", partial(self.command, "shuffle"), "Shuffle")
        self.keys.bind("X", partial(self.command, "remix"), "Remix the draw pile")
        self.keys.bind("S", partial(self.command, "gain"), "Gain a Shine")
        self.keys.bind("Shift+S", partial(self.command, "spend"), "Spend a Shine")
        self.result = MoveResult()
        self._lay_out()
        ui.screen.revealed.connect(self._revealed)
        ui.play.changed.connect(self._hear_a_phone)

    def _lay_out(self) -> None:
        stepper = row(self.fewer, self._tall, self.more, self.ability, self._cap, gap=6)
        stepper.setStretch(3, 2)
        stepper.setStretch(4, 1)
        head = row(self._heading, self.move_name, self.call)
        head.setStretch(1, 1)
        head.setAlignment(self.call, Qt.AlignmentFlag.AlignRight)
        buttons = row(self.draw, self.turn, self.clean, self.bust, self.test, self.face, gap=6)
        # Fixed shares, so that "Turn one" stays under the pointer when its neighbour is reworded.
        for place, share in enumerate((7, 6, 4, 4, 7, 4)):
            buttons.setStretch(place, share)
        controls = column(
            head,
            form(("Danger", row(*self.dangers, self.showdown)), ("Ride tall", stepper)),
            buttons,
        )
        both = row(controls, self.result, gap=14)
        both.setStretch(0, 5)
        both.setStretch(1, 4)
        self.lay_out(self.view, both)

    def refresh_controls(self) -> None:
        table, wait = self.ui.screen.known, waiting(self.ui)
        seat, real = table.find(self.selected), self._is_real(self.selected)
        self.refresh_stakes()
        self._head_with(self.selected_name)
        behind = self._why_behind()
        turning = bool(wait and not behind)
        count, why = self.danger + self.tall, behind if wait else self._why_not(self.tall)
        shuffles = seat and must_shuffle(deck_of(table, seat.id), count)
        label = f"Shuffle, draw {count}" if shuffles else f"Draw {count}"
        self.draw.set_label("Turn the rest" if turning else label)
        for button in (self.draw, self.turn, self.clean, self.bust):
            button.set_why(why)
            button.set_shown((real and not turning) != (button in (self.draw, self.turn)))
        on = hands_of(table) is not None
        self.showdown.set_label("End showdown" if on else "Showdown")
        self.showdown.set_primary(on)
        self.showdown.set_why(wait or self.ui.play.why_not(end_showdown if on else call_showdown))
        self._refresh_test(table, wait)
        if wait:
            result = result_so_far(self.ui.screen.playback.view)
            if self._busy:
                self._head_with(isolated(result.who))
                self._tall.setText(str(result.tall))
        elif self._own_call:
            result = result_awaited(self.selected_name, count)
        else:
            result = result_of(table, move_to_test(table, self.selected), count)
        self.result.show_result(result)

    def _head_with(self, name: str) -> None:
        # Beside the list of moves there is room only for the name, and the list says the rest.
        self._heading.setText(f"{name}'s move" if self.move_name.isHidden() else name)

    def _refresh_test(self, table: Table, wait: str) -> None:
        move = None if wait else move_to_test(table, self.selected)
        real = move is not None and self._is_real(move.seat)
        why = wait or self.ui.play.why_not(try_waters, real or None, self.selected)
        label = "Test: safe" if real else "Test the waters"
        if move and move.seat != self.selected:  # it is that seat's Shine to spend
            who = isolated(
                short_name(table.seat(move.seat).called, self.fontMetrics(), theme.px(90))
            )
            label = f"{who} tests: safe" if real else f"{who} tests"
        self.test.set_label(label)
        self.test.set_why(why)
        self.face.set_why(why)
        self.face.set_shown(real)

    def follow(self, change: Change | None) -> None:
        if change and change.record.entry.secret:
            return  # the table would see the stakes go
        self._staked = 0
        if change is None or change.how != "did":
            self.reset()
        elif isinstance(change.record.entry, MoveMade):
            self.reset()
            move = latest_move(self.ui.table)
            self._cut_short = bool(self._one_by_one and move and any(map(is_face, move.cards[:-1])))
        if self.ui.screen.withheld:
            self.ui.notices.say(None)
            self._revealed()

    def reset(self) -> None:
        self._cut_short = False
        super().reset()

    def command(self, name: str) -> None:
        if name in ("shuffle", "remix"):
            self._act(piles.shuffle if name == "shuffle" else piles.remix, self.selected)
        else:
            self.ui.play.act(piles.change_shines, self.selected, 1 if name == "gain" else -1)

    def fill_menu(self, menu: QMenu) -> None:
        label = "Withdraw the call" if self._own_call else f"Call a move at Danger {self.danger}"
        add_item(menu, label, self._call_or_withdraw, why=self.call.why)
        fill_deck_menu(menu, self.ui, self.selected)

    def uses(self, menu: QMenu, holder: int, mark: Mark) -> None:
        fill_uses(menu, self.ui, holder, mark)

    def mark_name(self, mark: Mark) -> str:
        return spoken(card_named(mark.value)).capitalize() if mark.value else "Shines"

    def _why_behind(self) -> str:
        """A key that is meant for the move being set up must not turn a player's cards."""
        screen = self.ui.screen
        if screen.telling is None or self._busy or not (self._staked or self._own_call):
            return ""
        who = screen.known.person(screen.telling)
        return f"{who} is turning cards. Wait, or select that seat to turn the rest."

    def _act(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        if not self._refused(self._why_behind() or waiting(self.ui)):
            self.ui.play.act(rule, *args, **kwargs)

    def _move(self, clean: bool) -> None:
        self._act(self._next_move(clean))

    def _next_move(self, clean: bool | None = None) -> Rule[[]]:
        """Unless it has been set up, the key may be meant for one that a phone has just ended."""
        move = self._declared(self.tall, clean)
        return move if self._staked or self._own_call else self._overtaken.guarding(move)

    def _turn(self, everything: bool) -> None:
        if self.ui.screen.withheld:
            if not self._refused(self._why_behind()):
                # Its player may turn the last card just before the next press.
                self._cut_short |= self.ui.screen.telling != GM.id
                self.ui.notices.say(None)
                self.ui.screen.reveal(everything)
                self._overtaken.end()  # it was no phone that turned this one
        elif self._one_by_one and self.ui.play.queue.waiting:  # this press was for its next card
            self._refused("That draw is still being saved.")
        elif self._cut_short and not (everything or self._staked or self._own_call):
            move = latest_move(self.ui.table)
            over = "has bust" if move and not move.clean else "is over"
            self._refused(f"That move {over}. Set the Danger for the next one.")
        else:
            self._one_by_one = not everything
            act = self.ui.play.act if everything else self.ui.screen.act_in_suspense
            act(self._next_move())

    def _hear_a_phone(self, change: Change | None) -> None:
        if change is None or change.by_gm:
            self._overtaken.end()
        elif isinstance(change.record.entry, MoveMade) and not self.ui.screen.withheld:
            self._overtaken.begin(_FINISHED)

    def _revealed(self) -> None:
        if not self.ui.screen.withheld:
            self._overtaken.begin(_FINISHED)
        self.refresh()
        announce(self, self.result.accessibleName())

    def _test(self) -> None:
        move = move_to_test(self.ui.table, self.selected)
        real = move is not None and self._is_real(move.seat)
        self._act(try_waters, real or None, self.selected)

    def _call_or_end(self) -> None:
        self._act(call_showdown if hands_of(self.ui.table) is None else end_showdown)
