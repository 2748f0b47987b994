"""T5: typing what is really on the table, and accepting it once it balances."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from tablehand.art.icons import Mark
from tablehand.core import limits
from tablehand.core.refusal import Refusal
from tablehand.core.text import capitalised, counted, listed
from tablehand.game.corrections import Counted, gaps, gaps_in_words, recount
from tablehand.game.mechanic import Goods, Holder
from tablehand.game.table import Table
from tablehand.gm.dialogs import SecretsDialog, look_again
from tablehand.gm.fixes.holdings import (
    goods_on,
    holder_name,
    is_seat,
    is_veiled,
    places,
    what_is_secret,
)
from tablehand.gm.ui.controller import VEILED
from tablehand.gm.ui.ui import Ui
from tablehand.public.view import FACE_DOWN
from tablehand.widgets.announce import announce
from tablehand.widgets.fields import number, tick
from tablehand.widgets.layouts import column, empty, panel, row
from tablehand.widgets.marks import Picture
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme

_Place = tuple[Holder, str]  # and the thing
_COLUMN, _GAP, _MARGIN = 76, 4, 10


def _width_for(heading: str) -> int:
    """A game's own word may be longer than a count."""
    return _COLUMN if len(heading) <= 7 else min(130, 36 + 7 * len(heading))


