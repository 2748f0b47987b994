"""The sheets that rename a character or an NPC, and keep a character's scores."""

from functools import partial

from PySide6.QtWidgets import QSpinBox, QWidget

from tablehand.gm.desk import Desk
from tablehand.gm.kit.buttons import Button
from tablehand.gm.kit.fields import Field, number, tick
from tablehand.gm.kit.layouts import column, form, panel, row
from tablehand.gm.kit.list_field import ListField
from tablehand.gm.kit.text import Label
from tablehand.gm.sheet import GameSheet
from tablehand.pasted.entries import read_entries
from tablehand.rules import limits
from tablehand.rules.fate.npcs import rename_npc
from tablehand.rules.refusal import Refusal
from tablehand.rules.seating import Newcomer, edit_seat

_NO_SCORE = -1


class EditSheet(GameSheet):
    def __init__(self, desk: Desk, parent: QWidget, seat_id: int) -> None:
        super().__init__(desk, parent, "A character's details", "Keep")
        self._seat = seat = desk.table.seat(seat_id)
        house = desk.table.house
        self.name = Field("Character's name", seat.name)
        self.name.selectAll()
        self.player = Field("Player's name", seat.player, "Optional")
        self.allowance = number("Chips at the deal", seat.hand.allowance, 0, limits.ALLOWANCE)
        self.guest = tick("A guest, who leaves when the session ends", seat.guest)
        lines = [("Character", row(self.name)), ("Player", row(self.player))]
        if "fate" in house.mechanics:
            lines.append(("Chips at the deal", row(self.allowance, None)))
        self.body.addLayout(form(*lines))
        self.body.addWidget(self.guest)
        self.scores: list[tuple[Field | Label, QSpinBox]] = []
        self._scores = column(gap=6)
        self.add = Button("Add an ability", self._add_ability)
        if "decks" in house.mechanics:
            about = "A score caps the extra cards for riding tall. With none entered, any goes."
            head = (Label("Abilities and scores", "strong"), Label(about, "small", wrap=True))
            values = {score.ability: score.value for score in seat.deck.scores}
            for ability in house.abilities:
                self._add_line(Label(ability.name, shrink=True), values.get(ability.key, _NO_SCORE))
            if not house.abilities:
                self._add_line(self._ability_field(), 1)
            self.body.addWidget(panel(column(*head, self._scores, row(self.add, None))))
        self.body.addStretch()

    def confirm(self) -> None:
        scores = {
            name.text(): score.value()
            for name, score in self.scores
            if name.text().strip() and score.value() != _NO_SCORE
        }
        details = Newcomer(self.name.text(), self.player.text(), self.allowance.value())
        decks = "decks" in self.desk.table.house.mechanics
        args = (self._seat.id, details, scores if decks else None, self.guest.isChecked())
        if self.desk.would_change(edit_seat, *args):
            self.commit(edit_seat, *args)
        else:
            self.accept()

    def _add_ability(self) -> None:
        field = self._ability_field()
        self._add_line(field, 1)
        self.setTabOrder(self.scores[-2][1], field)
        self.setTabOrder(field, self.scores[-1][1])
        field.show()
        field.setFocus()
        self.resize(self.width(), max(self.height(), self.sizeHint().height()))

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
                limits.within(each.number or 0, 0, limits.SCORE, "A score")
        except Refusal as refusal:
            self.refuse(str(refusal))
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
        self.refuse("")
        self.refit()

    def _add_line(self, name: Field | Label, value: int) -> None:
        score = number(
            f"Score in {name.text() or 'the new ability'}", value, _NO_SCORE, limits.SCORE
        )
        score.setSpecialValueText("none")
        line = row(name, score)
        line.setStretch(0, 1)
        self._scores.addLayout(line)
        self.scores.append((name, score))


class NpcSheet(GameSheet):
    def __init__(self, desk: Desk, parent: QWidget, npc_id: int) -> None:
        super().__init__(desk, parent, "An NPC's name", "Keep", 420)
        self._npc_id = npc_id
        self.name = Field("NPC's name", desk.table.fate.npc(npc_id).name)
        self.name.selectAll()
        self.body.addWidget(self.name)
        desk.secrets_changed.connect(self._conceal)

    def confirm(self) -> None:
        self.commit(rename_npc, self._npc_id, self.name.text())

    def _conceal(self) -> None:
        if self._npc_id not in self.desk.visible_npcs():
            self.reject()
