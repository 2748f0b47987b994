import warnings

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from tablehand.catalogue import CATALOGUE
from tablehand.games.game import shipped_games
from tablehand.mechanics.fate.state import chips_of
from tablehand.mechanics.turns.state import Fight
from tablehand.shell.demo import TITLE
from tablehand.shell.genres import genres
from tablehand.shell.welcome.game_list import GAME_KEYS
from tablehand.shell.welcome.page import UNTITLED
from tests.gm.fixtures import NAMES
from tests.houses import house
from tests.shell.user import make_campaign

GAMES = {game.key: game for game in shipped_games(CATALOGUE)}
LEFT, CTRL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier
LUCK = 'name = "<b>Luck"\n[[tokens.kinds]]\nname = "Luck"\nheld_by = ["seats"]\n'


def pick(user, key, twice=False):
    games = user.front.games
    item = games.item(list(GAMES).index(key))
    games.scrollToItem(item)
    spot = games.visualItemRect(item).center()
    user.qtbot.mouseClick(games.viewport(), LEFT, pos=spot)
    if twice:
        user.qtbot.mouseDClick(games.viewport(), LEFT, pos=spot)


def drop(widget, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    rest = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    with warnings.catch_warnings(action="ignore"):  # the only form that Qt 6.9 has
        enter = QDragEnterEvent(widget.rect().center(), *rest)
    QApplication.sendEvent(widget, enter)
    QApplication.sendEvent(widget, QDropEvent(QPointF(widget.rect().center()), *rest))
    QApplication.processEvents()


def test_five_names_start_a_campaign_that_is_there_next_time(user):
    user.launch()
    user.type(*NAMES, "")
    assert tuple(seat.name for seat in user.ui.table.seats) == NAMES
    assert user.spend() == 2
    user.launch()
    assert user.shell.page is None
    assert (user.title, user.bullets) == (UNTITLED, 2)


def test_untitled_campaigns_can_be_told_apart(user):
    user.launch()
    for _ in range(3):
        user.type("Kid", "")
        user.press("N", Qt.KeyboardModifier.ControlModifier)
    titles = sorted(each.title for each in user.folder.campaigns())
    assert titles == ["Our campaign", "Our campaign 2", "Our campaign 3"]


@pytest.mark.parametrize("title", ["<s>Smith & Wesson", "CON", "a/b", ".."])
def test_a_title_and_a_game_by_mouse(user, title):
    user.launch()
    page = user.front
    user.type("Doc")
    pick(user, "decks")
    user.click(page.title)
    user.qtbot.keyClicks(page.title, title)
    user.click("Start playing")
    assert (user.title, user.ui.table.house.mechanics) == (title, ("decks",))


def test_refusals_keep_the_page_and_what_was_typed(user):
    user.launch()
    user.press("Escape")
    user.click("Start playing")
    user.sees("at least one character")
    user.type("Doc")
    user.front.title.setText("\u200b")
    user.click("Start playing")
    user.sees("A title")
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
    user.click("Look at a sample")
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


def test_it_lists_the_games_in_order_and_the_names_keep_the_keyboard(user):
    user.launch()
    page = user.front
    assert [card.game for card in page.games.cards] == list(GAMES.values())
    assert (page.games.currentRow(), user.words().count("unofficial")) == (0, 1)
    assert len({repr(card.pieces) for card in page.games.cards}) == len(GAMES)
    pick(user, "bennies")
    user.press("PageDown")
    user.press("Down", CTRL)
    user.press("PageUp")
    assert user.focus() is page.names.box
    assert page.cover.card.game.key == "fate-points"
    user.type("Doc", "")
    assert user.ui.table.house.mechanics == ("tokens", "turns")


def test_the_list_takes_the_first_letters_of_a_name_and_enter(user):
    user.launch()
    user.type("Doc")
    user.press("Backtab")
    user.type("hope")
    assert user.ui.table.house.options["tokens"] == GAMES["hope-and-fear"].house.options["tokens"]


def test_a_double_click_with_no_names_asks_for_them(user):
    user.launch()
    pick(user, "momentum", twice=True)
    user.sees("at least one character")
    assert user.focus() is user.front.names.box


# After the double click that starts the game. None is the key of a chip that the seat drew.
@pytest.mark.parametrize("key", GAMES)
def test_the_first_token_is_spent_within_three_inputs_of_the_names(user, key):
    keys = {"all-three": "S", "bullets": "S", "hope-and-fear": "S", "decks": ["Return"]}
    keys |= {"inspiration": "AS", "momentum": "AS"}
    chips = GAMES[key].house.mechanics[0] == "fate"
    user.launch()
    user.type("Doc")
    user.qtbot.keyClicks(user.focus(), "Ada")
    pick(user, key, twice=True)
    assert user.shell.window.tabs.mechanic == GAMES[key].house.mechanics[0]
    for each in keys.get(key, ["D", None] if chips else "DS"):
        user.press(each or chips_of(user.ui.table, 1).each()[0][0].upper())
    done = type(user.ui.campaign.records(limit=1)[0].entry).__name__
    assert "Move" in done if key == "decks" else "Spent" in done


def test_a_new_campaign_opens_on_its_first_mechanic_whatever_tab_was_open(user):
    user.launch()
    user.type("Doc", "")
    user.press("3", CTRL)
    user.press("N", CTRL)
    user.type("Kid", "")
    assert user.shell.window.tabs.mechanic == "bullets"


def test_a_game_file_is_refused_in_place_or_joins_the_list(user, tmp_path):
    path = tmp_path / "luck.TOML"
    path.write_text(LUCK.replace("held_by", "hold_by"))
    user.launch()
    page = user.front
    user.type("Doc")
    user.click("Use a game file…")
    user.pick_file(path)
    user.sees("cannot be used as a game")
    assert (user.front, page.games.count()) == (page, len(GAMES))
    path.write_text(LUCK)
    for target in (page, page.games.viewport(), page.names.box.viewport()):
        drop(target, path)
    assert (page.games.count(), page.games.card.game.name) == (len(GAMES) + 1, "<b>Luck")
    assert page.error.isHidden()
    user.press("Return")
    assert user.ui.table.house.options["tokens"].kinds[0].look.name == "Luck"


def test_a_game_file_dropped_on_the_page_for_a_new_campaign_offers_its_sample(user, tmp_path):
    (tmp_path / "luck.toml").write_text(LUCK)
    make_campaign(user.folder)
    user.launch()
    user.press("N", CTRL)
    drop(user.front, tmp_path / "luck.toml")
    assert (user.title, user.front.games.card.game.name) == ("Dry Gulch", "<b>Luck")
    user.click("Look at a sample")
    assert user.ui.table.house.options["tokens"].kinds[0].look.name == "Luck"


def test_picking_a_game_puts_back_anothers_house_rules(user):
    make_campaign(user.folder, house=house(mechanics=("decks",)))
    user.launch()
    user.press("N", CTRL)
    page = user.front
    user.qtbot.keyClick(page.rules, Qt.Key.Key_Down)
    assert page.games.card.game.name == "Dry Gulch"
    pick(user, "bullets")
    assert (page.rules.value(), page.games.count()) == (None, len(GAMES))
    user.type("Kid", "")
    assert user.ui.table.house.mechanics == ("bullets",)


def test_every_game_has_a_sample_and_only_one_that_was_played_in_is_kept(user):
    assert sorted(key for each in genres() for key in each.games) == sorted(list(GAMES)[1:])
    own = make_campaign(user.folder)
    user.launch()
    for key, game in list(GAMES.items())[1:]:
        user.press("N", CTRL)
        pick(user, key)
        user.click("Look at a sample")
        table = user.ui.table
        assert table.house.mechanics == game.house.mechanics
        assert table.scenery.backdrop != "felt"
        acted = {record.entry.mechanic for record in user.ui.campaign.records()}
        assert acted >= set(game.house.mechanics)
        assert not table.plays("turns") or table.of(Fight).turn > 0
        if key == "bennies":
            user.press("S")
            played = user.shell.path
    assert {each.path for each in user.folder.campaigns()} == {own, played, user.shell.path}
    user.shell.open(own)
    assert {each.path for each in user.folder.campaigns()} == {own, played}


def test_each_game_has_a_key_that_leaves_the_names_alone(user):
    user.launch()
    page = user.front
    user.type("Ada")
    assert len(set(GAME_KEYS)) >= len(GAMES)
    for key, game in reversed(list(zip(GAME_KEYS, GAMES, strict=False))):
        user.press(key.removeprefix("Ctrl+"), CTRL)
        assert page.games.card.game.key == game
    assert (page.names.box.toPlainText(), page.names.box.hasFocus()) == ("Ada\n", True)


def test_a_campaign_left_in_mid_fight_reopens_on_its_turns(user):
    user.launch()
    user.press("7", CTRL)
    user.type(*NAMES, "")
    for tab in ("tokens", "turns"):
        user.launch()
        assert user.shell.workspace.window.tabs.mechanic == tab
        user.press("5", CTRL)
        user.press("Space")
    assert user.ui.table.of(Fight).moved
