"""What the phones ask of a mechanic. It is all pure, and so may be asked on any thread."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple, Protocol

from tablehand.core.chance import DryRun
from tablehand.core.refusal import Refusal
from tablehand.game.base import Entry
from tablehand.game.table import Rule, Table
from tablehand.phones.page import ArtName, HandPanel, Heap, OfferRole, Question
from tablehand.public.calls import Call
from tablehand.public.view import Held, PublicView


class Sight(NamedTuple):
    """The game at one instant, as far as the table has been told."""

    table: Table  # without a withheld step. It has secrets, so prefer the view.
    view: PublicView
    calls: Mapping[int, Call] = {}  # by seat
    telling: int | None = None  # who took the withheld step: a seat, or the GM
    blank: bool = False
    recent: Sequence[Entry] = ()  # what the table was last told, oldest first; they have secrets


class Answers(NamedTuple):
    """An offer's choices, each already checked against its question."""

    texts: Mapping[str, str] = {}  # picks and words
    numbers: Mapping[str, int] = {}


class Perform(NamedTuple):
    rule: Rule[[]]
    in_suspense: bool = False  # saved whole, and told by `Tell`


class Tell(NamedTuple):
    """More of the withheld step."""

    everything: bool = False


class Amend(NamedTuple):
    """Replaces the call that waits for the seat."""

    call: Call


Taken = Perform | Tell | Amend


class PhoneOffer(NamedTuple):
    key: str  # unique within its panel
    label: str
    take: Callable[[Answers], Taken]  # may raise Refusal
    role: OfferRole = "other"
    why: str = ""
    art: ArtName = ""
    choices: tuple[Question, ...] = ()
    choose: Callable[[Answers], Taken] | None = None  # makes it live
    # A tap is refused if this has changed since the offer was sent. None stands for the label.
    means: Hashable = None


class PhonePart(ABC):
    @abstractmethod
    def panel(self, sight: Sight, seat: int) -> HandPanel | None:
        """None while the mechanic has nothing for that seat."""

    @abstractmethod
    def offers(self, sight: Sight, seat: int) -> Sequence[PhoneOffer]:
        """They are all disabled for a seat that is away, whatever they say themselves."""

    @abstractmethod
    def heaps(self, held: Held) -> Sequence[Heap]:
        """What goes under anyone's face."""


class PhoneMechanic(Protocol):
    @property
    def phone(self) -> PhonePart: ...


def why_not(table: Table, rule: Rule[[]]) -> str:
    """The reason to disable an offer. A secret one is left for the attempt to meet."""
    try:
        rule(table, DryRun())
    except Refusal as refusal:
        return "" if refusal.secret else str(refusal)
    return ""
