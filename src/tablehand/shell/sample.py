"""The sample campaign, used again for as long as nobody has played in it or upgraded."""

from contextlib import suppress
from pathlib import Path

from tablehand import __version__
from tablehand.play.folder import DataFolder
from tablehand.shell.demo import make_demo
from tablehand.store.atomic import write_bytes
from tablehand.store.errors import SaveFailed


def sample(folder: DataFolder) -> Path:
    """Any step, undo or redo changes a file's stamp. Raises StoreError."""
    note = folder.path / "sample.txt"
    with suppress(OSError, ValueError):
        version, stamp, name = note.read_text(encoding="utf-8").split()
        path = folder.path / "campaigns" / Path(name).name
        if version == __version__ and folder.summary(path).stamp == int(stamp) != 0:
            return path
    with make_demo(folder) as campaign:
        path = campaign.path
    with suppress(SaveFailed):
        write_bytes(note, f"{__version__} {folder.summary(path).stamp} {path.name}".encode())
    return path
