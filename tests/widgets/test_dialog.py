import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from tablehand.game.corrections import move_things
from tablehand.game.npcs import summon_npc
from tablehand.gm.fixes.correction import CorrectionDialog
from tablehand.gm.fixes.recount import RecountDialog
from tablehand.gm.help.page import HelpDialog
from tablehand.gm.house_rules import HouseRulesDialog
from tablehand.mechanics.fate.gm.owed import OwedDialog
from tablehand.mechanics.fate.rules.pot import deal
from tests.gm.dialog_keys import click, opened, press
from tests.houses import house


def chip_correction(ui, parent):
    dialog = CorrectionDialog(ui, parent)
    dialog.kinds["chip"].click()
    dialog.source.who.choose(0)
    dialog.target.who.choose(1)
    dialog.things["red"].click()
    return dialog


def help_dialog(ui, parent):
    return HelpDialog(ui, parent, "table", [])


def real_pot(make_ui):
    ui = make_ui(house=house(real_pot=True))
    ui.play.act(deal)
    return ui


def seen_and_heard(dialog):
    dialog.ok.setFocus()
    QApplication.processEvents()
    spoken = [(w.accessibleName(), w.accessibleDescription()) for w in dialog.findChildren(QWidget)]
    return dialog.grab().toImage(), sorted(each for each in spoken if any(each))


@pytest.mark.parametrize("make", [chip_correction, RecountDialog, OwedDialog])
def test_concealed_it_is_the_same_whatever_the_secrets_are(make_ui, make):
    plain, secretive = real_pot(make_ui), real_pot(make_ui)
    plain.play.act(move_things, "red", 2, "pot", 0)
    secretive.play.act(move_things, "blue", 2, "pot", 0)
    secretive.play.act(move_things, "red", 20, "pot", "spent")
    secretive.play.act(summon_npc, "Black Bart")
    looks = []
    for ui in (plain, secretive):
        dialog = opened(make, ui)
        at_first = seen_and_heard(dialog)
        press("F7")
        shown = seen_and_heard(dialog)
        click(dialog.secrets_button)
        looks.append((at_first, shown, seen_and_heard(dialog)))
        assert dialog.secrets_line.text().startswith("F7 shows")
        dialog.close()
    assert [one == other for one, other in zip(*looks, strict=True)] == [True, False, True]


@pytest.mark.parametrize(
    "make", [HouseRulesDialog, chip_correction, RecountDialog, OwedDialog, help_dialog]
)
def test_tab_visits_every_control_by_name_and_the_buttons_last(make_ui, make):
    dialog = opened(make, real_pot(make_ui))
    press("F7")
    dialog.cancel.setFocus()
    stops = []
    while dialog.cancel not in stops:
        press("Tab")
        stops.append(dialog.focusWidget())
        assert len(stops) < 100
    controls = {
        each.focusProxy() or each
        for each in dialog.findChildren(QWidget)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.isVisible() and each.isEnabled()
    }
    assert set(stops) == controls
    assert all(each.accessibleName() for each in stops)
    assert dialog.ok in (stops[0], stops[-2]) or not dialog.ok.label  # systems differ in the order


@pytest.mark.parametrize("make", [RecountDialog, OwedDialog])
def test_the_focus_stays_in_view_with_twelve_seats(qtbot, make_ui, make):
    ui = make_ui([f"Seat {n}" for n in range(12)], house(real_pot=True))
    ui.play.act(deal)
    ui.settings.change(text_size=150)
    dialog = opened(make, ui)
    for keys in (["F7"], ["Shift+Tab"] * 5, ["F7"]):
        press(*keys)
        qtbot.waitUntil(lambda: not dialog.focusWidget().visibleRegion().isEmpty())
    assert dialog.scroller.verticalScrollBar().maximum() > 0


@pytest.mark.parametrize("make", [HouseRulesDialog, CorrectionDialog, RecountDialog, OwedDialog])
@pytest.mark.parametrize("mechanic", ["bullets", "decks", "fate"])
def test_an_empty_table_changes_nothing(make_ui, make, mechanic):
    ui = make_ui([], house(mechanics=(mechanic,)))
    before = ui.table
    dialog = opened(make, ui)
    press("F7")
    click(dialog.ok)
    assert ui.table == before


def test_a_refusal_makes_room_for_itself(ui):
    ui.secrets.barred = "A long reason. " * 20
    dialog = opened(RecountDialog, ui)
    press("F7")
    QApplication.processEvents()
    assert dialog.error.isVisible()
    assert dialog.scroller.verticalScrollBar().maximum() == 0


def test_barred_secrets_say_why_in_the_dialog(ui):
    ui.secrets.barred = "This window is on the table's display."
    dialog = opened(RecountDialog, ui)
    press("F7")
    assert (ui.secrets.shown, dialog.error.text()) == (False, ui.secrets.barred)


def test_the_wheel_changes_only_the_box_that_has_the_focus(ui):
    dialog = opened(RecountDialog, ui)
    boxes = [dialog.boxes[seat, "bullet"] for seat in (1, 2)]
    for box in boxes:
        spot, nothing = QPointF(5, 5), Qt.KeyboardModifier.NoModifier
        turn = (QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, nothing)
        QApplication.sendEvent(
            box, QWheelEvent(spot, spot, *turn, Qt.ScrollPhase.NoScrollPhase, False)
        )
    assert [box.value() for box in boxes] == [4, 3]
