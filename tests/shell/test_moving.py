import warnings

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from tablehand.catalogue import CATALOGUE
from tablehand.play.folder import DataFolder
from tablehand.widgets.files import file_name
from tests.gm import carrying
from tests.shell.user import make_campaign


@pytest.fixture
def gift(tmp_path):
    return make_campaign(DataFolder(CATALOGUE, tmp_path / "friend"), "A friend's game")


def test_an_export_imports_as_a_copy_with_its_history(user, tmp_path, qtbot):
    original = make_campaign(user.folder)
    user.launch()
    user.spend()
    user.menu("Export this campaign…")
    user.pick_file(tmp_path / "out")
    user.sees("Exported out.tablehand")
    user.menu("Import a campaign file…")
    user.pick_file(tmp_path / "out.tablehand")
    qtbot.waitUntil(lambda: user.shell.path != original)
    assert (user.bullets, len(user.folder.campaigns())) == (2, 2)
    user.ui.play.undo()
    assert user.bullets == 3


def test_a_failed_export_says_why(user):
    path = make_campaign(user.folder)
    user.launch()
    user.menu("Export this campaign…")
    user.pick_file(path)
    (replace,) = (each for each in user.front.buttons() if each.text() == "Replace")
    user.qtbot.mouseClick(replace, Qt.MouseButton.LeftButton)
    user.sees("campaign's own file")


def test_a_dropped_game_file_fills_house_rules_and_changes_nothing(user, tmp_path):
    make_campaign(user.folder)
    user.launch()
    before = user.ui.table
    (tmp_path / "Ours.TOML").write_text("[tokens]")
    carrying.drop(user.front, QPoint(300, 300), tmp_path / "Ours.TOML")
    user.sees("The form now holds “Ours”")
    assert user.ui.table == before


def test_a_dropped_picture_is_not_taken_for_a_campaign(user, tmp_path):
    make_campaign(user.folder)
    user.launch()
    carrying.drop(
        user.front,
        user.front.rect().bottomRight() - QPoint(60, 90),
        carrying.picture(tmp_path / "map.png"),
    )
    assert len(user.ui.table.house.scenes) == 1


@pytest.mark.parametrize("playing", [False, True])
def test_a_dropped_file_is_copied_in(user, gift, playing):
    if playing:
        make_campaign(user.folder)
    user.launch()
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(gift)])
    how = (Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, data)
    held = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    drop = QDropEvent(QPointF(300, 300), *how, *held)
    with warnings.catch_warnings(action="ignore"):  # the only form that Qt 6.9 has
        enter = QDragEnterEvent(QPoint(300, 300), *how, *held)
    for event in (enter, drop):
        QApplication.sendEvent(user.front.windowHandle(), event)
    user.plays("A friend's game")
    assert drop.dropAction() == Qt.DropAction.CopyAction
    assert user.shell.path != gift


def test_a_bad_file_on_the_command_line_leaves_the_last_campaign_open(user, tmp_path, capsys):
    make_campaign(user.folder)
    (tmp_path / "notes.tablehand").write_text("Dear diary")
    user.launch(tmp_path / "notes.tablehand")
    user.sees("This is not a Tablehand campaign file.")
    (line,) = capsys.readouterr().err.splitlines()
    assert "notes.tablehand. This is not a Tablehand campaign file." in line
    assert (user.title, len(user.folder.campaigns())) == ("Dry Gulch", 1)


@pytest.mark.parametrize(
    ("title", "name"),
    [("CON", "CON campaign"), ("a/b", "a b campaign"), ("..", "campaign"), ("É?", "É campaign")],
)
def test_suggested_file_names_suit_every_system(title, name):
    assert file_name(title, "campaign.tablehand") == f"{name}.tablehand"
