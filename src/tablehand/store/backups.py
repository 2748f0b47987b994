"""One campaign's automatic backups. Each call opens its own connections, so any thread may ask."""

import re
import shutil
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from tablehand.core.slices import Progress
from tablehand.game.mechanic import Catalogue
from tablehand.store import pictures, slimming
from tablehand.store.atomic import rename, replacing
from tablehand.store.connection import connect_draft, journal_of
from tablehand.store.copying import copy_into
from tablehand.store.errors import Damaged, StoreError, TooNew, saving
from tablehand.store.file import CampaignFile
from tablehand.store.formats.schema import SUFFIX
from tablehand.store.packing import is_intact
from tablehand.store.record import Step
from tablehand.store.rows import pages_are_sound
from tablehand.store.summary import Summary, summarise_file

NEWEST = 10
# Beyond those, the last backup of so many days, weeks and months that have one.
PERIODS = {"%Y-%j": 7, "%G-%V": 8, "%Y-%m": 24}
_TIME = "%Y%m%dT%H%M%SZ"
_ONE_AT_A_TIME = threading.RLock()


class Backup(NamedTuple):
    path: Path
    serial: int  # orders backups even if the clock was wrong
    made: float  # Unix seconds
    whole: bool  # no step of its history was damaged when it was made
    summary: Summary

    @property
    def good(self) -> bool:
        """It opens, at the step where it was left."""
        return bool(self.summary.stamp)


