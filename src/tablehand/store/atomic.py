"""Writes a file whole or not at all."""

import errno
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tablehand.store.errors import OPEN_ELSEWHERE, SaveFailed, may_be_held, saving

DRAFTS = ".tablehand-*.part"
_PAUSE = 0.05
_DAY = 24 * 60 * 60
_PATIENCE, _MOMENT = 10.0, 0.25  # seconds to wait for another program to let go of a file
_PIECE = 256 * 1024  # bytes
_WRITE_AND_WAIT = 7  # all three flags of sync_file_range
_NOT_OFFERED = (errno.ENOSYS, errno.EINVAL, errno.ESPIPE, errno.EPERM, errno.EOPNOTSUPP)
_hurried: set[int] = set()

if sys.platform == "darwin":
    import fcntl

    def _flush_drive(descriptor: int) -> None:
        fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
else:
    _flush_drive = None


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Gives an empty draft to fill, which then takes the target's place. Raises SaveFailed."""
    sweep_drafts(target.parent, time.time() - _DAY)
    draft = target.parent / DRAFTS.replace("*", os.urandom(6).hex())
    try:
        with saving():
            draft.touch(exist_ok=False)
            yield draft
            with draft.open("r+b") as file:
                _trickle(file.fileno())
                flush(file.fileno())
            rename(draft, target)
        _flush_folder(target.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_bytes(target: Path, content: bytes) -> None:
    with replacing(target) as draft:
        draft.write_bytes(content)


def rename(source: Path, target: Path) -> Path:
    """Replaces the target. Windows refuses while another program has either file open."""
    patience = _MOMENT if threading.get_ident() in _hurried else _PATIENCE
    for _ in range(round(patience / _PAUSE)):
        try:
            return source.replace(target)
        except OSError as error:
            if not may_be_held(error, target):
                raise
        time.sleep(_PAUSE)
    raise SaveFailed(OPEN_ELSEWHERE)


@contextmanager
def hurrying() -> Iterator[None]:
    """For the thread that paints the windows, which can wait only a moment for a held file."""
    _hurried.add(threading.get_ident())
    try:
        yield
    finally:
        _hurried.discard(threading.get_ident())


def flush(descriptor: int) -> None:
    """On a Mac, fsync stops at the drive's cache. Some of its drives refuse the full kind."""
    if _flush_drive is not None:
        with suppress(OSError):
            _flush_drive(descriptor)
            return
    os.fsync(descriptor)


def sweep_drafts(folder: Path, before: float) -> None:
    """Removes what killed writers left: the drafts that nothing has touched since that time."""
    with suppress(OSError):
        for draft in folder.glob(DRAFTS):
            with suppress(OSError):
                if draft.stat().st_mtime < before:
                    draft.unlink()


def _trickle(descriptor: int) -> None:
    """Leaves little for the flush of a large file, behind which a step's own would wait."""
    size = os.fstat(descriptor).st_size
    if size <= _PIECE or not (send := _piece_sender()):
        return
    for start in range(0, size, _PIECE):
        if (code := send(descriptor, start)) in _NOT_OFFERED:
            return
        if code:  # a failed write is reported only once, so the flush would pass
            raise OSError(code, os.strerror(code))


def _piece_sender() -> Callable[[int, int], int] | None:
    """What writes out the piece at an offset, and gives an error's number or 0."""
    if sys.platform != "linux":
        return None
    import ctypes  # kept out of the launch

    call = ctypes.CDLL(None, use_errno=True).sync_file_range
    call.argtypes = ctypes.c_int, ctypes.c_int64, ctypes.c_int64, ctypes.c_uint
    return lambda file, start: call(file, start, _PIECE, _WRITE_AND_WAIT) and ctypes.get_errno()


def _flush_folder(folder: Path) -> None:
    # Windows and some network drives cannot open or flush a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush(descriptor)
        finally:
            os.close(descriptor)
