"""The decks in words. No line names a card of a move (D2)."""

from collections.abc import Sequence
from types import MappingProxyType

from tablehand.core.cards import spoken
from tablehand.core.text import counted, detailed, isolated, list_in_words, listed
from tablehand.game.base import Entry, Person
from tablehand.game.mechanic import Wording
from tablehand.game.table import House, Table
from tablehand.mechanics.decks.entries import (
    CardSleeved,
    DeckEntry,
    DeckSwapped,
    MoveMade,
    ShinesChanged,
    ShowdownCalled,
    ShowdownEnded,
    Shuffled,
    SleevePlayed,
    WatersTested,
)
from tablehand.mechanics.decks.state import DeckOptions, Move

_STEPS: dict[type[Entry], str] = {
    MoveMade: "move",
    WatersTested: "test of the waters",
    Shuffled: "shuffle",
    ShinesChanged: "Shine",
    CardSleeved: "sleeve card",
    SleevePlayed: "sleeve card",
    DeckSwapped: "change of deck",
}
_SHUFFLES = {
    "asked": "{} shuffles",
    "penalty": "{}'s messy pile: its face cards are shuffled back in",
    "remix": "{}'s draw pile is remixed",
}
# By whether the deck was shuffled first, and whether the draw was clean.
_MOVES = {
    (False, True): "{} draws clean",
    (False, False): "{} busts",
    (True, True): "{} shuffles and draws clean",
    (True, False): "{} shuffles and busts",
}


class DeckWording(Wording):
    gist = "52 cards for each seat"
    option_names = MappingProxyType(
        {
            "shines_per_card": "Shines per card",
            "keep_piles": "keeping the piles",
            "abilities": "abilities",
            "moves": "moves",
        }
    )

    def line(self, entry: Entry, secrets: bool) -> str:
        match entry:
            case MoveMade():
                extras = counted(entry.tall, "perk") if entry.clean else f"tall +{entry.tall}"
                said = _MOVES[entry.shuffled, entry.clean].format(entry.seat)
                danger = f"Danger {entry.danger}"
                return detailed(said, isolated(entry.name), danger, extras if entry.tall else "")
            case WatersTested():
                result = f"safe, {counted(entry.perks, 'perk')}" if entry.clean else "bust"
                if entry.shuffled:
                    return f"{entry.seat} shuffles and tests the waters: {result}"
                return f"{entry.seat} tests the waters: {result}"
            case Shuffled():
                return _SHUFFLES[entry.how].format(entry.seat)
            case ShinesChanged(seat=seat):
                return f"{seat} gains a Shine" if entry.change > 0 else f"{seat} spends a Shine"
            case CardSleeved(source="draw"):
                return f"{entry.seat} sleeves the top of the draw pile"
            case CardSleeved(source="discard"):
                return f"{entry.seat} sleeves the top discard"
            case CardSleeved():
                return f"{entry.seat} sleeves the {spoken(entry.card)}"
            case SleevePlayed():
                return f"{entry.seat} plays a card from the sleeve"
            case DeckSwapped(real=True):
                return f"{entry.seat} now plays with real cards"
            case DeckSwapped():
                return f"{entry.seat} now plays with the app’s deck"
            case ShowdownCalled():
                return "A showdown begins"
            case ShowdownEnded():
                return _ending(entry)
        raise TypeError(entry)

    def step_name(self, entry: Entry) -> str:
        if not isinstance(entry, DeckEntry):
            return "the showdown" if isinstance(entry, ShowdownCalled) else "the showdown’s end"
        return entry.seat.owning(_STEPS[type(entry)])

    def books(self, table: Table, secrets: bool) -> str:
        return "1 deck of 52" if len(table.seats) == 1 else f"{len(table.seats)} decks of 52"

    def between_sessions(self, table: Table) -> str:
        keep = table.house.of(DeckOptions).keep_piles
        return "Decks keep their piles." if keep else "Decks are shuffled afresh."

    def setting(self, option: str, house: House) -> str:
        options = house.of(DeckOptions)
        return {
            "shines_per_card": f"Each card costs {counted(options.shines_per_card, 'Shine')}.",
            "keep_piles": "The piles are kept."
            if options.keep_piles
            else "The decks are shuffled.",
            "abilities": list_in_words("abilities", [each.name for each in options.abilities]),
            "moves": list_in_words("moves", [each.name for each in options.moves]),
        }[option]


def _ending(entry: ShowdownEnded) -> str:
    beaten = listed(str(each) for each in entry.rivals if each not in entry.winners)
    match entry.winners:
        case () if not beaten:
            return "The showdown is called off"
        case ():
            return "Nobody wins the showdown"
        case (winner,) if beaten:
            return f"{winner} wins the showdown against {beaten}"
        case (winner,):
            return f"{winner} wins the showdown"
    return f"The showdown ends in a tie between {listed(map(str, entry.winners))}"


def standing(leaders: Sequence[Person]) -> str:
    """D16: who is ahead."""
    if len(leaders) > 1:
        return f"{listed(map(str, leaders))} are tied"
    return f"{leaders[0]} leads" if leaders else "Nobody is clean"


def verdict(move: Move) -> tuple[str, str]:
    """D4 and D5: the word, and how the story goes on."""
    if not move.clean:
        return "BUST", "No, and…"
    if move.perks > 1:
        return "CLEAN", f"Yes, and… {move.perks} perks"
    return "CLEAN", "Yes, and… 1 perk" if move.perks else "Yes, but…"


def move_text(house: House, move: Move) -> str:
    """D12: what a named move says about its result."""
    if not (named := house.of(DeckOptions).move(move.name)):
        return ""
    if not move.clean:
        return named.bust
    return f"{named.clean} {named.perks}".strip() if move.perks else named.clean
