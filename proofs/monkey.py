"""Random keys, clicks and menus in the real app: no fault, no step lost and no secret shown."""

import os
import random
import sys
import threading
from collections import Counter
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

from proofs.witness import SECRET, Witness
from tablehand.catalogue import CATALOGUE
from tablehand.core.assets import resource
from tablehand.games.game import shipped_games
from tablehand.play.folder import DataFolder
from tablehand.shell.shell import Shell
from tablehand.shell.system.collector import collect_if_due
from tablehand.shell.system.instance import Instance, Request
from tablehand.shell.system.start import start_qt
from tablehand.store.formats.schema import SUFFIX

PLAY = (
    "1 2 3 4 5 6 0 Up Down Left Right S S P G O X C Shift+S Shift+P L M H + - Return Return Return"
    " T R B F D N E V W A Shift+R Shift+W Shift+L Tab Space Esc Esc . Ctrl+1 Ctrl+2 Ctrl+3"
    " Ctrl+Z Ctrl+Shift+Z F7 Ctrl+4 Ctrl+5 Space Space K Shift+A Shift+X"
)
RARE = (
    "Del Ins Ctrl+E F1 F2 F5 F6 F8 F11 Ctrl+T Ctrl+Up Ctrl+Down Ctrl+J Ctrl+F Ctrl+K Ctrl+Shift+K"
    " F3 F4 F4 Ctrl+V Ctrl+, Ctrl+R Ctrl+Shift+R Ctrl+= Ctrl+- PgDown End & < Shift+Tab"
    " F9 Ctrl+G"
)
KEYS = PLAY.split() * 4 + RARE.split()
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_OWN_DIALOGS = Qt.ApplicationAttribute.AA_DontUseNativeDialogs
# What the offscreen platform says of itself when a window is raised or a menu opens.
_OFFSCREEN = "This plugin does not support"


