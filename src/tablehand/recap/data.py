"""A session's recap, and what it asks of a mechanic. No field could hold a secret."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from tablehand.game.base import Entry, Person
from tablehand.game.entries import Corrected
from tablehand.game.mechanic import Mechanic
from tablehand.game.table import Table
from tablehand.store.record import Record

F = TypeVar("F")


@dataclass
class Character:
    """One evening of a seat, the GM, or an NPC who acted in plain sight."""

    name: str
    is_seat: bool
    figures: list[object]  # one of each mechanic's
    player: str = ""
    status: Literal["", "absent", "died", "left"] = ""

    def of(self, kind: type[F]) -> F:
        return next(each for each in self.figures if isinstance(each, kind))


class Highlight(NamedTuple):
    at: int
    kind: str  # "arrival", "exit", "death", or the key of the mechanic that tells it
    text: str


class Headline(NamedTuple):
    figure: str
    words: str


class Grid(NamedTuple):
    """A table for Markdown."""

    columns: Sequence[str]
    rows: Iterable[Sequence[object]]
    figures: Sequence[int]  # the columns that are set to the right
    note: str = ""


@dataclass
class Recap:
    title: str
    session: int
    finished: bool
    played: tuple[int, int] | None  # when the first and the last play was made
    mechanics: "list[RecapMechanic]"  # those that were on, or used
    cast: list[Character]  # seats in their order, those who left, the GM, then NPCs
    stories: dict[str, list[Highlight]]  # by heading

    @property
    def seats(self) -> list[Character]:
        return [each for each in self.cast if each.is_seat]


class Tally(ABC):
    """Adds one session's public steps into the characters' figures, oldest first."""

    def __init__(self, cast: Callable[[Person], Character]) -> None:
        self.cast = cast

    @abstractmethod
    def add(self, record: Record, table: Table) -> None: ...

    def look(self, table: Table) -> None:
        """At the table before the session, and then before each `add` but that of its end."""
        return

    def finish(self) -> None:
        return


class Payments(Generic[F]):
    """Kept apart until a session's end, since a correction may yet change who paid."""

    def __init__(self) -> None:
        self.by_step: dict[int, tuple[Person, F]] = {}

    def correct(self, entry: Entry) -> None:
        if isinstance(entry, Corrected) and entry.fixes and entry.fixes in self.by_step:
            payer, what = self.by_step[entry.fixes]
            if entry.how == "reverse":
                del self.by_step[entry.fixes]
            elif entry.wrong and entry.right and entry.wrong.id == payer.id:
                self.by_step[entry.fixes] = entry.right, what


class RecapPart(Protocol):
    figures: type[object]  # a dataclass, of which each character gets an empty one
    tally: type[Tally]
    story: str = ""  # the heading over its highlights

    @abstractmethod
    def headlines(self, recap: Recap) -> list[Headline]: ...

    @abstractmethod
    def lines(self, recap: Recap) -> Iterable[tuple[Character, str]]:
        """For plain text."""

    @abstractmethod
    def grid(self, recap: Recap) -> Grid: ...

    def highlights(self, entry: Entry) -> Iterable[str]:
        return ()


class RecapMechanic(Mechanic, Protocol):
    recap: RecapPart
