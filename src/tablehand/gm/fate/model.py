"""The hands of the seats, the GM and the NPCs. Concealed, it holds no secret at all."""

from tablehand.gm.kit.marks import Mark, chip_marks
from tablehand.gm.rows import (
    MENU_COLUMN,
    SEAT_COLUMNS,
    Cell,
    Column,
    HoldersModel,
    Row,
    menu_cell,
    seat_cells,
)
from tablehand.narration.terms import chips_in_words
from tablehand.rules.base import GM
from tablehand.rules.fate.chips import Chips
from tablehand.rules.fate.state import Hand, Npc


class FateModel(HoldersModel):
    columns = (
        *SEAT_COLUMNS,
        Column("Chips", 270, words=False),
        Column("", 96),
        Column("Experience", 120),
        MENU_COLUMN,
    )

    def build(self) -> list[Row]:
        table = self.desk.table
        seats = [
            Row(
                seat.id,
                (
                    *seat_cells(n, seat),
                    *self._hand(seat.id, seat.hand.chips),
                    _experience(seat.hand),
                    menu_cell(seat.name),
                ),
                not seat.here,
            )
            for n, seat in enumerate(table.seats, 1)
        ]
        name = Cell(GM.name, (Mark("name", GM.name, "gold"),))
        gm = Row(GM.id, (Cell(), name, *self._hand(GM.id, table.fate.gm), Cell(), Cell()))
        return [*seats, gm, *(self._npc(table.fate.npc(n)) for n in self.desk.visible_npcs())]

    def _npc(self, npc: Npc) -> Row:
        note = "not here tonight" if not npc.appeared else "hidden" if npc.hidden else "NPC"
        name = Cell(f"{npc.name}, {note}", (Mark("name", npc.name), Mark("note", note)))
        button = Cell()
        if not npc.appeared:
            button = Cell("Appears", command="appear", label="Appears", key="A")
        elif npc.hidden:
            button = Cell("Reveal", command="reveal", label="Reveal", key="V")
        cells = (Cell(), name, *self._hand(npc.id, npc.chips), button, menu_cell(npc.name))
        return Row(npc.id, cells, not npc.appeared)

    def _hand(self, holder: int, chips: Chips) -> tuple[Cell, Cell]:
        if holder > 0 or self.desk.secrets:
            hand = Cell(chips_in_words(chips), chip_marks(chips.each()))
        else:
            hand = Cell(f"{chips.total} face down", chip_marks(("face-down",) * chips.total))
        owed = self.desk.table.fate.owed_to(holder)
        return hand, Cell(f"Owed {owed}", command="owed", label=f"Owed {owed}") if owed else Cell()


def _experience(hand: Hand) -> Cell:
    tonight = f"{hand.xp_tonight:+,}" if hand.xp_tonight else ""
    said = f"{hand.xp:,} experience" + f", {tonight} tonight" * bool(tonight)
    return Cell(said, (Mark("text", f"{hand.xp:,}"), Mark("note", tonight, "good")))
