import pytest
from PySide6.QtGui import QDesktopServices

from tablehand.shell.bugs import catch_bugs
from tablehand.shell.messages import BugMessage
from tests.shell.user import make_campaign


@pytest.fixture
def opened(monkeypatch):
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: urls.append(url) or True)
    return urls


@pytest.fixture
def buggy(user):
    """The Campaign menu has an item that always fails."""

    def fail():
        raise KeyError("a hidden NPC's name")

    make_campaign(user.folder)
    user.launch()
    user.shell.window.campaign_menu.addAction("Fail", fail)
    with catch_bugs(user.shell):
        yield user


def test_a_bug_is_told_once_and_logged_and_the_game_goes_on(buggy, opened):
    buggy.menu("Fail")
    buggy.sees("you can play on")
    assert "hidden NPC" not in buggy.words()
    buggy.press("Return")
    buggy.menu("Fail")
    buggy.sees("Something went wrong, but the game is saved")
    assert buggy.front is buggy.shell.window
    assert buggy.spend() == 2
    buggy.menu("Open the error log")
    log = buggy.folder.path / "tablehand.log"
    assert [url.toLocalFile() for url in opened] == [log.as_posix()]
    assert log.read_text().count("KeyError: ") == 1


def test_no_dialog_opens_over_a_table_screen_that_fills_the_only_display(buggy, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    projector = buggy.shell.window.projector
    projector.toggle()
    projector.toggle_fill()
    buggy.menu("Fail")
    buggy.sees("Something went wrong")
    assert not buggy.shell.window.findChildren(BugMessage)


def test_help_opens_the_data_folder_and_about(buggy, opened):
    buggy.menu("Open the data folder")
    assert [url.toLocalFile() for url in opened] == [buggy.folder.path.as_posix()]
    buggy.menu("Open the error log")
    buggy.sees("The error log is empty")
    buggy.press("Escape")
    buggy.menu("About Tablehand")
    buggy.sees("Version")


def test_different_bugs_that_end_on_one_line_are_each_logged(buggy):
    def look_up(things, key):
        return things[key]

    menu = buggy.shell.window.campaign_menu
    menu.addAction("One", lambda: look_up({}, "first"))
    menu.addAction("Two", lambda: look_up({}, "second"))
    for label in ("One", "Two"):
        buggy.menu(label)
        buggy.sees("you can play on")
        buggy.press("Return")
    log = (buggy.folder.path / "tablehand.log").read_text()
    assert [log.count(f"KeyError: '{key}'") for key in ("first", "second")] == [1, 1]
