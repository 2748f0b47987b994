"""The hands of the seats, the GM and the NPCs. Concealed, it holds no secret at all."""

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
from tablehand.mechanics.fate.art import chip_marks
from tablehand.mechanics.fate.state import NO_CHIPS, Hand, chips_of, hand_of, owed_to
from tablehand.mechanics.fate.words import hand_in_words
from tablehand.public.view import FACE_DOWN


class FateModel(NpcModel):
    appear_key = "A"
    columns = (
        *SEAT_COLUMNS,
        Column("Chips", 310, words=False),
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
                    self._hand(seat.id),
                    _experience(hand_of(table, seat.id)),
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
        chips, backs = chips_of(self.ui.table, holder), owed_to(self.ui.table, holder)
        if holder <= 0 and not self.ui.secrets.shown:
            chips, backs = NO_CHIPS, backs + chips.total
        return Cell(hand_in_words(chips, backs), chip_marks((*chips.each(), *[FACE_DOWN] * backs)))


def _experience(hand: Hand) -> Cell:
    tonight = f"{hand.xp_tonight:+,}" if hand.xp_tonight else ""
    said = f"{hand.xp:,} experience, {tonight} tonight" if tonight else f"{hand.xp:,} experience"
    return Cell(said, (Mark("text", f"{hand.xp:,}"), Mark("note", tonight, "good")))
