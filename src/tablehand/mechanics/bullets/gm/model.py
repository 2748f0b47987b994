"""Who holds which Bullets now."""

from tablehand.art.icons import Mark
from tablehand.core.text import counted
from tablehand.game.base import GM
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
from tablehand.mechanics.bullets.art import bullet_marks
from tablehand.mechanics.bullets.state import Ledger, Purse, purse_of


class BulletsModel(HoldersModel):
    columns = (*SEAT_COLUMNS, Column("Bullets", 104, words=False), Column("", 38), MENU_COLUMN)

    def build(self) -> list[Row]:
        table = self.ui.table
        rows = [
            Row(
                seat.id,
                (*seat_cells(n, seat), *_purse(purse_of(table, seat.id)), menu_cell(seat.called)),
                not seat.here,
            )
            for n, seat in enumerate(table.seats, 1)
        ]
        name = Cell(GM.name, (Mark("name", GM.name, "gold"),))
        return [*rows, Row(GM.id, (Cell(), name, *_purse(Purse(table.of(Ledger).gm)), Cell()))]


def _purse(purse: Purse) -> tuple[Cell, Cell]:
    held = f", {purse.held} held until the roll is over" if purse.held else ""
    return (
        Cell(counted(purse.total, "Bullet") + held, bullet_marks(purse.free, purse.held)),
        Cell(str(purse.total), (Mark("count", str(purse.total)),)),
    )
