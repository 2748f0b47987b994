"""The hands of the seats, the GM and the NPCs. Concealed, it holds no secret at all."""

from PySide6.QtCore import Qt

from tablehand.art.icons import Mark
from tablehand.game.base import GM
from tablehand.game.table import Npc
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
from tablehand.mechanics.fate.gm.quick import hand_cell
from tablehand.mechanics.fate.rules.bounty import too_many
from tablehand.mechanics.fate.state import FateOptions, Hand, hand_of
from tablehand.mechanics.fate.words.told import score_name


class FateModel(NpcModel):
    appear_key = "A"
    columns: tuple[Column, ...] = (
        *SEAT_COLUMNS,
        Column("Chips", 310, words=False),
        Column("Experience", 120),
        MENU_COLUMN,
    )

    def refresh(self) -> None:
        options = self.ui.table.house.of(FateOptions)
        title = score_name(options.bounty).capitalize() if options.scores else ""
        *first, score, last = self.columns
        if title != score.title:
            self.columns = (*first, score._replace(title=title), last)
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, len(first), len(first))
        super().refresh()

    def build(self) -> list[Row]:
        table = self.ui.table
        seats = [
            Row(
                seat.id,
                (
                    *seat_cells(n, seat),
                    self._hand(seat.id),
                    _score(hand_of(table, seat.id), table.house.of(FateOptions)),
                    menu_cell(seat.called),
                ),
                not seat.here,
            )
            for n, seat in enumerate(table.seats, 1)
        ]
        gm = Row(GM.id, (*self.gm_cells(), self._hand(GM.id), Cell(), Cell()))
        return [*seats, gm, *map(self._npc, self.listed_npcs())]

    def _npc(self, npc: Npc) -> Row:
        last = (self.npc_button(npc), menu_cell(npc.name))
        return Row(npc.id, (*self.npc_cells(npc), self._hand(npc.id), *last), not npc.appeared)

    def _hand(self, holder: int) -> Cell:
        cell = hand_cell(self.ui, holder)
        if holder > 0 and (over := too_many(self.ui.table, holder)):
            said = f"{over} too many"
            return Cell(f"{cell.text}, {said}", (Mark("note", said, "bad"), *cell.marks))
        return cell


def _score(hand: Hand, options: FateOptions) -> Cell:
    if not options.scores:
        return Cell()
    tonight = f"{hand.xp_tonight:+,}" if hand.xp_tonight else ""
    said = f"{hand.xp:,} {score_name(options.bounty)}"
    said = f"{said}, {tonight} tonight" if tonight else said
    return Cell(said, (Mark("text", f"{hand.xp:,}"), Mark("note", tonight, "good")))
