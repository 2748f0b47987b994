"""Writes a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tablehand.store.errors import saving

DRAFTS = ".tablehand-*.part"


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Gives an empty draft to fill, which then takes the target's place. Raises SaveFailed."""
    draft = target.parent / DRAFTS.replace("*", os.urandom(6).hex())
    try:
        with saving():
            draft.touch(exist_ok=False)
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        _flush_folder(target.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_bytes(target: Path, content: bytes) -> None:
    with replacing(target) as draft:
        draft.write_bytes(content)


def _flush_folder(folder: Path) -> None:
    # Windows and some network drives cannot open or flush a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
