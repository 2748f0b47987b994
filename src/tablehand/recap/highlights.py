"""The table's own entries that are worth retelling: who came and went."""

from collections.abc import Iterator

from tablehand.core.text import listed
from tablehand.game.base import Entry
from tablehand.game.entries import Arrived, Departed, NpcChanged, PresenceChanged, SessionEnded
from tablehand.recap.data import Highlight

COMINGS = "Comings and goings"


def comings(at: int, entry: Entry | None) -> Iterator[Highlight]:
    match entry:
        case Arrived(guest=True):
            yield Highlight(at, "arrival", f"{listed(entry.seats)} sat in for the evening")
        case Arrived():
            yield Highlight(at, "arrival", f"{listed(entry.seats)} joined the table")
        case Departed(died=True):
            yield Highlight(at, "death", f"{listed(entry.seats)} died")
        case Departed():
            yield Highlight(at, "exit", f"{listed(entry.seats)} left the story")
        case PresenceChanged(presence="here"):
            yield Highlight(at, "arrival", f"{entry.seat} turned up")
        case PresenceChanged(presence="home"):
            yield Highlight(at, "exit", f"{entry.seat} went home early")
        case NpcChanged(how="revealed" | "appeared"):
            yield Highlight(at, "arrival", f"{entry.npc} came on the scene")
        case SessionEnded():
            yield from comings(at, entry.guests)
    if isinstance(entry, Departed):
        yield from comings(at, entry.replacement)
