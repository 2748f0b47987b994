"""The chips that were spent in a session, the experience earned, and its legends."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tablehand.core.text import counted
from tablehand.game.base import Entry
from tablehand.game.log import found_in
from tablehand.game.table import Table
from tablehand.mechanics.fate.entries import ChipSpent, Earning, LegendEarned
from tablehand.mechanics.fate.state import NO_CHIPS, Chips, hand_of
from tablehand.mechanics.fate.words import chips_in_words
from tablehand.recap.data import Character, Grid, Headline, Recap, RecapPart, Tally
from tablehand.recap.words import full_name
from tablehand.store.record import Record

CASH_IN_NOTE = "Chips still in hand become experience when the session ends."


@dataclass
class FateFigures:
    spent: Chips = NO_CHIPS
    dice: tuple[int, ...] = ()
    legends_traded: int = 0
    xp_tonight: int = 0
    xp: int = 0

    @property
    def gained(self) -> str:
        return f"{self.xp_tonight:+,}".replace("-", "−") if self.xp_tonight else "0"


class FateTally(Tally):
    def look(self, table: Table) -> None:
        for seat in table.seats:
            figures, hand = self.cast(seat.person).of(FateFigures), hand_of(table, seat.id)
            figures.xp_tonight, figures.xp = hand.xp_tonight, hand.xp

    def add(self, record: Record, table: Table) -> None:
        if isinstance(entry := record.entry, ChipSpent):
            self.cast(entry.person).of(FateFigures).spent += Chips.of(entry.colour)
        for earning in _earnings(entry):
            figures = self.cast(earning.seat).of(FateFigures)
            figures.dice += earning.dice
            figures.legends_traded += earning.legends
            figures.xp_tonight, figures.xp = earning.tonight, earning.total


class FateRecap(RecapPart):
    figures, tally, story = FateFigures, FateTally, "Legends"

    def headlines(self, recap: Recap) -> list[Headline]:
        spent = sum(figures.spent.total for _, figures in chip_users(recap))
        earned = sum(figures.xp_tonight for _, figures in chip_users(recap))
        chips = Headline(f"{spent:,}", "chip spent" if spent == 1 else "chips spent")
        experience = Headline(f"{earned:,}", "experience earned")
        return [chips, experience] if recap.finished or earned else [chips]

    def lines(self, recap: Recap) -> Iterator[tuple[Character, str]]:
        for each, figures in chip_users(recap):
            spent = f"spent {chips_in_words(figures.spent)}"
            earned = f"experience {figures.gained} tonight, {figures.xp:,} in all"
            yield each, f"{spent}; {earned}" if each.is_seat else spent

    def grid(self, recap: Recap) -> Grid:
        rows = (
            (
                full_name(each),
                chips_in_words(figures.spent),
                ", ".join([*map(str, figures.dice), *["legend"] * figures.legends_traded]),
                figures.gained if each.is_seat else "",
                f"{figures.xp:,}" if each.is_seat else "",
            )
            for each, figures in chip_users(recap)
        )
        columns = ("Who", "Chips spent", "Cashed in", "Experience tonight", "In total")
        return Grid(columns, rows, (3, 4), "" if recap.finished else CASH_IN_NOTE)

    def highlights(self, entry: Entry) -> Iterator[str]:
        if isinstance(entry, LegendEarned):
            yield "The table earned a legend"
        if isinstance(entry, ChipSpent) and entry.colour == "legend":
            yield f"{entry.person} played a legend"
        for each in _earnings(entry):
            if each.legends:
                yield f"{each.seat} traded {counted(each.legends, 'legend')} for experience"


def chip_users(recap: Recap) -> list[tuple[Character, FateFigures]]:
    cast = ((each, each.of(FateFigures)) for each in recap.cast)
    return [(each, figures) for each, figures in cast if each.is_seat or figures.spent.total]


def _earnings(entry: Entry) -> Iterable[Earning]:
    return () if entry.mechanic else found_in(entry, Earning)
