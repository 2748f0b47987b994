"""The kinds of thing that a step is saved as, which the table and every mechanic build on."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from tablehand.core.limits import NAME, Signed
from tablehand.core.names import shortened
from tablehand.core.text import isolated


class State(Struct, frozen=True, array_like=True):
    """Saved by position to keep a step small, so the order of fields is part of the format."""


class Holdings(State, frozen=True):
    """All that one mechanic keeps from step to step."""

    mechanic: ClassVar[str]


class Options(State, frozen=True):
    """One mechanic's house rules. Every field has a default."""

    mechanic: ClassVar[str]


class Person(State, frozen=True):
    """Someone in a log entry, under the name they had then.

    Seats have ids above 0 and NPCs below. They count apart, so that a seat's id says nothing
    about hidden NPCs.
    """

    id: Signed
    name: Annotated[str, Meta(min_length=1, max_length=NAME + 2)]  # with a namesake's letter

    def __str__(self) -> str:
        return isolated(self.name)

    @property
    def is_seat(self) -> bool:
        return self.id > 0

    @property
    def in_passing(self) -> str:
        """The name in the middle of a sentence."""
        return "the GM" if self.id == GM.id else str(self)

    def owning(self, what: str) -> str:
        """Such as "Ada's move", short enough for a button."""
        name = isolated(shortened(self.name, lambda text: len(text) <= 18))
        return f"the GM's {what}" if self.id == GM.id else f"{name}'s {what}"


GM = Person(0, "The GM")


class Entry(Struct, frozen=True, tag=True, kw_only=True, omit_defaults=True):
    """What one action did, as data. The class's name is part of the save format."""

    mechanic: ClassVar[str | None] = None
    routine: ClassVar[bool] = False  # a step for undo, but no line in the log or the recap
    # The table must not learn that this happened at all.
    secret: bool = False


class Effect(Struct, frozen=True, tag=True, omit_defaults=True):
    """What an event set off in one mechanic. Any entry may list some, as its `effects`."""

    mechanic: ClassVar[str]


class Effects(tuple[Effect, ...]):
    """A type of its own, so that the store can read it with the effects of any catalogue."""


NO_EFFECTS = Effects()
