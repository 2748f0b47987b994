"""A campaign file at a glance, for a list."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from tablehand.game.mechanic import Catalogue
from tablehand.game.words import line
from tablehand.store.errors import StoreError
from tablehand.store.file import CampaignFile

_LOOKED_BACK = 200  # steps


class Summary(NamedTuple):
    path: Path
    title: str  # the file's name, if it cannot be read
    session: int = 0
    seats: tuple[str, ...] = ()
    played: int = 0  # Unix seconds of the current step
    problem: str | None = None
    stamp: int = 0  # equal for equal content; 0 if the latest step is in doubt
    last: str = ""  # the latest public line of the log


def summarise_file(catalogue: Catalogue, path: Path) -> Summary:
    try:
        with closing(CampaignFile(catalogue, path, "read")) as file:
            record, table, _ = file.current
            stamp = 0 if file.lost else file.position.stamp
            back = file.records(range(record.number, 0, -1)[:_LOOKED_BACK])
            told = next((r.entry for r in back if not (r.entry.secret or r.entry.routine)), None)
    except StoreError as error:
        return Summary(path, path.stem, problem=str(error))
    seats = tuple(seat.called for seat in table.seats)
    last = line(catalogue, told, secrets=False) if told else ""
    return Summary(path, table.title, table.session, seats, record.at, None, stamp, last)
