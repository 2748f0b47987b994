"""A phone's step is an ordinary one, and leaves the GM in the middle of whatever it was."""

import pytest
from PySide6.QtWidgets import QApplication

from tablehand.art.icons import HANDSET_ICON
from tablehand.catalogue import CATALOGUE
from tablehand.game.table import House
from tablehand.gm.ui.notices import Notice, Offer
from tablehand.gm.window import main
from tablehand.mechanics.bullets.rules.actions import give
from tablehand.widgets.fields import Field

SPEND = "Spend a Bullet"


@pytest.fixture
def gm(make_gm):
    return make_gm(house=House(tuple(CATALOGUE)))


@pytest.fixture
def phone(gm, join):
    gm.press("F9 F9")
    return join(gm, 2)


def whereabouts(gm):
    popup = QApplication.activePopupWidget()
    return gm.window.tabs.mechanic, gm.ui.selection.holder, gm.focus(), gm.dialog, popup


def tap(gm, phone):
    before, head = whereabouts(gm), gm.ui.campaign.head
    assert phone.take(SPEND) == ""
    QApplication.processEvents()
    assert (whereabouts(gm), gm.ui.campaign.head) == (before, head + 1)


@pytest.mark.parametrize("mechanic", CATALOGUE)
def test_in_each_tab_with_a_field_a_menu_and_undo(gm, phone, mechanic):
    gm.window.tabs.go_to(mechanic)
    gm.press("4")
    before = gm.table
    tap(gm, phone)
    gm.press("Ctrl+Z")
    assert gm.table == before
    phone.until(lambda page: "Taken back" in str(page) or "TAKEN BACK" in str(page))
    gm.press(".")
    assert QApplication.activePopupWidget()
    tap(gm, phone)
    gm.press("Esc")
    fields = [each for each in gm.window.findChildren(Field) if each.isVisible()]
    for field in fields:
        field.setFocus()
        gm.write("12")
    tap(gm, phone)
    assert fields
    assert {each.text() for each in fields} == {"12"}


@pytest.mark.parametrize("keys", ["F2", "Ctrl+K", "Ctrl+,", "Ins", "F4", "Ctrl+E", "F1", "F3"])
def test_a_dialog_keeps_what_was_typed(gm, phone, keys):
    gm.press(keys)
    fields = [each for each in gm.dialog.findChildren(Field) if each.isVisible()]
    for field in fields:
        field.setFocus()
        gm.write("1")
    typed = [field.text() for field in fields]
    tap(gm, phone)
    assert [field.text() for field in fields] == typed


def test_the_recaps_paragraph_takes_every_letter_while_it_is_added_up_again(gm, phone, qtbot):
    gm.press("Ctrl+Shift+R")
    gm.dialog.paragraph.setFocus()
    gm.write("They rode")
    before = gm.dialog.text.toPlainText()
    tap(gm, phone)
    gm.write(" on")
    qtbot.waitUntil(lambda: gm.dialog.text.toPlainText() != before)
    gm.write(" west")
    assert gm.dialog.paragraph.toPlainText() == "They rode on west"


def test_the_log_stays_at_the_lines_being_read(gm, phone):
    gm.window.tabs.go_to("decks")
    for _ in range(20):
        gm.ui.play.act(give, 3, 4)
        gm.ui.play.act(give, 4, 3)
    log = gm.window.log
    gm.settle()
    log.view.verticalScrollBar().setValue(12)
    reading = log.model.rows[log.view.rowAt(1)]
    assert reading != log.model.rows[0]
    tap(gm, phone)
    assert log.model.rows[log.view.rowAt(1)] == reading


def test_an_offer_to_the_gm_stands(gm, phone, monkeypatch):
    offer = Notice("Something for later.", offer=Offer("Do it", "Ctrl+R", lambda: None))
    gm.ui.notices.say(offer)
    monkeypatch.setattr(main, "notice_after", lambda *_: Notice("News."))
    tap(gm, phone)
    assert gm.window.status.notice == offer


def test_its_line_is_marked_for_the_eye_and_the_ear(gm, phone, monkeypatch):
    spoken = []
    monkeypatch.setattr(main, "announce", lambda _, text: spoken.append(text))
    gm.press("S")
    tap(gm, phone)
    assert [each.startswith("By phone: ") for each in spoken] == [False, True]
    ledger = gm.window.log.model.ledger.rows[:2]
    gm.window.tabs.go_to("decks")
    for rows in (ledger, gm.window.log.model.rows[:2]):
        assert [row.cells[0].marks[-1].kind == HANDSET_ICON for row in rows] == [True, False]
        assert [row.cells[0].text.endswith("by phone") for row in rows] == [True, False]
    assert [line.endswith("(by phone)") for line in gm.log[:2]] == [True, False]
