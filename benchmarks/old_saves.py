"""Campaigns of format 1: a long one beside a short one, and importing beside release 0.1.0."""

import io
import os
import shutil
import sqlite3
import subprocess
import tarfile
import tempfile
import time
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from msgspec import msgpack

from benchmarks.campaigns import LONG, SHORT, campaign_file, data_folder
from benchmarks.desktop import KEPT, ROOT, python
from benchmarks.figures import Figure, compared
from tablehand.cli.show import describe
from tablehand.play.folder import DataFolder
from tablehand.store import packing, rows

_SAMPLE = ROOT / "tests" / "saves" / "format-1.tablehand"
_ROUNDS, _UPGRADES = 101, 15
_BACKUP = "The backup before an upgrade"
_FIRST_RELEASE, _IMPORTS = "35cd93a", 3
# Each is run in a checkout of either release.
_PLAY = """
import sys
from benchmarks.campaigns import KEPT, campaign_file
KEPT.mkdir(parents=True, exist_ok=True)
print(campaign_file(int(sys.argv[1])))
"""
_IMPORT = """
import gc, sys, time
from pathlib import Path
{}
gc.disable()  # as in the app
began = time.perf_counter()
folder.import_file(Path(sys.argv[2]))
print(time.perf_counter() - began)
"""
_FOLDER_THEN = "from tablehand.folder import DataFolder; folder = DataFolder(Path(sys.argv[1]))"
_FOLDER_NOW = """
from tablehand.catalogue import CATALOGUE
from tablehand.play.folder import DataFolder
folder = DataFolder(CATALOGUE, Path(sys.argv[1]))
"""


def first_release() -> Path:
    folder = KEPT / "release-0.1.0"
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", _FIRST_RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(draft := KEPT / "release.draft", filter="data")
        draft.rename(folder)
    return folder


def first_release_file(steps: int) -> Path:
    """A campaign that release 0.1.0 has played."""
    return Path(_run(first_release(), _PLAY, steps))


def imports(steps: int = LONG[-1]) -> Iterator[Figure]:
    """Release 0.1.0 plays the campaign of format 1 itself, and cannot read the other."""
    then, old = first_release(), first_release_file(steps)
    contenders = {
        0: (then, _FOLDER_THEN, old),
        1: (ROOT, _FOLDER_NOW, old),
        2: (ROOT, _FOLDER_NOW, campaign_file(steps)),
    }
    seconds = defaultdict(list)
    for _ in range(_IMPORTS):
        for name, (checkout, folder, file) in contenders.items():
            with tempfile.TemporaryDirectory(dir=KEPT) as data:
                seconds[name].append(float(_run(checkout, _IMPORT.format(folder), data, file)))
    for version in (2, 1):
        name = f"Importing {steps:,} steps of format {version}"
        yield compared(name, seconds[version], seconds[0], "release 0.1.0", 0.333, "s")


def _run(checkout: Path, program: str, *args: object) -> str:
    command = [str(word) for word in python("-c", program, *args)]
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    return subprocess.check_output(command, cwd=checkout, env=environment, text=True).strip()


def old_file(steps: int) -> Path:
    """The sample's first steps over and over, so that every length ends on the same table."""
    path = KEPT / f"renumbered-format-1-steps-{steps}.tablehand"
    if not path.exists():
        draft = shutil.copy(_SAMPLE, path.with_suffix(".draft"))
        with closing(sqlite3.connect(draft)) as db, db:
            found = db.execute("SELECT body FROM steps ORDER BY number LIMIT ?", (SHORT,))
            bodies = [zlib.decompress(body) for (body,) in found]
            sessions = msgpack.decode(bodies[-1])[1]
            rows.delete_from(db, SHORT + 1)
            for number in range(SHORT + 1, steps + 1):
                lap, place = divmod(number - 1, SHORT)
                body = msgpack.decode(bodies[place])
                body[1] += lap * sessions  # of the step, and then of its table
                body[4][3] += lap * sessions
                packed = packing.seal(number, msgpack.encode(body))
                db.execute("INSERT INTO steps VALUES (?, NULL, ?, ?)", (number, *packed))
            rows.write_position(db, rows.Position.fresh(steps, steps))
        draft.rename(path)
    return path


def upgrade() -> Iterator[Figure]:
    samples, long = defaultdict(lambda: defaultdict(list)), LONG[-1]
    with ExitStack() as stack:
        folders = {steps: data_folder(steps, stack, old_file) for steps in (SHORT, long)}
        for name, job, rounds in (
            (_BACKUP, _back_up, 1),
            ("`show`", _show, _ROUNDS),
            ("Listing the backups", _list, _ROUNDS),
            ("Opening and upgrading", _open, _UPGRADES),
        ):
            for _ in range(rounds):
                for steps, folder in folders.items():
                    path = folder.last()
                    # Opening changes only these, so every round meets a file of format 1.
                    with closing(sqlite3.connect(path)) as db:
                        db.execute("PRAGMA user_version = 1")
                        db.execute("DROP TABLE IF EXISTS pictures")
                    began = time.perf_counter()
                    job(folder, path)
                    samples[name][steps].append((time.perf_counter() - began) * 1000)
    for name, by_steps in samples.items():
        title = f"{name}, format 1 at {long:,} steps"
        if name == _BACKUP:
            yield Figure(title, median(by_steps[long]), "ms", None)
        else:
            yield compared(title, by_steps[long], by_steps[SHORT], f"{SHORT} steps", 1.2)


def _back_up(folder: DataFolder, path: Path) -> None:
    folder.backups(path).back_up()


def _show(folder: DataFolder, path: Path) -> None:
    with folder.open(path, read_only=True) as campaign:
        describe(campaign.table)


def _list(folder: DataFolder, path: Path) -> None:
    if [backup.good for backup in folder.backups(path).listed()] != [True]:
        raise RuntimeError("There should be one good backup.")


def _open(folder: DataFolder, path: Path) -> None:
    folder.open(path).close()
