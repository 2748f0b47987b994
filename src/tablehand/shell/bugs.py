"""A bug is written to a log and told calmly, and the game goes on."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QTimer, qVersion

from tablehand import __version__
from tablehand.core.stderr import complain
from tablehand.shell.host import Host

_LONGEST_LOG = 500_000  # bytes
_MOST_WORDINGS = 20  # of one bug, whose message may differ each time


@contextmanager
def catch_bugs(shell: Host) -> Iterator[None]:
    """PySide hands whatever a slot or an event raises to Python's hook."""
    before, sys.excepthook = sys.excepthook, lambda _, bug, __: report(shell, bug)
    try:
        yield
    finally:
        sys.excepthook = before


def report(shell: Host, bug: BaseException) -> None:
    """Each bug gets one dialog: one in painting may strike many times a second."""
    from tablehand.shell.messages import log_path

    frames = traceback.extract_tb(bug.__traceback__)
    place = type(bug), *((frame.filename, frame.lineno) for frame in frames)
    first = place not in shell.bugs_met
    logged = shell.bugs_met.setdefault(place, set())
    trace = "".join(traceback.format_exception(bug))
    if hash(trace) not in logged and len(logged) < _MOST_WORDINGS:
        logged.add(hash(trace))
        _write(log_path(shell), trace)
    # Not from inside the event that failed.
    QTimer.singleShot(0, shell, lambda: _tell(shell, first))


def _write(log: Path, trace: str) -> None:
    import logging.handlers
    import platform

    message = (
        f"Tablehand {__version__}, Qt {qVersion()}, Python {platform.python_version()}, "
        f"{platform.system()} {platform.release()}\n{trace}"
    )
    handler: logging.Handler
    try:
        handler = logging.handlers.RotatingFileHandler(
            log, maxBytes=_LONGEST_LOG, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        complain(f"Something went wrong. The details are in {log}.")
    except OSError:
        handler = logging.StreamHandler()
    # Closed each time, so that the data folder can change and Windows can rotate the file.
    with closing(handler):
        handler.setFormatter(logging.Formatter("%(asctime)s  %(message)s", "%Y-%m-%d %H:%M:%S"))
        handler.handle(logging.makeLogRecord({"msg": message}))


def _tell(shell: Host, first: bool) -> None:
    from tablehand.shell.messages import tell_of_bug

    # A fault in here would be reported in turn, for ever.
    with suppress(Exception):
        tell_of_bug(shell, first)
