"""Game files, from House rules."""

import shutil

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from tablehand.catalogue import CATALOGUE
from tablehand.core.assets import resource
from tablehand.games.game import read_game, shipped_games
from tablehand.mechanics.turns.state import Fight
from tests.gm import carrying
from tests.gm.dialog_keys import fill, named

GAMES = {game.key: game for game in shipped_games(CATALOGUE)}


def shipped(key):
    return resource("games") / f"{key}.toml"


def pick(gm, path):
    picker = QApplication.activeModalWidget()
    assert isinstance(picker, QFileDialog)
    picker.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    picker.accept()
    gm.settle()


@pytest.mark.parametrize("key", GAMES)
def test_a_game_fills_the_form_and_is_one_step(make_gm, key):
    gm = make_gm(house=GAMES["story-points" if key == "decks" else "decks"].house)
    before, game = gm.ui.table, GAMES[key]
    gm.press("Ctrl+, Ctrl+O")
    menu = QApplication.activePopupWidget()
    next(each for each in menu.actions() if each.text() == game.name).trigger()
    menu.close()
    gm.settle()
    assert (gm.ui.table, game.name in gm.dialog.news.text()) == (before, True)
    assert "will be off, and the books are kept" in gm.dialog.forecast.text() or key == "all-three"
    gm.click(gm.dialog.ok)
    house = gm.ui.table.house
    assert (house.mechanics, gm.window.tabs.mechanic) == (game.house.mechanics, house.mechanics[0])
    assert {each: house.options[each] for each in house.mechanics} == game.house.options
    gm.ui.play.undo()
    assert gm.ui.table == before


@pytest.mark.parametrize("key", GAMES)
def test_no_form_changes_a_game_by_showing_it(make_gm, key):
    gm = make_gm(house=GAMES[key].house)
    head = gm.ui.campaign.head
    gm.press("Ctrl+, Down Down Down Down Down")
    assert gm.dialog.forecast.isHidden()
    gm.press("Return")
    assert (gm.dialog, gm.ui.campaign.head) == (None, head)


def test_the_form_is_saved_as_a_file_with_its_suffix_and_read_again(gm, tmp_path):
    before = gm.ui.table
    gm.press("Ctrl+, Ctrl+2")
    fill(named(gm.dialog, "Shines per card"), 4)
    gm.press("Ctrl+S")
    pick(gm, tmp_path / "ours vol. 2")
    file = tmp_path / "ours vol. 2.toml"
    game = read_game(CATALOGUE, file)
    assert (game.name, game.house.options["decks"].shines_per_card) == (before.title, 4)
    assert gm.dialog.news.text().startswith("Saved ours vol. 2.toml.")
    gm.dialog.reject()
    gm.settle()
    assert gm.ui.table == before
    gm.press("Ctrl+, Ctrl+O")
    gm.choose("From a game file")
    pick(gm, file)
    gm.click(gm.dialog.ok)
    assert gm.ui.table.house.options["decks"].shines_per_card == 4


def test_a_campaign_is_never_written_over(gm, tmp_path):
    file = tmp_path / "mine.toml"
    shutil.copy(gm.ui.campaign.path, file)
    content = file.read_bytes()
    gm.press("Ctrl+, Ctrl+S")
    pick(gm, file)
    box = QApplication.activeModalWidget()
    assert isinstance(box, QMessageBox)
    next(each for each in box.buttons() if each.text() == "Replace").click()
    gm.settle()
    assert ("holds a campaign" in gm.dialog.error.text(), file.read_bytes()) == (True, content)


def test_a_refused_file_says_why_and_leaves_the_form_as_typed(gm, tmp_path):
    (tmp_path / "bad.toml").write_text("[tokns]")
    gm.press("Ctrl+, Ctrl+2")
    fill(named(gm.dialog, "Shines per card"), 4)
    typed = gm.dialog.typed()
    carrying.drop(gm.dialog, QPoint(60, 20), tmp_path / "bad.toml")
    assert gm.dialog.error.text().endswith("Did you mean tokens?")
    assert gm.dialog.typed() == typed


def test_it_says_that_a_fight_will_end(make_gm):
    gm = make_gm(house=GAMES["bennies"].house)
    gm.press("Ctrl+5 Space Ctrl+,")
    assert gm.ui.table.of(Fight).round == 1
    carrying.drop(gm.dialog, QPoint(60, 20), shipped("hope-and-fear"))
    said = gm.dialog.forecast.text()
    assert "To start, each seat g" in said
    assert "The fight ends. Turns will be off" in said
    gm.click(gm.dialog.ok)
    assert gm.ui.table.of(Fight).round == 0
