"""D1: each deck is always its 52 cards."""

from tablehand.rules import limits
from tablehand.rules.decks.cards import FULL_DECK
from tablehand.rules.refusal import demand
from tablehand.rules.state import Table


def check(table: Table) -> None:
    abilities = {ability.key for ability in table.house.abilities}
    for seat in table.seats:
        deck = seat.deck
        cards = bytes(sorted(deck.draw + deck.discard + deck.sleeve))
        demand(cards == FULL_DECK, "a deck is not its 52 cards")
        demand(0 <= deck.shines <= limits.SHINES, "a count of Shines is out of range")
        scored = {score.ability for score in deck.scores}
        demand(scored <= abilities and len(scored) == len(deck.scores), "a score has no ability")
        demand(all(0 <= s.value <= limits.SCORE for s in deck.scores), "a score is out of range")
    if move := table.move:
        demand(
            table.find(move.seat) is not None
            and 1 <= move.danger <= 3
            and min(move.tall, move.tested) >= 0
            and move.tall + move.tested <= limits.SCORE
            and len(move.cards) in (0, move.size)
            and all(card < 52 for card in move.cards),
            "the latest move is impossible",
        )
