"""The preview of a departure and its tax (B10, B11)."""

from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from tablehand.gm.desk import Desk
from tablehand.gm.kit import Field, Label, elided, form, panel, tick
from tablehand.gm.marks import Mark, Picture, bullet_marks
from tablehand.gm.sheet import GameSheet
from tablehand.gm.theme import theme
from tablehand.gm.typed import typed_dice
from tablehand.narration.lines import tax_in_words
from tablehand.rules.base import GM, Party
from tablehand.rules.bullets.actions import bullets_of
from tablehand.rules.bullets.tax import Tax, assess, rolled_payers
from tablehand.rules.refusal import Refusal
from tablehand.rules.seating import Newcomer, depart
from tablehand.rules.text import listed


class _Line(NamedTuple):
    party: Party
    leaves: QCheckBox
    after: Picture
    pays: QCheckBox


class DepartSheet(GameSheet):
    def __init__(self, desk: Desk, parent: QWidget, seat_id: int) -> None:
        super().__init__(desk, parent, "Who leaves for good?", "They leave", 620)
        self._bullets = "bullets" in desk.table.house.mechanics
        self.lines: list[_Line] = []
        self.summary = Label(wrap=True)
        self.died = tick("Dead, not just gone")
        self.replacement = Field(
            "Replacement's name", placeholder="Optional: a new character for that seat"
        )
        self.dice = Field("Dice for the tie")
        self._dice_line = QWidget()
        self._dice_line.setLayout(form(("Your dice for the tie", self.dice)))
        self.body.addWidget(panel(self._grid(seat_id)))
        for widget in (self.summary, self._dice_line, self.died):
            self.body.addWidget(widget)
        self.body.addLayout(form(("Replaced by", self.replacement)))
        self.body.addStretch()
        self._refresh()
        next(line for line in self.lines if line.party.id == seat_id).leaves.setFocus()

    def _grid(self, seat_id: int) -> QGridLayout:
        table, grid = self.desk.table, QGridLayout()
        grid.setVerticalSpacing(2)
        titles = ("Leaves", "Bullets now", "Afterwards") if self._bullets else ("Leaves",)
        for across, title in enumerate(titles):
            grid.addWidget(Label(title, "caption"), 0, across)
            grid.setColumnStretch(across, 1)
        for down, party in enumerate([*(s.party for s in table.seats), *[GM] * self._bullets], 1):
            short = elided(party.name, self.fontMetrics(), theme.px(190))
            line = _Line(party, tick(short, party.id == seat_id), Picture(26), tick("pays the tie"))
            line.leaves.setAccessibleName(f"{party.name} leaves")
            line.pays.setAccessibleName(f"{party.name} pays the tie")
            grid.addWidget(line.leaves if party.is_seat else Label(party.name, "gold"), down, 0)
            if self._bullets:
                grid.addWidget(_holding(Picture(26), bullets_of(table, party.id)), down, 1)
                grid.addWidget(line.after, down, 2)
                grid.addWidget(line.pays, down, 3)
            line.leaves.toggled.connect(self._refresh)
            line.pays.toggled.connect(self._refresh)
            self.lines.append(line)
        grid.setColumnMinimumWidth(3, theme.px(125) * self._bullets)
        return grid

    def confirm(self) -> None:
        tax, leavers = self._tax(), self._leavers()
        chosen = self._chosen(tax)
        try:
            if not chosen and self._dice_line.isVisible():
                chosen = rolled_payers(tax, typed_dice(self.dice.text()) or ())
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        replacement = None
        if leavers and self.replacement.text().strip():
            replacement = Newcomer(self.replacement.text(), self.desk.table.seat(leavers[0]).player)
        self.commit(
            depart, leavers, died=self.died.isChecked(), chosen=chosen, replacement=replacement
        )

    def _leavers(self) -> list[int]:
        return [line.party.id for line in self.lines if line.leaves.isChecked()]

    def _tax(self) -> Tax:
        return assess(self.desk.table, self._leavers())

    def _chosen(self, tax: Tax) -> list[int]:
        return [
            each.party.id for each in self.lines if each.pays.isChecked() and each.party in tax.tied
        ]

    def _refresh(self) -> None:
        house, tax, leavers = self.desk.table.house, self._tax(), self._leavers()
        chosen = self._chosen(tax)
        open_tie = len(chosen) < tax.undecided
        sentences = []
        if self._bullets and leavers:
            for line in self.lines:
                holder, tied = line.party.id, line.party in tax.tied
                line.pays.setVisible(tied)
                has = bullets_of(tax.table, holder) - (holder in chosen)
                if holder in leavers:
                    line.after.set_marks((Mark("note", "gone"),), "gone")
                else:
                    _holding(line.after, has, maybe_less=tied and open_tie and holder not in chosen)
            if tax.paid:
                sentences.append(f"The tax takes {tax_in_words(tax.paid)}.")
            if tax.undecided:
                numbered = listed(f"{party} ({n})" for n, party in enumerate(tax.tied, 1))
                who = numbered if house.real_dice else listed(tax.tied)
                sentences.append(
                    f"{who} are tied, and {tax.undecided} must pay: tick who, or it is rolled."
                )
        if "fate" in house.mechanics:
            sentences.append("A leaver's chips go back to the pot and earn nothing.")
        self.summary.setText(" ".join(sentences))
        self.dice.setPlaceholderText(
            f"{tax.undecided} from 1 to {len(tax.tied)}; empty to have it rolled"
        )
        self._dice_line.setVisible(self._bullets and house.real_dice and open_tie and not chosen)
        self.refuse(self.desk.why_not(depart, leavers, chosen=chosen))


def _holding(picture: Picture, count: int, *, maybe_less: bool = False) -> Picture:
    said = f"{count - 1} or {count}" if maybe_less else str(count)
    return picture.set_marks((Mark("count", said), *bullet_marks(count)), f"{said} Bullets")
