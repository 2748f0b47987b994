"""Marks a data folder as in use, in a way that also works when nothing can be written to it."""

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QLockFile, QSharedMemory

# Takes the mark, which lasts until the stack closes or the process dies. False if another has it.
LockMark = Callable[[Path, ExitStack], bool]


def mark_in_memory(folder: Path, held: ExitStack) -> bool:
    name = os.fsencode(os.path.normcase(os.path.realpath(folder)))
    memory = QSharedMemory(QSharedMemory.legacyNativeKey(f"tablehand-{crc32(name):08x}"))
    if memory.create(1):
        held.callback(memory.detach)
        return True
    return memory.error() != QSharedMemory.SharedMemoryError.AlreadyExists


if sys.platform == "win32":
    mark: LockMark = mark_in_memory  # only Windows frees it after a kill
else:
    import fcntl

    def mark(folder: Path, held: ExitStack) -> bool:
        with suppress(OSError):  # some network drives cannot lock a folder
            descriptor = os.open(folder, os.O_RDONLY)
            held.callback(os.close, descriptor)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
        return True


class FolderLock:
    """The system's mark needs no free space. The lock file also reaches other computers."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._held = folder, ExitStack()
        self._file = QLockFile(str(folder / "tablehand.lock"))
        self._file.setStaleLockTime(0)

    def take(self) -> bool:
        """False if another copy has the folder."""
        self.release()
        if mark(self._folder, self._held) and self._take_file():
            return True
        self.release()
        return False

    def release(self) -> None:
        self._file.unlock()
        self._held.close()

    def _take_file(self) -> bool:
        if self._file.tryLock(0) or self._file.error() != QLockFile.LockError.LockFailedError:
            return True
        # A power cut can leave a lock that names no process. A live one is not removed.
        return self._file.removeStaleLockFile() and self._take_file()
