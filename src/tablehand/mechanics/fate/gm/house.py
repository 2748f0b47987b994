"""The pot in House rules: its counts, draws and worth, beside the list of what chips buy."""

from collections.abc import Callable, Iterable, Mapping

from msgspec.structs import asdict, replace
from PySide6.QtWidgets import QLayout, QSpinBox, QWidget

from tablehand.core.pasted.entries import Listed
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.parts import OptionsForm
from tablehand.mechanics.fate.art import chip_marks
from tablehand.mechanics.fate.state import (
    COLOURS,
    KEY,
    MOST_ALLOWED,
    MOST_BONUS,
    MOST_IN_HAND,
    MOST_WORTH,
    NO_CHIPS,
    ORDINARY,
    Chips,
    ChipUse,
    Colour,
    Draws,
    Fate,
    FateOptions,
)
from tablehand.widgets.fields import Choice, number, tick
from tablehand.widgets.layouts import column, room_on, row
from tablehand.widgets.list_editor import ListEditor
from tablehand.widgets.marks import Picture
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme

# The boxes take more than the rules allow, so that too much is refused by name, not cut short.
_TYPABLE = 999
_DRAWS = {
    "seat": ("A seat", "Chips that a seat draws"),
    "gm": ("The GM", "Chips that the GM draws"),
    "gm_per_player": ("+ a player", "Chips that the GM draws for each player"),
    "npc": ("An NPC", "Chips that an NPC draws"),
}
_ENDINGS = (
    ("chips become experience", "experience"),
    ("all chips go back", "go back"),
    ("seats keep their chips", "seats keep"),
)
_ADDS = (
    ("No die", "nothing"),
    ("A d6", "d6"),
    ("A d6 that rolls again on a 6", "exploding d6"),
    ("The table's own die", "own die"),
)


class UsesEditor(ListEditor[ChipUse]):
    title = "Chip uses"

    def __init__(self, uses: Iterable[ChipUse], refuse: Callable[[str], None]) -> None:
        about = "What chips buy. A colour's first use is on its button and its key."
        super().__init__("a use", about, refuse)
        self.colour = Choice("Colour of the use", [(each.title(), each) for each in COLOURS])
        self.adds = Choice("Die that the use adds", _ADDS)
        self.bonus = number("Flat bonus of the use", 0, 0, MOST_BONUS)
        self.gm_draws = tick("A seat's spend gives the GM a draw")
        self.leaves_play = tick("The chip leaves play")
        self.add_field("Chip", self.colour)
        self.add_field("Adds", self.adds)
        self.add_field("Flat bonus", row(self.bonus, None))
        self.form.addRow(self.gm_draws)
        self.form.addRow(self.leaves_play)
        self.start(tuple(uses))
        for signal in (
            self.colour.currentIndexChanged,
            self.adds.currentIndexChanged,
            self.bonus.valueChanged,
            self.gm_draws.toggled,
            self.leaves_play.toggled,
        ):
            signal.connect(self.edited)

    def new(self) -> ChipUse:
        return ChipUse(self.colour.value(), "")

    def from_list(self, listed: Listed) -> ChipUse:
        return replace(self.new(), name=listed.text)

    def read(self, entry: ChipUse) -> ChipUse:
        return ChipUse(
            self.colour.value(),
            self.name.text(),
            self.adds.value(),
            self.bonus.value(),
            self.gm_draws.isChecked(),
            self.leaves_play.isChecked(),
        )

    def load(self, entry: ChipUse) -> None:
        super().load(entry)
        self.colour.choose(entry.colour)
        self.adds.choose(entry.adds)
        self.bonus.setValue(entry.bonus)
        self.gm_draws.setChecked(entry.gm_draws)
        self.leaves_play.setChecked(entry.leaves_play)

    def caption(self, entry: ChipUse) -> str:
        return f"{entry.colour.title()}: {super().caption(entry)}"


