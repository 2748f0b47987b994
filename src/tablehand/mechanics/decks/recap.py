"""Each seat's clean draws in a session, against the odds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tablehand.core.text import counted, detailed, isolated, listed
from tablehand.game.base import Entry, Person
from tablehand.game.entries import Corrected
from tablehand.game.table import Table
from tablehand.mechanics.decks.entries import MoveMade, ShinesChanged, ShowdownEnded, WatersTested
from tablehand.mechanics.decks.rules.moves import clean_odds
from tablehand.mechanics.decks.state import KEY, latest_move
from tablehand.recap.data import (
    Character,
    Grid,
    Headline,
    Payments,
    Recap,
    RecapPart,
    Tally,
    Telling,
)
from tablehand.recap.words import full_name
from tablehand.store.record import Record

ODDS_NOTE = "Expected is how many would be clean, on average, from a fresh deck."


@dataclass
class DeckFigures:
    moves: int = 0
    clean: int = 0
    odds: float = 0
    perks: int = 0
    shines_spent: int = 0

    @property
    def expected(self) -> float:
        return max(self.odds, 0)

    @property
    def gap(self) -> float:
        """Clean draws above or below the odds."""
        return round(self.clean - round(self.expected, 1), 1)

    @property
    def luck(self) -> str:
        return f"{self.gap:+,.1f}".replace("-", "−") if self.gap else "even"

    @property
    def extras(self) -> list[str]:
        perks, shines = self.perks, self.shines_spent
        said = ((perks, counted(perks, "perk")), (shines, f"{counted(shines, 'Shine')} spent"))
        return [text for count, text in said if count]


class DeckTally(Tally):
    def __init__(self, cast: Callable[[Person], Character]) -> None:
        super().__init__(cast)
        self._shines: Payments[int] = Payments()
        self._tests: dict[int, WatersTested] = {}

    def add(self, record: Record, table: Table) -> None:
        self._shines.correct(entry := record.entry)
        match entry:
            case MoveMade():
                mover = self.cast(entry.seat).of(DeckFigures)
                mover.moves += 1
                mover.clean += entry.clean
                mover.perks += entry.tall * entry.clean
                mover.odds += clean_odds(entry.danger + entry.tall)
            case WatersTested() if move := latest_move(table):
                mover = self.cast(entry.seat).of(DeckFigures)
                self._shines.by_step[record.number] = entry.seat, entry.shines
                self._tests[record.number] = entry
                mover.clean -= not entry.clean
                mover.perks += 1 if entry.clean else 1 - move.tall - move.tested
                # Only a clean move is tested, so the odds of the longer draw would mislead.
                mover.odds -= 1 - clean_odds(entry.cards) / clean_odds(entry.cards - 1)
            case Corrected(fixes=int(step)) if entry.undrawn and step in self._tests:
                test, move = self._tests[step], latest_move(table)
                mover = self.cast(test.seat).of(DeckFigures)
                mover.clean += not test.clean
                mover.perks += move.perks if move and not test.clean else -1
                mover.odds += 1 - clean_odds(test.cards) / clean_odds(test.cards - 1)
            case ShinesChanged() if entry.change < 0:
                self._shines.by_step[record.number] = entry.seat, -entry.change

    def finish(self) -> None:
        for payer, count in self._shines.by_step.values():
            self.cast(payer).of(DeckFigures).shines_spent += count


class DecksRecap(RecapPart):
    figures, tally = DeckFigures, DeckTally

    def headlines(self, recap: Recap) -> list[Headline]:
        cast = [each.of(DeckFigures) for each in recap.cast]
        clean, moves = sum(each.clean for each in cast), sum(each.moves for each in cast)
        return [Headline(f"{clean:,} of {moves:,}", "draws clean")]

    def lines(self, recap: Recap) -> Iterator[tuple[Character, str]]:
        for each, drew in movers(recap):
            clean = f"{drew.clean} of {drew.moves} clean, {drew.expected:.1f} expected"
            yield each, "; ".join((clean if drew.moves else "no moves", *drew.extras))

    def grid(self, recap: Recap) -> Grid:
        rows = (
            (
                full_name(each),
                f.moves,
                f.clean,
                f"{f.expected:.1f}",
                f.luck,
                f.perks,
                f.shines_spent,
            )
            for each, f in movers(recap)
        )
        columns = ("Who", "Moves", "Clean", "Expected", "Luck", "Perks", "Shines spent")
        return Grid(columns, rows, range(1, 7), ODDS_NOTE)

    def highlights(self, entry: Entry) -> Iterator[Telling]:
        if not isinstance(entry, ShowdownEnded) or not entry.rivals:
            return
        beaten = listed(each for each in entry.rivals if each not in entry.winners)
        match entry.winners:
            case ():
                said = f"Nobody won the showdown of {beaten}"
            case (winner,):
                said = f"{winner} won a showdown" + (f" against {beaten}" if beaten else "")
            case tied:
                said = f"{listed(tied)} tied in a showdown"
        yield Telling(KEY, said, entry.winners or entry.rivals)

    def occasion(self, entry: Entry, purpose: str) -> str:
        match entry:
            case MoveMade():
                drew = f"{entry.seat} {'drew clean' if entry.clean else 'went bust'}"
                return detailed(f"{drew} at Danger {entry.danger}", isolated(entry.name))
            case WatersTested():
                how = "stayed clean" if entry.clean else "went bust"
                return f"{entry.seat} tested the waters, and {how}"
            case ShinesChanged():
                did = "earned" if entry.change > 0 else "spent"
                return f"{entry.seat} {did} {counted(abs(entry.change), 'Shine')}"
        return ""


def movers(recap: Recap) -> list[tuple[Character, DeckFigures]]:
    return [(each, each.of(DeckFigures)) for each in recap.seats]


PART: RecapPart = DecksRecap()
