"""What the table sees of the decks: never the draw order, nor a buried discard (D2)."""

from tablehand.core.cards import NAMES, names
from tablehand.core.text import detailed, isolated
from tablehand.game.base import Entry
from tablehand.game.table import Table
from tablehand.mechanics.decks.entries import (
    CardSleeved,
    DeckEntry,
    MoveMade,
    ShinesChanged,
    Shuffled,
    SleevePlayed,
    WatersTested,
)
from tablehand.mechanics.decks.shown import (
    SHINE_TOKEN,
    CardsProp,
    DeckShown,
    PilesShown,
    ShuffleProp,
)
from tablehand.mechanics.decks.state import Deck, Move, deck_of, latest_move
from tablehand.mechanics.decks.words import DeckWording, move_text, verdict
from tablehand.public.build import PublicPart, fly, lit
from tablehand.public.view import Held, Moment, Place, TokensProp


class DecksPublic(PublicPart):
    def held(self, table: Table, holder: int) -> Held | None:
        return deck_shown(deck_of(table, holder)) if holder > 0 else None

    def moment(self, entry: Entry, after: Table) -> Moment:
        assert isinstance(entry, DeckEntry)
        return lit(_moment(entry, after), after, entry.seat)


def deck_shown(deck: Deck) -> DeckShown:
    top = NAMES[deck.discard[-1]] if deck.discard else None
    piles = None if deck.real else PilesShown(len(deck.draw), len(deck.discard), top)
    return DeckShown(piles, names(deck.sleeve), deck.shines)


def _moment(entry: DeckEntry, after: Table) -> Moment:
    said = DeckWording().line(entry, secrets=False)
    match entry:
        case MoveMade() | WatersTested() if move := latest_move(after):
            return _move(entry, move, after)
        case Shuffled(how="penalty"):
            detail = "Its face cards are shuffled back in"
            return Moment(f"{entry.seat}'s discards", "MESSY PILE", detail, "bad", ShuffleProp())
        case Shuffled():
            return Moment(said, "SHUFFLED", prop=ShuffleProp())
        case ShinesChanged():
            ends: tuple[Place, Place] = ("stage", entry.seat.id)
            flights = fly(SHINE_TOKEN, *(ends if entry.change > 0 else ends[::-1]))
            word = f"{entry.change:+} SHINE".replace("-", "−")
            return Moment(said, word, "", "gold", TokensProp(SHINE_TOKEN), flights)
        case CardSleeved() | SleevePlayed():
            word = "UP THE SLEEVE" if isinstance(entry, CardSleeved) else "PLAYED"
            return Moment(said, word, tone="gold", prop=CardsProp((NAMES[entry.card],)))
    return Moment(said, "NEW DECK", prop=ShuffleProp())


def _move(entry: MoveMade | WatersTested, move: Move, after: Table) -> Moment:
    testing = isinstance(entry, WatersTested)
    parts = (
        str(entry.seat),
        isolated(move.name),
        f"Danger {move.danger}",
        f"riding tall +{move.tall}" if move.tall else "",
        "testing the waters" if testing else "",
        "shuffled first" if entry.shuffled else "",
    )
    (word, story), text = verdict(move), isolated(move_text(after.house, move))
    return Moment(
        "  ·  ".join(filter(None, parts)),
        word,
        detailed(story, text) if move.perks else f"{story} {text}".strip(),
        "good" if move.clean else "bad",
        CardsProp(names(move.cards) or (None,) * move.size, (move.size - 1) * testing, move.perks),
    )
