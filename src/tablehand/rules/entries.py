"""Log entries that belong to the whole table."""

from typing import Literal

from tablehand.rules.base import Entry, Mechanic, Party, State
from tablehand.rules.bullets.entries import Levy
from tablehand.rules.fate.chips import Colour
from tablehand.rules.fate.entries import Draw, Earning

Thing = Literal["bullet", "shine"] | Colour
# Where a chip or a Shine lies when nobody holds it.
Pile = Literal["pot", "spent", "pile"]
PILES = {"pot": "the pot", "spent": "the spent pile", "pile": "the common pile"}


class Founded(Entry, frozen=True):
    title: str
    seats: tuple[Party, ...]


class Retitled(Entry, frozen=True):
    title: str


class Arrived(Entry, frozen=True):
    seats: tuple[Party, ...]
    draws: tuple[Draw, ...] = ()
    guest: bool = False


class Departed(Entry, frozen=True):
    seats: tuple[Party, ...]
    died: bool = False
    # Both are empty while Bullets are switched off (T7).
    handed_in: tuple[Levy, ...] = ()
    taxed: tuple[Party, ...] = ()  # one item a Bullet, in order
    replacement: Arrived | None = None


class SeatEdited(Entry, frozen=True):
    seat: Party
    was: str  # the name before


class SeatMoved(Entry, frozen=True):
    seat: Party
    number: int


class PresenceChanged(Entry, frozen=True):
    seat: Party
    presence: Literal["here", "absent", "home"]
    draws: tuple[Draw, ...] = ()
    earning: Earning | None = None


class SessionEnded(Entry, frozen=True):
    number: int
    earnings: tuple[Earning, ...] = ()
    guests: Departed | None = None


class HouseChanged(Entry, frozen=True):
    parts: tuple[str, ...]  # the fields of House that differ
    pot_waits: bool = False  # new counts for the pot apply from the next session


class Shift(State, frozen=True):
    """Things moved by a correction. In a recount, None stands for the rest of the table."""

    thing: Thing
    count: int
    source: Party | Pile | None
    target: Party | Pile | None

    @property
    def mechanic(self) -> Mechanic:
        return mechanic_of(self.thing)

    @property
    def public(self) -> bool:
        """Whether the table may see the colour: a chip is face up only in a seat's hand."""
        ends = (self.source, self.target)
        return self.mechanic != "fate" or any(isinstance(e, Party) and e.is_seat for e in ends)


class Corrected(Entry, frozen=True):
    how: Literal["move", "reverse", "reassign", "recount"]
    shifts: tuple[Shift, ...]
    # For reverse and reassign: the step that is fixed, the seat it named, and the one meant.
    fixes: int | None = None
    wrong: Party | None = None
    right: Party | None = None


class ExperienceAdjusted(Entry, frozen=True):
    mechanic = "fate"
    seat: Party
    change: int
    total: int


def mechanic_of(thing: Thing) -> Mechanic:
    return "bullets" if thing == "bullet" else "decks" if thing == "shine" else "fate"


def thing_name(thing: Thing) -> str:
    return thing.title() if thing in ("bullet", "shine") else f"{thing} chip"
