import pytest
from PySide6.QtCore import Qt

from tablehand.shell.demo import TITLE
from tablehand.shell.welcome.page import UNTITLED
from tests.gm.fixtures import NAMES
from tests.houses import house
from tests.shell.user import make_campaign


def test_five_names_start_a_campaign_that_is_there_next_time(user):
    user.launch()
    user.type(*NAMES, "")
    assert tuple(seat.name for seat in user.ui.table.seats) == NAMES
    assert user.spend() == 2
    user.launch()
    assert user.shell.page is None
    assert (user.title, user.bullets) == (UNTITLED, 2)


@pytest.mark.parametrize("title", ["<s>Smith & Wesson", "CON", "a/b", ".."])
def test_a_title_and_mechanics_by_mouse(user, title):
    user.launch()
    page = user.front
    user.type("Doc")
    user.click(page.tiles["decks"])
    user.click(page.title)
    user.qtbot.keyClicks(page.title, title)
    user.click("Start playing")
    assert (user.title, user.ui.table.house.mechanics) == (title, ("bullets", "fate"))


def test_refusals_keep_the_page_and_what_was_typed(user):
    user.launch()
    user.press("Escape")
    user.click("Start playing")
    user.sees("at least one character")
    user.type("Doc")
    for tile in user.front.tiles.values():
        user.click(tile)
    user.click("Start playing")
    user.sees("at least one mechanic")
    assert user.front.names.box.toPlainText() == "Doc\n"
    assert user.folder.campaigns() == []


def test_a_new_campaign_takes_anothers_house_rules(user):
    rules = house(mechanics=("decks",), shines_per_card=3)
    make_campaign(user.folder, house=rules)
    user.launch()
    user.press("N", Qt.KeyboardModifier.ControlModifier)
    user.qtbot.keyClick(user.front.rules, Qt.Key.Key_Down)
    user.type("Kid", "")
    assert (user.title, user.ui.table.house) == (UNTITLED, rules)
    assert user.front is user.shell.window
    assert len(user.folder.campaigns()) == 2


def test_the_sample_is_reused_until_played_in_and_then_kept(user):
    user.launch()
    user.click("Open a sample campaign")
    first = user.shell.path
    user.launch(demo=True)
    assert (user.title, user.shell.path) == (TITLE, first)
    user.press("Z", Qt.KeyboardModifier.ControlModifier)
    played = user.ui.table
    user.launch(demo=True)
    user.launch(demo=True)
    assert len(user.folder.campaigns()) == 2
    user.shell.open(first)
    assert user.ui.table == played


def test_a_data_folder_that_cannot_be_made_offers_another(user, tmp_path):
    user.folder.path.write_text("in the way")
    user.launch()
    user.sees("Nothing can be saved in")
    user.type("Doc", "")
    assert user.title is None
    (tmp_path / "stick").mkdir()
    user.click("Choose another folder…")
    user.pick_file(tmp_path / "stick")
    user.click("Start playing")
    assert user.shell.path.parent == tmp_path / "stick" / "campaigns"
