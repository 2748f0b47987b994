"""Log entries that belong to the whole table."""

from typing import Annotated, Literal

from msgspec import Meta

from tablehand.core.limits import MOVED, NAME, SCENES, SEATS, Count, Name, Note, Phrase, Several
from tablehand.core.looks import Scenery
from tablehand.game.base import NO_EFFECTS, Effects, Entry, Person, State
from tablehand.game.table import Presence

Seats = Annotated[tuple[Person, ...], Meta(min_length=1, max_length=SEATS)]
NpcChange = Literal["appeared", "revealed", "hidden", "renamed", "removed"]


class Founded(Entry, frozen=True):
    title: Name
    seats: Several[Person]


class Retitled(Entry, frozen=True):
    title: Name


class Arrived(Entry, frozen=True):
    seats: Seats
    effects: Effects = NO_EFFECTS
    guest: bool = False


class Departed(Entry, frozen=True):
    seats: Seats
    effects: Effects = NO_EFFECTS
    died: bool = False
    replacement: Arrived | None = None


class SeatEdited(Entry, frozen=True):
    seat: Person
    was: Annotated[str, Meta(max_length=NAME + 2)]  # what it was called before


class SeatMoved(Entry, frozen=True):
    seat: Person
    number: Count


class PresenceChanged(Entry, frozen=True):
    seat: Person
    presence: Presence
    effects: Effects = NO_EFFECTS


class NpcChanged(Entry, frozen=True):
    npc: Person
    how: NpcChange
    effects: Effects = NO_EFFECTS


class SessionEnded(Entry, frozen=True):
    number: Count
    effects: Effects = NO_EFFECTS
    guests: Departed | None = None


class HouseChanged(Entry, frozen=True):
    parts: Several[Phrase]  # the fields that differ; a mechanic's are "key.field"
    effects: Effects = NO_EFFECTS


class AvatarChanged(Entry, frozen=True):
    who: Person


class SceneShown(Entry, frozen=True):
    scenery: Scenery
    edited: bool = False  # it was on show already


class HandoutShown(Entry, frozen=True):
    caption: Phrase = ""


class ScenesChanged(Entry, frozen=True):
    """Always secret: it is about a scene that is not on show."""

    how: Literal["added", "edited", "moved", "removed"]
    caption: Phrase
    scenes: Annotated[int, Meta(ge=1, le=SCENES)] = 1


class Noted(Entry, frozen=True):
    """T10: a public purpose and note for an earlier step, in place of those that it had."""

    step: Count
    about: Note  # that step's name
    note: Note
    purpose: Phrase = ""


class Retold(Entry, frozen=True):
    """The GM's own paragraph for a session's recap, in place of any earlier one."""

    session: Count
    story: Note


class Shift(State, frozen=True):
    """Things moved by a correction. An end is someone, a pile, or in a recount None."""

    thing: Note
    count: Annotated[int, Meta(ge=0, le=MOVED)]
    source: Person | Name | None
    target: Person | Name | None


class Corrected(Entry, frozen=True):
    how: Literal["move", "reverse", "reassign", "recount"]
    shifts: Several[Shift]
    # For reverse and reassign: the step that is fixed, the seat it named, and the one meant.
    fixes: Count | None = None
    wrong: Person | None = None
    right: Person | None = None
    undrawn: Phrase = ""  # the draw that was taken back with it, as Goods.drawn names it


TABLE_ENTRIES = (
    *(Founded, Retitled, HouseChanged, SessionEnded, Corrected, NpcChanged),
    *(Arrived, Departed, SeatEdited, SeatMoved, PresenceChanged, AvatarChanged),
    *(SceneShown, HandoutShown, ScenesChanged, Noted, Retold),
)
