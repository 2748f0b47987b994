"""The hands of the seats, the GM and the NPCs. Concealed, it holds no secret at all."""

from tablehand.art.icons import Mark
from tablehand.game.base import GM
from tablehand.game.table import Npc
from tablehand.gm.tabs.rows import (
    MENU_COLUMN,
    SEAT_COLUMNS,
    Cell,
    Column,
    HoldersModel,
    Row,
    menu_cell,
    seat_cells,
)
from tablehand.mechanics.fate.art import chip_marks
from tablehand.mechanics.fate.state import Hand, chips_of, hand_of, owed_to
from tablehand.mechanics.fate.words import chips_in_words
from tablehand.public.view import FACE_DOWN


class FateModel(HoldersModel):
    columns = (
        *SEAT_COLUMNS,
        Column("Chips", 270, words=False),
        Column("", 96),
        Column("Experience", 120),
        MENU_COLUMN,
    )

    def build(self) -> list[Row]:
        table = self.ui.table
        seats = [
            Row(
                seat.id,
                (
                    *seat_cells(n, seat),
                    *self._hand(seat.id),
                    _experience(hand_of(table, seat.id)),
                    menu_cell(seat.called),
                ),
                not seat.here,
            )
            for n, seat in enumerate(table.seats, 1)
        ]
        name = Cell(GM.name, (Mark("name", GM.name, "gold"),))
        gm = Row(GM.id, (Cell(), name, *self._hand(GM.id), Cell(), Cell()))
        return [*seats, gm, *(self._npc(table.npc(n)) for n in self.ui.selection.npcs())]

    def _npc(self, npc: Npc) -> Row:
        note = "not here tonight" if not npc.appeared else "hidden" if npc.hidden else "NPC"
        name = Cell(f"{npc.name}, {note}", (Mark("name", npc.name), Mark("note", note)))
        button = Cell()
        if not npc.appeared:
            button = Cell("Appears", command="appear", label="Appears", key="A")
        elif npc.hidden:
            button = Cell("Reveal", command="reveal", label="Reveal", key="V")
        cells = (Cell(), name, *self._hand(npc.id), button, menu_cell(npc.name))
        return Row(npc.id, cells, not npc.appeared)

    def _hand(self, holder: int) -> tuple[Cell, Cell]:
        chips = chips_of(self.ui.table, holder)
        if holder > 0 or self.ui.secrets.shown:
            hand = Cell(chips_in_words(chips), chip_marks(chips.each()))
        else:
            hand = Cell(f"{chips.total} face down", chip_marks((FACE_DOWN,) * chips.total))
        owed = owed_to(self.ui.table, holder)
        return hand, Cell(f"Owed {owed}", command="owed", label=f"Owed {owed}") if owed else Cell()


def _experience(hand: Hand) -> Cell:
    tonight = f"{hand.xp_tonight:+,}" if hand.xp_tonight else ""
    said = f"{hand.xp:,} experience, {tonight} tonight" if tonight else f"{hand.xp:,} experience"
    return Cell(said, (Mark("text", f"{hand.xp:,}"), Mark("note", tonight, "good")))
