"""Who holds how many of each kind. Concealed, it holds no secret at all."""

from tablehand.art.icons import Mark
from tablehand.core.text import listed
from tablehand.game.base import GM
from tablehand.game.mechanic import Holder
from tablehand.game.table import Npc, Table
from tablehand.gm.tabs.npc_tab import NpcModel
from tablehand.gm.tabs.rows import (
    MENU_COLUMN,
    SEAT_COLUMNS,
    Cell,
    Column,
    Row,
    menu_cell,
    seat_cells,
)
from tablehand.gm.ui.selection import PARTY_ROW
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.tokens.gm.holdings import holding, kinds_for
from tablehand.mechanics.tokens.state import PARTY, TokenKind, TokenSide, kinds_of, side_of

_WIDTH = 480  # of all the kinds' columns together
_MOST_DRAWN = {1: 24, 2: 6, 3: 4}  # in a cell, by the number of columns


def holder_of(row: int) -> Holder:
    return PARTY if row == PARTY_ROW else row


def sides_in(table: Table) -> set[TokenSide]:
    return {side for kind in kinds_of(table) for side in kind.caps}


def lanes_of(table: Table) -> list[tuple[TokenKind, ...]]:
    """A column for each kind, or one for them all where nobody holds two."""
    kinds = kinds_of(table)
    apart = len(sides_in(table)) == sum(len(kind.caps) for kind in kinds)
    return [kinds] if apart else [(kind,) for kind in kinds]


class TokensModel(NpcModel):
    appear_key = "Shift+C"

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.chosen: tuple[int, str] | None = None  # the row and the kind that the keys act on
        self.columns = self._columns()

    def listed_npcs(self) -> list[Npc]:
        return super().listed_npcs() if "npcs" in sides_in(self.ui.table) else []

    def refresh(self) -> None:
        if (columns := self._columns()) != self.columns:
            self.beginResetModel()
            self.columns, self.rows = columns, []
            self.endResetModel()
        super().refresh()

    def build(self) -> list[Row]:
        table, sides = self.ui.table, sides_in(self.ui.table)
        rows = [
            self._row(seat.id, seat_cells(n, seat), menu_cell(seat.called), dim=not seat.here)
            for n, seat in enumerate(table.seats, 1)
        ]
        rows += [self._row(PARTY_ROW, self.party_cells())] if "party" in sides else []
        rows += [self._row(GM.id, self.gm_cells())] if "gm" in sides else []
        for npc in self.listed_npcs():
            ends = self.npc_cells(npc), menu_cell(npc.name)
            rows.append(self._row(npc.id, *ends, self.npc_button(npc), dim=not npc.appeared))
        return rows

    def _columns(self) -> tuple[Column, ...]:
        lanes, npcs = lanes_of(self.ui.table), "npcs" in sides_in(self.ui.table)
        width = (_WIDTH - 100 * npcs * (len(lanes) == 1)) // len(lanes)
        kinds = (Column(listed(k.look.plural for k in lane), width, False) for lane in lanes)
        return (*SEAT_COLUMNS, *kinds, *[Column("", 108)] * npcs, MENU_COLUMN)

    def _row(
        self,
        key: int,
        first: tuple[Cell, Cell],
        menu: Cell = Cell(),  # noqa: B008
        button: Cell = Cell(),  # noqa: B008
        *,
        dim: bool = False,
    ) -> Row:
        lanes = lanes_of(self.ui.table)
        held = (self._cell(key, lane, _MOST_DRAWN.get(len(lanes), 1)) for lane in lanes)
        buttons = [button] if "npcs" in sides_in(self.ui.table) else []
        return Row(key, (*first, *held, *buttons, menu), dim)

    def _cell(self, key: int, lane: tuple[TokenKind, ...], room: int) -> Cell:
        holder = holder_of(key)
        for kind in lane:
            if side_of(holder) in kind.caps:
                colour = "gold" if self.chosen == (key, kind.key) else ""
                cell = holding(self.ui, kind, holder, room, colour)
                named = (Mark("note", kind.look.plural),) if lane[1:] and key <= 0 else ()
                return cell._replace(marks=(*cell.marks, *named))
        if any(kind in lane for kind in kinds_for(self.ui.table, holder)):
            said = "Spends from the party's pool"
            lit = self.ui.selection.holder == key and not self.ui.selection.party and room > 4
            return Cell(said, (Mark("note", said),) if lit else ())
        return Cell()
