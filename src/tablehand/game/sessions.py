"""The end of one evening, and the start of the next (T3)."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablehand.core.chance import Chance
from tablehand.game.base import Entry
from tablehand.game.entries import NpcChanged, SessionEnded
from tablehand.game.events import Decision, SessionEnding, SessionStarting
from tablehand.game.mechanic import set_off
from tablehand.game.npcs import has_npcs
from tablehand.game.seating import unseat
from tablehand.game.table import Outcome, Table


def is_play(entry: Entry) -> bool:
    """As against setting up and End session, which may be days from the game."""
    return bool(entry.mechanic) or isinstance(entry, NpcChanged)


def end_session(
    table: Table, chance: Chance, leaving: Sequence[int] = (), decisions: Sequence[Decision] = ()
) -> Outcome:
    """Guests who are leaving have their evening settled first, like everyone else (T8)."""
    table, effects = set_off(table, chance, SessionEnding(decisions=decisions))
    guests = None
    if leaving:
        table, guests = unseat(table, chance, [table.seat(each).id for each in leaving], decisions)
    entry = SessionEnded(table.session, effects, guests)
    seats = (replace(s, presence="here") if s.presence == "home" else s for s in table.seats)
    npcs = (replace(npc, appeared=False) for npc in table.npcs) if has_npcs(table) else table.npcs
    table = replace(table, seats=tuple(seats), npcs=tuple(npcs), session=table.session + 1)
    return Outcome(set_off(table, chance, SessionStarting())[0], entry)
