"""A GM at the real shell, with keys, clicks and files."""

import random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit

from tablehand.catalogue import CATALOGUE
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.mechanics.bullets.state import bullets_of
from tablehand.play.folder import DataFolder
from tablehand.shell.shell import Shell
from tablehand.shell.system.instance import Instance, Request
from tablehand.widgets.buttons import Button


def make_campaign(folder, title="Dry Gulch", house=None):
    newcomers = [Newcomer("Doc"), Newcomer("Ada")]
    with folder.create(
        start_campaign(CATALOGUE, random.Random(1), title, newcomers, house)
    ) as campaign:
        return campaign.path


class User:
    def __init__(self, qtbot, path):
        self.qtbot, self.folder = qtbot, DataFolder(CATALOGUE, path)
        self.shell, self.said = None, []

    def launch(self, file="", demo=False):
        self.quit()
        request, self._instance = Request(str(file), demo), Instance(self.folder.path)
        assert self._instance.claim(request)
        self.shell = Shell(DataFolder(CATALOGUE, self.folder.path), self._instance)
        self.shell.start(request)
        QApplication.processEvents()

    def quit(self):
        if self.shell:
            self.shell.close()
            self.shell.deleteLater()
            self._instance.release()
            self._instance.deleteLater()
            self.shell = None

    @property
    def ui(self):
        return self.shell.workspace.ui

    @property
    def title(self):
        return self.ui.table.title if self.shell.workspace else None

    @property
    def front(self):
        return self.shell.front

    def words(self):
        labels = self.front.findChildren(QLabel)
        return " ".join(each.text() for each in labels if each.isVisible()).replace("\u200b", "")

    def sees(self, text):
        def seen():
            assert text in self.words()

        self.qtbot.waitUntil(seen)

    def plays(self, title):
        self.qtbot.waitUntil(lambda: self.title == title)

    def focus(self):
        QApplication.processEvents()
        self.front.activateWindow()
        self.qtbot.waitUntil(self.front.isActiveWindow)
        return self.front.focusWidget() or self.front

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(self.focus(), getattr(Qt.Key, f"Key_{key}"), modifier)

    def type(self, *lines):
        for line in lines:
            self.qtbot.keyClicks(self.focus(), line)
            self.press("Return")

    def button(self, label):
        QApplication.processEvents()
        buttons = self.front.findChildren(Button)
        return next((each for each in buttons if each.label == label and each.isVisible()), None)

    def click(self, what):
        widget = self.button(what) if isinstance(what, str) else what
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)

    def menu(self, label):
        window = self.shell.window
        for menu in (window.campaign_menu, window.help_menu):
            for action in menu.actions():
                if action.text() == label:
                    menu.popup(window.geometry().center())
                    spot = menu.actionGeometry(action).center()
                    self.qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=spot)
                    return
        raise LookupError(label)

    def pick_file(self, path):
        assert isinstance(self.front, QFileDialog)
        field = self.front.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        self.qtbot.keyClick(field, Qt.Key.Key_Return)

    def pick_line(self, name):
        files = self.front.files
        item = files.item([line.name for line in files.lines].index(name))
        spot = files.visualItemRect(item).center()
        self.qtbot.mouseClick(files.viewport(), Qt.MouseButton.LeftButton, pos=spot)

    def spend(self):
        """Returns how many Bullets the first seat is left with."""
        self.press("1", Qt.KeyboardModifier.ControlModifier)
        self.press("1")
        self.press("S")
        return self.bullets

    @property
    def bullets(self):
        return bullets_of(self.ui.table, self.ui.table.seats[0].id)

    def backups(self):
        return self.folder.backups(self.shell.path).listed()
