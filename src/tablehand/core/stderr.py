"""Errors for whoever started Tablehand from a terminal."""

import os
import sys
from contextlib import suppress


def complain(message: str) -> None:
    if sys.stderr:
        with suppress(OSError):  # it may be a file on the very disk that is full
            print("tablehand:", " ".join(message.splitlines()), file=sys.stderr, flush=True)


def is_heard() -> bool:
    """False when a desktop gave the app no standard error, the null device or its own journal."""
    if not sys.stderr:
        return False
    with suppress(OSError):
        stream = os.fstat(sys.stderr.fileno())
        if os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}":
            return False
        return sys.platform == "win32" or not os.path.samestat(stream, os.stat(os.devnull))  # noqa: PTH116
    return True
