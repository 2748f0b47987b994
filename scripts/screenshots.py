"""Remakes docs/images from the real windows: `xvfb-run -s "-screen 0 1920x1080x24" uv run python
scripts/screenshots.py`, or without xvfb-run on a desktop at least that large."""

import random
import tempfile
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QKeySequence, QPainter
from PySide6.QtTest import QTest

from tablehand.catalogue import CATALOGUE
from tablehand.core.looks import Scenery
from tablehand.game.corrections import move_things
from tablehand.game.house import start_campaign
from tablehand.game.scenes import add_scene, show_scene
from tablehand.game.seating import Newcomer
from tablehand.games.game import named_game
from tablehand.mechanics.tokens.rules.events import deal_tokens
from tablehand.mechanics.turns.rules.fighters import add_foes
from tablehand.mechanics.turns.rules.rounds import advance, end_fight, hold
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.screen.window import TableWindow
from tablehand.shell.shell import Shell
from tablehand.shell.system.instance import Instance, Request
from tablehand.shell.system.start import start_qt

IMAGES = Path(__file__).parents[1] / "docs" / "images"
NAMES = "Doc Mercy / Sam\nRattler\nSister Ada\nTwo-Bit\nMarshal Pike"
SEED, FIGHT_SEED = 12, 15


def keep(image, name):
    image.convertToFormat(QImage.Format.Format_RGB32).save(str(IMAGES / name), quality=88)


def picture(widget, width=None):
    QTest.qWait(200)
    image = widget.grab().toImage()
    return (
        image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation) if width else image
    )


def side_by_side(left, right):
    both = QImage(left.width() + right.width() + 12, left.height(), QImage.Format.Format_RGB32)
    both.fill(Qt.GlobalColor.black)
    with QPainter(both) as painter:
        painter.drawImage(0, 0, left)
        painter.drawImage(left.width() + 12, 0, right)
    return both


def shoot(app, shell):
    shell.page.names.box.setPlainText(NAMES)
    keep(picture(shell.page), "welcome.png")
    shell.open_sample()
    ui, window = shell.workspace.ui, shell.workspace.window
    ui.campaign.chance = random.Random(SEED)
    screen = TableWindow(ui.screen.playback)
    screen.resize(1920, 1080)
    screen.show()

    def press(keys):
        for key in keys.split():
            front = app.activeModalWidget() or window
            front.activateWindow()
            QTest.qWaitForWindowActive(front)
            chord = QKeySequence(key)[0]
            QTest.keyClick(front.focusWidget() or front, chord.key(), chord.keyboardModifiers())
        ui.screen.playback.finish()

    press("1 S 2 P")
    keep(picture(window), "bullets.png")
    press("Ctrl+2 4 Return 3 M + Return")
    keep(side_by_side(picture(window, 1040), picture(screen, 1040)), "both.jpg")
    keep(picture(window), "decks.png")
    keep(picture(screen, 1280), "table-move.jpg")
    ui.settings.change(table_flat=True)
    keep(picture(screen, 1280), "table-flat.jpg")
    ui.settings.change(table_flat=False)
    press("Esc")
    keep(picture(screen, 1280), "table-rest.jpg")
    ui.play.act(move_things, "red", 1, "pot", 1)
    press("Ctrl+3 F7 1 R T 1 1 Return")
    keep(picture(window), "fate.png")
    ui.settings.change(table_light=True)
    keep(picture(screen, 1280), "table-light.jpg")
    ui.settings.change(table_light=False)
    press("F7 Ctrl+,")
    keep(picture(app.activeModalWidget()), "house-rules.png")
    press("Esc Ctrl+E Return")
    keep(picture(app.activeModalWidget()), "recap.png")
    screen.close()


def shoot_a_fight(shell, folder):
    names = [Newcomer(each.split(" /")[0]) for each in NAMES.splitlines()]
    house, chance = named_game(CATALOGUE, Path("bennies")).house, random.Random(FIGHT_SEED)
    outcome = start_campaign(CATALOGUE, chance, "The Dry Gulch Job", names, house)
    shell.play(Campaign.create(folder / "fight.tablehand", outcome, chance=chance))
    ui = shell.workspace.ui
    ui.play.act(add_scene, Scenery("Dry Gulch at sundown", "desert"))
    ui.play.act(show_scene, ui.campaign.table.house.scenes[0].id)
    ui.play.act(add_foes, "Bandits, Ogre")
    for rule in (deal_tokens, advance, hold, advance):
        ui.play.act(rule)
    ui.screen.start_countdown(45)
    ui.screen.playback.countdown.left = 31
    keep(ui.screen.playback.render(QSize(1280, 720)), "table-fight.jpg")
    window = shell.workspace.window
    for key, name in (("tokens", "tokens.png"), ("turns", "turns.png")):
        window.tabs.go_to(key)
        keep(picture(window), name)


def shoot_pools(shell):
    shell.open_sample(named_game(CATALOGUE, Path("momentum")))
    ui = shell.workspace.ui
    ui.play.act(end_fight)
    ui.screen.playback.rest()
    ui.screen.playback.finish()
    keep(ui.screen.playback.render(QSize(1280, 720)), "table-tokens.jpg")


def main():
    app = start_qt()
    with tempfile.TemporaryDirectory() as path:
        folder = DataFolder(CATALOGUE, Path(path))
        shell = Shell(folder, Instance(folder.path))
        shell.start(Request("", False))
        shoot(app, shell)
        shoot_a_fight(shell, Path(path))
        shoot_pools(shell)
        shell.close()


main()
