"""A bug is written to a log and told calmly, and the game goes on."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, qVersion

from tablehand import __version__
from tablehand.stderr import complain

if TYPE_CHECKING:
    from tablehand.shell.shell import Shell

_LONGEST_LOG = 500_000  # bytes


@contextmanager
def catch_bugs(shell: "Shell") -> Iterator[None]:
    """PySide hands whatever a slot or an event raises to Python's hook."""
    before, sys.excepthook = sys.excepthook, lambda _, bug, __: report(shell, bug)
    try:
        yield
    finally:
        sys.excepthook = before


def log_path(shell: "Shell") -> Path:
    return shell.folder.path / "tablehand.log"


def report(shell: "Shell", bug: BaseException) -> None:
    """Each bug gets one dialog: one in painting may strike many times a second."""
    import traceback

    place = "".join(traceback.format_tb(bug.__traceback__)[-1:])
    first = place not in shell.bugs_met
    shell.bugs_met.add(place)
    if first:
        _write(log_path(shell), "".join(traceback.format_exception(bug)))
    # Not from inside the event that failed.
    QTimer.singleShot(0, shell, lambda: _tell(shell, first))


def _write(log: Path, trace: str) -> None:
    import platform
    import time

    heading = (
        f"{time.strftime('%Y-%m-%d %H:%M:%S')}  Tablehand {__version__}, Qt {qVersion()}, "
        f"Python {platform.python_version()}, {platform.system()} {platform.release()}"
    )
    earlier = b""
    with suppress(OSError):
        earlier = log.read_bytes()[-_LONGEST_LOG:]
    try:
        log.write_bytes(earlier + f"{heading}\n{trace}\n".encode(errors="backslashreplace"))
        complain(f"Something went wrong. The details are in {log}.")
    except OSError:
        print(heading, trace, sep="\n", file=sys.stderr)


def _tell(shell: "Shell", first: bool) -> None:
    # A fault in here would be reported in turn, for ever.
    with suppress(Exception):
        from tablehand.shell.messages import tell_of_bug

        tell_of_bug(shell, first)
