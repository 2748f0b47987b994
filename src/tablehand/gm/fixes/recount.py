"""T5: typing what is really on the table, and accepting it once it balances."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from tablehand.gm.announce import announce
from tablehand.gm.desk import VEILED, Desk
from tablehand.gm.kit.fields import number, tick
from tablehand.gm.kit.layouts import column, empty, panel, row
from tablehand.gm.kit.marks import Mark, Picture, chip_marks
from tablehand.gm.kit.text import Label
from tablehand.gm.sheet import SecretSheet
from tablehand.gm.theme import theme
from tablehand.rules import limits
from tablehand.rules.base import GM
from tablehand.rules.bullets.actions import bullets_of
from tablehand.rules.corrections import Count, Holder, gaps, gaps_in_words, holders, recount
from tablehand.rules.entries import PILES, Thing, mechanic_of, thing_name
from tablehand.rules.fate.chips import COLOURS, Chips
from tablehand.rules.fate.pot import chips_of
from tablehand.rules.state import Table
from tablehand.rules.text import counted

Cell = tuple[Holder, Thing]
_THINGS: tuple[Thing, ...] = ("bullet", "shine", *COLOURS)
_COLUMN, _GAP, _MARGIN = 76, 4, 10


def _on_the_books(table: Table) -> dict[Cell, int]:
    books: dict[Cell, int] = {}
    for thing in _THINGS:
        if mechanic_of(thing) not in table.house.mechanics:
            continue
        for holder in holders(table, thing):
            if thing == "bullet" or thing == "shine":
                if isinstance(holder, int):
                    shines = thing == "shine"
                    books[holder, thing] = (
                        table.seat(holder).deck.shines if shines else bullets_of(table, holder)
                    )
            elif isinstance(holder, int):
                books[holder, thing] = chips_of(table, holder)[thing]
            else:
                books[holder, thing] = getattr(table.fate, holder)[thing]
    return books


def _heading(thing: Thing) -> Picture:
    mark = Mark(thing) if thing == "bullet" or thing == "shine" else Mark("chip", thing)
    word = thing.title() + "s" * (thing not in COLOURS)
    heading = Picture(22).set_marks((mark, Mark("note", word)), word)
    heading.setFixedWidth(theme.px(_COLUMN))
    return heading


class RecountSheet(SecretSheet):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        secrets = "hidden NPCs, the pot, and the colours of the GM and NPCs"
        self._books = _on_the_books(desk.table)
        self._things = [t for t in _THINGS if any(thing == t for _, thing in self._books)]
        width = max(540, 280 + (_COLUMN + _GAP) * len(self._things))
        super().__init__(desk, parent, "Recount the table", "Accept", width, secrets)
        self._typed = dict(self._books)
        self.boxes: dict[Cell, QSpinBox] = {}
        self._grid = QGridLayout()
        self._grid.setSpacing(_GAP)
        self._grid.setColumnStretch(0, 1)
        for across in range(len(self._things)):
            self._grid.setColumnMinimumWidth(across + 1, theme.px(_COLUMN))
        how = "Type what is really there. The numbers start as the app has them."
        self._headings = row(None, *map(_heading, self._things), gap=_GAP)
        self.head.addLayout(column(Label(how, "muted", wrap=True), self._headings))
        self.scroller.verticalScrollBar().rangeChanged.connect(self._line_up)
        self._line_up()
        self.body.addWidget(panel(self._grid, _MARGIN))
        self.body.addStretch(1)
        self.pot_typed = tick("I counted the pot too")
        self.pot_typed.toggled.connect(self._show)
        self.balance = Label(wrap=True)
        state = row(self.balance, self.pot_typed)
        state.setStretch(0, 1)
        self.foot.addLayout(state)
        self.follow_secrets()
        self.refit()

    def follow_secrets(self) -> None:
        focused = next(
            (cell for cell, box in self.boxes.items() if box is self.focusWidget()), None
        )
        self.setFocus()  # off the boxes, which are about to go
        empty(self._grid)
        self.boxes = {}
        for down, (holder, name) in enumerate(self._rows()):
            self._add_row(down, holder, name)
        self.pot_typed.setVisible(self.desk.secrets and "white" in self._things)
        self._show()
        if box := (focused and self.boxes.get(focused)) or next(iter(self.boxes.values()), None):
            box.setFocus()
            box.selectAll()

    def count(self) -> Count:
        def of(wanted: Thing) -> dict[int, int]:
            cells = self._typed.items()
            return {h: n for (h, thing), n in cells if thing == wanted and isinstance(h, int)}

        chips = {
            holder: Chips(*(self._typed.get((holder, colour), 0) for colour in COLOURS))
            for holder, thing in self._typed
            if thing == "white" and (holder != "pot" or self.pot_typed.isChecked())
        }
        return Count(of("bullet"), of("shine"), chips)

    def confirm(self) -> None:
        found = gaps(self.desk.table, self.count())
        if not found and not self._changes():
            self.accept()
        elif found == self._seen(found):
            self.commit(recount, self.count())
        elif self._seen(found):
            self.refuse(f"That does not balance: {gaps_in_words(self._seen(found))}.")
        else:
            self.refuse(VEILED)

    def _line_up(self) -> None:
        """The headings stay in view above their columns, which a scroll bar pushes left."""
        bar = self.scroller.verticalScrollBar()
        self._headings.setContentsMargins(
            0, 0, _MARGIN + bar.sizeHint().width() * (bar.maximum() > 0), 0
        )

    def _rows(self) -> list[tuple[Holder, str]]:
        table, secrets = self.desk.table, self.desk.secrets
        npcs = self.desk.visible_npcs()
        rows: list[tuple[Holder, str]] = [
            *((seat.id, seat.name) for seat in table.seats),
            (GM.id, GM.name),
            *((npc, table.party(npc).name + " (hidden)" * table.fate.hides(npc)) for npc in npcs),
            *((pile, PILES[pile].capitalize()) for pile in ("spent", "pot") if secrets),
        ]
        on_the_books = {holder for holder, _ in self._books}
        return [each for each in rows if each[0] in on_the_books]

    def _add_row(self, down: int, holder: Holder, name: str) -> None:
        seated = isinstance(holder, int) and holder > 0
        label = Label(name, "strong" if seated else "muted", shrink=True)
        label.setMinimumSize(theme.px(120), theme.px(28))
        self._place(label, down, 0)
        for across, thing in enumerate(self._things, 1):
            if (holder, thing) not in self._books:
                continue
            if thing in COLOURS and not seated and not self.desk.secrets:
                total = sum(self._typed[holder, colour] for colour in COLOURS)
                words = counted(total, "face-down chip")
                marks = (*chip_marks(("face-down",) * min(total, 12)), Mark("note", words))
                self._place(Picture(26).set_marks(marks, words), down, across, len(COLOURS))
                return
            box = number(
                f"{name}: {thing_name(thing)}s", self._typed[holder, thing], 0, limits.SHINES
            )
            box.setFixedWidth(theme.px(_COLUMN))
            box.valueChanged.connect(partial(self._enter, (holder, thing)))
            self.boxes[holder, thing] = box
            self._place(box, down, across)

    def _place(self, widget: QWidget, down: int, across: int, span: int = 1) -> None:
        self._grid.addWidget(widget, down, across, 1, span)
        widget.show()

    def _enter(self, cell: Cell, value: int) -> None:
        self._typed[cell] = value
        self._show()
        announce(self, self.balance.text())

    def _changes(self) -> list[Cell]:
        cells = (cell for cell in self._typed if cell[0] != "pot" or self.pot_typed.isChecked())
        return [cell for cell in cells if self._typed[cell] != self._books[cell]]

    def _seen(self, found: dict[Thing, int]) -> dict[Thing, int]:
        """A gap in the chips tells how many the pot has."""
        return {t: gap for t, gap in found.items() if self.desk.secrets or t not in COLOURS}

    def _rest(self, colour: Thing) -> int:
        cells = (cell for cell in self._typed if cell[1] == colour and cell[0] != "pot")
        taken = sum(self._typed[cell] - self._books[cell] for cell in cells)
        return max(0, self._books["pot", colour] - taken)

    def _show(self) -> None:
        self.refuse("")
        changes = self._changes()
        for cell, box in self.boxes.items():
            if cell[0] == "pot":
                rest = not self.pot_typed.isChecked()
                box.setEnabled(not rest)
                box.setToolTip("The pot holds the rest, unless you counted it too." * rest)
                box.blockSignals(True)
                box.setValue(self._rest(cell[1]) if rest else self._typed[cell])
                box.blockSignals(False)
            if box.property("changed") != (cell in changes):
                box.setProperty("changed", cell in changes)
                box.setAccessibleDescription(f"Was {self._books[cell]}" * (cell in changes))
                box.style().polish(box)
        found = self._seen(gaps(self.desk.table, self.count()))
        unchecked = "white" in self._things and not self.desk.secrets
        shown = sum(cell in self.boxes for cell in changes)
        if found:
            words = f"Does not balance: {gaps_in_words(found)}."
        elif unchecked:
            words = (
                "Bullets balance. " * ("bullet" in self._things)
                + "Chips are checked when you accept."
            )
        else:
            words = f"Balances, with {counted(shown, 'change')}."
            if "white" in self._things and not self.pot_typed.isChecked():
                words += " The pot holds the rest."
        self.balance.setText(words)
        self.balance.set_look("bad" if found else "strong" if unchecked else "good")
