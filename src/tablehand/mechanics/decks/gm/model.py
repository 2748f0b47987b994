"""Each seat's piles, Shines and sleeve. Only what the table could see too (D2)."""

from tablehand.art.icons import CARD_ICON, Mark
from tablehand.core.cards import card_named, spoken
from tablehand.core.text import counted, detailed, isolated, listed
from tablehand.game.table import Seat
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
from tablehand.mechanics.decks.art import SHINE_ICON
from tablehand.mechanics.decks.gm.menu import waiting
from tablehand.mechanics.decks.gm.seen import SeenTops
from tablehand.mechanics.decks.public import deck_shown
from tablehand.mechanics.decks.rules.piles import change_shines, may_shuffle
from tablehand.mechanics.decks.shown import MoveCall, PilesShown
from tablehand.mechanics.decks.state import deck_of
from tablehand.widgets.theme import theme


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
                (*seat_cells(n, seat), *self._deck(seat), menu_cell(seat.called)),
                not seat.here,
            )
            for n, seat in enumerate(self.ui.screen.known.seats, 1)
        ]

    def _deck(self, seat: Seat) -> tuple[Cell, ...]:
        whole = deck_of(self.ui.screen.known, seat.id)
        deck = deck_shown(whole)
        wait = waiting(self.ui)
        fewer, more = (self.ui.play.why_not(change_shines, seat.id, by) for by in (-1, 1))
        sleeve = listed(spoken(card_named(card)) for card in deck.sleeve)
        shuffle = Cell("Shuffle", command="shuffle", label="Shuffle", key="R", why=wait)
        mix = shuffle if may_shuffle(whole) else Cell()
        if SeenTops.of(self.ui).holds(seat.id):
            said = "Remix the draw pile, since the table has seen its top"
            mix = Cell(said, command="remix", label="Remix", key="X", why=wait)
        if isinstance(call := self.ui.screen.calls.get(seat.id), MoveCall):
            danger = f"Danger {call.danger}"
            tall = f"riding tall +{call.tall}" if call.tall else ""
            said = detailed("Called", isolated(call.name), danger, tall)
            brief = f"{danger} +{call.tall}" if tall and not theme.compact else danger
            mix = Cell(said, (Mark("text", brief, "gold"),))
        return (
            *_piles(deck.piles),
            Cell("Spend a Shine (Shift+S)", command="spend", label="−", why=fewer, stepper=True),
            Cell(
                counted(deck.shines, "Shine"), (Mark(SHINE_ICON), Mark("count", str(deck.shines)))
            ),
            Cell("Gain a Shine (S)", command="gain", label="+", why=more, stepper=True),
            Cell(),
            Cell(sleeve, tuple(Mark(CARD_ICON, card) for card in deck.sleeve)),
            mix if seat.here else Cell(),
        )


def _piles(piles: PilesShown | None) -> tuple[Cell, Cell]:
    if piles is None:
        return Cell("Real cards", (Mark("note", "Real cards"),)), Cell()
    draw = Cell(f"{piles.draw} to draw", (Mark(CARD_ICON), Mark("count", str(piles.draw))))
    if piles.top is None:
        return draw, Cell("No discards", (Mark("note", "none"),))
    said = f"{counted(piles.discard, 'discard')}, the {spoken(card_named(piles.top))} on top"
    return draw, Cell(said, (Mark(CARD_ICON, piles.top), Mark("count", str(piles.discard))))