class RecountDialog(SecretsDialog):
    def __init__(self, ui: Ui, parent: QWidget) -> None:
        table, secrets = ui.table, what_is_secret(ui.table)
        self._parts = goods_on(table)
        self._things = {thing: goods for goods in self._parts for thing in goods.things}
        self._face_down = [goods for goods in self._parts if goods.face_down and not goods.endless]
        self._books = self._read(table)
        self._reserves = {
            (g.reserve, thing) for thing, g in self._things.items()
        } & self._books.keys()
        self._reserve_name = listed(
            g.piles[g.reserve] for g in self._parts if g.reserve and not g.endless
        )
        self._widths = {thing: _width_for(g.label(thing)) for thing, g in self._things.items()}
        width = max(540, 280 + sum(each + _GAP for each in self._widths.values()))
        super().__init__(ui, parent, "Recount the table", "Accept", width, secrets)
        self._typed = dict(self._books)
        self.boxes: dict[_Place, QSpinBox] = {}
        self._backs: dict[tuple[Holder, Goods], Picture] = {}
        self._grid = QGridLayout()
        self._grid.setSpacing(_GAP)
        self._grid.setColumnStretch(0, 1)
        for across, each in enumerate(self._widths.values(), 1):
            self._grid.setColumnMinimumWidth(across, theme.px(each))
        how = "Type what is really there. The numbers start as the app has them."
        self._headings = row(None, *map(self._heading, self._things), gap=_GAP)
        self.head.addLayout(column(Label(how, "muted", wrap=True), self._headings))
        self.scroller.verticalScrollBar().rangeChanged.connect(self._line_up)
        self._line_up()
        self.body.addWidget(panel(self._grid, _MARGIN))
        self.body.addStretch(1)
        self.reserve_typed = tick(f"I counted {self._reserve_name} too")
        self.reserve_typed.toggled.connect(self._show)
        self.balance = Label(wrap=True)
        state = row(self.balance, self.reserve_typed)
        state.setStretch(0, 1)
        self.foot.addLayout(state)
        self.follow_secrets()
        self.refit()

    def follow_secrets(self) -> None:
        focused = next(
            (place for place, box in self.boxes.items() if box is self.focusWidget()), None
        )
        self.setFocus()  # off the boxes, which are about to go
        empty(self._grid)
        self.boxes, self._backs = {}, {}
        for down, (holder, name) in enumerate(self._rows()):
            self._add_row(down, holder, name)
        self.reserve_typed.setVisible(self.ui.secrets.shown and bool(self._reserves))
        self._show()
        if box := (focused and self.boxes.get(focused)) or next(iter(self.boxes.values()), None):
            box.setFocus()
            box.selectAll()

    def catch_up(self, before: Table) -> str:
        """What was typed was counted before that step, so it goes up or down with it too."""
        was, self._books = self._books, self._read(self.ui.table)
        moved = [place for place in was if was[place] != self._books[place]]
        for place in moved:
            self._typed[place] = max(0, self._typed[place] + self._books[place] - was[place])
            if box := self.boxes.get(place):
                with QSignalBlocker(box):
                    box.setValue(self._typed[place])
        self._show()
        return look_again("these numbers") if self.boxes.keys() & moved else ""

    def count(self) -> Counted:
        rest = set() if self.reserve_typed.isChecked() else self._reserves
        return {place: n for place, n in self._typed.items() if place not in rest}

    def confirm(self) -> None:
        found = gaps(self.ui.table, self.count())
        if not found and not self._changes():
            self.accept()
        elif found == self._seen(found):
            self.commit(recount, self.count())
        elif self._seen(found):
            gap = gaps_in_words(self.ui.table.catalogue, self._seen(found))
            self.refuse(f"That does not balance: {gap}.")
        else:
            self.refuse(VEILED)

    def _read(self, table: Table) -> dict[_Place, int]:
        return {
            (holder, thing): goods.count(table, holder, thing)
            for thing, goods in self._things.items()
            for holder in goods.holders(table, thing)
            if not (goods.endless and holder == goods.reserve)
        }

    def _line_up(self) -> None:
        """The headings stay in view above their columns, which a scroll bar pushes left."""
        bar = self.scroller.verticalScrollBar()
        self._headings.setContentsMargins(
            0, 0, _MARGIN + bar.sizeHint().width() * (bar.maximum() > 0), 0
        )

    def _heading(self, thing: str) -> Picture:
        word, part = self._things[thing].label(thing), self._parts[self._things[thing]]
        heading = Picture(22).set_marks((part.mark(thing), Mark("note", word)), word)
        heading.setFixedWidth(theme.px(self._widths[thing]))
        return heading

    def _rows(self) -> list[tuple[Holder, str]]:
        """People first, and last the reserve."""
        counted_at, rows = {holder for holder, _ in self._books}, {}
        for goods in self._parts:
            for holder in places(self.ui, goods):
                concealed = (
                    isinstance(holder, str) and goods.face_down and not self.ui.secrets.shown
                )
                if holder in counted_at and not concealed:
                    rank = isinstance(holder, str) + (holder == goods.reserve)
                    rows[holder] = rank, holder_name(self.ui.table, goods, holder)
        return [(holder, rows[holder][1]) for holder in sorted(rows, key=lambda h: rows[h][0])]

    def _add_row(self, down: int, holder: Holder, name: str) -> None:
        label = Label(name, "strong" if is_seat(holder) else "muted", shrink=True)
        label.setMinimumSize(theme.px(120), theme.px(28))
        self._place(label, down, 0)
        for across, (thing, goods) in enumerate(self._things.items(), 1):
            if (holder, thing) not in self._books:
                continue
            if is_veiled(self.ui, goods, holder):
                self._place(Label("Secret", "muted"), down, across)
            elif is_seat(holder) or self.ui.secrets.shown or goods not in self._face_down:
                what = goods.plural(thing)
                box = number(f"{name}: {what}", self._typed[holder, thing], 0, limits.MOVED)
                box.setFixedWidth(theme.px(self._widths[thing]))
                box.valueChanged.connect(partial(self._enter, (holder, thing)))
                self.boxes[holder, thing] = box
                self._place(box, down, across)
            elif thing == next(iter(goods.things)):
                self._backs[holder, goods] = Picture(26)
                self._place(self._backs[holder, goods], down, across, len(goods.things))

    def _show_backs(self) -> None:
        for (holder, goods), picture in self._backs.items():
            total = sum(self._typed[holder, each] for each in goods.things)
            words = counted(total, f"face-down {goods.name}")
            backs = [self._parts[goods].mark(FACE_DOWN)] * min(total, 12)
            picture.set_marks((*backs, Mark("note", words)), words)

    def _place(self, widget: QWidget, down: int, across: int, span: int = 1) -> None:
        self._grid.addWidget(widget, down, across, 1, span)
        widget.show()

    def _enter(self, place: _Place, value: int) -> None:
        self._typed[place] = value
        self._show()
        announce(self, self.balance.text())

    def _changes(self) -> list[_Place]:
        return [place for place, n in self.count().items() if n != self._books[place]]

    def _seen(self, found: dict[str, int]) -> dict[str, int]:
        """A gap in face-down things tells how many the reserve has."""
        return {
            t: n for t, n in found.items() if self.ui.secrets.shown or not self._things[t].face_down
        }

    def _rest(self, reserve: _Place) -> int:
        others = (place for place in self._typed if place[1] == reserve[1] and place != reserve)
        return max(0, self._books[reserve] - sum(self._typed[p] - self._books[p] for p in others))

    def _overfull(self) -> str:
        """Why a count on show cannot be, such as a cap."""
        for holder, thing in self._changes():
            goods, more = (
                self._things[thing],
                self._typed[holder, thing] - self._books[holder, thing],
            )
            if more > 0 and goods.endless and (holder, thing) in self.boxes:
                try:
                    goods.add(self.ui.table, holder, thing, more)
                except Refusal as refusal:
                    return self.ui.play.reason(refusal)
        return ""

    def _show(self) -> None:
        self.refuse("")
        self._show_backs()
        changes, rest = self._changes(), not self.reserve_typed.isChecked()
        holds = f"{capitalised(self._reserve_name)} holds the rest"
        for place, box in self.boxes.items():
            if place in self._reserves:
                box.setEnabled(not rest)
                box.setToolTip(f"{holds}, unless you counted it too." if rest else "")
                with QSignalBlocker(box):
                    box.setValue(self._rest(place) if rest else self._typed[place])
            if box.property("changed") != (place in changes):
                box.setProperty("changed", place in changes)
                box.setAccessibleDescription(
                    f"Was {self._books[place]}" if place in changes else ""
                )
                box.style().polish(box)
        found = self._seen(gaps(self.ui.table, self.count()))
        overfull = self._overfull()
        unchecked = [] if self.ui.secrets.shown else self._face_down
        if found:
            said = [f"Does not balance: {gaps_in_words(self.ui.table.catalogue, found)}."]
        elif overfull:
            said = [overfull]
        elif unchecked:
            said = [f"{g.title} balance." for g in self._parts if not (g.face_down or g.endless)]
            said += [f"{goods.title} are checked when you accept." for goods in unchecked]
        else:
            said = [f"Balances, with {counted(sum(p in self.boxes for p in changes), 'change')}."]
            said += [f"{holds}."] if self._reserves and rest else []
        self.balance.setText(" ".join(said))
        self.balance.set_look("bad" if found or overfull else "strong" if unchecked else "good")
