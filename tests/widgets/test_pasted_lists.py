import pytest
from PySide6.QtWidgets import QApplication

from tablehand.gm.house.page import HouseRulesSheet
from tablehand.gm.seats.depart import DepartSheet
from tablehand.gm.seats.edit import EditSheet
from tablehand.rules.decks.state import Score
from tablehand.rules.house import Ability, House, Purpose
from tests.gm.sheet_keys import click, fill, opened, press

GRIT = House(abilities=(Ability(4, "Grit"),))


def paste(text):
    QApplication.clipboard().setText(text)
    press("Ctrl+V")


def editing(desk, which):
    sheet = opened(HouseRulesSheet, desk)
    editor = getattr(sheet, which)
    sheet.lists.setCurrentWidget(editor)
    editor.list.setFocus()
    return sheet, editor


@pytest.mark.parametrize("which", ["purposes", "abilities", "moves"])
@pytest.mark.parametrize("keys", [("End",), ("Ctrl+N",)], ids=["list", "new entry"])
def test_three_lines_become_three_entries(desk, which, keys):
    before = [each.name for each in getattr(desk.table.house, which)]
    sheet, _ = editing(desk, which)
    press(*keys)
    paste("• Aim\r\n• Duck, and run\r\n\r\n• 胆量\r\n")
    click(sheet.ok)
    after = [each.name for each in getattr(desk.table.house, which)]
    assert after == [*before, "Aim", "Duck, and run", "胆量"]


@pytest.mark.parametrize(("key", "wanted"), [("End", "Grit Aim Wits"), ("Ctrl+A", "Aim Wits")])
def test_a_name_goes_only_if_it_was_selected_and_its_scores_stay(make_desk, key, wanted):
    _, editor = editing(make_desk(house=GRIT), "abilities")
    editor.name.setFocus()
    press(key)
    paste("Aim\nWits\naim")
    assert [each.name for each in editor.entries] == wanted.split()
    assert editor.entries[0].key == 4


def test_one_cell_is_only_text(make_desk):
    _, editor = editing(make_desk(house=GRIT), "abilities")
    fill(editor.name, "True ")
    paste("grit\r\n")
    assert editor.entries == [Ability(4, "True grit")]


def test_purposes_bring_their_costs_and_too_many_are_refused(desk):
    sheet, editor = editing(desk, "purposes")
    press("Ctrl+N")
    paste("Bribe\t2\nVanish (3)")
    paste("\n".join(f"Trick no{n}" for n in range(200)))
    assert "at most 200" in sheet.error.text()
    assert editor.entries[-2:] == [Purpose("Bribe", 2), Purpose("Vanish", 3)]


def test_a_characters_abilities_are_pasted_with_their_scores(make_desk):
    desk = make_desk(house=GRIT)
    sheet = opened(EditSheet, desk, 1)
    click(sheet.add)
    paste("Aim 12\nWits 1")
    assert sheet.error.text() == "A score must be from 0 to 9."
    paste("Aim: 2\ngrit: 3\nWits")
    press("Return")
    assert [each.name for each in desk.table.house.abilities] == ["Grit", "Aim", "Wits"]
    assert set(desk.table.seat(1).deck.scores) == {Score(4, 3), Score(5, 2), Score(6, 1)}


def test_a_replacement_is_read_as_any_name_is(make_desk):
    desk = make_desk(house=House(("decks",)))
    sheet = opened(DepartSheet, desk, 1)
    sheet.replacement.setFocus()
    paste("Ana\nBen")
    press("Return")
    assert sheet.error.text().startswith("Give one name")
    fill(sheet.replacement, "Doc, played by Sam")
    press("Return")
    assert (desk.table.seats[0].name, desk.table.seats[0].player) == ("Doc", "Sam")
