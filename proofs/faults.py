"""Real faults under a campaign in play: a full disk, a read-only folder and a locked file."""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from proofs.model import act, play, played, start
from tablehand.campaign import Campaign
from tablehand.folder import DataFolder
from tablehand.store.errors import SaveFailed

NOBODY = 65534


class Unavailable(Exception):
    """This system cannot make that fault."""


def run(folder, count, seed):
    figures = {}
    for fault in (size_limit, small_disk, read_only_folder, locked_file):
        label = fault.__name__.replace("_", " ")
        try:
            waits = [fault(folder / f"{label} {turn}", seed + turn) for turn in range(count)]
            figures[label] = f"{count} rounds; slowest refusal {max(waits) * 1000:.0f} ms"
        except Unavailable as why:
            figures[label] = f"NOT RUN: {why}"
    return figures


def withstand(data, fault, cause, seed, elsewhere=None):
    """Play meets the fault, resumes, and meets it again. Returns the longest refusal's seconds."""
    campaign, model = played(data, 30, seed)
    with campaign:
        with fault(campaign):
            wait = _play_until_refused(campaign, model, cause, (seed, "first"))
        assert campaign.can_save()
        play(campaign, model, 5, (seed, "after"))
        with fault(campaign):
            wait = max(wait, _play_until_refused(campaign, model, cause, (seed, "second")))
            if elsewhere:
                assert data.play_on_at(campaign, elsewhere / "Copy.tablehand") == (True, True)
                play(campaign, model, 5, (seed, "elsewhere"))
    with Campaign.open(DataFolder(data.path).last()) as reopened:
        assert model.matches(reopened)
    return wait


def _play_until_refused(campaign, model, cause, seed):
    refusal = None
    for turn in range(500):
        began = time.perf_counter()
        try:
            act(campaign, (seed, turn))
        except SaveFailed as error:
            refusal, wait = str(error), time.perf_counter() - began
            break
        act(model, (seed, turn))
    assert refusal, "the fault never stopped a save"
    assert cause in refusal, refusal
    assert not campaign.can_save()
    assert model.matches(campaign)
    return wait


def size_limit(folder, seed):
    if os.name != "posix":
        raise Unavailable("no limit on file size here")
    return _in_child(under_size_limit, folder, seed)


def under_size_limit(folder, seed):
    import resource

    @contextmanager
    def limited(campaign):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        # Not a whole page, so that a write is cut short part-way.
        limit = campaign.path.stat().st_size + int(seed) * 997 % 8192
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, before[1]))
        yield
        resource.setrlimit(resource.RLIMIT_FSIZE, before)

    print(withstand(DataFolder(Path(folder)), limited, "disk is full", int(seed)))


def small_disk(folder, seed):
    disk = folder / "disk"
    disk.mkdir(parents=True)
    mount = ["mount", "-t", "tmpfs", "-o", "size=512k", "tmpfs", disk]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        raise Unavailable("a tmpfs may not be mounted here")

    @contextmanager
    def filled(campaign):
        with (disk / "ballast").open("wb", buffering=0) as ballast:
            with suppress(OSError):
                while True:
                    ballast.write(bytes(4096))
            # No room at all, room for part of the journal, or room for the journal alone.
            ballast.truncate(ballast.tell() - seed % 5 * 4096)
        yield
        (disk / "ballast").unlink()

    try:
        return withstand(DataFolder(disk), filled, "disk is full", seed, folder)
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)


def read_only_folder(folder, seed):
    if os.name != "posix":
        raise Unavailable("folders have no read-only mode here")
    return _in_child(under_read_only_folder, seed)


def under_read_only_folder(seed):
    # Root may write anywhere, and nobody else may be able to import from here.
    import tablehand.store.rescue  # noqa: F401

    if os.geteuid() == 0:
        os.setuid(NOBODY)
    with tempfile.TemporaryDirectory() as folder:
        data = DataFolder(Path(folder, "data"))

        @contextmanager
        def read_only(campaign):
            folders = (data.path, campaign.path.parent)
            for each in folders:
                each.chmod(0o555)
            yield
            for each in folders:
                each.chmod(0o755)

        print(withstand(data, read_only, "read-only", int(seed), Path(folder)))


def locked_file(folder, seed):
    @contextmanager
    def locked(campaign):
        with start(hold_lock, campaign.path, seed % 3) as holder:
            assert holder.stdout.readline(), "the lock was not taken"
            yield

    return withstand(DataFolder(folder / "data"), locked, "Another program", seed, folder)


def hold_lock(path, kind):
    db = sqlite3.connect(path, isolation_level=None)
    db.execute(("BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN")[int(kind)])
    db.execute("SELECT * FROM position").fetchall()
    print("held", flush=True)
    sys.stdin.read()


def _in_child(function, *args):
    with start(function, *args) as child:
        output = child.stdout.read()
    assert child.returncode == 0
    return json.loads(output)
