"""One running copy per data folder. A second leaves a request for the first, and goes."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from tablehand.shell.system.lock import FolderLock
from tablehand.store.atomic import write_bytes
from tablehand.store.errors import SaveFailed, Unreadable, saving

PATIENCE = 15.0  # seconds for the first copy to answer; it may itself be starting
_PAUSE = 0.05
_SUFFIX = ".request"


class Request(NamedTuple):
    """What a launch asks for. With neither, it is the last campaign."""

    file: str = ""
    demo: bool = False


class Instance(QObject):
    asked = Signal(object)  # another launch's Request
    _lock: FolderLock
    _requests: Path

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self.answer)
        self._settle_in(folder)

    def claim(self, request: Request) -> bool:
        """False if another copy has the folder and took the request."""
        if self._lock.take():
            return True
        if sys.platform == "win32":
            import ctypes

            # Only the program that the user has just started may let another come to the front.
            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        note = self._requests / f"{time.time_ns()}-{os.getpid()}{_SUFFIX}"
        try:
            if request == Request():
                with saving():
                    note.touch()  # an empty file fits on a full disk
            else:
                write_bytes(note, b"%d%b" % (request.demo, os.fsencode(request.file)))
        except SaveFailed as error:
            raise Unreadable(f"Tablehand is already open, so use that window. {error}") from error
        return self._wait_for_answer(note)

    def move_to(self, folder: Path) -> bool:
        """False, and nothing changes, if another copy has that folder."""
        before = self._lock, self._requests
        self._settle_in(folder)
        if not self._lock.take():
            self._lock, self._requests = before
            return False
        before[0].release()
        self.listen()
        return True

    def listen(self) -> None:
        if self._requests.is_dir():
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
        self._lock.release()

    def _settle_in(self, folder: Path) -> None:
        self._requests = folder / "requests"
        self._lock = FolderLock(folder)
        with suppress(OSError):
            self._requests.mkdir(parents=True, exist_ok=True)

    def _wait_for_answer(self, note: Path) -> bool:
        deadline = time.monotonic() + PATIENCE
        try:
            while time.monotonic() < deadline:
                time.sleep(_PAUSE)
                if not note.exists():
                    return False
                if self._lock.take():
                    return True
        finally:
            with suppress(OSError):
                note.unlink()
        raise Unreadable("Tablehand is already open on this data folder, but does not answer.")
