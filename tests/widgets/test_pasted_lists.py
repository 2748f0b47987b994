import pytest
from PySide6.QtWidgets import QApplication

from tablehand.gm.house_rules import HouseRulesDialog
from tablehand.gm.seats.depart import DepartDialog
from tablehand.gm.seats.edit import EditDialog
from tablehand.mechanics.bullets.state import BulletOptions, Purpose
from tablehand.mechanics.decks.state import Ability, DeckOptions, Score, deck_of
from tests.gm.dialog_keys import click, editor_of, fill, opened, press
from tests.houses import house

GRIT = house(abilities=(Ability(4, "Grit"),))


def paste(text):
    QApplication.clipboard().setText(text)
    press("Ctrl+V")


def editing(ui, which):
    dialog = opened(HouseRulesDialog, ui)
    editor = editor_of(dialog, which)
    dialog.lists.setCurrentWidget(editor)
    editor.list.setFocus()
    return dialog, editor


@pytest.mark.parametrize("which", ["purposes", "abilities", "moves"])
@pytest.mark.parametrize("keys", [("End",), ("Ctrl+N",)], ids=["list", "new entry"])
def test_three_lines_become_three_entries(ui, which, keys):
    kind = BulletOptions if which == "purposes" else DeckOptions
    before = [each.name for each in getattr(ui.table.house.of(kind), which)]
    dialog, _ = editing(ui, which)
    press(*keys)
    paste("• Aim\r\n• Duck, and run\r\n\r\n• 胆量\r\n")
    click(dialog.ok)
    after = [each.name for each in getattr(ui.table.house.of(kind), which)]
    assert after == [*before, "Aim", "Duck, and run", "胆量"]


@pytest.mark.parametrize(("key", "wanted"), [("End", "Grit Aim Wits"), ("Ctrl+A", "Aim Wits")])
def test_a_name_goes_only_if_it_was_selected_and_its_scores_stay(make_ui, key, wanted):
    _, editor = editing(make_ui(house=GRIT), "abilities")
    editor.name.setFocus()
    press(key)
    paste("Aim\nWits\naim")
    assert [each.name for each in editor.entries] == wanted.split()
    assert editor.entries[0].key == 4


def test_one_cell_is_only_text(make_ui):
    _, editor = editing(make_ui(house=GRIT), "abilities")
    fill(editor.name, "True ")
    paste("grit\r\n")
    assert editor.entries == [Ability(4, "True grit")]


def test_purposes_bring_their_costs_and_too_many_are_refused(ui):
    dialog, editor = editing(ui, "purposes")
    press("Ctrl+N")
    paste("Bribe\t2\nVanish (3)")
    paste("\n".join(f"Trick no{n}" for n in range(200)))
    assert "at most 200" in dialog.error.text()
    assert editor.entries[-2:] == [Purpose("Bribe", 2), Purpose("Vanish", 3)]


def test_a_characters_abilities_are_pasted_with_their_scores(make_ui):
    ui = make_ui(house=GRIT)
    dialog = opened(EditDialog, ui, 1)
    click(dialog.details["decks"].add)
    paste("Aim 12\nWits 1")
    assert dialog.error.text() == "A score must be from 0 to 9."
    paste("Aim: 2\ngrit: 3\nWits")
    press("Return")
    assert [each.name for each in ui.table.house.of(DeckOptions).abilities] == [
        "Grit",
        "Aim",
        "Wits",
    ]
    assert set(deck_of(ui.table, 1).scores) == {Score(4, 3), Score(5, 2), Score(6, 1)}


def test_a_replacement_is_read_as_any_name_is(make_ui):
    ui = make_ui(house=house(mechanics=("decks",)))
    dialog = opened(DepartDialog, ui, 1)
    dialog.replacement.setFocus()
    paste("Ana\nBen")
    press("Return")
    assert dialog.error.text().startswith("Give one name")
    fill(dialog.replacement, "Doc, played by Sam")
    press("Return")
    assert (ui.table.seats[0].name, ui.table.seats[0].player) == ("Doc", "Sam")
