"""The public log as CSV, written a few hundred steps at a time."""

import csv
import re
from datetime import datetime
from pathlib import Path
from typing import Literal

from tablehand.core.slices import Progress
from tablehand.game.entries import Noted
from tablehand.game.log import mechanics_in, people
from tablehand.game.mechanic import Catalogue
from tablehand.game.words import noted_line
from tablehand.play.campaign import Campaign
from tablehand.recap.summary import oldest_first, span_of
from tablehand.store.atomic import replacing
from tablehand.store.record import Record

Separator = Literal[",", ";"]

# No step number: a gap in the numbers would show where a secret was.
COLUMNS = ("Session", "Date", "Time", "Mechanic", "Characters", "What happened")
# A spreadsheet that expects the other separator starts a cell after each one of those.
_FORMULA = {
    separator: re.compile(rf"(^|{other}\s*)(?=[=+\-@＝＋－＠])")
    for separator, other in (",;", ";,")
}


def write_log(
    campaign: Campaign,
    path: Path,
    session: int | None = None,
    progress: Progress | None = None,
    separator: Separator = ",",
) -> None:
    """Of one session, or else of the whole campaign."""
    span = range(1, campaign.head + 1) if session is None else span_of(campaign, session)
    # Without a byte order mark, Excel would misread accents.
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(COLUMNS)
        records = oldest_first(campaign, span, progress)
        writer.writerows(
            _row(campaign.table.catalogue, record, campaign.noted(record.number), separator)
            for record in records
            if not (record.entry.secret or record.entry.routine or isinstance(record.entry, Noted))
        )


def _row(
    catalogue: Catalogue, record: Record, noted: Noted | None, separator: Separator
) -> tuple[object, ...]:
    entry = record.entry
    day, time = datetime.fromtimestamp(record.at).isoformat(timespec="seconds").split("T")
    touched = mechanics_in(catalogue, entry)
    mechanics = ", ".join(each.title for key, each in catalogue.items() if key in touched)
    seats = {person.id: person.name for person in people(entry) if person.is_seat}
    who, what = ", ".join(seats.values()), noted_line(catalogue, entry, noted, secrets=False)
    texts = (_FORMULA[separator].sub(r"\1'", cell) for cell in (who, what))
    return record.session, day, time, mechanics, *texts
