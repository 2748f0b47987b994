"""Each seat's piles, Shines and sleeve. Only what the table could see too (D2)."""

from tablehand.gm.kit.marks import Mark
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
from tablehand.public.build import deck_shown
from tablehand.public.view import PilesShown
from tablehand.rules.decks.cards import card_named, spoken
from tablehand.rules.decks.piles import change_shines, may_shuffle
from tablehand.rules.state import Seat
from tablehand.rules.text import counted, listed


class DecksModel(HoldersModel):
    columns = (
        *SEAT_COLUMNS,
        Column("Draw pile", 90),
        Column("Discards", 94),
        Column("", 38, words=False),
        Column("Shines", 62),
        Column("", 38, words=False),
        Column("", 10),
        Column("Sleeve", 88, words=False),
        Column("", 100, words=False),
        MENU_COLUMN,
    )

    def build(self) -> list[Row]:
        return [
            Row(
                seat.id,
                (*seat_cells(n, seat), *self._deck(seat), menu_cell(seat.name)),
                not seat.here,
            )
            for n, seat in enumerate(self.desk.table.seats, 1)
        ]

    def _deck(self, seat: Seat) -> tuple[Cell, ...]:
        deck = deck_shown(seat.deck)
        fewer, more = (self.desk.why_not(change_shines, seat.id, by) for by in (-1, 1))
        sleeve = listed(spoken(card_named(card)) for card in deck.sleeve)
        shuffle = Cell("Shuffle", command="shuffle", label="Shuffle", key="R")
        return (
            *_piles(deck.piles),
            Cell("Spend a Shine (Shift+S)", command="spend", label="−", why=fewer, stepper=True),
            Cell(counted(deck.shines, "Shine"), (Mark("shine"), Mark("count", str(deck.shines)))),
            Cell("Gain a Shine (S)", command="gain", label="+", why=more, stepper=True),
            Cell(),
            Cell(sleeve, tuple(Mark("card", card) for card in deck.sleeve)),
            shuffle if seat.here and may_shuffle(seat.deck) else Cell(),
        )


def _piles(piles: PilesShown | None) -> tuple[Cell, Cell]:
    if piles is None:
        return Cell("Real cards", (Mark("note", "Real cards"),)), Cell()
    draw = Cell(f"{piles.draw} to draw", (Mark("card"), Mark("count", str(piles.draw))))
    if piles.top is None:
        return draw, Cell("No discards", (Mark("note", "none"),))
    said = f"{counted(piles.discard, 'discard')}, the {spoken(card_named(piles.top))} on top"
    return draw, Cell(said, (Mark("card", piles.top), Mark("count", str(piles.discard))))
