"""The sample campaign, used again for as long as nobody has played in it."""

from contextlib import suppress
from pathlib import Path

from tablehand.play.folder import DataFolder
from tablehand.shell.demo import make_demo
from tablehand.store.atomic import write_bytes
from tablehand.store.errors import SaveFailed


def sample(folder: DataFolder) -> Path:
    """Any step, undo or redo changes a file's stamp. Raises StoreError."""
    note = folder.path / "sample.txt"
    with suppress(OSError, ValueError):
        stamp, name = note.read_text(encoding="utf-8").split()
        path = folder.path / "campaigns" / Path(name).name
        if folder.summary(path).stamp == int(stamp) != 0:
            return path
    with make_demo(folder) as campaign:
        path = campaign.path
    with suppress(SaveFailed):
        write_bytes(note, f"{folder.summary(path).stamp} {path.name}".encode())
    return path
