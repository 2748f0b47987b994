"""A laptop's display and a table's, on an X server with a window manager, and programs on it."""

import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from benchmarks.x11 import Onlooker

ROOT = Path(__file__).parents[1]
KEPT = ROOT / "build" / "benchmarks"
LAPTOP, FULL_HD, ULTRA_HD = (1366, 768), (1920, 1080), (3840, 2160)


class Desktop(ExitStack):
    def __init__(self, table: tuple[int, int] = FULL_HD) -> None:
        super().__init__()
        self._table = table

    def __enter__(self) -> Self:
        try:
            self.set_up()
        except BaseException:
            self.close()
            raise
        return self

    def set_up(self) -> None:
        (left, low), (width, height) = LAPTOP, self._table
        self.environment = _environment()
        screen = f"{left + width}x{height}x24"
        server = self.start(
            *("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", screen),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        for monitor in (
            ("*Laptop", f"{left}/361x{low}/203+0+0", "screen"),
            ("Table", f"{width}/930x{height}/520+{left}+0", "none"),
        ):
            self.start("xrandr", "--setmonitor", *monitor, stdout=subprocess.DEVNULL).wait()
        manager = self.start(
            "openbox", "--startup", "echo", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        manager.stdout.readline()
        time.sleep(0.2)  # it drops a window that is shown in its first moments
        self.onlooker = Onlooker(self.environment["DISPLAY"])
        self.callback(self.onlooker.close)

    def start(self, *command: object, **options: object) -> subprocess.Popen:
        words = list(map(str, command))
        process = subprocess.Popen(words, cwd=ROOT, env=self.environment, text=True, **options)
        self.callback(stop, process)
        return process


def stop(process: subprocess.Popen) -> None:
    process.terminate()
    process.communicate()


def _environment() -> dict[str, str]:
    """The same for every contender, with nothing of the real desktop's."""
    kept = {name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ}
    return kept | {
        "HOME": str(KEPT / "home"),
        "LANG": "C.UTF-8",
        "QT_QPA_PLATFORM": "xcb",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        # An installed program is byte-compiled. Here the first, untimed run sees to that.
        "PYTHONPYCACHEPREFIX": str(KEPT / "bytecode"),
    }


def python(*words: object) -> tuple[object, ...]:
    return (sys.executable, *words)


def megabytes(pid: int) -> float:
    """The resident memory of a process."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) * 1024 / 1e6


def wakings(pid: int) -> int:
    """How often the threads of a process have been given the processor."""
    statuses = "".join(each.read_text() for each in Path(f"/proc/{pid}/task").glob("*/status"))
    return sum(map(int, re.findall(r"ctxt_switches:\s+(\d+)", statuses)))
