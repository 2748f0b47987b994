"""Real faults in play: a full disk, a read-only folder, and a file that is locked or taken away."""

import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from proofs.model import act, noon, play, played, start
from tablehand.catalogue import CATALOGUE
from tablehand.core.refusal import Refusal
from tablehand.core.slices import at_once
from tablehand.game.corrections import move_things
from tablehand.mechanics.bullets.rules.actions import gm_spend
from tablehand.mechanics.bullets.state import purse_of
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.public.feed import PublicFeed
from tablehand.recap.spreadsheet import write_log
from tablehand.store.errors import SaveFailed
from tests.random_play import share_of

NOBODY = 65534
SECRET = "The preacher is the killer"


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
    for fault in (deleted_file, replaced_file, overwritten_file):
        label = fault.__name__.replace("_", " ")
        try:
            waits = [fault(folder / f"{label} {turn}", seed + turn) for turn in range(count)]
            figures[label] = f"{count} rounds; slowest move {max(waits) * 1000:.0f} ms"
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
                assert at_once(data.moving(campaign, elsewhere / "Copy.tablehand")) == (True, True)
                play(campaign, model, 5, (seed, "elsewhere"))
    with Campaign.open(CATALOGUE, DataFolder(CATALOGUE, data.path).last()) as reopened:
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

    print(withstand(DataFolder(CATALOGUE, Path(folder)), limited, "disk is full", int(seed)))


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
        return withstand(DataFolder(CATALOGUE, disk), filled, "disk is full", seed, folder)
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)


def read_only_folder(folder, seed):
    if os.name != "posix":
        raise Unavailable("folders have no read-only mode here")
    return _in_child(under_read_only_folder, seed)


def under_read_only_folder(seed):
    # Root may write anywhere, and nobody else may be able to import from here.
    import tablehand.store.rescue  # noqa: F401

    for key in CATALOGUE:
        share_of(key)
    if os.geteuid() == 0:
        os.setuid(NOBODY)
    with tempfile.TemporaryDirectory() as folder:
        data = DataFolder(CATALOGUE, Path(folder, "data"))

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

    return withstand(
        DataFolder(CATALOGUE, folder / "data"), locked, "Another program", seed, folder
    )


def hold_lock(path, kind):
    db = sqlite3.connect(path, isolation_level=None)
    db.execute(("BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN")[int(kind)])
    db.execute("SELECT * FROM position").fetchall()
    print("held", flush=True)
    sys.stdin.read()


def deleted_file(folder, seed):
    if os.name != "posix":
        raise Unavailable("an open file cannot be deleted here")
    return survive(folder, lambda path, _: path.unlink(), seed)


def replaced_file(folder, seed):
    def replace(path, older):
        (folder / "incoming").write_bytes(older)
        (folder / "incoming").replace(path)

    if os.name != "posix":
        raise Unavailable("an open file cannot be replaced here")
    return survive(folder, replace, seed)


def overwritten_file(folder, seed):
    def overwrite(path, older):
        path.write_bytes((older, older[:5000], b"", random.Random(seed).randbytes(9000))[seed % 4])

    return survive(folder, overwrite, seed)


def survive(folder, fault, seed):
    """The file is taken three times in one evening. Returns the longest move's seconds."""
    data, waits = DataFolder(CATALOGUE, folder / "data"), []
    campaign, model = played(data, 30, seed)
    campaign.close()
    with Campaign.open(CATALOGUE, campaign.path, clock=noon) as campaign:
        data.backups(campaign.path).back_up()
        for turn in range(3):
            path, older = campaign.path, campaign.path.read_bytes()
            play(campaign, model, 8, (seed, turn))
            _type_a_secret(campaign, model, seed)
            fault(path, older)
            other = path.read_bytes() if path.exists() else None
            began = time.perf_counter()
            assert campaign.is_displaced(quick=True)
            assert at_once(data.moving(campaign)) == (True, True)
            waits.append(time.perf_counter() - began)
            assert model.matches(campaign)
            assert other == (path.read_bytes() if path.exists() else None)
            _assert_secret_kept(campaign, folder / "log.csv")
        play(campaign, model, 5, (seed, "after"))
    with Campaign.open(CATALOGUE, DataFolder(CATALOGUE, data.path).last()) as reopened:
        assert model.matches(reopened)
    return max(waits)


def _type_a_secret(campaign, model, seed):
    """Plays on, if it must, until the GM can pay with a note."""
    for turn in range(500):
        seat = next(
            (each.id for each in model.table.seats if purse_of(model.table, each.id).free), 0
        )
        with suppress(Refusal):
            for game in (campaign, model):
                game.perform(move_things, "bullet", 1, seat, 0)
            for game in (campaign, model):
                game.perform(gm_spend, seat, note=SECRET)
            return
        play(campaign, model, 1, (seed, "until", turn))
    raise AssertionError("the GM could never pay")


def _assert_secret_kept(campaign, csv):
    records, feed = campaign.records(limit=campaign.head), PublicFeed()
    assert SECRET in repr(records[0])
    for record in reversed(records):
        table = campaign.table_at(record.number)
        feed.did(record.entry, table)
        assert SECRET not in repr(feed.view(table))
        feed.undid(record.entry, table)
        assert SECRET not in repr(feed.view(table))
    write_log(campaign, csv)
    assert SECRET not in csv.read_text("utf-8")


def _in_child(function, *args):
    with start(function, *args) as child:
        output = child.stdout.read()
    assert child.returncode == 0
    return json.loads(output)