def run(folder, count, seed, games=None):
    """An equal share of the inputs starts in the sample of each game, or of those given."""
    games = shipped_games(CATALOGUE) if games is None else games
    tour = {count * place // len(games): game for place, game in enumerate(games)}
    if not os.environ.get("DISPLAY") and sys.platform == "linux":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app, faults = start_qt(), []

    def hear(kind, _, text):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and _OFFSCREEN not in text:
            faults.append(AssertionError(f"Qt warned: {text}"))

    monkey, own_dialogs = Monkey(folder, seed), app.testAttribute(_OWN_DIALOGS)
    app.setAttribute(_OWN_DIALOGS)
    handler = qInstallMessageHandler(hear)
    with (
        patch.object(sys, "excepthook", lambda _, error, __: faults.append(error)),
        patch.dict(os.environ, TABLEHAND_ADAPTERS="wlan0=127.0.0.1"),  # phones stay on loopback
        patch.object(QDesktopServices, "openUrl", return_value=True),  # starts no other program
    ):
        try:
            for turn in range(count):
                monkey.play(tour.get(turn))
                if faults:
                    raise AssertionError(f"input {turn} of seed {seed}") from faults[0]
        finally:
            monkey.quit()
            qInstallMessageHandler(handler)
            app.setAttribute(_OWN_DIALOGS, own_dialogs)
    monkey.witness.check_files()
    return {**monkey.figures, "platform": app.platformName()}


class Monkey:
    def __init__(self, folder, seed):
        self.rng, self.figures = random.Random(seed), Counter()
        self.data, self.files = folder / "data", folder / "files"
        self.files.mkdir()
        self.witness = Witness(self.data, self.files, seed, self.figures)
        self.shell = self.instance = None
        self._threads = set(threading.enumerate())

    def play(self, game=None):
        if not self.shell or not self.shell.window.isVisible():  # it chose Quit
            self.launch()
        if game:
            self.witness.look(self.shell)
            self.close_menus()
            self.shell.open_sample(game)
            self.settle()
            self.figures["games"] += 1
            mechanics = game.house.mechanics
            self.shell.window.tabs.go_to(mechanics[self.figures["games"] % len(mechanics)])
        self.witness.look(self.shell)
        self.figures[self.poke(self.front())] += 1
        self.settle()
        self.witness.look(self.shell)

    def launch(self):
        request = Request("", self.shell is None)
        self.quit()
        self.instance = Instance(self.data)
        assert self.instance.claim(request)
        self.shell = Shell(DataFolder(CATALOGUE, self.data), self.instance)
        self.shell.start(request)
        self.figures["launches"] += 1

    def close_menus(self):
        while popup := QApplication.activePopupWidget():
            popup.hide()

    def quit(self):
        if self.shell:
            self.close_menus()
            self.shell.close()
            self.instance.release()
            self.shell.deleteLater()
            self.instance.deleteLater()
            self.settle()

    def settle(self):
        for worker in set(threading.enumerate()) - self._threads:
            if not worker.daemon:
                worker.join()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        collect_if_due()

    def front(self):
        if popup := QApplication.activePopupWidget():
            return popup
        front = self.shell.front
        if QApplication.activeWindow() is not front:
            front.activateWindow()
            QTest.qWaitForWindowActive(front, 200)
        return front

    def poke(self, front):
        rng, workspace = self.rng, self.shell.workspace
        if isinstance(front, QFileDialog):
            return self.answer(front)
        if not workspace or front is not workspace.window:
            if rng.random() < 0.12:
                return self.press(front, rng.choice(("Esc", "Return")))
        elif rng.random() < 0.02:
            return self.use_campaign_menu(front)
        elif rng.random() < 0.06 and hasattr(tab := front.tabs.current, "secret_note"):
            return self.type_secret(tab)
        return self.press(front, rng.choice(KEYS)) if rng.random() < 0.6 else self.point(front)

    def press(self, front, key):
        chord = QKeySequence(key)[0]
        QTest.keyClick(front.focusWidget() or front, chord.key(), chord.keyboardModifiers())
        return "keys"

    def point(self, front):
        rng, kind = self.rng, "clicks"
        spot = QPoint(rng.randrange(1, front.width()), rng.randrange(1, front.height()))
        buttons = [each for each in front.findChildren(QAbstractButton) if each.window() is front]
        buttons = [each for each in buttons if not each.visibleRegion().isEmpty()]
        if buttons and rng.random() < 0.45:
            button = rng.choice(buttons)
            spot = button.mapTo(front, button.visibleRegion().boundingRect().center())
            kind = "clicks" if button.isEnabled() else "clicks on disabled buttons"
        elif rng.random() < 0.2:
            target = front.childAt(spot) or front
            places = QPointF(target.mapFrom(front, spot)), QPointF(front.mapToGlobal(spot))
            turn = QPoint(), QPoint(0, rng.choice((-120, 120)))
            rest = Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
            QApplication.sendEvent(target, QWheelEvent(*places, *turn, *rest))
            return "turns of the wheel"
        if rng.random() < 0.15:
            QTest.mouseDClick(front.windowHandle(), LEFT, pos=spot)
            return "double clicks"
        QTest.mouseClick(front.windowHandle(), LEFT, pos=spot)
        return kind

    def use_campaign_menu(self, window):
        menu = window.campaign_menu
        action = self.rng.choice([each for each in menu.actions() if not each.isSeparator()])
        menu.popup(window.geometry().center())
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        return "choices from the Campaign menu"

    def type_secret(self, tab):
        tab.secret_note.setFocus()
        QTest.keyClicks(tab.secret_note, SECRET)
        self.press(tab.window(), self.rng.choice(("Esc", "Return")))
        if self.rng.random() < 0.5:  # or it is left lying there, for anything to pick up
            self.press(tab.window(), self.rng.choice("PS"))
        return "secrets typed"

    def answer(self, dialog):
        """Never by random keys, which could reach a file outside the monkey's folder."""
        exported = sorted(self.files.glob(f"*{SUFFIX}"))
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            suffix = dialog.defaultSuffix() or SUFFIX.lstrip(".")
            path = self.files / f"{self.figures['files chosen']}.{suffix}"
        elif "*.png" in dialog.nameFilters()[0]:
            path = self.files.with_name("picture.png")
            dialog.grab().save(str(path))
        elif "*.toml" in dialog.nameFilters()[0]:
            path = self.rng.choice(sorted(resource("games").glob("*.toml")))
        elif exported and dialog.fileMode() == QFileDialog.FileMode.ExistingFile:
            path = self.rng.choice(exported)
        else:
            dialog.reject()
            return "file dialogs cancelled"
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)
        return "files chosen"