class PotForm:
    def __init__(self, dialog: ActionDialog) -> None:
        self._table = dialog.ui.table
        self._wide = room_on(dialog.screen()).width() >= theme.px(1100)
        now = self._table.house.of(FateOptions)
        self.pot = {
            c: number(f"{c.title()} chips in the pot", now.pot[c], 0, _TYPABLE) for c in ORDINARY
        }
        self.draws = [
            number(_DRAWS[key][1], count, 0, MOST_ALLOWED)
            for key, count in asdict(now.draws).items()
        ]
        self.back = tick("Spent chips go straight back in", now.return_spent)
        self.real = tick("We draw from a real pot", now.real_pot)
        self.passing = tick("Seats may pass chips to each other", now.passing)
        self.ending = Choice("What End session does to chips", _ENDINGS)
        self.ending.choose(now.ending)
        self.bounty = tick("Chips can be cashed for bounty points", now.bounty)
        worth = now.worth if now.bounty else Chips(1, 1, 1, 1, 1)
        self.worth = {c: number(f"Worth of a {c} chip", worth[c], 0, MOST_WORTH) for c in COLOURS}
        self.most = number("The most chips in a hand", now.most_in_hand, 0, MOST_IN_HAND)
        self.most.setSpecialValueText("No limit")
        self.uses = UsesEditor(now.uses, dialog.refuse)
        self._when = Label(look="small", wrap=True)
        self._priced = {c: _chip_box(c, box, 36) for c, box in self.worth.items()}
        self._cashing = QWidget()
        prices, most = row(*self._priced.values(), None, gap=2), Label("The most in a hand")
        self._cashing.setLayout(column(prices, row(most, self.most, None), gap=3))
        for box in self.pot.values():
            box.valueChanged.connect(self._show)
        self.bounty.toggled.connect(self._show)
        self.bounty.toggled.connect(dialog.refit)
        self.bounty.clicked.connect(self._leave_experience)

    @property
    def form(self) -> OptionsForm:
        captions = (caption for caption, _ in _DRAWS.values())
        numbers = (
            row(*(_chip_box(c, box, 52) for c, box in self.pot.items()), None, gap=4),
            self._when,
            _captioned(dict(zip(captions, self.draws, strict=True))),
            row(Label("At End session,"), self.ending, None),
        )
        ticks = (self.back, self.real, self.passing, self.bounty, self._cashing)
        halves = (column(*each, None, gap=5) for each in (numbers, ticks))
        switches = [row(*halves, None, gap=14)] if self._wide else [*halves]
        self._show()
        return OptionsForm(switches, {"uses": self.uses}, lambda: self.typed())

    def typed(self) -> FateOptions:
        bounty = self.bounty.isChecked()
        return FateOptions(
            Chips(*(box.value() for box in self.pot.values())),
            self.back.isChecked(),
            self.real.isChecked(),
            self.passing.isChecked(),
            Draws(*(box.value() for box in self.draws)),
            tuple(self.uses.entries),
            self.ending.value(),
            Chips(*(box.value() for box in self.worth.values())) if bounty else NO_CHIPS,
            self.most.value() * bounty,
        )

    def _leave_experience(self, bounty: bool) -> None:
        """Chips cannot earn both."""
        if bounty and self.ending.value() == "experience":
            self.ending.choose("seats keep")

    def _show(self) -> None:
        table, typed = self._table, self.typed()
        dealt = KEY in table.holdings and table.of(Fate).dealt
        waits = dealt and typed.pot != replace(table.of(Fate).stock, legend=0)
        self._when.set_look("gold" if waits else "small")
        if waits:
            self._when.setText("Tonight is dealt: these apply next session.")
        elif dealt:
            self._when.setText("Tonight is dealt, so new counts wait for next session.")
        else:
            self._when.setText("New counts apply at once, unless more are out already.")
        _show_if(self._cashing, self.bounty.isChecked())
        for colour in ORDINARY:
            _show_if(self._priced[colour], bool(typed.pot[colour]))


def _show_if(widget: QWidget, shown: bool) -> None:
    """One with no parent yet would open as a window."""
    if not shown or widget.parent():
        widget.setVisible(shown)


def _chip_box(colour: Colour, box: QSpinBox, wide: int) -> QWidget:
    box.setFixedWidth(theme.px(wide) + 16)
    both = QWidget()
    both.setLayout(row(Picture(26).set_marks(chip_marks((colour,)), f"{colour} chip"), box, gap=0))
    return both


def _captioned(boxes: Mapping[str, QSpinBox]) -> QLayout:
    each = (column(Label(caption, "small"), box, gap=0) for caption, box in boxes.items())
    return row(column(None, Label("Draws"), 4), *each, None)
