"""Keeps Python's garbage collector on the windows' thread.

Left alone it runs on whichever thread happens to allocate, such as a backup's. A Qt object that it
destroys there leaves its timers behind, and the next of them crashes the app.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """Around large imports, which would set the collector off often and leave it nothing."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.freeze()
            gc.enable()


def collect_only_when_idle() -> None:
    """Call once Qt has started. It needs no timer: it looks whenever Qt is about to wait."""
    from PySide6.QtCore import QAbstractEventDispatcher

    gc.disable()
    dispatcher = QAbstractEventDispatcher.instance()
    assert dispatcher is not None
    dispatcher.aboutToBlock.connect(collect_if_due)


def collect_if_due() -> None:
    pairs = enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True))
    if due := [generation for generation, (count, limit) in pairs if count > limit]:
        gc.collect(due[-1])
