"""T6: the draw piles whose top cards the table saw, before that draw was undone."""

from PySide6.QtCore import QObject, Qt

from tablehand.game.base import Entry
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.decks.entries import MoveMade, seen_drawing
from tablehand.mechanics.decks.state import KEY, Decks


class SeenTops(QObject):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._ui = ui
        # By seat: the pile as it was given back, and how many cards lie under the seen ones.
        self._piles: dict[int, tuple[bytes, int]] = {}
        ui.play.changed.connect(self._follow)
        self._follow(None)

    @classmethod
    def of(cls, ui: Ui) -> "SeenTops":
        return ui.findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly) or cls(ui)

    def holds(self, seat_id: int) -> bool:
        """Until the pile is mixed, or the seen cards have been drawn again."""
        pile, under = self._piles.get(seat_id, (b"", 0))
        deck = self._ui.screen.known.of(Decks).decks[seat_id]
        return not deck.real and len(deck.draw) > under and pile.startswith(deck.draw)

    def undone(self, entry: Entry) -> None:
        seat, table = seen_drawing(entry), self._ui.table
        if seat and table.plays(KEY) and (deck := table.of(Decks).decks.get(seat.id)):
            count = entry.danger + entry.tall if isinstance(entry, MoveMade) else 1
            under = max(0, len(deck.draw) - count)
            earlier, deeper = self._piles.get(seat.id, (b"", 0))
            # Undoing one draw after another gives back more cards that were seen.
            same = earlier and (deck.draw.startswith(earlier) or earlier.startswith(deck.draw))
            self._piles[seat.id] = deck.draw, min(under, deeper) if same else under

    def _follow(self, change: object) -> None:
        if change is None:  # a campaign may open with a draw still undone
            self._piles.clear()
            with self._ui.play.reading():
                if record := self._ui.campaign.next_redo(False):
                    self.undone(record.entry)
