from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from tablehand import __version__
from tablehand.catalogue import CATALOGUE
from tablehand.core.assets import resource
from tablehand.games.game import shipped_games
from tablehand.gm.help.about import AboutDialog


@pytest.fixture
def about(qapp):
    dialog = AboutDialog(None, CATALOGUE)
    dialog.open()
    yield dialog
    dialog.close()


def test_it_gives_the_version_and_credits_the_games(about):
    words = " ".join(label.text() for label in about.findChildren(QLabel))
    for wanted in (__version__, "unofficial", "Skies of Glass", "Sweatin’ Bullets", "Deadlands"):
        assert wanted in words
    for game in shipped_games(CATALOGUE)[4:]:
        assert game.played_by in words


def test_it_opens_on_the_projects_own_licence(about):
    licence = Path(__file__).parents[3] / "LICENSE"
    assert about.licence.toPlainText() == licence.read_text("utf-8")


def test_the_arrow_keys_reach_every_licence_that_ships(about, qtbot):
    shown = {}
    for _ in range(about.part.count()):
        shown[about.part.currentText()] = about.licence.toPlainText()
        qtbot.keyClick(about.part, Qt.Key.Key_Down)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in shown["Qt and PySide6 · LGPL 3.0"]
    for file in resource("licences").glob("*.txt"):
        opening = file.read_text("utf-8")[:200]
        assert any(opening in text for text in shown.values()), file.name
