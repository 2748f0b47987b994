"""T5 and T10: Shines and played sleeve cards, as things that can be put right."""

from collections.abc import Iterable
from types import MappingProxyType

from msgspec.structs import replace

from tablehand.core.cards import NAMES, spoken, without
from tablehand.core.chance import DryRun
from tablehand.core.refusal import Refusal
from tablehand.game.base import Entry
from tablehand.game.entries import Corrected, Shift
from tablehand.game.mechanic import Goods, Holder
from tablehand.game.table import Table
from tablehand.mechanics.decks.entries import MoveMade, ShinesChanged, SleevePlayed, WatersTested
from tablehand.mechanics.decks.rules.piles import add_shines, play_sleeve, sleeve_named
from tablehand.mechanics.decks.state import (
    KEY,
    SHINE,
    SLEEVE_CARD,
    deck_of,
    hand_of,
    move_to_test,
    with_hand,
    with_move,
)

_PILE, _DECK = "pile", "deck"


class ShineGoods(Goods):
    mechanic, title, name = KEY, "Shines", "Shine"
    things = MappingProxyType({SHINE: name})
    piles = MappingProxyType({_PILE: "the common pile"})
    reserve, endless = _PILE, True  # D10

    def holders(self, table: Table, thing: str) -> list[Holder]:
        return [*(seat.id for seat in table.seats), _PILE]

    def count(self, table: Table, holder: Holder, thing: str) -> int:
        return deck_of(table, int(holder)).shines

    def add(self, table: Table, holder: Holder, thing: str, change: int) -> Table:
        return table if isinstance(holder, str) else add_shines(table, holder, change)

    def moved(self, entry: Entry) -> Shift | None:
        if isinstance(entry, WatersTested) and entry.shines:
            return Shift(SHINE, entry.shines, entry.seat, _PILE)
        if not isinstance(entry, ShinesChanged):
            return None
        ends = (_PILE, entry.seat) if entry.change > 0 else (entry.seat, _PILE)
        return Shift(SHINE, abs(entry.change), *ends)

    def drawn(self, entry: Entry) -> str:
        return "the card" if isinstance(entry, WatersTested) else ""

    def fixed(
        self, before: Table, after: Table, entry: Entry, fix: Corrected, since: Iterable[Entry]
    ) -> Table:
        """A card that is taken back leaves its move, and stays among the discards: it was seen."""
        if not (fix.undrawn and isinstance(entry, WatersTested)):
            return after
        move = move_to_test(after, entry.seat.id)
        if (
            not (move and move.tested)
            or (move.seat, move.size, move.closed) != (entry.seat.id, entry.cards, False)
            or any(
                isinstance(each, MoveMade | WatersTested) and each.seat.id == move.seat
                for each in since
            )
        ):
            raise Refusal("That card is no longer the last of a move on the table.")
        move = replace(move, cards=move.cards[:-1], tested=move.tested - 1, clean=True)
        return with_move(after, move)


class SleeveGoods(Goods):
    """Only the entry knows which card it was, so `fixed` moves it, and `add` does nothing."""

    mechanic, title, name, loose = KEY, "Sleeve cards", "sleeve card", False
    things = MappingProxyType({SLEEVE_CARD: name})
    piles = MappingProxyType({_DECK: "the deck"})

    def holders(self, table: Table, thing: str) -> list[Holder]:
        return [*(seat.id for seat in table.seats), _DECK]

    def count(self, table: Table, holder: Holder, thing: str) -> int:
        return len(deck_of(table, int(holder)).sleeve)

    def add(self, table: Table, holder: Holder, thing: str, change: int) -> Table:
        return table

    def moved(self, entry: Entry) -> Shift | None:
        return Shift(SLEEVE_CARD, 1, entry.seat, _DECK) if isinstance(entry, SleevePlayed) else None

    def fixed(
        self, before: Table, after: Table, entry: Entry, fix: Corrected, since: Iterable[Entry]
    ) -> Table:
        """The seat that was meant plays its own card of that name, or else its only one."""
        assert isinstance(entry, SleevePlayed)
        seat_id, card = entry.seat.id, entry.card
        after = sleeve_named(after, DryRun(), seat_id, NAMES[card]).table
        if card in (played := hand_of(after, seat_id).played):
            after = with_hand(after, seat_id, played=without(played, bytes([card])))
        if not fix.right:
            return after
        sleeve = deck_of(after, fix.right.id).sleeve
        if card not in sleeve and len(sleeve) != 1:
            raise Refusal(f"The {spoken(card)} is not up {fix.right}'s sleeve.")
        meant = card if card in sleeve else sleeve[0]
        return play_sleeve(after, DryRun(), fix.right.id, NAMES[meant]).table
