"""Random keys and clicks on the real window: no exception, Qt warning or imbalance."""

import os
import random
import sys
from collections import Counter

from PySide6.QtCore import QEvent, QPoint, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMenu

from proofs.model import assert_balanced
from tablehand.campaign import Campaign
from tablehand.demo import make_demo
from tablehand.folder import DataFolder
from tablehand.gm.desk import Desk
from tablehand.gm.settings import Settings
from tablehand.gm.window import MainWindow
from tablehand.shell.collector import collect_if_due
from tablehand.shell.system import start_qt

PLAY = (
    "1 2 3 4 5 6 0 Up Down Left Right S S P G O X C Shift+S Shift+P L M H + - Return Return Return"
    " T R B F D N E V W A Shift+R Shift+W Shift+L Tab Space Esc Esc . Ctrl+1 Ctrl+2 Ctrl+3"
    " Ctrl+Z Ctrl+Shift+Z F7"
)
RARE = (
    "Del Ins Ctrl+E F1 F2 F5 F6 F8 F11 Ctrl+T Ctrl+Up Ctrl+Down Ctrl+J Ctrl+F Ctrl+K Ctrl+Shift+K"
    " Ctrl+, Ctrl+R Ctrl+Shift+R Ctrl+= Ctrl+- PgDown End & < Shift+Tab"
)
KEYS = PLAY.split() * 4 + RARE.split()
# What the offscreen platform says of itself when a window is raised or a menu opens.
_OFFSCREEN = "This plugin does not support"


def run(folder, count, seed):
    if not os.environ.get("DISPLAY") and sys.platform == "linux":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = start_qt()
    rng, faults, figures = random.Random(seed), [], Counter()

    def hear(kind, _, text):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and _OFFSCREEN not in text:
            faults.append(AssertionError(f"Qt warned: {text}"))

    campaign = make_demo(DataFolder(folder))
    campaign.chance = random.Random(seed)
    desk = Desk(campaign, Settings(folder / "settings.json"))
    window = MainWindow(desk)
    desk.changed.connect(lambda change: figures.update([f"steps that it {change.how}"]))
    hook, sys.excepthook = sys.excepthook, lambda _, error, __: faults.append(error)
    handler = qInstallMessageHandler(hear)
    try:
        window.show()
        for turn in range(count):
            figures[_poke(_front(window), rng)] += 1
            app.processEvents()
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            collect_if_due()
            if faults:
                raise AssertionError(f"input {turn} of seed {seed}") from faults[0]
            assert_balanced(desk.table)
    finally:
        while other := app.activePopupWidget() or app.activeModalWidget():
            other.hide()
        window.close()
        window.deleteLater()
        desk.show.finish()
        qInstallMessageHandler(handler)
        sys.excepthook = hook
        campaign.close()
    with Campaign.open(campaign.path) as reopened:
        assert reopened.table == desk.table
    return {**figures, "platform": app.platformName()}


def _front(window):
    """A file dialog is closed at once: random keys must not write outside the folder."""
    while isinstance(modal := QApplication.activeModalWidget(), QFileDialog):
        modal.reject()
    front = QApplication.activePopupWidget() or modal or window
    if not front.isActiveWindow() and not QApplication.activePopupWidget():
        front.activateWindow()
        QTest.qWaitForWindowActive(front, 200)
    return front


def _poke(front, rng):
    if rng.random() < 0.65:
        in_a_sheet = not isinstance(front, MainWindow) and rng.random() < 0.12
        chord = QKeySequence(rng.choice(("Esc", "Return")) if in_a_sheet else rng.choice(KEYS))[0]
        QTest.keyClick(front.focusWidget() or front, chord.key(), chord.keyboardModifiers())
        return "keys"
    spot = QPoint(rng.randrange(front.width()), rng.randrange(front.height()))
    buttons = [each for each in front.findChildren(QAbstractButton) if each.isVisible()]
    target = front if isinstance(front, QMenu) else front.childAt(spot) or front
    spot = target.mapFrom(front, spot)
    if buttons and rng.random() < 0.4:
        target = rng.choice(buttons)
        spot = QPoint(10, target.height() // 2)
    click = QTest.mouseDClick if rng.random() < 0.05 else QTest.mouseClick
    click(target, Qt.MouseButton.LeftButton, pos=spot)
    return "clicks"
