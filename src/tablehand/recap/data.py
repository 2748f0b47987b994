"""A session's recap, and what it asks of a mechanic. No field could hold a secret."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from tablehand.core.looks import Avatar, Scenery
from tablehand.game.base import Entry, Person
from tablehand.game.entries import Corrected, Noted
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
    avatar: Avatar | None = None  # the GM has none

    def of(self, kind: type[F]) -> F:
        return next(each for each in self.figures if isinstance(each, kind))


class Telling(NamedTuple):
    """What there is to tell of a step, in the past tense."""

    kind: str  # "arrival", "exit", "death", "note", or the key of the mechanic that tells it
    text: str
    who: Sequence[Person] = ()


class Highlight(NamedTuple):
    """One line of the story."""

    at: int
    kind: str  # that of a Telling, or "scene"
    text: str  # a scene's caption may be empty
    note: str = ""
    avatars: tuple[Avatar, ...] = ()
    scenery: Scenery | None = None  # of a scene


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
    played: tuple[int, int] | None  # when its play and its story began and ended
    mechanics: "list[RecapMechanic]"  # those that were on, or used
    cast: list[Character]  # seats in their order, those who left, the GM, then NPCs
    story: list[Highlight]
    paragraph: str = ""  # the GM's own
    titles: Mapping[str, str] = field(default_factory=dict)  # of the mechanics' tabs, by key

    def title_of(self, mechanic: Mechanic) -> str:
        return self.titles.get(mechanic.key, mechanic.title)

    @property
    def portraits(self) -> set[str]:
        avatars = [each.avatar for each in self.cast if each.avatar]
        avatars += [avatar for each in self.story for avatar in each.avatars]
        return {avatar.portrait for avatar in avatars} - {""}

    @property
    def scene_pictures(self) -> set[str]:
        return {each.scenery.picture for each in self.story if each.scenery} - {""}

    @property
    def sections(self) -> "list[RecapMechanic]":
        return [each for each in self.mechanics if each.recap.has_section]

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

    def note(self, noted: Noted) -> None:
        """A step was given a purpose or a note, perhaps on a later evening."""
        return

    def finish(self) -> None:
        return

    def tellings(self) -> dict[int, Telling]:
        """What took many steps, such as a fight, by the step at which it began."""
        return {}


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
    has_section: bool = True  # or else it has only headlines, and lines of the story

    @abstractmethod
    def headlines(self, recap: Recap) -> list[Headline]: ...

    @abstractmethod
    def lines(self, recap: Recap) -> Iterable[tuple[Character, str]]:
        """For plain text."""

    @abstractmethod
    def grid(self, recap: Recap) -> Grid: ...

    def highlights(self, entry: Entry) -> Iterable[Telling]:
        """What is always worth telling. It is asked about every public entry."""
        return ()

    def occasion(self, entry: Entry, purpose: str) -> str:
        """One of its entries in the past tense, to go over a note. Or else its log line does."""
        return ""


class RecapMechanic(Mechanic, Protocol):
    @property
    def recap(self) -> RecapPart: ...
