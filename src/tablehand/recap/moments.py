"""The entries that are worth retelling: who came and went, and the legends."""

from collections.abc import Iterable, Iterator

from tablehand.recap.data import Moment
from tablehand.rules.base import Entry
from tablehand.rules.entries import Arrived, Departed, PresenceChanged, SessionEnded
from tablehand.rules.fate.entries import ChipSpent, Earning, LegendEarned, NpcChanged
from tablehand.rules.text import counted, listed
from tablehand.store.record import Record


def moments(record: Record) -> Iterator[Moment]:
    return _told(record.at, record.entry)


def _told(at: int, entry: Entry | None) -> Iterator[Moment]:
    match entry:
        case Arrived():
            how = "sat in for the evening" if entry.guest else "joined the table"
            yield Moment(at, "arrival", f"{listed(entry.seats)} {how}")
        case Departed(died=True):
            yield Moment(at, "death", f"{listed(entry.seats)} died")
        case Departed():
            yield Moment(at, "exit", f"{listed(entry.seats)} left the story")
        case PresenceChanged(presence="here"):
            yield Moment(at, "arrival", f"{entry.seat} turned up")
        case PresenceChanged(presence="home"):
            yield Moment(at, "exit", f"{entry.seat} went home early")
            yield from _trades(at, [entry.earning])
        case NpcChanged(how="revealed" | "appeared"):
            yield Moment(at, "arrival", f"{entry.npc} came on the scene")
        case LegendEarned():
            yield Moment(at, "legend", "The table earned a legend")
        case ChipSpent(colour="legend"):
            yield Moment(at, "legend", f"{entry.party} played a legend")
        case SessionEnded():
            yield from _trades(at, entry.earnings)
            yield from _told(at, entry.guests)
    if isinstance(entry, Departed):
        yield from _told(at, entry.replacement)


def _trades(at: int, earnings: Iterable[Earning | None]) -> Iterator[Moment]:
    for each in earnings:
        if each and each.legends:
            traded = counted(each.legends, "legend")
            yield Moment(at, "legend", f"{each.seat} traded {traded} for experience")
