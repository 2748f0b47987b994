"""What the three mechanics share: the shapes of state and of log entries."""

from typing import ClassVar, Literal

from msgspec import Struct

from tablehand.rules.text import isolated

Mechanic = Literal["bullets", "decks", "fate"]
MECHANICS: dict[Mechanic, str] = {"bullets": "Bullets", "decks": "Decks", "fate": "Fate pot"}


class State(Struct, frozen=True, array_like=True):
    """Saved by position to keep a step small, so the order of fields is part of the format."""


class Party(State, frozen=True):
    """Someone in a log entry, under the name they had then.

    Seats have ids above 0 and NPCs below. They count apart, so that a seat's id says nothing
    about hidden NPCs.
    """

    id: int
    name: str

    def __str__(self) -> str:
        return isolated(self.name)

    @property
    def is_seat(self) -> bool:
        return self.id > 0

    @property
    def in_passing(self) -> str:
        """The name in the middle of a sentence."""
        return "the GM" if self.id == GM.id else str(self)


GM = Party(0, "The GM")


class Entry(Struct, frozen=True, tag=True, kw_only=True, omit_defaults=True):
    """What one action did, as data. The class's name is part of the save format."""

    mechanic: ClassVar[Mechanic | None] = None
    # The table must not learn that this happened at all.
    secret: bool = False
