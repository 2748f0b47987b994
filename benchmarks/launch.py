"""From starting the process to a painted window that answers, and the memory once it is whole."""

import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.campaigns import LONG, SHORT, data_folder
from benchmarks.desktop import KEPT, Desktop, megabytes, python, stop
from benchmarks.figures import Figure, compared
from benchmarks.old_saves import first_release, first_release_file
from tablehand.catalogue import CATALOGUE
from tablehand.mechanics.bullets.rules.actions import spend
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder

_PEER = "battle-map-tv==0.7.1"  # later wheels fail at import
_MEMORY = "Memory, everything loaded"
_ROUNDS = 15
_WEIGHINGS = 3
_SETTLE = 1  # seconds after the last paint; by then Tablehand has looked at its backups too
_QUIET = 0.5  # seconds with no paint, after which nothing more is coming


class Contender(NamedTuple):
    command: tuple[object, ...]
    windows: int = 1


def launch() -> Iterator[Figure]:
    with Desktop() as desktop:
        ours = {steps: tablehand(data_folder(steps, desktop)) for steps in (SHORT, *LONG)}
        bare = Contender(python(Path(__file__).with_name("bare_window.py")))
        peer = Contender((_peer_python(), "-m", "battle_map_tv"), 2)
        first = _first_release(data_folder(SHORT, desktop, first_release_file))
        rivals = ((bare, "bare window"), (peer, "Battle Map TV"))
        times = {each: [] for each in (bare, *ours.values(), peer, first)}
        sizes = {each: [] for each in (bare, ours[SHORT], peer, first)}
        played, followed, to_play_in = [], [], data_folder(SHORT, desktop)
        for each in (*times, tablehand(to_play_in)):
            run(desktop, each, _SETTLE)
        for _ in range(_ROUNDS):
            for each in times:
                times[each].append(run(desktop, each)[0])
            played.append(until_first_step(desktop, to_play_in))
            followed.append(until_last_paint(desktop, ours[SHORT]))
        for _ in range(_WEIGHINGS):
            for each in sizes:
                sizes[each].append(run(desktop, each, _SETTLE)[1])
    short = ours[SHORT]
    for (rival, name), limit in zip(rivals, (1.5, 0.85), strict=True):
        yield compared("Launch", times[short], times[rival], name, limit)
    yield compared("Launch", times[short], times[first], "release 0.1.0", None)
    for name, samples in (
        ("Launch, first key answered", played),
        ("Launch, everything loaded", followed),
    ):
        yield compared(name, samples, times[bare], "bare window", None)
    for (rival, name), limit in zip(rivals, (1.4, 1), strict=True):
        yield compared(_MEMORY, sizes[short], sizes[rival], name, limit, "MB")
    yield compared(_MEMORY, sizes[short], sizes[first], "release 0.1.0", None, "MB")
    for steps in LONG:
        name = f"Launch at {steps:,} steps"
        yield compared(name, times[ours[steps]], times[short], f"{SHORT} steps", 1.2)


def tablehand(folder: DataFolder) -> Contender:
    program = Path(sys.executable).with_name("tablehand")
    return Contender((program, "--data-dir", folder.path))


def run(desktop: Desktop, contender: Contender, linger: float = 0) -> tuple[float, float]:
    """Milliseconds and megabytes. It lingers for so many seconds after its last paint."""
    with _launched(desktop, contender) as (began, process):
        took = time.perf_counter() - began
        if linger:
            desktop.onlooker.last_paint(linger)
        return took * 1000, megabytes(process.pid)


def until_first_step(desktop: Desktop, folder: DataFolder) -> float:
    """Milliseconds, for a key that is pressed as soon as the window answers."""
    with Campaign.open(CATALOGUE, folder.last(), read_only=True) as campaign:
        head, seat = campaign.head, campaign.table.seats[0].id
        key = "p" if campaign.why_not(spend, seat) else "s"
    onlooker = desktop.onlooker
    with _launched(desktop, tablehand(folder)) as (began, _):
        onlooker.press(key)
        onlooker.catch_up(onlooker.windows[0])  # or the paint might be one from before the key
        onlooker.wait_for_paint(onlooker.windows[:1])
        took = time.perf_counter() - began
    with Campaign.open(CATALOGUE, folder.last()) as campaign:
        if campaign.head != head + 1:
            raise RuntimeError(f"The first key, {key}, did not save a step.")
        campaign.undo()
    return took * 1000


def until_last_paint(desktop: Desktop, contender: Contender) -> float:
    """Milliseconds. The preview is the last thing to follow."""
    with _launched(desktop, contender) as (began, _):
        return (desktop.onlooker.last_paint(_QUIET) - began) * 1000


@contextmanager
def _launched(desktop: Desktop, contender: Contender) -> Iterator[tuple[float, subprocess.Popen]]:
    """Gives when it was started, once it is painted and answers."""
    started = []
    began = time.perf_counter()
    desktop.onlooker.wait_for_new(
        lambda: started.append(desktop.start(*contender.command)), contender.windows
    )
    yield began, started[0]
    stop(started[0])
    time.sleep(0.05)  # for the window manager to tidy up


def _first_release(folder: DataFolder) -> Contender:
    source = str(first_release() / "src")
    program = f"import sys; sys.path[0] = {source!r}; from tablehand.cli import main; main()"
    return Contender(python("-c", program, "--data-dir", folder.path))


def _peer_python() -> Path:
    home = KEPT / "peer"
    program = home / "bin" / "python"
    if not list(home.glob("lib/*/site-packages/battle_map_tv")):
        venv.create(home, with_pip=True, symlinks=True)
        subprocess.run([program, "-m", "pip", "install", "--quiet", _PEER], check=True)
    return program
