"""Runs the real app, and in it the errands that arrive on standard input.

An errand is a generator. The event loop turns at each yield, which may name milliseconds to wait.
"""

import json
import math
import os
import random
import sys
import time
import traceback
from collections.abc import Callable, Generator
from itertools import count, pairwise

from PySide6.QtCore import QSocketNotifier, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from benchmarks.campaigns import next_action
from benchmarks.chore_starters import ChoreStarters
from benchmarks.desktop import megabytes
from tablehand.catalogue import CATALOGUE
from tablehand.cli.commands import main
from tablehand.core.looks import Scenery
from tablehand.game.base import GM
from tablehand.game.scenes import add_scene, show_scene
from tablehand.game.sessions import end_session
from tablehand.shell.shell import Shell
from tablehand.widgets.work import Work

_FRAME = 1 / 60
_A_LONG_SESSION = 500  # steps
_AFTERMATH = 0.5  # seconds after a chore, in which its outcome is painted


class Errands:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._window, self._ui = shell.workspace.window, shell.workspace.ui
        self._chance = random.Random(1849)
        self._timer = QTimer(shell, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._go_on)
        QSocketNotifier(0, QSocketNotifier.Type.Read, shell).activated.connect(lambda: self._hear())

    def first_backup(self) -> Generator:
        while not self._shell.folder.backups(self._shell.path).exist() or self._working():
            yield 50

    def come_to_rest(self) -> Generator:
        self._ui.screen.playback.rest()
        self._ui.screen.playback.finish()
        yield

    def switch_phones_on(self) -> Generator:
        """The code's address. The code itself is put away, as it is in play."""
        desk = self._window.joining.desk
        desk.switch_on_at("127.0.0.1", 0)
        desk.show_code(False)
        yield
        return desk.link.address

    def let_in(self) -> Generator:
        link = self._window.joining.desk.link
        for request in link.requests:
            link.admit(request.id)
        yield

    def running_timers(self) -> Generator:
        yield
        owners = (self._shell, self._ui, *QApplication.topLevelWidgets())
        return len({t for owner in owners for t in owner.findChildren(QTimer) if t.isActive()})

    def frames(self, actions: int) -> Generator:
        """Milliseconds for each frame in which something moves, and for copies of a pixmap."""
        show, events, rests, copies = self._ui.screen.playback, [], [], []
        source, target = QPixmap(show.screen_size), QPixmap(show.screen_size)
        source.fill(Qt.GlobalColor.darkGreen)
        target.fill(Qt.GlobalColor.black)
        self._ui.play.act(add_scene, Scenery("The road", "desert"))
        self._ui.play.act(show_scene, self._ui.table.house.scenes[-1].id)
        for step, frames in ((self._act, events), (show.rest, rests)) * actions:
            step()
            if not show.still:
                show.seek(0)
            yield
            for number in count(1):
                if show.still:
                    break
                before, began = show.frame, time.perf_counter()
                show.seek(number * _FRAME)
                QApplication.sendPostedEvents()
                took = time.perf_counter() - began
                frames += [took * 1000] * (show.frame != before)
                QApplication.sync()
            for _ in range(10):
                began = time.perf_counter()
                with QPainter(target) as painter:
                    painter.drawPixmap(0, 0, source)
                copies.append((time.perf_counter() - began) * 1000)
        return events, rests, copies, show.screen_size.toTuple()

    def play(self, actions: int) -> Generator:
        """Megabytes after that many actions, each painted as it starts and as it ends."""
        for number in range(1, actions + 1):
            if number % 10 == 0:
                self._window.tabs.go_to(self._chance.choice(list(CATALOGUE)))
            if number % _A_LONG_SESSION == _A_LONG_SESSION // 2:
                self._ui.play.act(end_session)
            else:
                self._act()
            yield
            yield from self.come_to_rest()
        return megabytes(os.getpid())

    def chore(self, name: str, *args: object) -> Generator:
        """The work's milliseconds, and the event loop's longest gap while play goes on."""
        self._act()  # or a backup would have nothing new to keep
        start, worked = getattr(ChoreStarters(self._shell), name)(*args)
        yield 500  # for its dialog to open
        while self._working():
            yield 50
        turns, acted = [time.perf_counter()], 0.0
        start()
        ended = math.inf
        while turns[-1] < ended + _AFTERMATH:
            yield 1
            turns.append(time.perf_counter())
            if not self._working():
                ended = min(ended, turns[-1])
            elif turns[-1] - acted > 1 and not self._ui.play.queue.held:
                acted = turns[-1]
                # With a dialog open, only a player can act.
                seat = self._ui.table.seats[0].id
                self._act(seat if QApplication.activeModalWidget() else GM.id)
        if not worked():
            raise RuntimeError(f"The chore {name} was not done.")
        if dialog := QApplication.activeModalWidget():
            dialog.close()
        return (ended - turns[0]) * 1000, max(b - a for a, b in pairwise(turns)) * 1000

    def show_scenes(self, many: int) -> Generator:
        """So that the session has a story with pictures."""
        for scene in self._ui.table.house.scenes[:many]:
            self._ui.play.act(show_scene, scene.id)
            self._act()
            yield

    def _working(self) -> bool:
        return bool(QApplication.instance().findChild(Work))

    def _act(self, actor: int = GM.id) -> None:
        ui = self._ui
        while True:
            rule, args, kwargs = next_action(ui.table, self._chance)
            if not ui.campaign.why_not(rule, *args, **kwargs):
                if actor == GM.id:
                    ui.play.act(rule, *args, **kwargs)
                else:
                    ui.play.open_campaign.perform(actor, lambda _: None, rule, *args, **kwargs)
                return

    def _hear(self) -> None:
        if line := sys.stdin.readline():
            name, *args = json.loads(line)
            self._errand = getattr(self, name)(*args)
            self._go_on()
        else:
            QApplication.exit()

    def _go_on(self) -> None:
        try:
            self._timer.start(next(self._errand) or 0)
        except StopIteration as end:
            print(json.dumps({"value": end.value}), flush=True)
        except Exception:
            print(json.dumps({"error": traceback.format_exc()}), flush=True)


def _start_with_errands(shell: Shell, *args: object, start: Callable = Shell.start) -> None:
    start(shell, *args)
    shell.errands = Errands(shell)


if __name__ == "__main__":
    Shell.start = _start_with_errands
    sys.exit(main())
