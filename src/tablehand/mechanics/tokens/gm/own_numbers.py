"""K3: a seat's own number, in the character's details."""

from PySide6.QtWidgets import QSpinBox

from tablehand.game.table import Table
from tablehand.gm.parts import Section
from tablehand.mechanics.tokens.art import token_mark
from tablehand.mechanics.tokens.rules.events import takes_own_number
from tablehand.mechanics.tokens.rules.hooks import OwnNumbers
from tablehand.mechanics.tokens.state import MOST_HELD, bowl_of, kinds_of
from tablehand.widgets.fields import number
from tablehand.widgets.layouts import row
from tablehand.widgets.marks import Picture
from tablehand.widgets.text import Label

_THE_GAMES = -1


class OwnNumberLines(Section):
    def __init__(self, table: Table, seat_id: int) -> None:
        super().__init__()
        self.boxes: dict[str, QSpinBox] = {}
        for kind in filter(takes_own_number, kinds_of(table)):
            name, own = kind.look.plural, bowl_of(table, kind).own.get(seat_id, _THE_GAMES)
            # A cap may have been lowered since.
            own = min(own, kind.cap("seats"))
            box = number(f"Their own number of {name}", own, _THE_GAMES, MOST_HELD)
            box.setSpecialValueText("The game's")
            self.boxes[kind.key] = box
            drawn = Picture(26).set_marks((token_mark(kind.look),), name)
            self.lines.append((name, row(box, drawn, Label("when dealt or reset", "small"), None)))

    def decisions(self) -> list[OwnNumbers]:
        typed = {key: box.value() for key, box in self.boxes.items()}
        return [OwnNumbers({key: None if n == _THE_GAMES else n for key, n in typed.items()})]
