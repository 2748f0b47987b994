"""The whole app from its first launch, worked by keys and clicks, with seeded chance."""

import time
from datetime import datetime
from random import Random

from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from scripts.screenshots.prints import side_by_side
from tablehand.art import samples
from tablehand.catalogue import CATALOGUE
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.play.folder import DataFolder
from tablehand.shell.shell import Shell
from tablehand.shell.system.instance import Instance, Request
from tests.gm import carrying
from tests.gm.driver import Gm

POSSE = ("Doc Mercy", "Rattler", "Sister Ada", "Marshal Pike")
ROAD = ("The road to Dry Gulch", "Desert")
_WEEK, _BETWEEN_STEPS = 7 * 24 * 3600, 240


class _SeededFolder(DataFolder):
    def __init__(self, path):
        super().__init__(CATALOGUE, path)
        # Today, or the log would give dates in place of times.
        self.chance, self.now = Random(0), datetime.now().replace(hour=19, minute=0).timestamp()

    def create(self, outcome, **options):
        """Founded again, since the first page shuffles with the system's own chance."""
        table = outcome.table
        cast = [Newcomer(seat.name) for seat in table.seats]
        outcome = start_campaign(CATALOGUE, self.chance, table.title, cast, table.house)
        return super().create(outcome, chance=self.chance, clock=self._tick)

    def open(self, path, **options):
        return super().open(path, chance=self.chance, clock=self._tick, **options)

    def _tick(self):
        self.now += _BETWEEN_STEPS
        return self.now


class Studio(Gm):
    def __init__(self, path):
        self.path, self.folder = path, _SeededFolder(path / "data")
        self._instance = Instance(self.folder.path)
        self._launch()

    def _launch(self):
        self.shell = Shell(self.folder, self._instance)
        self.shell.start(Request("", False))
        self.settle()

    def close(self):
        self.shell.close()

    def next_week(self):
        self.close()
        self.folder.now += _WEEK - 2 * 3600
        self._launch()

    @property
    def window(self):
        return self.shell.window

    @property
    def ui(self):
        return self.shell.workspace.ui

    def seed(self, seed):
        self.folder.chance.seed(seed)

    def fill_first_page(self, game_key, title, names):
        self.press(game_key)
        page = self.shell.page or self.dialog
        self.fill(page.title, title)
        page.names.setFocus()
        for place, name in enumerate(names):
            self.press("Return" if place else "")
            self.write(name)

    def begin(self, game_key, seed, title="The Dry Gulch Job", names=POSSE, scene=ROAD):
        """A campaign on the TV, with its scene up and its faces on."""
        self.seed(seed)
        self.fill_first_page(game_key, title, names)
        self.press("Return Return F5")
        self.write_scene(*scene)
        self.press("Return 1")
        if names == POSSE:
            self.dress_posse()

    def write_scene(self, caption, backdrop):
        self.press("F4 Ctrl+N")
        self.write(caption)
        self.pick(self.dialog.backdrops, backdrop)

    def dress_posse(self):
        for seat, face in ((1, samples.doctor), (4, samples.marshal)):
            self.drop_portrait(seat, face())
            self.press("Return")
            self.wait_for(lambda: not self.dialog)
        self.give_emblems({2: "Drifter"})

    def give_emblems(self, by_seat):
        for seat, emblem in by_seat.items():
            self.press(f"{seat} F3")
            self.pick(self.dialog.emblems, emblem)
            self.press("Return 1")

    def fill(self, field, text):
        field.setFocus()
        field.selectAll()
        self.write(text)

    def pick(self, swatches, name):
        self.click(next(c for c in swatches.findChildren(QWidget) if c.accessibleName() == name))

    def drop_portrait(self, seat, image):
        path = self.path / "portrait.png"
        image.save(str(path))
        carrying.drop(self.window, carrying.on_row(self, seat), path)
        self.wait_for(lambda: self.dialog and self.dialog.framer.picture)

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            QTest.qWait(10)
            time.sleep(0.01)  # qWait holds Python's lock, which the workers need
        self.settle()

    def expect(self, words):
        """Stops the run where the manual's story and the app's log part ways."""
        assert words in self.log[0], f"the manual says {words!r}, and the log {self.log[0]!r}"

    def _hold_still(self):
        ready = time.monotonic() + 0.4  # for pictures to be decoded
        self.wait_for(lambda: time.monotonic() > ready)
        if self.shell.workspace:
            self.ui.screen.playback.finish()

    def laptop(self):
        """The GM's window, with its open menus."""
        self._hold_still()
        image, corner = self.window.grab().toImage(), self.window.mapToGlobal(QPoint())
        menus = [w for w in QApplication.topLevelWidgets() if isinstance(w, QMenu)]
        with QPainter(image) as painter:
            for menu in sorted(filter(QMenu.isVisible, menus), key=QMenu.x):
                painter.drawPixmap(menu.mapToGlobal(QPoint()) - corner, menu.grab())
        return image

    def front(self):
        """The open dialog alone."""
        self._hold_still()
        return self.dialog.grab().toImage()

    def tv(self):
        self._hold_still()
        return self.ui.screen.playback.render(QSize(1920, 1080))

    def both(self):
        return side_by_side(self.laptop(), self.tv())
