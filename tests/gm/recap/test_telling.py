"""Writing a session up, telling it to the table, and opening the next one."""

import pytest
from PySide6.QtGui import QGuiApplication

from tablehand.game.npcs import summon_npc
from tablehand.game.sessions import end_session
from tablehand.gm.recap import export as recap_export
from tablehand.mechanics.bullets.rules.actions import spend
from tablehand.recap.summary import summarise
from tests.gm.driver import Gm
from tests.recap.evenings import show


def play_an_evening(ui):
    for seat, caption in enumerate(("The mill", "The road"), 1):
        show(ui.campaign, caption, "forest")
        ui.play.act(spend, seat, "", "Over the wall")
    ui.play.act(end_session)


@pytest.fixture
def gm(gm):
    play_an_evening(gm.ui)
    gm.settle()
    return gm


def story(gm):
    return gm.ui.screen.playback.view.held_up


def offered(gm):
    return gm.window.side.storyteller.isVisible()


def write_up(gm, text):
    gm.press("Ctrl+Shift+R")
    gm.click(gm.dialog.paragraph.viewport())
    gm.write(text)
    return gm.dialog


def paragraph(gm, session=1):
    return summarise(gm.ui.campaign, session).paragraph


@pytest.mark.parametrize("keys", ["Return Esc", "Tab Return Esc", "Esc"])
def test_the_paragraph_is_one_step_of_a_session_that_has_ended(gm, keys):
    head = gm.ui.campaign.head
    write_up(gm, "<b>It went well</b>")
    gm.press(keys)
    assert (gm.dialog, paragraph(gm), gm.ui.campaign.head) == (
        None,
        "<b>It went well</b>",
        head + 1,
    )
    gm.press("Ctrl+Shift+R")
    assert gm.dialog.paragraph.toPlainText() == "<b>It went well</b>"
    gm.press("Esc Ctrl+Z")
    assert (paragraph(gm), gm.ui.campaign.head) == ("", head)


@pytest.mark.parametrize("long_session", [0, 1000])
def test_what_is_copied_has_what_was_typed(qtbot, gm, monkeypatch, long_session):
    write_up(gm, f"Take {long_session}")
    monkeypatch.setattr(recap_export, "_LONG_SESSION", long_session)
    gm.click("Copy as text")
    qtbot.waitUntil(lambda: f"Take {long_session}\n" in QGuiApplication.clipboard().text())


def test_a_paragraph_stays_with_its_session(gm):
    page = write_up(gm, "The first")
    gm.click(page.later)
    assert (page.recap.session, page.paragraph.toPlainText()) == (2, "")
    assert (paragraph(gm, 1), paragraph(gm, 2)) == ("The first", "")


def test_a_paragraph_too_long_is_refused_and_left_to_be_cut(gm):
    page = write_up(gm, "")
    page.paragraph.insertPlainText("a" * 2001)
    gm.click(page.later)
    assert page.error.text().startswith("The story can have at most 2,000 characters")
    assert (page.picker.value(), len(page.paragraph.toPlainText())) == (1, 2001)
    gm.press("Esc")
    assert (gm.dialog, paragraph(gm)) == (None, "")


def test_the_picture_goes_to_the_clipboard(qtbot, gm):
    gm.press("Ctrl+Shift+R")
    gm.click("Copy as a picture")
    qtbot.waitUntil(lambda: gm.dialog.status.text().startswith("Copied the picture"))
    assert QGuiApplication.clipboard().image().width() == 1080
    QGuiApplication.clipboard().clear()


def test_the_gm_turns_the_pages_by_keys_or_by_mouse(gm):
    write_up(gm, "It went well")
    gm.click("On the table screen")
    assert (gm.dialog, story(gm).page.paragraph) == (None, "It went well")
    gm.press("PgUp PgDown PgDown PgUp")
    assert story(gm).page.heading == "The mill"
    gm.click("Next")
    assert story(gm).page.heading == "The road"
    gm.click("Finish")
    assert story(gm) is None


@pytest.mark.parametrize("keys", ["Esc", "3 S"])
def test_escape_or_the_next_event_puts_the_story_down(gm, keys):
    gm.click("Previously")
    assert (story(gm).kicker, story(gm).page.heading) == ("Previously", "The mill")
    gm.press(keys)
    assert story(gm) is None


def test_the_offer_takes_no_focus_and_goes_when_play_begins(make_ui):
    play_an_evening(ui := make_ui())
    gm = Gm(ui)
    assert (offered(gm), gm.dialog, gm.focus()) == (True, None, gm.tab.view)
    gm.press("2 Ctrl+T")
    ui.play.act(summon_npc)
    assert offered(gm)
    gm.press("3 S")
    assert not offered(gm)
    gm.press("Ctrl+Z")
    assert offered(gm)
    gm.click("Skip")
    assert not offered(gm)
    gm.menu("Session", "“Previously”")
    assert story(gm).kicker == "Previously"
    gm.close()


def test_a_first_session_has_nothing_before_it(make_gm):
    gm = make_gm()
    gm.press("Ctrl+Shift+L")
    assert (offered(gm), story(gm)) == (False, None)
    assert gm.notice == "This is the first session, so nothing came before it."


def test_the_gm_is_told_why_previously_has_only_the_roll(make_gm):
    gm = make_gm()
    gm.ui.play.act(spend, 1)
    gm.ui.play.act(end_session)
    gm.press("Ctrl+Shift+L")
    assert [page.heading for page in story(gm).pages] == ["Here tonight"]
    assert gm.notice.startswith("Session 1 has no story, so this shows only who is here.")


def test_the_roll_is_called_while_previously_stays_up(gm):
    gm.press("Ctrl+Shift+L Ctrl+Shift+T 2 4 2")
    gm.click(gm.dialog.ticks[5])
    assert [seat.here for seat in gm.table.seats] == [True, True, True, False, False]
    assert [each.away for each in story(gm).pages[-1].cast] == ["", "", "", "Absent", "Absent"]
    assert story(gm).page.heading == "The mill"
    gm.press("Return")
    assert (gm.dialog, story(gm).page.heading) == (None, "Here tonight")


def test_a_legends_deed_is_offered_as_it_is_earned(gm):
    gm.press("Ctrl+3 E Ctrl+R")
    gm.write("Held the bridge")
    gm.press("Return")
    last = summarise(gm.ui.campaign).story[-1]
    assert (last.text, last.note) == ("The table earned a legend", "Held the bridge")


def test_a_story_takes_the_place_of_a_reminder(gm):
    gm.press("F8 Ctrl+Shift+L")
    playback = gm.ui.screen.playback
    assert (playback.reminder, playback.scenery.caption) == ("", "The mill")
