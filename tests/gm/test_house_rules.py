import pytest
from msgspec.structs import replace

from tablehand.gm.house.lists import TEMPLATE
from tablehand.gm.house.page import HouseRulesSheet
from tablehand.rules.decks.state import Score
from tablehand.rules.fate.chips import Chips
from tablehand.rules.fate.pot import deal
from tablehand.rules.house import Ability, CustomMove, House, Purpose
from tablehand.rules.seating import Newcomer, edit_seat
from tests.gm.sheet_keys import click, fill, opened, press, write


def test_every_switch_is_saved_as_one_step(desk):
    sheet = opened(HouseRulesSheet, desk)
    for box in (sheet.reset_bullets, sheet.keep_piles, sheet.return_spent, sheet.real_pot):
        click(box)
    click(sheet.real_dice)
    click(sheet.mechanics["bullets"])
    fill(sheet.shines, 2)
    fill(sheet.pot["red"], 7)
    press("Return")
    assert not sheet.isVisible()
    assert desk.table.house == House(
        ("decks", "fate"), True, 2, True, Chips(20, 20, 7, 20), True, True, True
    )
    desk.undo()
    assert desk.table.house == House()


def test_unchanged_just_closes_whatever_was_looked_at(make_desk):
    abilities = (Ability(4, "Grit"), Ability(2, "Wits"))
    moves = (CustomMove("A", "a", 2, "b", "c", "d"), CustomMove("B", ability=4))
    desk = make_desk(house=House(abilities=abilities, moves=moves))
    head = desk.campaign.head
    sheet = opened(HouseRulesSheet, desk)
    for editor in (sheet.purposes, sheet.abilities, sheet.moves):
        sheet.lists.setCurrentWidget(editor)
        editor.list.setFocus()
        press("End", "Home")
    press("Return")
    assert (sheet.isVisible(), desk.campaign.head) == (False, head)


def test_new_counts_say_that_they_wait_once_the_chips_are_dealt(desk):
    desk.act(deal)
    sheet = opened(HouseRulesSheet, desk)
    fill(sheet.pot["blue"], 5)
    assert sheet.when.text() == "Tonight is dealt: these apply next session."
    press("Return")
    assert (desk.table.house.pot.blue, desk.table.fate.stock.blue) == (5, 20)


def test_purposes_are_added_removed_and_reordered(make_desk):
    desk = make_desk(house=House(purposes=(Purpose("Old"), Purpose("Kept"))))
    sheet = opened(HouseRulesSheet, desk)
    click(sheet.purposes.remove_button)
    click(sheet.purposes.add_button)
    write("<b>Luck & co")
    press("Tab")
    write("4")
    click(sheet.purposes.up_button)
    click(sheet.ok)
    assert desk.table.house.purposes == (Purpose("<b>Luck & co", 4), Purpose("Kept"))


def test_a_renamed_ability_keeps_its_scores_and_a_new_one_inherits_none(desk):
    desk.act(edit_seat, 1, Newcomer("Doc Mercy"), {"Grit": 2, "Wits": 3})
    sheet = opened(HouseRulesSheet, desk)
    sheet.lists.setCurrentWidget(sheet.abilities)
    assert sheet.abilities.scores.text().startswith("A character has a score")
    fill(sheet.abilities.name, "Sand")
    sheet.abilities.list.setCurrentRow(1)
    click(sheet.abilities.remove_button)
    press("Ctrl+N")
    write("Charm")
    press("Return")
    assert desk.table.house.abilities == (Ability(1, "Sand"), Ability(3, "Charm"))
    assert desk.table.seat(1).deck.scores == (Score(1, 2),)


def test_a_move_starts_from_the_template_and_can_use_an_unsaved_ability(desk):
    sheet = opened(HouseRulesSheet, desk)
    for editor, name in ((sheet.abilities, "Grit"), (sheet.moves, "Fan the hammer")):
        sheet.lists.setCurrentWidget(editor)
        click(editor.add_button)
        write(name)
    press("Tab", "Down")
    fill(sheet.moves.bust, "It jams.")
    press("Return")
    wanted = replace(TEMPLATE, name="Fan the hammer", ability=1, bust="It jams.")
    assert desk.table.house.moves == (wanted,)


@pytest.mark.parametrize(
    ("control", "text", "reason"),
    [
        (lambda sheet: sheet.pot["red"], "201", "The pot's red chips must be from 0 to 200."),
        (lambda sheet: sheet.shines, "10", "Shines per card must be from 0 to 9."),
        (lambda sheet: sheet.purposes.cost, "12", "A purpose's cost must be from 1 to 9."),
        (lambda sheet: sheet.purposes.name, "x" * 61, "A purpose can have at most 60"),
    ],
)
def test_a_limit_is_refused_by_name_and_nothing_typed_is_lost(desk, control, text, reason):
    sheet = opened(HouseRulesSheet, desk)
    fill(control(sheet), text)
    press("Return")
    assert sheet.error.text().startswith(reason)
    assert (sheet.isVisible(), control(sheet).text(), desk.table.house) == (True, text, House())


def test_a_refusal_brings_its_entry_into_view(desk):
    sheet = opened(HouseRulesSheet, desk)
    sheet.lists.setCurrentWidget(sheet.abilities)
    for name in ("Grit", "GRIT", "Wits"):
        click(sheet.abilities.add_button)
        write(name)
    sheet.lists.setCurrentWidget(sheet.purposes)
    click(sheet.ok)
    assert sheet.error.text() == "“GRIT” is in the list of abilities twice."
    assert sheet.abilities.name.hasFocus()
    assert sheet.abilities.name.text() == "GRIT"


def test_a_full_list_refuses_one_more(make_desk):
    desk = make_desk(house=House(purposes=tuple(Purpose(str(n)) for n in range(200))))
    sheet = opened(HouseRulesSheet, desk)
    click(sheet.purposes.add_button)
    assert sheet.error.text() == "A list can hold at most 200 entries."
    assert len(sheet.purposes.entries) == 200
