"""T10: a purpose or a note, afterwards."""

import csv

import pytest
from PySide6.QtWidgets import QApplication

from tablehand.core.refusal import Refusal
from tablehand.game.notes import add_note
from tablehand.game.npcs import summon_npc
from tablehand.mechanics.decks.rules.piles import change_shines
from tablehand.play.campaign import Campaign
from tablehand.recap.export import export


def exported(gm, folder):
    export(gm.ui.campaign, folder / "log.csv")
    with (folder / "log.csv").open(encoding="utf-8-sig", newline="") as file:
        return [row[-1] for row in csv.reader(file)][2:]


def entries():
    actions = QApplication.activePopupWidget().actions()
    return {action.text(): action for action in actions if action.text()}


def test_a_purpose_and_a_note_go_on_the_old_line_everywhere(gm, tmp_path):
    gm.press("S 2 S")
    gm.click_cell(2, view=gm.tab.ledger)
    purposes = entries()["It was for"]
    assert "Cheat death" not in [each.text() for each in purposes.menu().actions()]
    gm.choose("It was for", "Less damage")
    gm.click_cell(2, view=gm.tab.ledger)
    gm.choose("Add a note")
    gm.write("the <b>fall")
    gm.press("Return")
    lines = ["Doc Mercy spends a Bullet — Less damage · the <b>fall", "Rattler spends a Bullet"]
    assert gm.tab.ledger.history.rows[1].cells[-1].marks[0].value == "Less damage · the <b>fall"
    assert (exported(gm, tmp_path), gm.bullets) == (lines, [2, 2, 3, 3, 3, 2])
    gm.press("Ctrl+2")
    assert gm.log[1::-1] == lines
    gm.press("Ctrl+Z")
    assert gm.log[1] == "Doc Mercy spends a Bullet — Less damage"
    gm.press("Ctrl+Z")
    assert gm.log[1] == "Doc Mercy spends a Bullet"
    gm.press("Ctrl+Shift+Z Ctrl+Shift+Z Ctrl+F")
    gm.write("fall")
    assert gm.log == lines[:1]


def test_a_note_is_changed_and_taken_away_by_keys(gm, tmp_path):
    gm.click(gm.tab.note)
    gm.write("a slip")
    gm.press("Return E Ctrl+J Return Up Up Return")
    assert gm.dialog.note.text() == "a slip"
    gm.press("Backspace Return")
    assert exported(gm, tmp_path) == ["Doc Mercy spends a Bullet — An extra die"]


def test_a_note_on_the_gms_spend_brings_no_secret_with_it(gm, tmp_path):
    gm.press("S F7")
    gm.tab.secret_note.setText("the mayor lies")
    gm.press("Shift+N")
    gm.click_cell(1, view=gm.tab.ledger)
    assert "It was for" not in entries()
    gm.choose("Add a note")
    assert gm.dialog.note.text() == ""
    gm.write("an ambush")
    gm.press("Return F7")
    assert exported(gm, tmp_path)[1] == "The GM spends a Bullet, paid to Doc Mercy — an ambush"
    assert "mayor" not in repr(gm.tab.ledger.history.rows)
    spend = gm.ui.campaign.records()[1]
    with pytest.raises(Refusal, match="no purpose for that entry"):
        gm.ui.campaign.perform(add_note, spend.number, spend.entry, "", "An NPC's reroll")


def test_a_hidden_step_takes_no_note(gm):
    gm.ui.play.act(summon_npc, "Black Bart")
    gm.press("F7 Ctrl+J Return")
    assert not entries()["Add a note…"].isEnabled()
    (hidden,) = gm.ui.campaign.records(limit=1)
    assert gm.ui.campaign.why_not(add_note, hidden.number, hidden.entry, "Boo").secret


def test_a_note_is_found_without_reading_the_steps_between(ui, monkeypatch):
    campaign = ui.campaign
    first = campaign.perform(change_shines, 1, 1).record
    with campaign.batch():
        for count in range(60):
            if count == 30:
                campaign.perform(add_note, first.number, first.entry, "Well said")
            campaign.perform(change_shines, 1, 1)
    with Campaign.open(ui.table.catalogue, campaign.path, read_only=True) as again:
        asked, read = [], again._file.packed_steps
        monkeypatch.setattr(again._file, "packed_steps", lambda n: asked.extend(n) or read(n))
        assert (again.noted(2).note, again.noted(3), asked) == ("Well said", None, [33])
        assert not again.is_fixed(2)


def test_an_undone_line_takes_no_note(ui):
    gone = ui.campaign.perform(change_shines, 1, 1).record
    ui.campaign.undo()
    with pytest.raises(Refusal, match="undone"):
        ui.campaign.perform(add_note, gone.number, gone.entry, "Too late")
