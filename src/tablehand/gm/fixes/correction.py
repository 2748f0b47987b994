"""T5: moving things between any two holders, or adjusting a seat's number."""

from functools import partial
from math import ceil

from PySide6.QtWidgets import QFormLayout, QLayout, QWidget

from tablehand.art.icons import Mark
from tablehand.core import limits
from tablehand.core.chance import DryRun
from tablehand.core.refusal import Refusal
from tablehand.core.text import capitalised, counted, listed
from tablehand.game.base import GM
from tablehand.game.corrections import move_things
from tablehand.game.mechanic import Goods, Holder
from tablehand.game.table import Table
from tablehand.gm.dialogs import SecretsDialog
from tablehand.gm.fixes.holdings import (
    goods_on,
    holder_name,
    is_seat,
    is_veiled,
    places,
    what_is_secret,
)
from tablehand.gm.parts import Adjustable, GmPart, mechanics_on
from tablehand.gm.ui.controller import VEILED
from tablehand.gm.ui.ui import Ui
from tablehand.public.view import FACE_DOWN
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Choice, number
from tablehand.widgets.layouts import column, panel, row
from tablehand.widgets.marks import MarkButton, Picture
from tablehand.widgets.text import Label

_MOST_DRAWN, _KINDS_ACROSS = 12, 5

_Drawn = tuple[tuple[Mark, ...], str]


def _holding(table: Table, goods: Goods, part: GmPart, holder: Holder, secrets: bool) -> _Drawn:
    """What the holder has of those goods, in drawings and in words."""
    endless = goods.endless and holder == goods.reserve
    if endless or (not secrets and goods.conceals(table, holder)):
        words = "Never runs out" if endless else "Secret"
        return (Mark("text", words, "muted"),), words
    has = {thing: n for thing in goods.things if (n := goods.count(table, holder, thing))}
    total, several = sum(has.values()), len(goods.things) > 1
    words = goods.counted(total)
    if several and has:
        words = listed(f"{n} {goods.label(thing).lower()}" for thing, n in has.items())
    if isinstance(holder, str) and not goods.endless:
        pairs = ((part.mark(thing), Mark("text", str(n))) for thing, n in has.items())
        return sum(pairs, ()) or (Mark("text", "Empty", "muted"),), words
    if goods.face_down and not (secrets or is_seat(holder)):
        has, words = {FACE_DOWN: total}, counted(total, f"face-down {goods.name}")
    marks = [
        part.mark(thing)
        for thing, n in has.items()
        for _ in range(n if several else min(n, _MOST_DRAWN))
    ]
    return (Mark("count", str(total)), *marks), words


def _as_if_it_had(table: Table, goods: Goods, holder: Holder, thing: str, count: int) -> Table:
    """For a preview that cannot tell which things lie face down."""
    if isinstance(holder, str):
        return goods.add(table, holder, thing, count)
    for other in () if is_seat(holder) else goods.things:
        has = goods.count(table, holder, other)
        table = goods.add(goods.add(table, holder, other, -has), holder, thing, has)
    return table


def _only(goods: Goods) -> str | None:
    return next(iter(goods.things)) if len(goods.things) == 1 else None


def _boxed(layout: QLayout) -> QWidget:
    box = QWidget()
    box.setLayout(layout)
    return box


class EndPicker(QWidget):
    """One end of a correction: who, and what they hold before and after."""

    def __init__(self, caption: str) -> None:
        super().__init__()
        self.caption = Label(caption, "caption")
        self.who = Choice(caption)
        self.before, self.after = Picture(28), Picture(28)
        lines = QFormLayout()
        lines.setHorizontalSpacing(12)
        lines.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for word, picture in (("Before", self.before), ("After", self.after)):
            label = Label(word, "small")
            label.setMinimumHeight(picture.sizeHint().height())
            lines.addRow(label, picture)
        self.setLayout(column(panel(column(self.caption, self.who, 6, lines, gap=3))))


