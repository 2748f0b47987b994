import json

import pytest
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from tablehand.gm.recap.page import RecapPage
from tablehand.widgets.dialog import Dialog
from tablehand.widgets.fields import Choice, Field
from tablehand.widgets.files import file_dialog
from tablehand.widgets.theme import theme
from tests.gm.projection.rig import run_scenarios


# The window gets 900 × 480, the same above a taskbar, the least that is not compact, 1280 × 720.
@pytest.mark.parametrize(("width", "height"), [(910, 512), (910, 464), (1150, 632), (1290, 752)])
def test_every_tab_and_dialog_fits(tmp_path, width, height):
    screen = {"name": "Laptop", "x": 0, "y": 0, "width": width, "height": height}
    screen |= {"logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}
    (tmp_path / "screens.json").write_text(json.dumps({"screens": [screen]}))
    run_scenarios("gm/small/tour.py", tmp_path, "offscreen:configfile=screens.json")


def test_text_is_as_large_as_the_window_allows_and_says_so(gm):
    gm.window.resize(1000, 540)
    gm.press("Ctrl+= Ctrl+= Ctrl+=")
    assert gm.notice == "Text is set to 150%. This window has room for 115%."
    for size, scale in (((900, 480), 1), ((1150, 600), 1.3), ((1280, 720), 1.5)):
        gm.window.resize(*size)
        gm.settle()
        assert (gm.window.size().toTuple(), theme.scale) == (size, scale)


def test_a_long_entry_widens_the_list_and_not_the_window(gm):
    choice = Choice("Purpose", [("Short", 1), ("A very long purpose " * 3, 2)])
    choice.setParent(gm.window)
    choice.adjustSize()
    choice.show()
    choice.showPopup()
    needed = choice.fontMetrics().horizontalAdvance(choice.itemText(1))
    assert choice.width() < needed < choice.view().viewport().width()
    choice.hidePopup()


@pytest.mark.parametrize(("system", "ok_first"), [("WinLayout", True), ("MacLayout", False)])
def test_a_dialogs_buttons_are_in_each_systems_order(qapp, gm, system, ok_first):
    usual, order = qapp.styleSheet(), QDialogButtonBox.ButtonLayout[system].value
    qapp.setStyleSheet(f"{usual} QDialogButtonBox {{ button-layout: {order} }}")
    dialog = Dialog(gm.window, "Anything", "Do it")
    dialog.body.addWidget(Field("Name"))
    dialog.refit()
    dialog.open()
    gm.settle()
    gm.press("Tab")
    found = dialog.ok.x() < dialog.cancel.x(), dialog.ok.hasFocus()
    qapp.setStyleSheet(usual)
    assert found == (ok_first, ok_first)


def test_the_selected_row_stays_in_view_under_a_banner(gm):
    gm.window.resize(900, 480)
    gm.press("5")
    banner = QWidget()
    banner.setFixedHeight(90)
    gm.window.set_banner(banner)
    for _ in range(3):
        gm.settle()
    view = gm.tab.view
    assert view.verticalScrollBar().maximum() > 0
    assert view.viewport().rect().contains(view.visualRect(view.currentIndex()))


def test_a_small_window_says_whose_chip_it_was(gm):
    gm.window.resize(900, 480)
    gm.hand(2, "white")
    gm.press("Ctrl+3 2 W")
    assert (gm.tab.result.whose.isVisible(), gm.tab.result.whose.text()) == (True, "Rattler")


def test_a_short_recap_page_opens_on_the_story(gm):
    gm.press("S")
    page = RecapPage(gm.ui, gm.window)
    page.open()
    for height, scrolled in ((460, True), (780, False)):
        page.resize(880, height)
        for _ in range(4):
            gm.settle()
        assert page.scroller.verticalScrollBar().value() == page.poster.story_top * scrolled


def test_the_file_pickers_sidebar_has_room_for_words(gm):
    dialog = file_dialog(gm.window, "Open", print)
    dialog.open()
    gm.settle()
    assert dialog.findChild(QWidget, "sidebar").width() >= 130


def test_an_npcs_name_has_room_before_the_chips_do(gm):
    gm.window.resize(900, 480)
    gm.press("Ctrl+3")
    assert gm.tab.view.columnWidth(1) >= 200
