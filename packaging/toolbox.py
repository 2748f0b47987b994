"""What the three systems' builds share."""

import hashlib
import os
import runpy
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import Template

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
RESOURCES = ROOT / "resources"
SOURCE = ROOT / "src" / "tablehand"
VERSION: str = runpy.run_path(str(SOURCE / "__init__.py"))["__version__"]
APP_ID = "org.tablehand.Tablehand"
MIME_TYPE = "application/x-tablehand"

LIMITS_MB = {".exe": 25, ".deb": 35, ".gz": 45, ".dmg": 45}
UV = {"uv": "pip install uv"}

Command = Sequence[str | Path]


class BuildError(Exception):
    """Ends the build with one line."""


def need(tools: Mapping[str, str]) -> None:
    """Takes each program's name, with the way to install it."""
    missing = [f"{tool} ({how})" for tool, how in tools.items() if not shutil.which(tool)]
    if missing:
        raise BuildError(f"Install {', '.join(missing)} and try again.")


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    # Through a pipe, since Python under wine cannot start with a file as its output.
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            sys.stdout.buffer.write(line)
            sys.stdout.flush()
    if process.returncode:
        # Only the program's name: its arguments may hold a password.
        raise BuildError(f"{Path(command[0]).name} failed with status {process.returncode}.")


def install_pins(*where: str | Path) -> None:
    pins = HERE / "requirements.txt"
    run("uv", "pip", "install", "-q", "--require-hashes", "--only-binary=:all:", "-r", pins, *where)


def native_python(work: Path) -> Command:
    """A new environment of this Python that holds the pinned packages and nothing else."""
    run("uv", "venv", "-q", "--no-project", "--python", sys.executable, work / "env")
    python = work / "env" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    install_pins("--python", python)
    return [python]


def freeze(python: Command, work: Path, env: Mapping[str, str] | None = None) -> Path:
    """Returns the folder that holds the frozen program."""
    # Relative paths mean the same inside and outside wine.
    inside = work.relative_to(ROOT)
    folders = ("--workpath", inside / "freezing", "--distpath", inside / "frozen")
    spec = "packaging/tablehand.spec"
    run(*python, "-m", "PyInstaller", "--clean", "--log-level=WARN", *folders, spec, env=env)
    return work / "frozen"


def rows(table: Path) -> list[list[str]]:
    return [line.split() for line in table.read_text("utf-8").splitlines() if line[:1] not in "#"]


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def fill(template: Path, target: Path, **values: object) -> None:
    """Copies a file, replacing each $name in it."""
    text = Template(template.read_text("utf-8"))
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(
        text.substitute(values, version=VERSION, app_id=APP_ID, mime_type=MIME_TYPE), "utf-8"
    )


def publish(downloads: Sequence[Path], dist: Path) -> list[Path]:
    """Moves the downloads to dist, each beside its checksum, unless one is too big."""
    for download in downloads:
        size, limit = download.stat().st_size / 1e6, LIMITS_MB[download.suffix]
        if size > limit:
            raise BuildError(f"{download.name} is {size:.1f} MB, over its limit of {limit} MB.")
    dist.mkdir(exist_ok=True)
    for download in downloads:
        digest = hashlib.sha256(download.read_bytes()).hexdigest()
        (dist / f"{download.name}.sha256").write_bytes(f"{digest}  {download.name}\n".encode())
        shutil.move(download, dist / download.name)
    return [dist / download.name for download in downloads]
