"""Who holds which Bullets now."""

from tablehand.gm.kit.marks import Mark, bullet_marks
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
from tablehand.rules.base import GM
from tablehand.rules.bullets.state import Purse
from tablehand.rules.text import counted


class BulletsModel(HoldersModel):
    columns = (*SEAT_COLUMNS, Column("Bullets", 104, words=False), Column("", 38), MENU_COLUMN)

    def build(self) -> list[Row]:
        table = self.desk.table
        rows = [
            Row(
                seat.id,
                (*seat_cells(n, seat), *_purse(seat.purse), menu_cell(seat.name)),
                not seat.here,
            )
            for n, seat in enumerate(table.seats, 1)
        ]
        name = Cell(GM.name, (Mark("name", GM.name, "gold"),))
        return [*rows, Row(GM.id, (Cell(), name, *_purse(Purse(table.ledger.gm)), Cell()))]


def _purse(purse: Purse) -> tuple[Cell, Cell]:
    held = f", {purse.held} held until the roll is over" if purse.held else ""
    return (
        Cell(counted(purse.total, "Bullet") + held, bullet_marks(purse.free, purse.held)),
        Cell(str(purse.total), (Mark("count", str(purse.total)),)),
    )
