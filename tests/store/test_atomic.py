import errno
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from tablehand.store import atomic
from tablehand.store.atomic import hurrying, write_bytes
from tablehand.store.errors import SaveFailed


class Windows:
    """Refuses to replace a file until it has been waited for long enough."""

    def __init__(self, monkeypatch):
        self.code, self.held_for, self.waited = 5, 1000.0, 0.0
        replace = Path.replace

        def refusing(source, target):
            if self.waited >= self.held_for:
                return replace(source, target)
            error = PermissionError(errno.EACCES, "Access is denied")
            error.winerror = self.code
            raise error

        monkeypatch.setattr(Path, "replace", refusing)
        monkeypatch.setattr(time, "sleep", self._sleep)

    def _sleep(self, seconds):
        self.waited += seconds


@pytest.fixture
def windows(monkeypatch):
    return Windows(monkeypatch)


@pytest.fixture
def target(tmp_path):
    (tmp_path / "log.csv").write_bytes(b"old")
    return tmp_path / "log.csv"


@pytest.mark.parametrize("code", [5, 32, 33])
def test_a_held_file_is_waited_for(windows, target, code):
    windows.code, windows.held_for = code, 9.5
    write_bytes(target, b"new")
    assert target.read_bytes() == b"new"


def test_after_ten_seconds_it_may_be_open_elsewhere(windows, target):
    with pytest.raises(SaveFailed, match="may be open in another program"):
        write_bytes(target, b"new")
    assert windows.waited == pytest.approx(10)
    assert [each.read_bytes() for each in target.parent.iterdir()] == [b"old"]


def test_the_windows_thread_hardly_waits_while_its_workers_do(windows, target):
    windows.held_for = 5
    with hurrying(), ThreadPoolExecutor() as workers:
        with pytest.raises(SaveFailed, match="may be open in another program"):
            write_bytes(target, b"new")
        assert windows.waited < 0.3
        workers.submit(write_bytes, target, b"new").result()
    assert target.read_bytes() == b"new"


def test_a_read_only_file_is_not_waited_for(windows, target, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(SaveFailed, match="read-only"):
        write_bytes(target, b"new")
    assert not windows.waited


@pytest.mark.parametrize("supported", [True, False])
def test_a_mac_flushes_its_drive_before_and_after_the_rename(target, monkeypatch, supported):
    flushes = []

    def flush_drive(_):
        if not supported:
            raise OSError(errno.ENOTSUP, "Not supported")
        flushes.append(("full", target.read_bytes()))

    monkeypatch.setattr(atomic, "_flush_drive", flush_drive)
    monkeypatch.setattr(os, "fsync", lambda _: flushes.append(("plain", target.read_bytes())))
    write_bytes(target, b"new")
    kind = "full" if supported else "plain"
    assert flushes == [(kind, b"old"), (kind, b"new")]


def test_a_write_clears_away_old_drafts_but_not_one_in_use(target):
    old, fresh = (target.with_name(f".tablehand-{name}.part") for name in ("old", "fresh"))
    old.touch()
    fresh.touch()
    os.utime(old, (0, 0))
    os.utime(target, (0, 0))
    write_bytes(target.with_name("recap.md"), b"new")
    assert (old.exists(), fresh.exists(), target.exists()) == (False, True, True)


@pytest.fixture
def disk(monkeypatch):
    """Notes each piece that is sent and each flush. A piece gets the answer that is set here."""
    disk = SimpleNamespace(asked=[], answer=0)

    def send(_, start):
        disk.asked.append(start // atomic._PIECE)
        return disk.answer

    monkeypatch.setattr(atomic, "_piece_sender", lambda: send)
    monkeypatch.setattr(atomic, "flush", lambda _: disk.asked.append("flush"))
    return disk


@pytest.mark.parametrize(("answer", "pieces"), [(0, [0, 1, 2]), (errno.ENOSYS, [0])])
def test_a_large_file_goes_out_in_pieces_and_is_still_flushed(target, disk, answer, pieces):
    disk.answer = answer
    write_bytes(target, bytes(2 * atomic._PIECE + 1))
    assert disk.asked[: len(pieces) + 1] == [*pieces, "flush"]


def test_a_piece_that_cannot_be_written_leaves_the_old_file(target, disk):
    disk.answer = errno.ENOSPC
    with pytest.raises(SaveFailed, match="full"):
        write_bytes(target, bytes(2 * atomic._PIECE))
    assert target.read_bytes() == b"old"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can write out part of a file")
def test_the_system_says_why_it_took_no_piece():
    assert atomic._piece_sender()(-1, 0) in (errno.EBADF, errno.ENOSYS)
