"""The Decks tab: the piles, and the controls for a move."""

from functools import partial

from PySide6.QtWidgets import QMenu

from tablehand.core.text import isolated
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.decks.entries import MoveMade
from tablehand.mechanics.decks.gm.menu import fill_deck_menu
from tablehand.mechanics.decks.gm.model import DecksModel
from tablehand.mechanics.decks.gm.result import MoveResult
from tablehand.mechanics.decks.rules import piles
from tablehand.mechanics.decks.rules.moves import make_move, try_waters
from tablehand.mechanics.decks.state import HIGHEST_SCORE, DeckOptions, deck_of, latest_move
from tablehand.play.campaign import Change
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
        self._heading = Label(look="heading", shrink=True)
        self.move_name = Choice("Move")
        self.ability = Choice("Ability")
        for choice in (self.move_name, self.ability):
            choice.currentIndexChanged.connect(self.refresh)
            choice.activated.connect(self.view.setFocus)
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
        self.draw = self.button("Draw", self._move, "Return", "Draw", primary=True)
        self.clean = self.button(
            "Clean", partial(self._move, True), "C", "Real cards: a clean draw", primary=True
        )
        self.bust = self.button("Bust", partial(self._move, False), "B", "Real cards: a bust")
        self.test = self.button("Test the waters", self._test, "T", "Test the waters")
        self.face = self.button(
            "Face",
            partial(ui.play.act, try_waters, False),
            "F",
            "Real cards: the test turned a face",
        )
        self.keys.bind("R", partial(self.command, "shuffle"), "Shuffle")
        self.keys.bind("S", partial(self.command, "gain"), "Gain a Shine")
        self.keys.bind("Shift+S", partial(self.command, "spend"), "Spend a Shine")
        self.result = MoveResult()
        self._lay_out()

    def _lay_out(self) -> None:
        stepper = row(self.fewer, self._tall, self.more, self.ability, self._cap, gap=6)
        stepper.setStretch(3, 2)
        stepper.setStretch(4, 1)
        head = row(self._heading, self.move_name)
        head.setStretch(1, 1)
        controls = column(
            head,
            form(("Danger", row(*self.dangers)), ("Ride tall", stepper)),
            row(self.draw, self.clean, self.bust, self.test, self.face),
        )
        both = row(controls, self.result, gap=14)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        self.lay_out(self.view, both)

    def refresh_controls(self) -> None:
        table = self.ui.table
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
        self.fewer.set_why("" if self.tall else "No extra cards are declared.")
        self.more.set_why(self._why_not(self.tall + 1))
        real, why = self._is_real(self.selected), self._why_not(self.tall)
        self.draw.set_label(f"Draw {self.danger + self.tall}")
        for button in (self.draw, self.clean, self.bust):
            button.set_why(why)
            button.set_shown(real != (button is self.draw))
        move = latest_move(table)
        testing_real = move is not None and self._is_real(move.seat)
        why = self.ui.play.why_not(try_waters, testing_real or None)
        label = "Test: safe" if testing_real else "Test the waters"
        if move and move.seat != self.selected:  # it is that seat's Shine to spend
            who = isolated(
                short_name(table.seat(move.seat).called, self.fontMetrics(), theme.px(90))
            )
            label = f"{who} tests: safe" if testing_real else f"{who} tests"
        self.test.set_label(label)
        self.test.set_why(why)
        self.face.set_why(why)
        self.face.set_shown(testing_real)
        self.result.show_move(table)

    def follow(self, change: Change | None) -> None:
        if change is None or change.how != "did" or isinstance(change.record.entry, MoveMade):
            self.reset()

    def reset(self) -> None:
        self.tall = 0
        self.move_name.choose("")
        self.ability.choose(0)

    def command(self, name: str) -> None:
        if name == "shuffle":
            self.ui.play.act(piles.shuffle, self.selected)
        else:
            self.ui.play.act(piles.change_shines, self.selected, 1 if name == "gain" else -1)

    def fill_menu(self, menu: QMenu) -> None:
        fill_deck_menu(menu, self.ui, self.selected)

    def _is_real(self, seat_id: int) -> bool:
        seat = self.ui.table.find(seat_id)
        return seat is not None and deck_of(self.ui.table, seat_id).real

    def _why_not(self, tall: int) -> str:
        return self.ui.play.why_not(
            make_move,
            self.selected,
            self.danger,
            tall,
            ability=self.ability.value(),
            name=self.move_name.value(),
            clean=self._is_real(self.selected) or None,
        )

    def _set_danger(self, danger: int) -> None:
        self.danger = danger
        self.refresh()

    def _ride(self, by: int) -> None:
        if by > 0 and (why := self._why_not(self.tall + 1)):
            self.ui.notices.say(Notice(why, "bad"))
        else:
            self.tall = max(0, min(HIGHEST_SCORE, self.tall + by))
            self.refresh()

    def _move(self, clean: bool | None = None) -> None:
        self.ui.play.act(
            make_move,
            self.selected,
            self.danger,
            self.tall,
            ability=self.ability.value(),
            name=self.move_name.value(),
            clean=clean,
        )

    def _test(self) -> None:
        move = latest_move(self.ui.table)
        self.ui.play.act(try_waters, (move is not None and self._is_real(move.seat)) or None)
