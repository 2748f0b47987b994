"""The Decks tab: the piles, and the controls for a move."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from tablehand.art.icons import Mark
from tablehand.core.cards import card_named, is_face, spoken
from tablehand.core.text import isolated
from tablehand.game.table import P, Rule, Table
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.decks.entries import MoveMade
from tablehand.mechanics.decks.gm.menu import fill_deck_menu, fill_uses, waiting
from tablehand.mechanics.decks.gm.model import DecksModel
from tablehand.mechanics.decks.gm.result import MoveResult, result_of, result_so_far
from tablehand.mechanics.decks.public import stakes
from tablehand.mechanics.decks.rules import piles
from tablehand.mechanics.decks.rules.moves import make_move, must_shuffle, try_waters
from tablehand.mechanics.decks.rules.showdown import call_showdown, end_showdown
from tablehand.mechanics.decks.shown import MoveCall
from tablehand.mechanics.decks.state import (
    HIGHEST_SCORE,
    DeckOptions,
    deck_of,
    hands_of,
    latest_move,
    move_to_test,
)
from tablehand.play.campaign import Change
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Choice
from tablehand.widgets.layouts import column, form, row
from tablehand.widgets.text import CENTRE, Label, short_name, tip
from tablehand.widgets.theme import theme


class DecksTab(Tab):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, DecksModel(ui), "Decks")
        self.danger = 1
        self.tall = 0
        self._staked = 0  # the seat whose stakes were put up
        self._unable = False  # it cannot move, so they wait for the next seat
        self._one_by_one = False  # of the latest draw that was asked for
        self._cut_short = False  # a face ends that draw early, so Space may come once too often
        self._heading = Label(look="heading", shrink=True)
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

    def _lay_out(self) -> None:
        stepper = row(self.fewer, self._tall, self.more, self.ability, self._cap, gap=6)
        stepper.setStretch(3, 2)
        stepper.setStretch(4, 1)
        head = row(self._heading, self.move_name)
        head.setStretch(1, 1)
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
        table = self.ui.screen.known
        seat, house = table.find(self.selected), table.house.of(DeckOptions)
        self._heading.setText(f"{self.selected_name}'s move")
        self.move_name.offer([("Plain move", ""), *((each.name,) * 2 for each in house.moves)])
        self.move_name.setVisible(bool(house.moves))
        named = house.move(self.move_name.value())
        self.move_name.setToolTip(tip(named.trigger if named else ""))
        default = house.ability_name(named.ability) if named else ""
        self.ability.offer(
            [(default or "Best score", 0), *((a.name, a.key) for a in house.abilities)]
        )
        self.ability.setVisible(bool(house.abilities))
        for n, button in enumerate(self.dangers, 1):
            button.setChecked(n == self.danger)
        allowed = 0
        if seat:
            allowed = deck_of(table, seat.id).extras_allowed(
                self.ability.value() or (named.ability if named else 0)
            )
        self.tall = min(self.tall, allowed)
        self._tall.setText(str(self.tall))
        self._cap.setText(f"up to {allowed}")
        wait, real = waiting(self.ui), self._is_real(self.selected)
        self.fewer.set_why(wait or ("" if self.tall else "No extra cards are declared."))
        self.more.set_why(wait or self._why_not(self.tall + 1))
        for each in self.dangers:
            each.set_why(wait)
        for choice in (self.move_name, self.ability):
            choice.setEnabled(not wait)
        count, why = self.danger + self.tall, "" if wait else self._why_not(self.tall)
        shuffles = seat and must_shuffle(deck_of(table, seat.id), count)
        label = f"Shuffle, draw {count}" if shuffles else f"Draw {count}"
        self.draw.set_label("Turn the rest" if wait else label)
        for button in (self.draw, self.turn, self.clean, self.bust):
            button.set_why(why)
            button.set_shown((real and not wait) != (button in (self.draw, self.turn)))
        on = hands_of(table) is not None
        self.showdown.set_label("End showdown" if on else "Showdown")
        self.showdown.set_primary(on)
        self.showdown.set_why(wait or self.ui.play.why_not(end_showdown if on else call_showdown))
        self._refresh_test(table, wait)
        if wait:
            result = result_so_far(self.ui.screen.playback.view)
            self._heading.setText(f"{isolated(result.who)}'s move")
            self._tall.setText(str(result.tall))
        else:
            result = result_of(table, move_to_test(table, self.selected), count)
        self.result.show_result(result)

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
            self._revealed()

    def reset(self) -> None:
        """Stakes that are up follow a change of seat, and go on Escape."""
        up = self._staked and (self.ui.screen.previewing or self._unable)
        follows = up and self._staked != self.selected
        self.tall, self._cut_short = 0, False
        self.move_name.choose("")
        self.ability.choose(0)
        if self.ui.play.queue.waiting:
            return  # they may be those of a draw that is being saved
        if follows:
            self._show_stakes()
        elif self._staked:
            self._staked = 0
            self.ui.screen.preview(None)

    def command(self, name: str) -> None:
        if name in ("shuffle", "remix"):
            self._act(piles.shuffle if name == "shuffle" else piles.remix, self.selected)
        else:
            self.ui.play.act(piles.change_shines, self.selected, 1 if name == "gain" else -1)

    def fill_menu(self, menu: QMenu) -> None:
        fill_deck_menu(menu, self.ui, self.selected)

    def uses(self, menu: QMenu, holder: int, mark: Mark) -> None:
        fill_uses(menu, self.ui, holder, mark)

    def mark_name(self, mark: Mark) -> str:
        return spoken(card_named(mark.value)).capitalize() if mark.value else "Shines"

    def _is_real(self, seat_id: int) -> bool:
        seat = self.ui.table.find(seat_id)
        return seat is not None and deck_of(self.ui.table, seat_id).real

    def _declared(self, tall: int, clean: bool | None = None) -> Rule[[]]:
        return partial(
            make_move,
            seat_id=self.selected,
            danger=self.danger,
            tall=tall,
            ability=self.ability.value(),
            name=self.move_name.value(),
            clean=clean,
        )

    def _why_not(self, tall: int) -> str:
        return self.ui.play.why_not(self._declared(tall, self._is_real(self.selected) or None))

    def _refused(self, why: str = "") -> bool:
        if why := waiting(self.ui) or why:
            self.ui.notices.say(Notice(why, "bad"))
        return bool(why)

    def _act(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        if not self._refused():
            self.ui.play.act(rule, *args, **kwargs)

    def _show_stakes(self) -> None:
        self.refresh()
        if self.ui.play.queue.waiting:
            return
        self._staked, self._unable = self.selected, bool(self._why_not(self.tall))
        declared = self.selected, MoveCall(self.danger, self.move_name.value(), self.tall)
        self.ui.screen.preview(None if self._unable else stakes(self.ui.table, *declared))

    def _set_danger(self, danger: int) -> None:
        if not self._refused():
            self.danger = danger
            self._show_stakes()

    def _ride(self, by: int) -> None:
        if not self._refused(self._why_not(self.tall + 1) if by > 0 else ""):
            self.tall = max(0, min(HIGHEST_SCORE, self.tall + by))
            self._show_stakes()

    def _move(self, clean: bool) -> None:
        self._act(self._declared(self.tall, clean))

    def _turn(self, everything: bool) -> None:
        if self.ui.screen.withheld:
            self.ui.screen.reveal(everything)
        elif self._one_by_one and self.ui.play.queue.waiting:  # this press was for its next card
            self._refused("That draw is still being saved.")
        elif self._cut_short and not (everything or self._staked):
            self._refused("That move has bust. Set the Danger for the next one.")
        else:
            self._one_by_one = not everything
            act = self.ui.play.act if everything else self.ui.screen.act_in_suspense
            act(self._declared(self.tall))

    def _revealed(self) -> None:
        self.ui.notices.say(None)
        self.refresh()
        announce(self, self.result.accessibleName())

    def _test(self) -> None:
        move = move_to_test(self.ui.table, self.selected)
        real = move is not None and self._is_real(move.seat)
        self._act(try_waters, real or None, self.selected)

    def _call_or_end(self) -> None:
        self._act(call_showdown if hands_of(self.ui.table) is None else end_showdown)
