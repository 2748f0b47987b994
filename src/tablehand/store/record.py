"""One step of a campaign, as the log shows it and as the file keeps it."""

from typing import NamedTuple

from tablehand.game.base import GM, Entry
from tablehand.game.table import Table


class Record(NamedTuple):
    number: int
    at: int  # Unix seconds
    session: int  # End session belongs to the session that it ends
    entry: Entry
    actor: int = GM.id  # who asked for it: the GM, or a seat


class Step(NamedTuple):
    record: Record
    table: Table  # after the step
    house_at: int  # the step with which these house rules are stored
