import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QLabel

from tablehand.game.seating import Newcomer, edit_seat
from tablehand.gm.house_rules import HouseRulesDialog
from tablehand.mechanics.bullets.state import BulletOptions, Purpose
from tablehand.mechanics.decks.gm.lists import TEMPLATE
from tablehand.mechanics.decks.rules.hooks import Scores
from tablehand.mechanics.decks.state import Ability, CustomMove, DeckOptions, Score, deck_of
from tablehand.mechanics.fate.rules.pot import deal
from tablehand.mechanics.fate.state import Chips, Fate, FateOptions
from tests.gm.dialog_keys import click, editor_of, fill, named, opened, press, write
from tests.houses import house


def test_every_switch_is_saved_as_one_step(ui):
    before, dialog = ui.table.house, opened(HouseRulesDialog, ui)
    for box in ("Each session starts", "Keep the piles", "Spent chips", "We draw from a real"):
        click(named(dialog, box))
    click(dialog.real_dice)
    click(dialog.mechanics["bullets"])
    fill(named(dialog, "Shines per card"), 2)
    fill(named(dialog, "Red chips"), 7)
    press("Return")
    assert not dialog.isVisible()
    wanted = house(
        mechanics=("decks", "fate"),
        reset_bullets=True,
        shines_per_card=2,
        keep_piles=True,
        pot=Chips(20, 20, 7, 20),
        return_spent=True,
        real_pot=True,
        real_dice=True,
    )
    played = {key: wanted.options[key] for key in before.options}
    assert ui.table.house == replace(wanted, options=played)
    ui.play.undo()
    assert ui.table.house == before


def test_unchanged_just_closes_whatever_was_looked_at(make_ui):
    abilities = (Ability(4, "Grit"), Ability(2, "Wits"))
    moves = (CustomMove("A", "a", 2, "b", "c", "d"), CustomMove("B", ability=4))
    ui = make_ui(house=house(abilities=abilities, moves=moves))
    head = ui.campaign.head
    dialog = opened(HouseRulesDialog, ui)
    for editor in (
        editor_of(dialog, "purposes"),
        editor_of(dialog, "abilities"),
        editor_of(dialog, "moves"),
    ):
        dialog.lists.setCurrentWidget(editor)
        editor.list.setFocus()
        press("End", "Home")
    press("Return")
    assert (dialog.isVisible(), ui.campaign.head) == (False, head)


def test_new_counts_say_that_they_wait_once_the_chips_are_dealt(ui):
    ui.play.act(deal)
    dialog = opened(HouseRulesDialog, ui)
    press("Ctrl+3")
    fill(named(dialog, "Blue chips"), 5)
    said = [label.text() for label in dialog.findChildren(QLabel) if label.isVisible()]
    assert "Tonight is dealt: these apply next session." in said
    press("Return")
    assert (ui.table.house.of(FateOptions).pot.blue, ui.table.of(Fate).stock.blue) == (5, 20)


def test_purposes_are_added_removed_and_reordered(make_ui):
    ui = make_ui(house=house(purposes=(Purpose("Old"), Purpose("Kept"))))
    dialog = opened(HouseRulesDialog, ui)
    click(editor_of(dialog, "purposes").remove_button)
    click(editor_of(dialog, "purposes").add_button)
    write("<b>Luck & co")
    press("Tab")
    write("4")
    click(editor_of(dialog, "purposes").up_button)
    click(dialog.ok)
    assert ui.table.house.of(BulletOptions).purposes == (
        Purpose("<b>Luck & co", 4),
        Purpose("Kept"),
    )


def test_a_renamed_ability_keeps_its_scores_and_a_new_one_inherits_none(ui):
    ui.play.act(edit_seat, 1, Newcomer("Doc Mercy"), [Scores({"Grit": 2, "Wits": 3})])
    dialog = opened(HouseRulesDialog, ui)
    dialog.lists.setCurrentWidget(editor_of(dialog, "abilities"))
    assert editor_of(dialog, "abilities").scores.text().startswith("A character has a score")
    fill(editor_of(dialog, "abilities").name, "Sand")
    editor_of(dialog, "abilities").list.setCurrentRow(1)
    click(editor_of(dialog, "abilities").remove_button)
    press("Ctrl+N")
    write("Charm")
    press("Return")
    assert ui.table.house.of(DeckOptions).abilities == (Ability(1, "Sand"), Ability(3, "Charm"))
    assert deck_of(ui.table, 1).scores == (Score(1, 2),)


def test_a_move_starts_from_the_template_and_can_use_an_unsaved_ability(ui):
    dialog = opened(HouseRulesDialog, ui)
    for editor, name in (
        (editor_of(dialog, "abilities"), "Grit"),
        (editor_of(dialog, "moves"), "Fan the hammer"),
    ):
        dialog.lists.setCurrentWidget(editor)
        click(editor.add_button)
        write(name)
    press("Tab", "Down")
    fill(editor_of(dialog, "moves").bust, "It jams.")
    press("Return")
    wanted = replace(TEMPLATE, name="Fan the hammer", ability=1, bust="It jams.")
    assert ui.table.house.of(DeckOptions).moves == (wanted,)


@pytest.mark.parametrize(
    ("control", "text", "reason"),
    [
        (
            lambda dialog: named(dialog, "Red chips"),
            "201",
            "The pot's red chips must be from 0 to 200.",
        ),
        (
            lambda dialog: named(dialog, "Shines per card"),
            "10",
            "Shines per card must be from 0 to 9.",
        ),
        (
            lambda dialog: editor_of(dialog, "purposes").cost,
            "12",
            "A purpose's cost must be from 1 to 9.",
        ),
        (
            lambda dialog: editor_of(dialog, "purposes").name,
            "x" * 61,
            "A purpose can have at most 60",
        ),
    ],
)
def test_a_limit_is_refused_by_name_and_nothing_typed_is_lost(ui, control, text, reason):
    before, dialog = ui.table.house, opened(HouseRulesDialog, ui)
    fill(control(dialog), text)
    press("Return")
    assert dialog.error.text().startswith(reason)
    assert (dialog.isVisible(), control(dialog).text(), ui.table.house) == (True, text, before)


def test_a_refusal_brings_its_entry_into_view(ui):
    dialog = opened(HouseRulesDialog, ui)
    dialog.lists.setCurrentWidget(editor_of(dialog, "abilities"))
    for name in ("Grit", "GRIT", "Wits"):
        click(editor_of(dialog, "abilities").add_button)
        write(name)
    dialog.lists.setCurrentWidget(editor_of(dialog, "purposes"))
    click(dialog.ok)
    assert dialog.error.text() == "“GRIT” is in the list of abilities twice."
    assert editor_of(dialog, "abilities").name.hasFocus()
    assert editor_of(dialog, "abilities").name.text() == "GRIT"


def test_a_full_list_refuses_one_more(make_ui):
    ui = make_ui(house=house(purposes=tuple(Purpose(str(n)) for n in range(200))))
    dialog = opened(HouseRulesDialog, ui)
    click(editor_of(dialog, "purposes").add_button)
    assert dialog.error.text() == "A list can hold at most 200 entries."
    assert len(editor_of(dialog, "purposes").entries) == 200