class CorrectionDialog(SecretsDialog):
    def __init__(self, ui: Ui, parent: QWidget) -> None:
        super().__init__(ui, parent, "Make a correction", "Correct", 740, what_is_secret(ui.table))
        self._goods = goods_on(ui.table)
        numbers = [n for each in mechanics_on(ui.table) for n in each.gm.adjustable_at(ui.table)]
        offered: list[tuple[Goods | Adjustable, Mark, str]] = [
            *((goods, part.mark(_only(goods)), goods.title) for goods, part in self._goods.items()),
            *((each, each.mark, capitalised(each.name)) for each in numbers),
        ]
        # A game may call its token what another mechanic calls something else.
        self._buttons = {
            kind: MarkButton(mark, label, partial(self._choose_kind, kind))
            for kind, mark, label in offered
        }
        self.kinds = {kind.name: button for kind, button in self._buttons.items()}
        buttons = list(self._buttons.values())
        across = ceil(len(buttons) / ceil(len(buttons) / _KINDS_ACROSS))  # in even rows
        self.things = {
            thing: MarkButton(part.mark(thing), goods.label(thing), partial(self._choose, thing))
            for goods, part in self._goods.items()
            for thing in goods.things
            if len(goods.things) > 1
        }
        for button in (*buttons, *self.things.values()):
            button.setCheckable(True)
        self._kind = offered[0][0]
        self._picked: str | None = None
        self.count = number("How many", 1, 1, limits.MOVED)
        self.change = number("How much to add", 0, 0, 0)
        self.source, self.target = EndPicker("From"), EndPicker("To")
        self.swap = Button("Swap", self._swap, name="Swap from and to")
        self.remark = Label(look="muted", wrap=True)
        self._palette = _boxed(row(*self.things.values()))
        self._how_many = _boxed(row(Label("How many"), self.count, None, self.swap))
        self._how_much = _boxed(
            row(Label("Add, or take away with a minus sign"), self.change, None)
        )
        ends = row(self.source, self.target, gap=10)
        ends.setStretch(0, 1)
        ends.setStretch(1, 1)
        parts = (
            *(row(*buttons[n : n + across]) for n in range(0, len(buttons), across)),
            self._palette,
            ends,
            self._how_many,
            self._how_much,
            None,
        )
        self.body.addLayout(column(*parts, gap=10))
        self.foot.addWidget(self.remark)
        for end in (self.source, self.target):
            end.who.currentIndexChanged.connect(self._show)
        for box in (self.count, self.change):
            box.valueChanged.connect(self._show)
        self._choose_kind(self._kind)
        self.source.who.setFocus()

    def follow_secrets(self) -> None:
        chosen = self._ends()
        self._offer()
        if self._ends() != chosen:
            self._picked = None  # it was a hidden NPC's
            self._default_ends()
        self._show()

    def catch_up(self, before: Table) -> str:
        self._show()
        return ""

    def confirm(self) -> None:
        if isinstance(self._kind, Adjustable):
            self.commit(self._kind.rule, self._seat(), self.change.value())
        elif not (thing := self._thing()):
            self.refuse(self._remark())
        elif self._masked() and self.ui.campaign.why_not(
            move_things, thing, self.count.value(), *self._ends()
        ):
            self.refuse(VEILED)  # the reason may name the thing
        else:
            self.commit(move_things, thing, self.count.value(), *self._ends())

    def _thing(self) -> str | None:
        things = list(self._kind.things) if isinstance(self._kind, Goods) else []
        return things[0] if len(things) == 1 else self._picked if self._picked in things else None

    def _ends(self) -> tuple[Holder, Holder]:
        return self.source.who.value(), self.target.who.value()

    def _choose_kind(self, kind: Goods | Adjustable) -> None:
        self._kind = kind
        for each, button in self._buttons.items():
            button.setChecked(each is kind)
        moving, things = isinstance(kind, Goods), kind.things if isinstance(kind, Goods) else ()
        if isinstance(kind, Adjustable):
            self.change.setRange(-kind.most, kind.most)
            self.change.setSingleStep(kind.stride)
            self.change.setAccessibleName(f"{capitalised(kind.name)} to add")
        for thing, button in self.things.items():
            button.setVisible(thing in things)
        self._palette.setVisible(len(things) > 1)
        self.target.setVisible(moving)
        self._how_many.setVisible(moving)
        self._how_much.setVisible(not moving)
        self.source.caption.setText("From" if moving else "Character")
        self.source.who.setAccessibleName(self.source.caption.text())
        self._offer()
        self._default_ends()
        self._show()
        self.refit()

    def _choose(self, thing: str) -> None:
        self._picked = thing
        self._show()

    def _default_ends(self) -> None:
        self.source.who.choose(self.ui.selection.seat_id)
        self.target.who.choose(
            (self._kind.reserve or GM.id) if isinstance(self._kind, Goods) else None
        )

    def _swap(self) -> None:
        source, target = self._ends()
        self.source.who.choose(target)
        self.target.who.choose(source)

    def _offer(self) -> None:
        table, kind = self.ui.table, self._kind
        options: list[tuple[str, Holder]] = [
            (f"{place}.  {seat.person}", seat.id) for place, seat in enumerate(table.seats, 1)
        ]
        if isinstance(kind, Goods):
            holders = places(self.ui, kind)
            options = [each for each in options if each[1] in holders]
            options += [(holder_name(table, kind, h), h) for h in holders if not is_seat(h)]
        self.source.who.offer(options)
        self.target.who.offer(options)

    def _veiled(self) -> bool:
        return isinstance(self._kind, Goods) and self._kind.face_down and not self.ui.secrets.shown

    def _masked(self) -> bool:
        """Which thing it is is public only if a seat gives or gets it."""
        return self._veiled() and not any(map(is_seat, self._ends()))

    def _seat(self) -> int:
        return self.source.who.value() or GM.id

    def _rehearse(self) -> Table | None:
        table, kind, (source, target), count = (
            self.ui.table,
            self._kind,
            self._ends(),
            self.count.value(),
        )
        if isinstance(kind, Adjustable):
            change = self.change.value()
            return kind.rule(table, DryRun(), self._seat(), change).table if change else None
        if not (thing := self._thing()):
            return None
        if source != target:  # trying one number after another would find out a secret count
            source, target = (
                (kind.reserve or end) if is_veiled(self.ui, kind, end) else end
                for end in (source, target)
            )
            if source == target:
                return table
        if self._veiled():
            thing = next(iter(kind.things)) if self._masked() else thing
            table = _as_if_it_had(table, kind, source, thing, count)
        return move_things(table, DryRun(), thing, count, source, target).table

    def _remark(self) -> str:
        name = self._kind.name
        if isinstance(self._kind, Goods) and not self._thing():
            return f"Pick which {name}."
        if self._masked():
            return f"A {name} is picked. Which one is masked, as no seat gives or gets it."
        return "The log marks this as a correction, and it can be undone."

    def _show(self) -> None:
        kind, secrets, masked = self._kind, self.ui.secrets.shown, self._masked()
        for thing, button in self.things.items():
            button.setChecked(thing == self._picked and not masked)
            if masked and thing == self._picked and button is self.focusWidget():
                self.count.setFocus()  # the focus ring would point at it
        after, problem = None, ""
        try:
            after = self._rehearse()
        except Refusal as refusal:
            unseen = refusal.secret and not secrets
            problem = f"That hand has too few {kind.name}s." if unseen else str(refusal)
        self.remark.setText(problem or self._remark())
        self.remark.set_look("bad" if problem else "muted")
        self.refuse("")
        for end in (self.source, self.target):
            holder = end.who.value()
            for picture, table in ((end.before, self.ui.table), (end.after, after)):
                if not table or holder is None:
                    picture.set_marks((Mark("text", "–", "muted"),), "Not known yet")
                elif isinstance(kind, Goods):
                    picture.set_marks(*_holding(table, kind, self._goods[kind], holder, secrets))
                else:
                    total = f"{kind.read(table, holder):,}"
                    picture.set_marks((Mark("count", total),), f"{total} {kind.name}")
