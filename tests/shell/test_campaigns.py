import pytest

from tests.shell.user import make_campaign


@pytest.fixture
def two(user):
    make_campaign(user.folder, "Old <b>& gold")
    make_campaign(user.folder, "Dry Gulch")
    user.launch()
    return user


def titles(summaries):
    return sorted(each.title for each in summaries)


def test_switching_keeps_each_campaign_and_is_remembered(two):
    two.spend()
    two.menu("All campaigns…")
    two.pick_line("Old <b>& gold")
    two.press("Return")
    assert (two.title, two.bullets) == ("Old <b>& gold", 3)
    two.launch()
    assert two.title == "Old <b>& gold"


def test_renaming_the_open_campaign_is_a_step(two):
    two.menu("Rename…")
    two.type(" ")
    two.sees("cannot be empty")
    two.type("Wet Gulch")
    assert two.title == "Wet Gulch"
    two.ui.play.undo()
    assert two.title == "Dry Gulch"


def test_renaming_and_duplicating_another(two, qtbot):
    two.menu("All campaigns…")
    two.pick_line("Old <b>& gold")
    two.click("Rename…")
    two.type("Gold")
    two.click("Duplicate")
    qtbot.waitUntil(lambda: len(two.front.files.lines) == 3)
    assert titles(two.folder.campaigns()) == ["Dry Gulch", "Gold", "Gold (copy)"]
    assert two.title == "Dry Gulch"


def test_deleting_asks_first(two):
    two.menu("All campaigns…")
    two.click("Delete…")
    two.sees("“Dry Gulch” goes to the bin")
    two.press("Escape")
    assert two.folder.binned() == []


def test_deleting_every_campaign_and_restoring_one(two):
    two.spend()
    two.menu("All campaigns…")
    for following in ("Old <b>& gold", None):
        two.click("Delete…")
        two.press("Return")
        assert two.title == following
    assert titles(two.folder.binned()) == ["Dry Gulch", "Old <b>& gold"]
    two.click("All campaigns…")
    two.front.tabs.setCurrentIndex(1)
    two.pick_line("Dry Gulch")
    two.click("Restore")
    two.click("Open")
    assert (two.title, two.bullets) == ("Dry Gulch", 2)


@pytest.mark.parametrize("item", ["All campaigns…", "New campaign…", "Backups…"])
def test_blanking_works_through_a_dialog(two, item):
    two.menu(item)
    two.press("F6")
    assert two.ui.screen.playback.blank


def test_the_window_comes_back_where_it_was_but_not_to_a_missing_display(two):
    window = two.shell.window
    window.move(0, 30)
    top = window.geometry().top()
    two.menu("Quit")
    assert not window.isVisible()
    two.launch()
    assert two.shell.window.geometry().top() == top
    two.quit()
    (two.folder.path / "settings.json").write_text('{"window": "4000 0 1280 720 0"}')
    two.launch()
    window = two.shell.window
    assert window.screen().geometry().contains(window.geometry().center())
