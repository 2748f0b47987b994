"""The Bullets' share of the table's dialogs: their house rules, and the exit tax."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from tablehand.art.icons import Mark
from tablehand.core.pasted.entries import Listed
from tablehand.core.text import counted, isolated
from tablehand.core.typed import typed_dice
from tablehand.game.base import GM
from tablehand.game.table import Table
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.parts import OptionsForm, Section
from tablehand.mechanics.bullets.art import bullet_marks
from tablehand.mechanics.bullets.rules.tax import TiePayers, assess, rolled_payers
from tablehand.mechanics.bullets.state import (
    HIGHEST_COST,
    PER_SEAT,
    BulletOptions,
    Purpose,
    bullets_of,
)
from tablehand.mechanics.bullets.words import open_tie, tax_in_order
from tablehand.widgets.fields import Field, number, tick
from tablehand.widgets.layouts import column, form, row
from tablehand.widgets.list_editor import ListEditor
from tablehand.widgets.marks import Picture
from tablehand.widgets.text import Label, literal, short_name
from tablehand.widgets.theme import theme


class Purposes(ListEditor[Purpose]):
    title = "Purposes"

    def __init__(self, table: Table, refuse: Callable[[str], None]) -> None:
        super().__init__("a purpose", "What a Bullet can be spent on.", refuse)
        # Wider than the rules allow, so that too much is refused by name and not cut short.
        self.cost = number("Cost in Bullets", 1, 0, 99)
        self.cost.valueChanged.connect(self.edited)
        self._bullets = Picture(30)
        self.add_field("Cost", row(self.cost, self._bullets, None))
        self.cost.valueChanged.connect(self._draw_cost)
        self.start(table.house.of(BulletOptions).purposes)
        self._draw_cost()

    def new(self) -> Purpose:
        return Purpose("")

    def from_list(self, listed: Listed) -> Purpose:
        return Purpose(listed.name, 1 if listed.number is None else listed.number)

    def read(self, entry: Purpose) -> Purpose:
        return Purpose(self.name.text(), self.cost.value())

    def load(self, entry: Purpose) -> None:
        super().load(entry)
        self.cost.setValue(entry.cost)

    def caption(self, entry: Purpose) -> str:
        return super().caption(entry) + (f" ({entry.cost})" if entry.cost != 1 else "")

    def _draw_cost(self) -> None:
        cost = self.cost.value()
        self._bullets.set_marks(bullet_marks(min(cost, HIGHEST_COST)), counted(cost, "Bullet"))


def bullet_options(dialog: ActionDialog) -> OptionsForm:
    table = dialog.ui.table
    reset = tick(
        f"Each session starts at {PER_SEAT} Bullets a seat", table.house.of(BulletOptions).reset
    )
    purposes = Purposes(table, dialog.refuse)
    return OptionsForm(
        [reset],
        {"purposes": purposes},
        lambda: BulletOptions(reset.isChecked(), tuple(purposes.entries)),
    )


class TaxPreview(Section):
    """The tax before it is taken, and the GM's say in its tie (B10, B11)."""

    def __init__(self, table: Table, columns: bool) -> None:
        super().__init__(widget := QWidget())
        self._table = table
        self._leavers: Sequence[int] = ()
        self.tax = assess(table, ())
        self.summary = Label(wrap=True)
        self.pays = {seat.id: tick(f"{seat.called} pays") for seat in table.seats}
        self.dice = Field("Dice for the tie").for_numbers()
        self._dice_line = QWidget()
        self._dice_line.setLayout(form(("Or type your dice", self.dice)))
        widget.setLayout(column(self.summary, *self.pays.values(), self._dice_line, gap=2))
        for box in self.pays.values():
            box.toggled.connect(self._refresh)
        holders = [*(seat.id for seat in table.seats), GM.id] if columns else []
        self.after = {holder: Picture(26) for holder in holders}
        self._now = {holder: _holding(Picture(26), bullets_of(table, holder)) for holder in holders}
        self.columns = {"Bullets now": self._now, "Afterwards": self.after}

    def follow(self, leavers: Sequence[int]) -> None:
        self._leavers = leavers
        self._refresh()

    def catch_up(self, table: Table) -> str:
        self._table, was, tax = table, self.tax, assess(table, self._leavers)
        for holder, picture in self._now.items():
            _holding(picture, bullets_of(table, holder))
        new_tie = (tax.tied, tax.undecided) != (was.tied, was.undecided)
        if new_tie:
            self.dice.clear()
            for box in self.pays.values():
                box.setChecked(False)
        self._refresh()
        return "who pays the tax" if new_tie or tax.paid != was.paid else ""

    def ticked(self) -> list[int]:
        return [person.id for person in self.tax.tied if self.pays[person.id].isChecked()]

    def decisions(self) -> list[TiePayers]:
        """By tick, or by real dice."""
        if self._dice_line.isHidden():
            return [TiePayers(self.ticked())]
        return [TiePayers(rolled_payers(self.tax, typed_dice(self.dice.text()) or ()))]

    def _refresh(self) -> None:
        self.tax = tax = assess(self._table, self._leavers)
        real_dice = self._table.house.real_dice
        due = len(tax.paid) + tax.undecided
        steps = tax_in_order(tax.handed_in, tax.paid, due) if due else []
        steps += [open_tie(tax.tied, tax.undecided)] if tax.undecided else []
        lines = [f"{number}. {step}." for number, step in enumerate(steps, 1)]
        lines += ["Tick who pays, or it is rolled."] if tax.undecided else []
        self.summary.setText("\n".join(lines))
        self.summary.setVisible(bool(lines))
        numbers = {person.id: number for number, person in enumerate(tax.tied, 1)}
        for seat in self._table.seats:
            name = isolated(short_name(seat.called, self.summary.fontMetrics(), theme.px(340)))
            by_die = f"{name} pays (on a {numbers.get(seat.id)})"
            self.pays[seat.id].setText(literal(by_die if real_dice else f"{name} pays"))
            self.pays[seat.id].setVisible(seat.id in numbers)
        self.dice.setPlaceholderText(f"{tax.undecided} needed; roll again above {len(tax.tied)}")
        self._dice_line.setVisible(real_dice and bool(tax.tied) and not self.ticked())
        self._show_after()
        self.changed.emit()

    def _show_after(self) -> None:
        tax, ticked = self.tax, self.ticked()
        in_doubt = {person.id for person in tax.tied if len(ticked) < tax.undecided} - set(ticked)
        for holder, picture in self.after.items():
            if holder in self._leavers:
                picture.set_marks((Mark("note", "gone"),), "gone")
            else:
                _holding(
                    picture,
                    bullets_of(tax.table, holder) - (holder in ticked),
                    maybe_less=holder in in_doubt,
                )


def _holding(picture: Picture, count: int, *, maybe_less: bool = False) -> Picture:
    said = f"{count - 1} or {count}" if maybe_less else str(count)
    return picture.set_marks((Mark("count", said), *bullet_marks(count)), f"{said} Bullets")
