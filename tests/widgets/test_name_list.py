import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from tablehand.core.refusal import Refusal
from tablehand.game.seating import Newcomer
from tablehand.widgets.dialog import Dialog
from tablehand.widgets.fields import Field
from tablehand.widgets.name_list import NameList


@pytest.fixture
def names(qtbot):
    dialog = Dialog(None, "Names", "Seat them")
    names = NameList(room=3)
    dialog.body.addWidget(names)
    dialog.body.addWidget(Field("Next"))
    with qtbot.waitActive(dialog):
        dialog.show()
    yield names
    dialog.close()


def shown(names):
    return [
        label.text() for label in names.summary.parent().findChildren(QLabel) if label.isVisible()
    ]


def test_the_seats_show_while_the_names_are_typed(qtbot, names):
    with qtbot.waitSignal(names.changed):
        qtbot.keyClicks(QApplication.focusWidget(), "<s>Smith & Wesson / Sam, Ada")
    assert shown(names) == ["2 seats", "10", "<s>Smith & Wesson", "Sam", "11", "Ada"]
    assert names.newcomers() == [Newcomer("<s>Smith & Wesson", "Sam"), Newcomer("Ada")]


def test_a_problem_takes_the_place_of_the_seats(qtbot, names):
    qtbot.keyClicks(names.box, "Ada, Bo, Cy, Di")
    assert shown(names) == ["That is 4 names, and the table has room for 3 (12 seats at most)."]
    with pytest.raises(Refusal):
        names.newcomers()


def test_enter_starts_a_line_and_on_an_empty_one_finishes(qtbot, names):
    qtbot.keyClicks(names.box, "Ada")
    with qtbot.assertNotEmitted(names.finished):
        qtbot.keyClick(names.box, Qt.Key.Key_Return)
    with qtbot.waitSignal(names.finished):
        qtbot.keyClick(names.box, Qt.Key.Key_Return)
    qtbot.keyClicks(names.box, "Bo")
    with qtbot.waitSignal(names.finished):
        qtbot.keyClick(names.box, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert names.box.toPlainText() == "Ada\nBo"


def test_the_box_and_the_seats_lie_side_by_side(qtbot, names):
    qtbot.keyClicks(names.box, "W" * 60)
    seats = names.summary.parentWidget()
    assert names.box.geometry().right() < seats.x()
    assert abs(names.box.width() - seats.width()) <= 1


def test_an_ambiguous_list_says_how_it_was_read_and_offers_the_other_way(qtbot, names):
    qtbot.keyClicks(names.box, "Ana")
    assert not names.reread.isVisible()
    qtbot.keyClicks(names.box, " and Ben")
    assert (names.how.text(), len(names.newcomers())) == ("Read as a list of names.", 2)
    qtbot.keyClick(names.box, Qt.Key.Key_R, Qt.KeyboardModifier.ControlModifier)
    assert names.how.text() == "Read as one character a line."
    qtbot.keyClicks(names.box, "ny")
    assert names.newcomers() == [Newcomer("Ana and Benny")]
    qtbot.mouseClick(names.reread, Qt.MouseButton.LeftButton)
    assert shown(names) == ["2 seats", "10", "Ana", "11", "Benny"]


def test_tab_moves_on(qtbot, names):
    qtbot.keyClick(names.box, Qt.Key.Key_Tab)
    assert QApplication.focusWidget().accessibleName() == "Next"
    assert names.box.toPlainText() == ""
