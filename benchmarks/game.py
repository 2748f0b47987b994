"""The real app, projecting, as it is driven from outside."""

import json
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.campaigns import campaign_file, data_folder
from benchmarks.desktop import FULL_HD, Desktop, python
from tablehand.catalogue import CATALOGUE
from tablehand.play.campaign import Campaign


class Game(Desktop):
    def __init__(
        self,
        steps: int,
        table: tuple[int, int] = FULL_HD,
        file: Callable[[int], Path] = campaign_file,
    ) -> None:
        super().__init__(table)
        self._steps, self._file = steps, file

    def set_up(self) -> None:
        super().set_up()
        self.folder = data_folder(self._steps, self, self._file)
        self.callback(self._require_no_bug)
        (self.window,) = self.onlooker.wait_for_new(self._launch)
        (table_window,) = self.onlooker.wait_for_new(lambda: self.onlooker.press("F5"))
        self.both = [self.window, table_window]
        self.ask("first_backup")

    def _launch(self) -> None:
        command = python("-m", "benchmarks.inside", "--data-dir", self.folder.path)
        self.app = self.start(*command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def _require_no_bug(self) -> None:
        if (log := self.folder.path / "tablehand.log").exists():
            raise RuntimeError(f"The app met a bug, so the figures are void:\n{log.read_text()}")

    def ask(self, errand: str, *args: object) -> Any:
        """Runs a method of inside.Errands in the app."""
        print(json.dumps([errand, *args]), file=self.app.stdin, flush=True)
        answer = json.loads(self.app.stdout.readline())
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer["value"]

    def saved(self) -> Campaign:
        return Campaign.open(CATALOGUE, self.folder.last(), read_only=True)

    def press(self, *keys: str) -> None:
        """Untimed, and waits until all is still again."""
        for key in keys:
            self.onlooker.press(key)
            self.onlooker.catch_up(self.window)
        self.ask("come_to_rest")
        self.onlooker.catch_up(self.window)

    def time_step(self, key: str, by: int = 1) -> float:
        """Milliseconds from the key to a paint in both windows. The step must be on disk."""
        with self.saved() as before:
            took = time_key(self, key, self.both)
        self.press()
        with self.saved() as after:
            if after.head != before.head + by:
                raise RuntimeError(f"The key {key} did not save a step.")
        return took


def time_key(desktop: Desktop, key: str, windows: list[int]) -> float:
    def press() -> None:
        desktop.onlooker.press(key)
        desktop.onlooker.wait_for_paint(windows)

    return timed(press)


def timed(job: Callable[[], object]) -> float:
    time.sleep(0.02)  # a key finds the program asleep
    began = time.perf_counter()
    job()
    return (time.perf_counter() - began) * 1000
