"""Two seats with one name, or with names that differ only at the end, never look alike."""

import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QMenu, QWidget

from tablehand.gm.fixes.recount import RecountDialog
from tablehand.gm.tabs.rows_view import CellsView
from tablehand.mechanics.bullets.gm.ledger import LedgerModel
from tablehand.mechanics.fate.gm.owed import OwedDialog
from tablehand.mechanics.fate.rules.pot import deal
from tablehand.widgets import marks
from tests.gm.dialog_keys import opened
from tests.houses import house

DEPUTIES = ["Deputy A", "Deputy B"]
PIKES = ["Marshal Josiah Bartholomew Pike Sr.", "Marshal Josiah Bartholomew Pike Jr."]
TABS = ["Ctrl+1", "Ctrl+2", "Ctrl+3"]


@pytest.fixture
def gm(make_gm):
    return make_gm(names=("Deputy", "Deputy", "Doc"), house=house(real_dice=True))


def deputies_in(texts):
    """A Deputy without a letter is listed too, as a bare name."""
    return sorted({name for text in texts for name in re.findall(r"Deputy(?: [AB]\b)?", text)})


def words_of(widget):
    for each in widget.findChildren(QWidget):
        if each.isVisible():
            yield each.accessibleName()
            if isinstance(each, QLabel | QAbstractButton):
                yield each.text()
            elif isinstance(each, QComboBox):
                yield from map(each.itemText, range(each.count()))


def entries_of(menu):
    return [each.text() for part in (menu, *menu.findChildren(QMenu)) for each in part.actions()]


@pytest.mark.parametrize("tab", TABS)
def test_in_the_rows_and_the_controls(gm, tab):
    gm.press(tab)
    for row, name in zip(gm.tab.view.source.rows, DEPUTIES, strict=False):
        assert (row.cells[1].text, row.cells[1].marks[0].value) == (name, name)
        assert row.cells[-1].text == f"More for {name}"
    for key, name in zip("12", DEPUTIES, strict=True):
        gm.press(key)
        assert deputies_in(words_of(gm.tab)) == [name]


def test_in_the_log_the_ledger_and_a_refusal(gm):
    gm.press("G 2")
    assert gm.log[0] == "Deputy A gives Deputy B a Bullet"
    cells = ledger_of(gm).source.rows[0].cells
    assert [cells[1].text, cells[4].text] == DEPUTIES
    gm.press("X 2 Ctrl+T S")
    assert gm.notice == "Deputy B is absent."


def ledger_of(gm):
    return next(v for v in gm.window.findChildren(CellsView) if isinstance(v.source, LedgerModel))


def test_in_the_logs_menus(gm):
    gm.press("3 S")
    gm.click_cell(1, view=ledger_of(gm))
    assert deputies_in(entries_of(QApplication.activePopupWidget())) == DEPUTIES
    gm.choose("This was meant for another seat", "Deputy B")
    assert gm.bullets == [3, 2, 3, 1]
    gm.click("Filter")
    assert deputies_in(entries_of(QApplication.activePopupWidget())) == DEPUTIES


@pytest.mark.parametrize(
    "keys",
    ["C", "3 S R", "Del", "Ctrl+E", "Ctrl+K"],
    ids=["contest", "payee", "departure", "cash-in", "correction"],
)
def test_in_a_dialog_and_its_drop_downs(gm, keys):
    gm.hand(1, "red")
    gm.hand(2, "blue")
    gm.press(keys)
    assert deputies_in(words_of(gm.dialog)) == DEPUTIES


@pytest.mark.parametrize("kind", [RecountDialog, OwedDialog])
def test_in_a_grid_of_hands(make_ui, kind):
    ui = make_ui(("Deputy", "Deputy"), house(real_pot=True))
    ui.play.act(deal)
    assert deputies_in(words_of(opened(kind, ui))) == DEPUTIES


def test_the_letter_is_no_part_of_the_name_to_edit(gm):
    gm.press("2 F2")
    assert gm.dialog.name.text() == "Deputy"
    gm.press("Return")
    assert (gm.dialog, gm.ui.campaign.head) == (None, 1)


@pytest.fixture
def narrow(make_gm):
    gm = make_gm(names=(*PIKES, "Doc"))
    gm.window.resize(gm.window.minimumSize())
    gm.settle()
    return gm


@pytest.fixture
def painted(monkeypatch):
    """The name in a cell, as it is set in type when the cell is painted."""
    lay_out, names = marks._laid_out, {}

    def watch(*args):
        placed = lay_out(*args)
        names.update({m.value: text.text() for m, _, _, text in placed if m.value in PIKES})
        return placed

    def paint(view, row, column):
        index = view.model().index(row, column)
        names.clear()
        view.viewport().grab(view.visualRect(index))
        return names[index.data()]

    monkeypatch.setattr(marks, "_laid_out", watch)
    return paint


@pytest.mark.parametrize("tab", TABS)
def test_a_narrow_row_keeps_the_end_of_a_name(narrow, painted, tab):
    narrow.press(f"{tab} 3")
    view = narrow.tab.view
    senior, junior = (painted(view, row, 1) for row in (0, 1))
    assert (senior[-3:], junior[-3:]) == ("Sr.", "Jr.")
    assert senior != PIKES[0], "The row is not narrow enough to show anything."


def test_the_ledger_keeps_the_end_of_a_name(narrow, painted):
    narrow.press("G 2")
    giver, taker = (painted(ledger_of(narrow), 0, column) for column in (1, 4))
    assert (giver[-3:], taker[-3:]) == ("Sr.", "Jr.")
    assert giver != PIKES[0], "The ledger is not narrow enough to show anything."
