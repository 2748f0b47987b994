"""A measured figure, and the table of them."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

_START, _END = "<!-- figures -->", "<!-- end of figures -->"
HEAD = "| Figure | Tablehand | Baseline | Ratio | Target | |\n|---|--:|---|--:|---|---|"


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    limit: float | None  # of the ratio or, with no baseline, of the value; None for no target
    baseline: float | None = None
    against: str = ""

    @property
    def missed(self) -> bool:
        if self.limit is None:
            return False
        return self.value > self.limit * (1 if self.baseline is None else self.baseline)

    def __str__(self) -> str:
        baseline = ratio = target = verdict = ""
        if self.baseline is not None:
            baseline = f"{self._amount(self.baseline)}, {self.against}"
            ratio = f"{self.value / self.baseline:.2f}×"
        if self.limit is not None:
            target = f"≤ {self.limit:g}×" if ratio else f"≤ {self._amount(self.limit)}"
            verdict = "**missed**" if self.missed else "met"
        cells = (self.name, self._amount(self.value), baseline, ratio, target, verdict)
        return f"| {' | '.join(cells)} |"

    def _amount(self, value: float) -> str:
        return (f"{value:,.0f} " if value >= 100 else f"{value:.3g} ") + self.unit


def p95(samples: Sequence[float]) -> float:
    return quantiles(samples, n=20)[-1]


def compared(
    name: str,
    ours: Sequence[float],
    theirs: Sequence[float],
    against: str,
    limit: float | None,
    unit: str = "ms",
) -> Figure:
    return Figure(name, median(ours), unit, limit, median(theirs), against)


def machine() -> str:
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"Measured on {os.cpu_count()} cores of {processor[1] if processor else platform.machine()}"
        f" with {memory:.0f} GB of memory: {platform.freedesktop_os_release()['PRETTY_NAME']}, "
        f"Python {platform.python_version()}, PySide6 {version('PySide6-Essentials')}, "
        "Xvfb with Openbox, no graphics card."
    )


def write_into(page: Path, figures: Iterable[Figure]) -> None:
    text = page.read_text(encoding="utf-8")
    before, after = text.partition(_START)[0], text.partition(_END)[2]
    table = "\n".join((_START, HEAD, *map(str, figures), "", machine(), _END))
    page.write_text(before + table + after, encoding="utf-8")
