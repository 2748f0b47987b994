"""The data folder: its campaigns, which of them was open last, and the bin."""

import os
import re
import shutil
import unicodedata
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import DecodeError, Struct, json

from tablehand.core import limits
from tablehand.core.slices import Progress, Slices
from tablehand.game.house import retitle
from tablehand.game.mechanic import Catalogue
from tablehand.game.table import Outcome
from tablehand.play.campaign import Campaign, needs_upgrade
from tablehand.store.atomic import flush, replacing, sweep_drafts, write_bytes
from tablehand.store.backups import Backups
from tablehand.store.connection import journal_of
from tablehand.store.copying import copy_into, export_campaign
from tablehand.store.errors import SaveFailed, StoreError, saving
from tablehand.store.formats.schema import SUFFIX
from tablehand.store.importing import open_untrusted, rebuild
from tablehand.store.summary import Summary, summarise_file


class Moved(NamedTuple):
    """How well a move to another place went."""

    with_history: bool  # else the old file was out of reach, and only the table came along
    remembered: bool  # else the next launch will not know, and the GM must open the file


class _Index(Struct):
    last: str = ""  # relative to campaigns/, so that the data folder can move
    elsewhere: list[str] = []


class DataFolder:
    """Nothing is made on disk until something is saved. Failures raise StoreError."""

    def __init__(self, catalogue: Catalogue, path: Path | None = None) -> None:
        self.catalogue = catalogue
        if path is None:
            from platformdirs import user_data_path

            path = user_data_path("Tablehand", appauthor=False)
        self.path = path.absolute()
        self._campaigns, self._bin = self.path / "campaigns", self.path / "bin"
        self._backups = self.path / "backups"
        self._folders = (self._campaigns, self._bin, self._backups, self.path / "damaged")
        self.phones_file = self.path / "phones.json"
        self._index_file = self.path / "last.json"
        self._unsaved_index: _Index | None = None

    def last(self) -> Path | None:
        """It may be missing, when the GM should hear of that rather than get another campaign."""
        if name := self._index().last:
            path = self._campaigns / name
            if os.path.lexists(path) or not self.holds(path) or self.backups(path).exist():
                return path
        return max(_files(self._campaigns), key=lambda each: each.stat().st_mtime, default=None)

    def set_last(self, path: Path) -> bool:
        """False if it could not be written down, and so holds only until the app closes."""
        path, index = path.absolute(), self._index()
        if self.holds(path):
            return self._write_index(_Index(path.name, index.elsewhere))
        return self._write_index(_Index(str(path), sorted({*index.elsewhere, str(path)})))

    def create(self, outcome: Outcome, **options: Any) -> Campaign:
        campaign = Campaign.create(self._new_path(outcome.table.title), outcome, **options)
        self.set_last(campaign.path)
        return campaign

    def open(self, path: Path, **options: Any) -> Campaign:
        """A file of an older format is backed up first, unless that has been done."""
        if not options.get("read_only") and needs_upgrade(path):
            self.backups(path).back_up()
        return Campaign.open(self.catalogue, path, **options)

    def summary(self, path: Path) -> Summary:
        return summarise_file(self.catalogue, path)

    def campaigns(self) -> list[Summary]:
        """The latest played first."""
        return self._summaries([*_files(self._campaigns), *map(Path, self._index().elsewhere)])

    def backups(self, path: Path) -> Backups:
        return Backups(self.catalogue, self._backups, path.absolute())

    def is_backup(self, path: Path) -> bool:
        return path.absolute().parent == self._backups

    def duplicate(self, path: Path, progress: Progress | None = None) -> Path:
        """With its history, and "(copy)" after its title."""
        title = f"{self.summary(path).title[: limits.NAME - 7]} (copy)"
        target = self._new_path(title)
        with replacing(target) as draft:
            copy_into(self.catalogue, path, draft, progress).close()
            with Campaign.open(self.catalogue, draft) as copy:
                copy.perform(retitle, title)
        return target

    def import_file(self, source: Path, progress: Progress | None = None) -> Path:
        """Adds a checked copy as a new campaign. The source is not touched."""
        if self.holds(source.absolute()) or str(source.absolute()) in self._index().elsewhere:
            # One of ours may be in play, so it must be read under a lock.
            target = self._new_path(self.summary(source).title)
            export_campaign(self.catalogue, source, target, progress)
            return target
        with closing(open_untrusted(self.catalogue, source)) as file:
            target = self._new_path(file.current.table.title)
            # An older backup leaves its pictures to the newer ones beside it.
            spares = sorted(_files(self._backups), reverse=True) if self.is_backup(source) else ()
            rebuild(file, file.position, target, progress, spares)
        return target

    def export(self, path: Path, target: Path, progress: Progress | None = None) -> None:
        self.require_not_ours(target)
        export_campaign(self.catalogue, path, target, progress)

    def require_not_ours(self, target: Path) -> None:
        """Refuses a file that holds play, under whatever name or link it is reached."""
        inside = (path for folder in self._folders for path in _files(folder))
        for path in (*inside, *map(Path, self._index().elsewhere)):
            with suppress(OSError):
                if path.samefile(target):
                    raise SaveFailed(
                        "That is a campaign's own file, or a backup. Choose another name or folder."
                    )

    def sweep(self, before: float) -> None:
        """Removes the half-written files of a Tablehand that was killed before that time."""
        for folder in (self.path, *self._folders):
            sweep_drafts(folder, before)

    def moving(self, campaign: Campaign, target: Path | None = None) -> Slices[Moved]:
        """The same Campaign object carries on in a copy: at the target, or in a new file here.

        The old path is left alone. Nothing may change the campaign meanwhile.
        """
        path = target.absolute() if target else self._new_path(campaign.table.title)
        self.require_not_ours(path)
        if path.suffix.lower() != SUFFIX:  # or else a recap could be exported over it
            raise SaveFailed(f"The file's name must end in {SUFFIX}.")

        def back_up(progress: Progress) -> None:
            with suppress(StoreError):  # at once, since whatever took the old file may strike again
                self.backups(path).back_up(progress)

        earlier = self.backups(campaign.path).paths()
        with_history = yield from campaign.move_to(path, earlier, None if target else back_up)
        return Moved(with_history, self.set_last(path))

    def delete(self, path: Path) -> None:
        """Moves a closed campaign to the bin. Its backups stay."""
        path, index = path.absolute(), self._index()
        if path.exists():
            self._move(path, self._bin)
        last = "" if self._campaigns / index.last == path else index.last
        self._write_index(_Index(last, [each for each in index.elsewhere if each != str(path)]))

    def binned(self) -> list[Summary]:
        return self._summaries(_files(self._bin))

    def restore_from_bin(self, path: Path) -> Path:
        return self._move(path, self._campaigns)

    def holds(self, path: Path) -> bool:
        """False for a campaign that is played elsewhere."""
        return path.parent == self._campaigns

    def _summaries(self, paths: list[Path]) -> list[Summary]:
        return sorted(map(self.summary, paths), key=lambda each: (-each.played, each.title))

    def _new_path(self, title: str) -> Path:
        with saving():
            self._campaigns.mkdir(parents=True, exist_ok=True)
        return self._campaigns / _file_name(title)

    def _move(self, path: Path, folder: Path) -> Path:
        target = folder / path.name  # backups go by this name
        with saving():
            folder.mkdir(parents=True, exist_ok=True)
            if target.exists() or target.suffix != SUFFIX:
                target = folder / _file_name(path.stem)
            shutil.move(path, target)
            if journal_of(path).exists():
                shutil.move(journal_of(path), journal_of(target))
        return target

    def _index(self) -> _Index:
        with suppress(OSError, DecodeError, UnicodeDecodeError):
            return self._unsaved_index or json.decode(self._index_file.read_bytes(), type=_Index)
        return _Index()

    def _write_index(self, index: _Index) -> bool:
        if index == self._index() and not self._unsaved_index:
            return True
        self._unsaved_index = index
        try:
            content = json.encode(index)
            self.path.mkdir(parents=True, exist_ok=True)
            try:
                write_bytes(self._index_file, content)
            except SaveFailed:
                # Writing over the old one needs no free block and no writable folder.
                with self._index_file.open("r+b") as file:
                    file.write(content)
                    file.truncate()
                    flush(file.fileno())
        except (OSError, UnicodeEncodeError):
            return False
        self._unsaved_index = None
        return True


def _file_name(title: str) -> str:
    """The random part keeps it clear of other campaigns, their backups, and names like CON."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    words = "-".join(re.findall("[a-z0-9]+", plain))[:32].strip("-")
    return f"{words or 'campaign'}-{os.urandom(5).hex()}{SUFFIX}"


def _files(folder: Path) -> list[Path]:
    # macOS leaves "._" twins of files on some drives.
    with suppress(OSError):
        return [path for path in folder.glob(f"[!.]*{SUFFIX}") if path.is_file()]
    return []
