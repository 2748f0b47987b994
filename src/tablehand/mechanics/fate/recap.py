"""The chips that were spent in a session, the experience earned, and its legends."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from tablehand.core.text import counted, detailed
from tablehand.game.base import Entry, Person
from tablehand.game.entries import Corrected
from tablehand.game.log import found_in
from tablehand.game.table import Table
from tablehand.mechanics.fate.entries import (
    Cashed,
    ChipCashed,
    ChipSpent,
    Earning,
    LegendEarned,
    Passed,
    Rewarded,
)
from tablehand.mechanics.fate.rules.uses import use_in
from tablehand.mechanics.fate.state import KEY, NO_CHIPS, Chips, FateOptions, hand_of
from tablehand.mechanics.fate.words import a_chip, chips_in_words
from tablehand.mechanics.fate.words.told import score_name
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

CASH_IN_NOTE = "Chips still in hand become experience when the session ends."


@dataclass
class FateFigures:
    spent: Chips = NO_CHIPS
    dice: tuple[int, ...] = ()
    legends_traded: int = 0
    xp_tonight: int = 0
    xp: int = 0
    rewards: int = 0
    passed: int = 0
    cashed: Chips = NO_CHIPS  # for bounty points
    options: FateOptions | None = None  # as the session ended; only a seat has them

    @property
    def extras(self) -> list[str]:
        rewards, passed = self.rewards, self.passed
        said = (
            (rewards, counted(rewards, "reward")),
            (passed, f"{counted(passed, 'chip')} passed"),
        )
        return [text for count, text in said if count]

    @property
    def gained(self) -> str:
        return f"{self.xp_tonight:+,}".replace("-", "−") if self.xp_tonight else "0"


class FateTally(Tally):
    def __init__(self, cast: Callable[[Person], Character]) -> None:
        super().__init__(cast)
        self._chips: Payments[Entry] = Payments()
        self._overflows: dict[int, list[Cashed]] = {}  # by step

    def look(self, table: Table) -> None:
        for seat in table.seats:
            figures, hand = self.cast(seat.person).of(FateFigures), hand_of(table, seat.id)
            figures.xp_tonight, figures.xp = hand.xp_tonight, hand.xp
            figures.options = table.house.of(FateOptions)

    def add(self, record: Record, table: Table) -> None:
        self._chips.correct(entry := record.entry)
        match entry:
            case ChipSpent(person=who) | Passed(giver=who):
                self._chips.by_step[record.number] = who, entry
            case Rewarded() if not entry.draw.short:
                self._chips.by_step[record.number] = entry.draw.person, entry
            case ChipCashed():
                self._chips.by_step[record.number] = entry.cashed.seat, entry
            case Corrected() if entry.undrawn and entry.fixes:
                self._overflows.pop(entry.fixes, None)
        if not isinstance(entry, ChipCashed) and (full := list(found_in(entry, Cashed))):
            self._overflows[record.number] = full
        for earning in _earnings(entry):
            figures = self.cast(earning.seat).of(FateFigures)
            figures.dice += earning.dice
            figures.legends_traded += earning.legends
            figures.xp_tonight, figures.xp = earning.tonight, earning.total

    def finish(self) -> None:
        for who, entry in self._chips.by_step.values():
            figures = self.cast(who).of(FateFigures)
            if isinstance(entry, ChipSpent):
                figures.spent += Chips.of(entry.colour)
            if isinstance(entry, ChipCashed):
                figures.cashed += entry.cashed.chips
            figures.rewards += isinstance(entry, Rewarded)
            figures.passed += isinstance(entry, Passed)
        for each in chain(*self._overflows.values()):
            self.cast(each.seat).of(FateFigures).cashed += each.chips


class FateRecap(RecapPart):
    figures, tally = FateFigures, FateTally

    def headlines(self, recap: Recap) -> list[Headline]:
        spent = sum(figures.spent.total for _, figures in chip_users(recap))
        earned = sum(figures.xp_tonight for _, figures in chip_users(recap))
        chips = Headline(f"{spent:,}", "chip spent" if spent == 1 else "chips spent")
        experience = Headline(f"{earned:,}", f"{score_of(recap)} earned")
        if earned == 1 and options_of(recap).bounty:
            experience = Headline("1", "bounty point earned")
        return [chips, experience] if score_of(recap) and (recap.finished or earned) else [chips]

    def lines(self, recap: Recap) -> Iterator[tuple[Character, str]]:
        for each, figures in chip_users(recap):
            spent = f"spent {chips_in_words(figures.spent)}"
            said = [spent, *figures.extras]
            if figures.cashed.total:
                said.append(f"cashed {chips_in_words(figures.cashed)}")
            if score := score_of(recap):
                said.append(f"{score} {figures.gained} tonight, {figures.xp:,} in all")
            yield each, "; ".join(said) if each.is_seat else spent

    def grid(self, recap: Recap) -> Grid:
        extras = any(figures.extras for _, figures in chip_users(recap))
        score = score_of(recap)

        def earned(each: Character, figures: FateFigures) -> tuple[str, str, str]:
            cashed = [*map(str, figures.dice), *["legend"] * figures.legends_traded]
            cashed += [chips_in_words(figures.cashed)] if figures.cashed.total else []
            totals = (figures.gained, f"{figures.xp:,}") if each.is_seat else ("", "")
            return ", ".join(cashed), *totals

        rows = (
            (
                full_name(each),
                chips_in_words(figures.spent),
                *(earned(each, figures) if score else ()),
                *([", ".join(figures.extras)] if extras else []),
            )
            for each, figures in chip_users(recap)
        )
        columns = ["Who", "Chips spent"]
        columns += ["Cashed in", f"{score.capitalize()} tonight", "In total"] if score else []
        columns += ["Also"] if extras else []
        return Grid(columns, rows, (3, 4) if score else (), note_of(recap))

    def highlights(self, entry: Entry) -> Iterator[Telling]:
        if isinstance(entry, LegendEarned):
            yield Telling(KEY, "The table earned a legend")
        if isinstance(entry, ChipSpent) and entry.colour == "legend":
            yield Telling(KEY, f"{entry.person} played a legend", [entry.person])
        for each in _earnings(entry):
            if each.legends:
                traded = f"{each.seat} traded {counted(each.legends, 'legend')} for experience"
                yield Telling(KEY, traded, [each.seat])

    def occasion(self, entry: Entry, purpose: str) -> str:
        match entry:
            case ChipSpent():
                use = use_in(entry).name
                return detailed(f"{entry.person} spent {a_chip(entry.colour)}", use)
            case Rewarded():
                return f"{entry.draw.person} earned a reward"
            case ChipCashed():
                return f"{entry.cashed.seat} cashed {a_chip(entry.colour)}"
            case Passed():
                return f"{entry.giver} passed {a_chip(entry.colour)} to {entry.receiver}"
        return ""


def chip_users(recap: Recap) -> list[tuple[Character, FateFigures]]:
    cast = ((each, each.of(FateFigures)) for each in recap.cast)
    return [(each, figures) for each, figures in cast if each.is_seat or figures.spent.total]


def options_of(recap: Recap) -> FateOptions:
    kept = (each.of(FateFigures).options for each in recap.cast)
    return next(filter(None, kept), FateOptions())


def score_of(recap: Recap) -> str:
    """What the seats earn, if anything."""
    options = options_of(recap)
    earned = any(figures.xp_tonight for _, figures in chip_users(recap))
    return score_name(options.bounty) if options.scores or earned else ""


def note_of(recap: Recap) -> str:
    waiting = not recap.finished and options_of(recap).ending == "experience"
    return CASH_IN_NOTE if waiting else ""


def _earnings(entry: Entry) -> Iterable[Earning]:
    return () if entry.mechanic else found_in(entry, Earning)


PART: RecapPart = FateRecap()
