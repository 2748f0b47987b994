import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from tablehand.gm.fate.owed import OwedSheet
from tablehand.gm.fixes.correction import CorrectionSheet
from tablehand.gm.fixes.recount import RecountSheet
from tablehand.gm.help import HelpSheet
from tablehand.gm.house.page import HouseRulesSheet
from tablehand.rules.corrections import move_things
from tablehand.rules.fate.npcs import summon_npc
from tablehand.rules.fate.pot import deal
from tablehand.rules.house import House
from tests.gm.sheet_keys import click, opened, press


def chip_correction(desk, parent):
    sheet = CorrectionSheet(desk, parent)
    sheet.kinds["chip"].click()
    sheet.source.who.choose(0)
    sheet.target.who.choose(1)
    sheet.colours["red"].click()
    return sheet


def help_sheet(desk, parent):
    return HelpSheet(desk, parent, "table", [])


def real_pot(make_desk):
    desk = make_desk(house=House(real_pot=True))
    desk.act(deal)
    return desk


def seen_and_heard(sheet):
    sheet.ok.setFocus()
    QApplication.processEvents()
    spoken = [(w.accessibleName(), w.accessibleDescription()) for w in sheet.findChildren(QWidget)]
    return sheet.grab().toImage(), sorted(each for each in spoken if any(each))


@pytest.mark.parametrize("make", [chip_correction, RecountSheet, OwedSheet])
def test_concealed_it_is_the_same_whatever_the_secrets_are(make_desk, make):
    plain, secretive = real_pot(make_desk), real_pot(make_desk)
    plain.act(move_things, "red", 2, "pot", 0)
    secretive.act(move_things, "blue", 2, "pot", 0)
    secretive.act(move_things, "red", 20, "pot", "spent")
    secretive.act(summon_npc, "Black Bart")
    looks = []
    for desk in (plain, secretive):
        sheet = opened(make, desk)
        at_first = seen_and_heard(sheet)
        press("F7")
        shown = seen_and_heard(sheet)
        click(sheet.secrets_button)
        looks.append((at_first, shown, seen_and_heard(sheet)))
        assert sheet.secrets_line.text().startswith("F7 shows")
        sheet.close()
    assert [one == other for one, other in zip(*looks, strict=True)] == [True, False, True]


@pytest.mark.parametrize(
    "make", [HouseRulesSheet, chip_correction, RecountSheet, OwedSheet, help_sheet]
)
def test_tab_visits_every_control_by_name_and_the_buttons_last(make_desk, make):
    sheet = opened(make, real_pot(make_desk))
    press("F7")
    sheet.cancel.setFocus()
    stops = []
    while sheet.cancel not in stops:
        press("Tab")
        stops.append(sheet.focusWidget())
        assert len(stops) < 100
    controls = {
        each.focusProxy() or each
        for each in sheet.findChildren(QWidget)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.isVisible() and each.isEnabled()
    }
    assert set(stops) == controls
    assert all(each.accessibleName() for each in stops)
    assert sheet.ok in (stops[0], stops[-2]) or not sheet.ok.label  # systems differ in the order


@pytest.mark.parametrize("make", [RecountSheet, OwedSheet])
def test_the_focus_stays_in_view_with_twelve_seats(qtbot, make_desk, make):
    desk = make_desk([f"Seat {n}" for n in range(12)], House(real_pot=True))
    desk.act(deal)
    desk.settings.change(text_size=150)
    sheet = opened(make, desk)
    for keys in (["F7"], ["Shift+Tab"] * 5, ["F7"]):
        press(*keys)
        qtbot.waitUntil(lambda: not sheet.focusWidget().visibleRegion().isEmpty())
    assert sheet.scroller.verticalScrollBar().maximum() > 0


@pytest.mark.parametrize("make", [HouseRulesSheet, CorrectionSheet, RecountSheet, OwedSheet])
@pytest.mark.parametrize("mechanic", ["bullets", "decks", "fate"])
def test_an_empty_table_changes_nothing(make_desk, make, mechanic):
    desk = make_desk([], House(mechanics=(mechanic,)))
    before = desk.table
    sheet = opened(make, desk)
    press("F7")
    click(sheet.ok)
    assert desk.table == before


def test_a_refusal_makes_room_for_itself(desk):
    desk.secrets_barred = "A long reason. " * 20
    sheet = opened(RecountSheet, desk)
    press("F7")
    QApplication.processEvents()
    assert sheet.error.isVisible()
    assert sheet.scroller.verticalScrollBar().maximum() == 0


def test_barred_secrets_say_why_in_the_sheet(desk):
    desk.secrets_barred = "This window is on the table's display."
    sheet = opened(RecountSheet, desk)
    press("F7")
    assert (desk.secrets, sheet.error.text()) == (False, desk.secrets_barred)


def test_the_wheel_changes_only_the_box_that_has_the_focus(desk):
    sheet = opened(RecountSheet, desk)
    boxes = [sheet.boxes[seat, "bullet"] for seat in (1, 2)]
    for box in boxes:
        spot, nothing = QPointF(5, 5), Qt.KeyboardModifier.NoModifier
        turn = (QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, nothing)
        QApplication.sendEvent(
            box, QWheelEvent(spot, spot, *turn, Qt.ScrollPhase.NoScrollPhase, False)
        )
    assert [box.value() for box in boxes] == [4, 3]
