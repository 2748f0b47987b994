"""T5: moving a Bullet, a Shine or a chip between any two holders, or adjusting experience."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QFormLayout, QLayout, QWidget

from tablehand.gm.desk import VEILED, Desk
from tablehand.gm.kit.buttons import Button
from tablehand.gm.kit.fields import Choice, number
from tablehand.gm.kit.layouts import column, panel, row
from tablehand.gm.kit.marks import Mark, MarkButton, Picture, bullet_marks, chip_marks
from tablehand.gm.kit.text import Label
from tablehand.gm.sheet import SecretSheet
from tablehand.narration.terms import chips_in_words
from tablehand.rules import limits
from tablehand.rules.base import GM, Mechanic
from tablehand.rules.bullets.actions import bullets_of
from tablehand.rules.chance import DryRun
from tablehand.rules.corrections import Holder, adjust_experience, holders, move_things
from tablehand.rules.entries import PILES, Thing
from tablehand.rules.fate.chips import COLOURS, Chips, Colour
from tablehand.rules.fate.pot import chips_of, with_chips
from tablehand.rules.refusal import Refusal
from tablehand.rules.state import Table
from tablehand.rules.text import counted

Kind = Literal["bullet", "shine", "chip", "experience"]
_KINDS: dict[Kind, tuple[str, Mark, Mechanic]] = {
    "bullet": ("Bullets", Mark("bullet"), "bullets"),
    "shine": ("Shines", Mark("shine"), "decks"),
    "chip": ("Chips", Mark("chip", "red"), "fate"),
    "experience": ("Experience", Mark("die", "6"), "fate"),
}
_OTHER_END: dict[Kind, Holder] = {"bullet": GM.id, "shine": "pile", "chip": "pot"}
_MOST_DRAWN = 12
_NO_COLOUR = "Pick the chip's colour."


def _holding(
    table: Table, kind: Kind, holder: Holder, secrets: bool
) -> tuple[tuple[Mark, ...], str]:
    """What the holder has of that kind, in drawings and in words."""
    marks: tuple[Mark, ...]
    if isinstance(holder, str):
        if holder == "pile" or not secrets:
            words = "Never runs out" if holder == "pile" else "Secret"
            return (Mark("text", words, "muted"),), words
        chips = table.fate.pot if holder == "pot" else table.fate.spent
        pairs = ((Mark("chip", c), Mark("text", str(chips[c]))) for c in COLOURS if chips[c])
        return sum(pairs, ()) or (Mark("text", "Empty", "muted"),), chips_in_words(chips)
    if kind == "experience":
        total = f"{table.seat(holder).hand.xp:,}"
        return (Mark("count", total),), f"{total} experience"
    if kind == "chip":
        chips = chips_of(table, holder)
        count, words, marks = chips.total, chips_in_words(chips), chip_marks(chips.each())
        if holder <= 0 and not secrets:
            words, marks = counted(count, "face-down chip"), chip_marks(("face-down",) * count)
    else:
        count = bullets_of(table, holder) if kind == "bullet" else table.seat(holder).deck.shines
        words, drawn = counted(count, kind.title()), min(count, _MOST_DRAWN)
        marks = bullet_marks(drawn) if kind == "bullet" else (Mark("shine"),) * drawn
    return (Mark("count", str(count)), *marks), words


def _as_if_it_had(table: Table, holder: Holder, colour: Colour, count: int) -> Table:
    """For a preview that cannot tell which colours lie face down, or in the pot."""
    if isinstance(holder, str):
        return table.with_fate(**{holder: Chips(**{colour: count})})
    if holder > 0:
        return table
    return with_chips(table, holder, Chips(**{colour: chips_of(table, holder).total}))


def _boxed(layout: QLayout) -> QWidget:
    box = QWidget()
    box.setLayout(layout)
    return box


class End(QWidget):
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


class CorrectionSheet(SecretSheet):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        secrets = "hidden NPCs, the pot, and the colours of the GM and NPCs"
        super().__init__(desk, parent, "Make a correction", "Correct", 740, secrets)
        self.kinds = {
            kind: MarkButton(mark, label, partial(self._choose_kind, kind))
            for kind, (label, mark, mechanic) in _KINDS.items()
            if mechanic in desk.table.house.mechanics
        }
        self.colours = {
            colour: MarkButton(Mark("chip", colour), colour.title(), partial(self._choose, colour))
            for colour in COLOURS
        }
        for button in (*self.kinds.values(), *self.colours.values()):
            button.setCheckable(True)
        self._kind = next(iter(self.kinds))
        self._colour: Colour | None = None
        self.count = number("How many", 1, 1, limits.SHINES)
        self.change = number("Experience to add", 0, -limits.EXPERIENCE, limits.EXPERIENCE)
        self.change.setSingleStep(100)
        self.source, self.target = End("From"), End("To")
        self.swap = Button("Swap", self._swap, name="Swap from and to")
        self.remark = Label(look="muted", wrap=True)
        self._palette = _boxed(row(*self.colours.values()))
        self._how_many = _boxed(row(Label("How many"), self.count, None, self.swap))
        self._how_much = _boxed(
            row(Label("Add, or take away with a minus sign"), self.change, None)
        )
        ends = row(self.source, self.target, gap=10)
        ends.setStretch(0, 1)
        ends.setStretch(1, 1)
        kinds = row(*self.kinds.values())
        parts = (kinds, self._palette, ends, self._how_many, self._how_much, None)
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
            self._colour = None  # it was a hidden NPC's
            self._default_ends()
        self._show()

    def confirm(self) -> None:
        source, target = self._ends()
        if self._kind == "experience":
            self.commit(adjust_experience, self._seat(), self.change.value())
        elif not (thing := self._thing()):
            self.refuse(_NO_COLOUR)
        elif self._masked() and self.desk.campaign.why_not(
            move_things, thing, self.count.value(), source, target
        ):
            self.refuse(VEILED)  # the reason may name the colour
        else:
            self.commit(move_things, thing, self.count.value(), source, target)

    def _thing(self) -> Thing | None:
        return self._kind if self._kind in ("bullet", "shine") else self._colour

    def _ends(self) -> tuple[Holder, Holder]:
        return self.source.who.value(), self.target.who.value()

    def _choose_kind(self, kind: Kind) -> None:
        self._kind = kind
        for each, button in self.kinds.items():
            button.setChecked(each == kind)
        moving = kind != "experience"
        self._palette.setVisible(kind == "chip")
        self.target.setVisible(moving)
        self._how_many.setVisible(moving)
        self._how_much.setVisible(not moving)
        self.source.caption.setText("From" if moving else "Character")
        self.source.who.setAccessibleName(self.source.caption.text())
        self._offer()
        self._default_ends()
        self._show()
        self.refit()

    def _choose(self, colour: Colour) -> None:
        self._colour = colour
        self._show()

    def _default_ends(self) -> None:
        self.source.who.choose(self.desk.seat_id)
        self.target.who.choose(_OTHER_END.get(self._kind))

    def _swap(self) -> None:
        source, target = self._ends()
        self.source.who.choose(target)
        self.target.who.choose(source)

    def _offer(self) -> None:
        table = self.desk.table
        options: list[tuple[str, Holder]] = [
            (f"{place}.  {seat.party}", seat.id) for place, seat in enumerate(table.seats, 1)
        ]
        if self._kind != "experience":
            # Every colour is offered the same places, or the list would give a masked one away.
            for holder in holders(table, "white" if self._kind == "chip" else self._kind):
                if isinstance(holder, str):
                    options.append((PILES[holder].capitalize(), holder))
                elif holder == GM.id or holder in self.desk.visible_npcs():
                    hidden = " (hidden)" * table.fate.hides(holder)
                    options.append((f"{table.party(holder)}{hidden}", holder))
        self.source.who.offer(options)
        self.target.who.offer(options)

    def _masked(self) -> bool:
        """A chip's colour is public only if a seat gives or gets it."""
        seated = any(isinstance(end, int) and end > 0 for end in self._ends())
        return self._kind == "chip" and not seated and not self.desk.secrets

    def _seat(self) -> int:
        return self.source.who.value() or GM.id

    def _rehearse(self) -> Table | None:
        table, (source, target), count = self.desk.table, self._ends(), self.count.value()
        if self._kind == "experience":
            change = self.change.value()
            return (
                adjust_experience(table, DryRun(), self._seat(), change).table if change else None
            )
        thing = self._thing()
        if self._kind == "chip" and self._colour and not self.desk.secrets:
            thing = "white" if self._masked() else self._colour
            table = _as_if_it_had(table, source, thing, count)
        return thing and move_things(table, DryRun(), thing, count, source, target).table

    def _show(self) -> None:
        secrets, masked = self.desk.secrets, self._masked()
        for colour, button in self.colours.items():
            button.setChecked(colour == self._colour and not masked)
            if masked and colour == self._colour and button is self.focusWidget():
                self.count.setFocus()  # the focus ring would point at it
        after, problem = None, ""
        try:
            after = self._rehearse()
        except Refusal as refusal:
            unseen = refusal.secret and not secrets
            problem = "That hand has too few chips." if unseen else str(refusal)
        remark = "The log marks this as a correction, and it can be undone."
        if self._kind == "chip" and not self._colour:
            remark = _NO_COLOUR
        elif masked:
            remark = "A colour is picked. It is masked, as no seat gives or gets this chip."
        self.remark.setText(problem or remark)
        self.remark.set_look("bad" if problem else "muted")
        self.refuse("")
        for end in (self.source, self.target):
            holder = end.who.value()
            for picture, table in ((end.before, self.desk.table), (end.after, after)):
                if table and holder is not None:
                    picture.set_marks(*_holding(table, self._kind, holder, secrets))
                else:
                    picture.set_marks((Mark("text", "–", "muted"),), "Not known yet")