class Backups:
    def __init__(
        self,
        catalogue: Catalogue,
        folder: Path,
        campaign: Path,
        clock: Callable[[], float] = time.time,
    ):
        self._folder, self._campaign, self._clock = folder, campaign, clock
        self._catalogue, self._key = catalogue, campaign.stem
        if campaign.parent.parent != folder.parent:
            # Files outside the data folder may share a name.
            self._key = f"{campaign.stem[:40]}-{crc32(bytes(campaign.absolute())):08x}"

    def listed(self) -> list[Backup]:
        """Newest first."""
        return [self._described(match) for match in self._names()]

    def paths(self) -> list[Path]:
        """Newest first."""
        return [self._folder / name.string for name in self._names()]

    def exist(self) -> bool:
        return bool(self._names())

    def last_good(self) -> Backup | None:
        return next((each for each in map(self._described, self._names()) if each.good), None)

    def back_up(self, progress: Progress | None = None) -> Path | None:
        """None if the newest backup is the campaign as it stands. Raises StoreError."""
        with _ONE_AT_A_TIME:
            made = self._add(progress)
            if made:
                self._thin()
                slimming.slim(self.paths())
        return made

    def restore(self, backup: Path, progress: Progress | None = None) -> Path | None:
        """Close the campaign first. Returns where its state until now is kept, if it had one.

        That is among the backups or, for a file that does not open, in damaged/ as it was.
        """
        with saving():
            self._campaign.parent.mkdir(parents=True, exist_ok=True)
        with _ONE_AT_A_TIME, replacing(self._campaign) as draft:
            copy_into(self._catalogue, backup, draft, progress).close()
            with closing(connect_draft(draft)) as copy, copy:
                copy.execute("BEGIN")
                pictures.mend(copy, (*self.paths(), self._campaign))
            if not self._campaign.exists():
                journal_of(self._campaign).unlink(missing_ok=True)
                return None
            try:
                return self._add(progress) or self._folder / self._names()[0].string
            except (Damaged, TooNew):
                return self._set_aside()

    def _add(self, progress: Progress | None) -> Path | None:
        names = self._names()
        with closing(CampaignFile(self._catalogue, self._campaign, "read")) as file:
            stamp = 0 if file.lost else file.position.stamp
        if stamp and names and self._described(names[0]).summary.stamp == stamp:
            return None
        serial = int(names[0]["serial"]) + 1 if names else 1
        name = f"{self._key}.{serial:04}.{self._now()}"
        # It counts as flawed until every step of the copy has been checked.
        flawed = self._folder / f"{name}.flawed{SUFFIX}"
        with saving():
            self._folder.mkdir(parents=True, exist_ok=True)
            with (
                replacing(flawed) as draft,
                closing(copy_into(self._catalogue, self._campaign, draft, progress)) as copy,
            ):
                steps = copy.packed_steps(range(1, copy.position.tip + 1))
                whole = not copy.lost and all(is_intact(*each) for each in steps)
                whole = whole and pages_are_sound(copy.db)
            return rename(flawed, self._folder / f"{name}{SUFFIX}") if whole else flawed

    def _thin(self) -> None:
        opening = [each for each in self.listed() if not each.summary.problem]
        good = [each for each in opening if each.good]
        keep = {*opening[:NEWEST], *good[:1], *[each for each in good if each.whole][:1]}
        for pattern, count in PERIODS.items():
            periods: dict[str, Backup] = {}
            for each in good:
                periods.setdefault(time.strftime(pattern, time.localtime(each.made)), each)
            keep.update(list(periods.values())[:count])
        with suppress(OSError, StoreError):
            spare = [each.path for each in opening if each not in keep]
            for path in _held_elsewhere(
                self._catalogue, spare, [each.path for each in opening if each in keep]
            ):
                others = (each for each in self.paths() if each != path)
                if not slimming.has_last_copy(path, others):
                    path.unlink()

    def _set_aside(self) -> Path:
        folder = self._folder.with_name("damaged")
        folder.mkdir(parents=True, exist_ok=True)
        kept = folder / f"{self._key}.{len(list(folder.iterdir())) + 1:04}.{self._now()}{SUFFIX}"
        shutil.move(self._campaign, kept)
        if journal_of(self._campaign).exists():
            shutil.move(journal_of(self._campaign), journal_of(kept))
        return kept

    def _now(self) -> str:
        return time.strftime(_TIME, time.gmtime(self._clock()))

    def _names(self) -> list[re.Match[str]]:
        pattern = re.compile(
            rf"{re.escape(self._key)}\.(?P<serial>\d+)\.(?P<time>\d{{8}}T\d{{6}}Z)"
            rf"(?P<flawed>\.flawed)?{re.escape(SUFFIX)}"
        )
        matches = (pattern.fullmatch(path.name) for path in self._folder.glob(f"*{SUFFIX}"))
        return sorted(filter(None, matches), key=lambda match: int(match["serial"]), reverse=True)

    def _described(self, name: re.Match[str]) -> Backup:
        path = self._folder / name.string
        made = datetime.fromisoformat(name["time"]).timestamp()
        return Backup(
            path,
            int(name["serial"]),
            made,
            not name["flawed"],
            summarise_file(self._catalogue, path),
        )


def _held_elsewhere(catalogue: Catalogue, spare: list[Path], kept: list[Path]) -> list[Path]:
    """The spare backups whose last step is in the history of one that stays.

    The others end a line of play that a restore, an undo or a sync tool left behind.
    """
    ends = {path: _last_step(catalogue, path) for path in spare}
    held: list[Path] = []
    for holder in [*kept, *sorted(spare, key=lambda path: -ends[path].record.number)]:
        ends.pop(holder, None)
        if ends and holder not in held:
            with closing(CampaignFile(catalogue, holder, "read")) as file:
                held += [path for path, end in ends.items() if _has(file, end)]
            ends = {path: end for path, end in ends.items() if path not in held}
    return held


def _last_step(catalogue: Catalogue, path: Path) -> Step:
    with closing(CampaignFile(catalogue, path, "read")) as file:
        redoable = range(file.position.tip, file.current.record.number, -1)
        return next(file.steps(redoable), file.current)


def _has(file: CampaignFile, step: Step) -> bool:
    number = step.record.number
    return number <= file.position.tip and step in file.steps(range(number, number + 1))
