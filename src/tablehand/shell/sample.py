"""The sample campaign, used again for as long as nobody has played in it or upgraded, and each
game's sample, which is kept only once somebody has."""

from contextlib import suppress
from pathlib import Path

from tablehand import __version__
from tablehand.games.game import Game
from tablehand.play.folder import DataFolder
from tablehand.store.atomic import write_bytes
from tablehand.store.errors import SaveFailed, StoreError

_LOOKED_AT = "samples.txt"


def sample(folder: DataFolder) -> Path:
    """Any step, undo or redo changes a file's stamp. Raises StoreError."""
    from tablehand.shell.demo import make_demo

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


def sample_of(folder: DataFolder, game: Game) -> Path:
    """Raises StoreError."""
    from tablehand.shell.demo_game import make_sample

    with make_sample(folder, game) as campaign:
        path = campaign.path
    _note(folder, {**looked_at(folder), path: folder.summary(path).stamp})
    return path


def looked_at(folder: DataFolder) -> dict[Path, int]:
    """The games' samples, each with the stamp that it was made with."""
    with suppress(OSError, ValueError):
        lines = map(str.split, (folder.path / _LOOKED_AT).read_text("utf-8").splitlines())
        return {folder.path / "campaigns" / Path(name).name: int(stamp) for stamp, name in lines}
    return {}


def clear_away(folder: DataFolder, but: Path) -> None:
    """Removes the games' samples that nobody played in. The others are now the GM's own."""
    samples = looked_at(folder)
    for path, stamp in samples.items():
        if path != but and folder.summary(path).stamp == stamp != 0:
            with suppress(OSError, StoreError):
                for each in (*(backup.path for backup in folder.backups(path).listed()), path):
                    each.unlink()
    if samples.keys() - {but}:
        _note(folder, {path: stamp for path, stamp in samples.items() if path == but})


def _note(folder: DataFolder, samples: dict[Path, int]) -> None:
    lines = (f"{stamp} {path.name}\n" for path, stamp in samples.items())
    with suppress(SaveFailed):
        write_bytes(folder.path / _LOOKED_AT, "".join(lines).encode())
