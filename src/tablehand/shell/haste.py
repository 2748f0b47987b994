"""Spares the launch work that Python and PySide would do for nothing. See docs/speed.md."""

import builtins
import gc
from collections.abc import Iterator
from contextlib import contextmanager


def drop_import_hook() -> None:
    """After PySide is imported. Its hook reads each module's source, for a feature we never use."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


@contextmanager
def collector_paused() -> Iterator[None]:
    """What a launch makes is there to stay, so looking through it for rubbish only takes time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
