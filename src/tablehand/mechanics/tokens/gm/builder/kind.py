"""All that makes one kind of token (K1 to K7)."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from tablehand.core.refusal import Refusal
from tablehand.gm.pictures.swatches import Swatches
from tablehand.mechanics.tokens.art import paint_token
from tablehand.mechanics.tokens.gm.builder.events import (
    HOLDERS,
    EventLines,
    NamedLines,
    discard,
    fixed_event,
)
from tablehand.mechanics.tokens.gm.builder.uses import TokenUses
from tablehand.mechanics.tokens.rules.kinds import clean_kinds
from tablehand.mechanics.tokens.shown import Shape, Tint, TokenLook
from tablehand.mechanics.tokens.state import (
    MOST_EVENTS,
    MOST_HELD,
    SIDES,
    NamedEvent,
    TokenKind,
    usual_plural,
)
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Field, number, tick
from tablehand.widgets.layouts import column, form, row
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme

_SHAPES: tuple[Shape, ...] = get_args(Shape)
_TINTS: tuple[Tint, ...] = get_args(Tint)
_SWATCH = QSize(42, 42)
_CROSSES = "A spent one goes to the other side: the players' to the GM, the GM's to the party"


class KindPage(QWidget):
    edited = Signal()
    reshaped = Signal()  # controls have come or gone

    def __init__(self, kind: TokenKind, refuse: Callable[[str], None]) -> None:
        super().__init__()
        self.key = kind.key
        parts = (self._look(kind.look), self._holders(kind), self._events(kind))
        self.setLayout(column(*parts, self._spending(kind, refuse), gap=14))

    def typed(self) -> TokenKind:
        name = self.name.text()
        shape, tint = _SHAPES[self.shapes.chosen], _TINTS[self.tints.chosen]
        caps = {side: self.caps[side].value() for side in SIDES if self.held[side].isChecked()}
        return TokenKind(
            self.key,
            TokenLook(name, self.plural.text().strip() or name, shape, tint),
            caps,
            self.start.typed(caps),
            self.deal.typed(caps),
            tuple(NamedEvent(each.name.text(), each.typed(caps)) for each in self.named),
            self.seat_joker.typed(caps),
            self.foe_joker.typed(caps),
            tuple(self.uses.entries),
            self.crosses.isChecked() and "gm" in caps,
            self.giving.isChecked(),
            self.secret.isChecked(),
            self.gaining.isChecked(),
        )

    def unfold(self) -> bool:
        """Before it is seen. False if no control was made."""
        return sum(event.unfold() for event in self._every_event()) > 0

    def follow(self, here: int, jokers: bool) -> None:
        kind = self.typed()
        look = kind.look if kind.look.name.strip() else TokenLook("token", "tokens")
        for event in self._every_event():
            event.follow(look, kind.caps, here)
        self._jokers.setHidden(not jokers)
        for side, cap in self.caps.items():
            cap.setEnabled(side in kind.caps)
        self.crosses.setEnabled("gm" in kind.caps)
        self._no_gm.setHidden("gm" in kind.caps)
        full = f"A token can have at most {MOST_EVENTS} events of your own."
        self.add_event.set_why(full if len(self.named) >= MOST_EVENTS else "")
        self.shapes.update()  # each is drawn in the other's choice
        self.tints.update()

    def fault(self) -> tuple[str, Callable[[], object]] | None:
        """Says it beside the control at fault, and gives it with the way to that control."""
        for label in self._faults.values():
            label.hide()
        if not _why(self.typed()):
            return None
        for place, so_far, point in self._by_degrees():
            if why := _why(so_far):
                self._faults[place].setText(why)
                self._faults[place].show()
                return why, point
        return None

    def _every_event(self) -> tuple[EventLines, ...]:
        return (self.start, self.deal, *self.named, self.seat_joker, self.foe_joker)

    def _by_degrees(self) -> Iterator[tuple[str, TokenKind, Callable[[], object]]]:
        """The kind, one control more at a time."""
        kind = self.typed()
        bare = TokenKind(kind.key, kind.look, {"seats": 0})
        yield "look", replace(bare, look=replace(kind.look, plural="-")), self.name.setFocus
        yield "look", bare, self.plural.setFocus
        bare = replace(bare, caps=kind.caps)
        yield "holders", bare, self.held["seats"].setFocus
        for count, event in enumerate(self.named, 1):
            yield "events", replace(bare, events=kind.events[:count]), event.name.setFocus
        for place in range(len(kind.uses)):
            point = partial(self.uses.point_at, place)
            yield "uses", replace(bare, uses=kind.uses[: place + 1]), point

    def _look(self, look: TokenLook) -> QWidget:
        self._faults: dict[str, Label] = {}
        self.name = Field("The token's name", look.name, "Such as Luck")
        self.plural = Field("The token's plural", look.plural)
        self._first_look = look
        self.name.textChanged.connect(self._rename)
        self.plural.textChanged.connect(self.edited)
        shape, tint = _SHAPES.index(look.shape), _TINTS.index(look.tint)
        shapes, tints = [f"Shape: {s}" for s in _SHAPES], [f"Colour: {t}" for t in _TINTS]
        self.shapes = Swatches(shapes, shape, len(shapes), _SWATCH, self._paint_shape)
        self.tints = Swatches(tints, tint, len(tints), _SWATCH, self._paint_tint)
        for swatches in (self.shapes, self.tints):
            swatches.picked.connect(self.edited)
        names = row(self.name, Label("Plural", "caption"), self.plural)
        lines = form(("Name", names), ("Shape", self.shapes), ("Colour", self.tints))
        lines.setVerticalSpacing(4)
        return _part(column(self._fault_line("look"), lines, gap=4))

    def _holders(self, kind: TokenKind) -> QWidget:
        self.held = {side: tick(HOLDERS[side], side in kind.caps) for side in SIDES}
        self.caps = {
            side: number(f"Cap: {HOLDERS[side]}", kind.caps.get(side, 0), 0, MOST_HELD)
            for side in SIDES
        }
        grid = QGridLayout()
        for place, side in enumerate(SIDES):
            cap = self.caps[side]
            cap.setSpecialValueText("no cap")
            cap.setPrefix("cap ")
            cap.setFixedWidth(theme.px(92) + 16)
            cap.valueChanged.connect(self.edited)
            self.held[side].toggled.connect(self.edited)
            grid.addLayout(column(self.held[side], row(4, cap, None), gap=2), 0, place)
            grid.setColumnStretch(place, 1)
        heading = Label("Who holds it", "heading")
        return _part(column(heading, self._fault_line("holders"), grid, gap=4))

    def _events(self, kind: TokenKind) -> QWidget:
        self.start = fixed_event("At the start", "once for each holder", kind.start)
        self.deal = fixed_event("At the deal", "once a session, by your key", kind.deal, "set to")
        self.seat_joker = fixed_event("On a seat's joker", "once a round", kind.seat_joker)
        self.foe_joker = fixed_event("On a foe's joker", "once a round", kind.foe_joker)
        for event in (self.start, self.deal, self.seat_joker, self.foe_joker):
            self._hear(event)
        self._jokers = _part(column(self.seat_joker, self.foe_joker, gap=4))
        self.named: list[NamedLines] = []
        self._named = column(gap=4)
        for each in kind.events:
            self._append(each)
        self.add_event = Button("Add an event", self._add_event, small=True)
        about = Label("each is a button in the tab", "small", shrink=True)
        own = row(Label("Your own events", "strong"), about, self.add_event)
        own.setStretch(1, 1)
        usual = (Label("How it comes and goes", "heading"), self.start, self.deal, self._jokers)
        return _part(column(*usual, own, self._fault_line("events"), self._named, gap=4))

    def _spending(self, kind: TokenKind, refuse: Callable[[str], None]) -> QWidget:
        self.crosses = tick("A spent one goes to the other side", kind.crosses)
        self.crosses.setToolTip(_CROSSES)
        self._no_gm = Label("It needs the GM to hold some.", "small")
        self.giving = tick("Seats may give them to each other", kind.giving)
        self.secret = tick("The GM's and NPCs' counts are secret", kind.secret)
        self.gaining = tick("Players may gain them on their phones", kind.gaining)
        self.uses = TokenUses(kind.uses, refuse)
        switches = (row(self.crosses, self._no_gm, None), self.giving, self.secret, self.gaining)
        heading = Label("Spending it", "heading")
        return _part(column(heading, *switches, self._fault_line("uses"), self.uses, gap=2))

    def _fault_line(self, place: str) -> Label:
        self._faults[place] = Label(look="bad", wrap=True)
        return self._faults[place]

    def _rename(self, name: str) -> None:
        """The plural follows the name, until the GM types one."""
        if not self.plural.isModified():
            first, name = self._first_look, name.strip()
            self.plural.setText(first.plural if name == first.name else usual_plural(name))
        self.edited.emit()

    def _paint_shape(self, painter: QPainter, rect: QRectF, place: int) -> None:
        paint_token(painter, rect, _SHAPES[place], _TINTS[self.tints.chosen])

    def _paint_tint(self, painter: QPainter, rect: QRectF, place: int) -> None:
        paint_token(painter, rect, _SHAPES[self.shapes.chosen], _TINTS[place])

    def _hear(self, event: EventLines) -> None:
        event.edited.connect(self.edited)
        event.reshaped.connect(self.reshaped)

    def _append(self, event: NamedEvent) -> NamedLines:
        lines = NamedLines(event)
        self._hear(lines)
        lines.unwanted.connect(partial(self._remove_event, lines))
        self.named.append(lines)
        self._named.addWidget(lines)
        return lines

    def _add_event(self) -> None:
        lines = self._append(NamedEvent(""))
        lines.show()
        self.edited.emit()
        lines.add.click()
        lines.name.setFocus()
        self.reshaped.emit()

    def _remove_event(self, lines: NamedLines) -> None:
        self.add_event.set_why("")
        self.add_event.setFocus()
        self.named.remove(lines)
        discard(lines)
        self.reshaped.emit()


def _part(layout: QLayout) -> QWidget:
    part = QWidget()
    part.setLayout(layout)
    return part


def _why(kind: TokenKind) -> str:
    try:
        clean_kinds([kind])
    except Refusal as refusal:
        return str(refusal)
    return ""
