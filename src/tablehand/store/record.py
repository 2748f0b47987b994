"""One step of a campaign, as the log shows it and as the file keeps it."""

from typing import NamedTuple

from tablehand.rules.base import Entry
from tablehand.rules.state import Table


class Record(NamedTuple):
    number: int
    at: int  # Unix seconds
    session: int  # End session belongs to the session that it ends
    entry: Entry


class Step(NamedTuple):
    record: Record
    table: Table  # after the step
    house_at: int  # the step with which these house rules are stored
