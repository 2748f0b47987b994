"""The two editable lists: abilities and moves."""

from collections.abc import Callable
from itertools import count

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPlainTextEdit

from tablehand.core.pasted.entries import Listed
from tablehand.core.text import counted
from tablehand.game.table import Table
from tablehand.mechanics.decks.state import KEY, Ability, CustomMove, DeckOptions, deck_of
from tablehand.widgets.buttons import ENTER
from tablehand.widgets.fields import Choice
from tablehand.widgets.list_editor import ListEditor
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme

TEMPLATE = CustomMove(
    name="",
    trigger="When you try something that could go badly",
    clean="You pull it off, and the GM names the price.",
    perks="Each perk makes it faster, quieter or safer.",
    bust="It goes wrong, and fresh trouble finds you.",
)


class Abilities(ListEditor[Ability]):
    title = "Abilities"

    def __init__(self, table: Table, refuse: Callable[[str], None]) -> None:
        about = "What characters have scores in. A score is the most extra cards for a move."
        super().__init__("an ability", about, refuse)
        self._decks = (
            [deck_of(table, seat.id) for seat in table.seats] if KEY in table.holdings else []
        )
        # A key that was just removed would hand its old scores to the new ability.
        self._keys = count(
            max((each.key for each in table.house.of(DeckOptions).abilities), default=0) + 1
        )
        self.scores = Label(look="muted", wrap=True)
        self.form.addRow(self.scores)
        self.start(table.house.of(DeckOptions).abilities)

    def new(self) -> Ability:
        return Ability(next(self._keys), "")

    def from_list(self, listed: Listed) -> Ability:
        return Ability(next(self._keys), listed.text)

    def renamed(self, entry: Ability, pasted: Ability) -> Ability:
        return Ability(entry.key, pasted.name)

    def read(self, entry: Ability) -> Ability:
        return Ability(entry.key, self.name.text())

    def load(self, entry: Ability) -> None:
        super().load(entry)
        scored = sum(any(s.ability == entry.key for s in deck.scores) for deck in self._decks)
        who = counted(scored, "character").capitalize()
        self.scores.setText(
            f"{who} {'has' if scored == 1 else 'have'} a score in this. "
            "Renaming it keeps the scores, and removing it drops them."
            if scored
            else "Nobody has a score in this yet. Scores are set from each seat's menu."
        )


class _Paragraph(QPlainTextEdit):
    """One paragraph, so Enter and Tab do what they do in any other field."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setFixedHeight(theme.px(40) + 18)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            event.ignore()
        else:
            super().keyPressEvent(event)


class Moves(ListEditor[CustomMove]):
    title = "Moves"

    def __init__(self, table: Table, refuse: Callable[[str], None], abilities: Abilities) -> None:
        super().__init__(
            "a move", "Your own moves. The words for perks follow those for a clean draw.", refuse
        )
        self._abilities = abilities
        self.ability = Choice("Ability of the move")
        self.ability.currentIndexChanged.connect(self.edited)
        self.add_field("Ability", self.ability)
        self.trigger = self._words("Trigger")
        self.clean = self._words("Clean")
        self.perks = self._words("Perks")
        self.bust = self._words("Bust")
        self.start(table.house.of(DeckOptions).moves)

    def showEvent(self, event: QShowEvent) -> None:
        """The abilities may have been edited meanwhile."""
        self._select(self.list.currentRow())

    def new(self) -> CustomMove:
        return TEMPLATE

    def from_list(self, listed: Listed) -> CustomMove:
        return replace(TEMPLATE, name=listed.text, trigger=listed.description or TEMPLATE.trigger)

    def read(self, entry: CustomMove) -> CustomMove:
        texts = (box.toPlainText() for box in (self.clean, self.perks, self.bust))
        return CustomMove(
            self.name.text(), self.trigger.toPlainText(), self.ability.value(), *texts
        )

    def load(self, entry: CustomMove) -> None:
        super().load(entry)
        named = ((self._abilities.caption(each), each.key) for each in self._abilities.entries)
        self.ability.offer([("None in particular", 0), *named])
        self.ability.choose(entry.ability)
        self.trigger.setPlainText(entry.trigger)
        self.clean.setPlainText(entry.clean)
        self.perks.setPlainText(entry.perks)
        self.bust.setPlainText(entry.bust)

    def _words(self, caption: str) -> _Paragraph:
        box = _Paragraph(f"{caption} text of the move")
        box.textChanged.connect(self.edited)
        self.add_field(caption, box)
        return box
