"""Who spent tokens in a session."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablehand.game.table import Table
from tablehand.mechanics.tokens.entries import TokensSpent
from tablehand.recap.data import Character, Grid, Headline, Recap, RecapPart, Tally
from tablehand.recap.words import full_name
from tablehand.store.record import Record


@dataclass
class TokenFigures:
    spent: int = 0


class TokenTally(Tally):
    def add(self, record: Record, table: Table) -> None:
        if isinstance(entry := record.entry, TokensSpent) and entry.paid.who:
            self.cast(entry.paid.who).of(TokenFigures).spent -= entry.paid.change


class TokensRecap(RecapPart):
    figures, tally = TokenFigures, TokenTally

    def headlines(self, recap: Recap) -> list[Headline]:
        return []

    def lines(self, recap: Recap) -> Iterator[tuple[Character, str]]:
        return ((each, f"spent {each.of(TokenFigures).spent}") for each in recap.seats)

    def grid(self, recap: Recap) -> Grid:
        rows = ((full_name(each), each.of(TokenFigures).spent) for each in recap.seats)
        return Grid(("Who", "Spent"), rows, (1,))
