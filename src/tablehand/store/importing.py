"""Takes in a campaign file from anyone: each step is checked and written to a file of our own."""

import sqlite3
from collections.abc import Callable, Iterable
from pathlib import Path

from tablehand.core.pictures import HEAVIEST
from tablehand.core.slices import Progress
from tablehand.game.mechanic import Catalogue
from tablehand.game.table import House
from tablehand.store import packing, pictures, rows
from tablehand.store.connection import reading
from tablehand.store.errors import Damaged, Unsound, saving
from tablehand.store.file import CampaignFile, good_house, new_file
from tablehand.store.packing import Packed
from tablehand.store.record import Record
from tablehand.store.vetting import Vetter

LARGEST_FILE = 1024**3
# A true file unpacks to under twice its size. Many steps just below 4 MB would take hours.
_SWELL, _SLACK = 8, 32 * 1024**2
_AT_A_TIME = 200  # steps


def open_untrusted(catalogue: Catalogue, source: Path) -> CampaignFile:
    with reading(source):
        if source.stat().st_size > LARGEST_FILE:
            raise Unsound("The file is past a limit: a campaign can be at most 1 GB.")
    return CampaignFile(catalogue, source, "peek")


def rebuild(
    source: CampaignFile,
    position: rows.Position,
    target: Path,
    progress: Progress | None,
    spares: Iterable[Path] = (),
) -> None:
    """Garbled steps are left out. One that is past a limit refuses the whole file.

    Only sound pictures that a step names come along, from the spares if the source lacks them.
    """
    tip = position.tip
    with new_file(target) as db:
        copier = _Copier(source, db, lambda: progress and progress(first - 1, tip))
        for first in range(1, tip + 1, _AT_A_TIME):
            numbers = range(first, min(first + _AT_A_TIME, tip + 1))
            copier.copy_steps(numbers)
            if progress:
                progress(numbers[-1], tip)
        pictures.mend(db, spares)
        rows.write_position(db, position)


class _Copier:
    def __init__(
        self, source: CampaignFile, target: sqlite3.Connection, tell: Callable[[], object]
    ) -> None:
        self._source, self._target, self._codec = source.db, target, source.codec
        self._tell = tell  # after each picture, which takes as long as many steps
        self._allowance = source.path.stat().st_size * _SWELL + _SLACK
        self._house: tuple[int, House] | None = None
        self._path, self._vetter, self._lost = source.path, Vetter(source.codec), 0

    def copy_steps(self, numbers: range) -> None:
        small, sound = rows.read_small_steps(self._source, numbers), []
        with packing.checking():
            for number in numbers:
                try:
                    packed = small.get(number) or self._fetch(number)
                    sound.append((self._vet(number, packed), packed))
                except Unsound:
                    raise
                except Damaged:
                    self._lost += 1
                    if self._lost > rows.MOST_LOST:
                        raise
                if number not in small:  # only one large step is held at a time
                    self._write(sound)
        self._write(sound)

    def _write(self, steps: list[tuple[Record, Packed]]) -> None:
        with saving():
            rows.write_steps(self._target, steps)
        steps.clear()

    def _fetch(self, number: int) -> Packed:
        with reading(self._path):
            self._require_small("steps", number)
            return rows.read_packed(self._source, "steps", number)

    def _vet(self, number: int, packed: Packed) -> Record:
        plain = self._unseal(number, packed)
        record, body = packing.read_record(self._codec, number, plain, opened=True)
        if self._house is None or self._house[0] != body.house_at:
            with reading(self._path):
                self._house = body.house_at, self._copy_house(body.house_at)
                self._copy_pictures(pictures.scenes(self._house[1]), body.house_at)
        before = self._vetter.roster
        self._vetter.vet(body, self._house[1])
        if self._vetter.roster is not before and (named := pictures.portraits(self._vetter.roster)):
            with reading(self._path):
                self._copy_pictures(named, number)
        return record

    def _copy_pictures(self, named: set[str], number: int) -> None:
        for key in map(pictures.key_of, named):
            with saving():
                new = pictures.expect(self._target, key, number)
            if new:
                self._spend(min(pictures.weight(self._source, key), HEAVIEST))
                if data := pictures.read(self._source, key):
                    with saving():
                        pictures.write(self._target, key, number, data)
                    self._tell()

    def _copy_house(self, number: int) -> House:
        for table in rows.HOUSES:
            self._require_small(table, number)
        packed, plain = good_house(self._source, number, self._unseal)
        house = packing.unpack_house(self._codec, plain)
        with saving():
            rows.write_house(self._target, number, packed)
        return house

    def _require_small(self, table: str, number: int) -> None:
        if rows.stored_size(self._source, table, number) > packing.LARGEST_STEP:
            raise Unsound(packing.TOO_LARGE)

    def _unseal(self, number: int, packed: Packed) -> bytes:
        plain = packing.unseal(number, packed)
        self._spend(len(plain))
        return plain

    def _spend(self, size: int) -> None:
        self._allowance -= size
        if self._allowance < 0:
            raise Unsound("The file is past a limit: it unpacks to far more than a campaign does.")
