"""One running copy per data folder. A second leaves a request for the first, and goes."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from tablehand.store.atomic import write_bytes
from tablehand.store.errors import SaveFailed, Unreadable

PATIENCE = 15.0  # seconds for the first copy to answer; it may itself be starting
_PAUSE = 0.05
_SUFFIX = ".request"


class Request(NamedTuple):
    """What a launch asks for. With neither, it is the last campaign."""

    file: str = ""
    demo: bool = False


class Instance(QObject):
    asked = Signal(object)  # another launch's Request
    _lock: QLockFile
    _requests: Path

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self.answer)
        self._settle_in(folder)

    def claim(self, request: Request) -> bool:
        """False if another copy has the folder and took the request."""
        if not self._held_by_another():
            return True
        if sys.platform == "win32":
            import ctypes

            # Only the program that the user has just started may let another come to the front.
            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        note = self._requests / f"{time.time_ns()}-{os.getpid()}{_SUFFIX}"
        with suppress(SaveFailed):
            write_bytes(note, b"%d%b" % (request.demo, os.fsencode(request.file)))
            return self._wait_for_answer(note)
        # Nothing can be written here. The campaign file itself refuses a second writer.
        return True

    def move_to(self, folder: Path) -> bool:
        """False, and nothing changes, if another copy has that folder."""
        before = self._lock, self._requests
        self._settle_in(folder)
        if self._held_by_another():
            self._lock, self._requests = before
            return False
        before[0].unlock()
        self.listen()
        return True

    def listen(self) -> None:
        if self._lock.isLocked() and self._requests.is_dir():
            self._watcher.addPath(str(self._requests))
            self.answer()

    def answer(self) -> None:
        for note in sorted(self._requests.glob(f"*{_SUFFIX}")):
            try:
                content, age = note.read_bytes(), time.time() - note.stat().st_mtime
                note.unlink()
            except OSError:
                continue
            if age < 2 * PATIENCE:  # or else its sender was killed long ago
                self.asked.emit(Request(os.fsdecode(content[1:]), content[:1] == b"1"))

    def release(self) -> None:
        self._lock.unlock()

    def _settle_in(self, folder: Path) -> None:
        self._requests = folder / "requests"
        self._lock = QLockFile(str(folder / "tablehand.lock"))
        self._lock.setStaleLockTime(0)
        with suppress(OSError):
            self._requests.mkdir(parents=True, exist_ok=True)

    def _held_by_another(self) -> bool:
        return not self._lock.tryLock(0) and (
            self._lock.error() == QLockFile.LockError.LockFailedError
        )

    def _wait_for_answer(self, note: Path) -> bool:
        deadline = time.monotonic() + PATIENCE
        try:
            while time.monotonic() < deadline:
                time.sleep(_PAUSE)
                if not note.exists():
                    return False
                # A power cut can leave a lock that names no process. A live one is not removed.
                self._lock.removeStaleLockFile()
                if not self._held_by_another():
                    return True
        finally:
            with suppress(OSError):
                note.unlink()
        raise Unreadable("Tablehand is already open on this data folder, but does not answer.")
