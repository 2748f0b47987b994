"""From starting the process to a painted window that answers, and the memory soon after."""

import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.campaigns import LONG, SHORT, data_folder
from benchmarks.desktop import KEPT, Desktop, megabytes, python, stop
from benchmarks.figures import Figure, compared

_PEER = "battle-map-tv==0.7.1"  # later wheels fail at import
_ROUNDS = 15
_WEIGHINGS = 3
_SETTLE = 1  # seconds; by then Tablehand has looked at its backups too


class Contender(NamedTuple):
    command: tuple[object, ...]
    windows: int = 1


def launch() -> Iterator[Figure]:
    with Desktop() as desktop:
        ours = {steps: tablehand(steps, desktop) for steps in (SHORT, *LONG)}
        bare = Contender(python(Path(__file__).with_name("bare_window.py")))
        peer = Contender((_peer_python(), "-m", "battle_map_tv"), 2)
        rivals = ((bare, "bare window"), (peer, "Battle Map TV"))
        times = {each: [] for each in (bare, *ours.values(), peer)}
        sizes = {each: [] for each in (bare, ours[SHORT], peer)}
        for each in times:
            run(desktop, each, _SETTLE)
        for _ in range(_ROUNDS):
            for each in times:
                times[each].append(run(desktop, each)[0])
        for _ in range(_WEIGHINGS):
            for each in sizes:
                sizes[each].append(run(desktop, each, _SETTLE)[1])
    short = ours[SHORT]
    for (rival, name), limit in zip(rivals, (1.5, 1), strict=True):
        yield compared("Launch", times[short], times[rival], name, limit)
    for (rival, name), limit in zip(rivals, (1.4, 1), strict=True):
        yield compared("Memory after launch", sizes[short], sizes[rival], name, limit, "MB")
    for steps in LONG:
        name = f"Launch at {steps:,} steps"
        yield compared(name, times[ours[steps]], times[short], f"{SHORT} steps", 1.2)


def tablehand(steps: int, desktop: Desktop) -> Contender:
    program = Path(sys.executable).with_name("tablehand")
    return Contender((program, "--data-dir", data_folder(steps, desktop).path))


def run(desktop: Desktop, contender: Contender, linger: float = 0) -> tuple[float, float]:
    """Milliseconds and megabytes."""
    started = []
    began = time.perf_counter()
    desktop.onlooker.wait_for_new(
        lambda: started.append(desktop.start(*contender.command)), contender.windows
    )
    took = time.perf_counter() - began
    time.sleep(linger)
    size = megabytes(started[0].pid)
    stop(started[0])
    time.sleep(0.05)  # for the window manager to tidy up
    return took * 1000, size


def _peer_python() -> Path:
    home = KEPT / "peer"
    program = home / "bin" / "python"
    if not list(home.glob("lib/*/site-packages/battle_map_tv")):
        venv.create(home, with_pip=True, symlinks=True)
        subprocess.run([program, "-m", "pip", "install", "--quiet", _PEER], check=True)
    return program
