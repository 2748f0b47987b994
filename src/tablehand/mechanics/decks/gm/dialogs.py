"""The decks' share of the table's dialogs: their house rules, and a character's scores."""

from functools import partial

from PySide6.QtWidgets import QSpinBox, QWidget

from tablehand.core import limits
from tablehand.core.pasted.entries import read_entries
from tablehand.core.refusal import Refusal
from tablehand.game.table import Seat
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.parts import OptionsForm, Section
from tablehand.mechanics.decks.gm.lists import Abilities, Moves
from tablehand.mechanics.decks.rules.hooks import Scores
from tablehand.mechanics.decks.state import HIGHEST_SCORE, DeckOptions, deck_of
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Field, number, tick
from tablehand.widgets.layouts import column, panel, row
from tablehand.widgets.list_field import ListField
from tablehand.widgets.text import Label

_NO_SCORE = -1


def deck_options(dialog: ActionDialog) -> OptionsForm:
    table = dialog.ui.table
    options = table.house.of(DeckOptions)
    shines = number("Shines per card to test the waters", options.shines_per_card, 0, 99)
    keep = tick("Keep the piles between sessions", options.keep_piles)
    abilities = Abilities(table, dialog.refuse)
    moves = Moves(table, dialog.refuse, abilities)
    real = Label("A real deck is chosen per seat, in that seat's menu.", "small", wrap=True)
    return OptionsForm(
        [row(shines, Label("Shines a card to test the waters"), None), keep, real],
        {"abilities": abilities, "moves": moves},
        lambda: DeckOptions(
            shines.value(), keep.isChecked(), tuple(abilities.entries), tuple(moves.entries)
        ),
    )


class ScoreLines(Section):
    def __init__(self, dialog: ActionDialog, seat: Seat) -> None:
        super().__init__()
        self._dialog, table = dialog, dialog.ui.table
        self.scores: list[tuple[Field | Label, QSpinBox]] = []
        self._scores = column(gap=6)
        self.add = Button("Add an ability", self._add_ability)
        about = "A score caps the extra cards for riding tall. With none entered, any goes."
        head = (Label("Abilities and scores", "strong"), Label(about, "small", wrap=True))
        values = {score.ability: score.value for score in deck_of(table, seat.id).scores}
        for ability in table.house.of(DeckOptions).abilities:
            self._add_line(Label(ability.name, shrink=True), values.get(ability.key, _NO_SCORE))
        if not self.scores:
            self._add_line(self._ability_field(), 1)
        self.widget = panel(column(*head, self._scores, row(self.add, None)))

    def decisions(self) -> list[Scores]:
        typed = ((name.text(), score.value()) for name, score in self.scores)
        return [
            Scores({name: value for name, value in typed if name.strip() and value != _NO_SCORE})
        ]

    def _add_ability(self) -> None:
        field = self._ability_field()
        self._add_line(field, 1)
        QWidget.setTabOrder(self.scores[-2][1], field)
        QWidget.setTabOrder(field, self.scores[-1][1])
        field.show()
        field.setFocus()
        dialog = self._dialog
        dialog.resize(dialog.width(), max(dialog.height(), dialog.sizeHint().height()))

    def _ability_field(self) -> ListField:
        field = ListField("New ability's name", "A new ability, such as Grit")
        field.pasted.connect(partial(self._paste, field))
        return field

    def _paste(self, field: ListField, text: str) -> None:
        """An ability that has a line already takes the pasted score there."""
        try:
            lines = read_entries(text)
            known = {name.text().strip().casefold(): score for name, score in self.scores}
            names = {*known, *(each.name.casefold() for each in lines)} - {""}
            limits.within(len(names), 0, limits.LIST_ENTRIES, "The number of abilities")
            for each in lines:
                limits.within(each.number or 0, 0, HIGHEST_SCORE, "A score")
        except Refusal as refusal:
            self._dialog.refuse(str(refusal))
            return
        for each in lines:
            if (key := each.name.casefold()) not in known:
                if field.text().strip():
                    field = self._ability_field()
                    self._add_line(field, 1)
                field.setText(each.name)
                known[key] = next(score for name, score in self.scores if name is field)
            if each.number is not None:
                known[key].setValue(each.number)
            elif known[key].value() == _NO_SCORE:
                known[key].setValue(1)
        for name, score in self.scores:
            name.show()
            score.show()
        self._dialog.refuse("")
        self._dialog.refit()

    def _add_line(self, name: Field | Label, value: int) -> None:
        score = number(
            f"Score in {name.text() or 'the new ability'}", value, _NO_SCORE, HIGHEST_SCORE
        )
        score.setSpecialValueText("none")
        line = row(name, score)
        line.setStretch(0, 1)
        self._scores.addLayout(line)
        self.scores.append((name, score))
