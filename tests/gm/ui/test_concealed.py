"""With secrets concealed, the GM's window is safe to mirror."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QWidget

from tablehand.game.corrections import move_things
from tablehand.game.npcs import summon_npc
from tablehand.gm.log.model import Filter
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.fate.state import Fate, chips_of


def on_show(gm):
    """Its pixels, and all that a tooltip or a screen reader could add."""
    gm.settle()
    words = []
    for each in gm.window.findChildren(QWidget):
        if each.isVisible():
            words += [each.toolTip(), each.accessibleName(), each.accessibleDescription()]
        if isinstance(each, QAbstractItemView) and each.isVisible() and each.model():
            model = each.model()
            rows = (model.index(r, 0) for r in range(model.rowCount()))
            for first in rows:
                cells = (first.siblingAtColumn(c) for c in range(8))
                words += [cell.data(Qt.ItemDataRole.ToolTipRole) for cell in cells]
    return words, gm.window.grab().toImage()


def but_for_undo(gm):
    buttons = (gm.window.toolbar.undo, gm.window.toolbar.redo)
    for button in buttons:
        button.hide()
    shown = on_show(gm)
    for button in buttons:
        button.show()
    return shown


def test_undo_and_redo_name_the_step_that_they_would_take(gm):
    bar = gm.window.toolbar
    gm.press("S")
    gm.ui.play.act(summon_npc, "Black Bart")
    assert (bar.undo.label, bar.redo.isEnabled()) == ("Undo: a hidden step", False)
    gm.click(bar.undo)
    assert (bar.undo.label, bar.redo.label) == ("Undo: Doc Mercy's Bullet", "Redo: a hidden step")
    assert (gm.notice, gm.bullets[0]) == ("A hidden step is taken back.", 2)
    gm.click(bar.redo)
    assert (gm.notice, len(gm.table.npcs)) == ("A hidden step is done again.", 1)


@pytest.mark.parametrize("tab", ["Ctrl+1", "Ctrl+2", "Ctrl+3"])
def test_a_hidden_npc_leaves_no_trace_but_that_there_is_a_hidden_step(gm, tab):
    gm.press(f"Ctrl+3 D E {tab} Esc")  # which brings the table screen to rest
    before = but_for_undo(gm)
    gm.ui.play.act(summon_npc, "Black Bart")
    assert gm.notice == "A hidden step is saved. Show secrets (F7) to see it."
    gm.press("Esc")
    after_one = on_show(gm)
    gm.ui.play.act(move_things, "legend", 1, "pot", -1)
    gm.ui.play.act(spend_chip, -1, "legend")
    gm.press("Esc")
    assert gm.table.of(Fate).stock.legend == 0
    assert on_show(gm) == after_one  # not even how many steps there were
    assert gm.window.toolbar.undo.label == "Undo: a hidden step"
    assert but_for_undo(gm) == before
    gm.press("F7")
    assert "Black Bart" in gm.window.toolbar.undo.label
    gm.press("F7 Ctrl+Z Ctrl+Z Ctrl+Z Esc")
    assert gm.table.npcs == ()
    assert but_for_undo(gm) == before


def test_the_acknowledgement_goes_by_itself(gm, qtbot):
    gm.press("Ctrl+3 N")
    assert gm.notice.startswith("A hidden step is saved.")
    qtbot.waitUntil(lambda: gm.notice == "")


def test_the_gms_colours_do_not_show_in_its_buttons_or_refusals(gm):
    gm.press("Ctrl+3")
    gm.hand(0, "red")
    gm.press("Up")
    assert all(button.isEnabled() for button in gm.tab.chips.values())
    gm.press("W")
    assert gm.notice == "Not done. Show secrets (F7) to see why."
    assert "red" not in gm.log[0]
    gm.press("F7 W")
    assert gm.notice == "The GM has no white chip."
    gm.press("F7")
    assert gm.notice == ""


def test_the_gms_purpose_and_note_show_only_with_secrets(gm):
    gm.press("S")
    gm.tab.secret_purpose.choose("An NPC's reroll")
    gm.tab.secret_note.setText("the mayor lies")
    gm.press("P")
    assert gm.log[0] == "The GM spends a Bullet, paid to Doc Mercy"
    assert "mayor" not in repr(gm.ui.screen.playback.view)
    gm.press("F7")
    assert gm.log[0].endswith("An NPC's reroll · the mayor lies")


def test_concealing_takes_away_a_hidden_npcs_selection_result_and_menu(gm):
    gm.press("Ctrl+3 F7 N")
    gm.press(chips_of(gm.table, gm.table.npcs[0].id).each()[0][0] + " .")
    assert gm.tab.result.spend.secret
    gm.ui.secrets.show(False)
    assert gm.table.npcs[0].name not in repr(on_show(gm)[0])
    assert (gm.tab.result.spend, gm.ui.selection.holder, gm.focus()) == (None, 1, gm.tab.view)


def test_a_note_for_a_refused_gm_spend_does_not_go_out_with_a_seats(gm):
    gm.tab.secret_note.setText("Ada is the traitor")
    gm.press("P S")
    assert gm.log[0] == "Doc Mercy spends a Bullet"


def test_concealing_clears_what_the_gm_had_typed(gm):
    gm.tab.secret_note.setText("Ada is the traitor")
    gm.press("F7 Ctrl+F")
    gm.write("Bart")
    gm.press("F7")
    assert (gm.tab.secret_note.text(), gm.window.log.search.text(), len(gm.log)) == ("", "", 1)


def test_concealing_works_when_the_file_cannot_be_read(gm):
    gm.ui.play.act(summon_npc, "Black Bart")
    gm.press("F7")
    gm.window.log.model.set_filter(Filter(session=1))
    gm.ui.campaign.path.write_bytes(b"garbled" * 9000)
    gm.press("F7")
    assert "Bart" not in repr(on_show(gm)[0])
    assert gm.notice.startswith("The history could not be read.")
    gm.press("Esc Ctrl+Shift+R")
    assert gm.notice.startswith("The history could not be read.")


def test_v_reveals_hidden_npcs_latest_first(gm):
    gm.press("Ctrl+3 N N Ctrl+Z Ctrl+Shift+Z V")
    assert [npc.hidden for npc in gm.table.npcs] == [True, False]
    gm.press("V")
    assert len(gm.ui.screen.playback.view.npcs) == 2


def test_concealing_brings_back_the_last_public_chip(gm):
    gm.hand(1, "red")
    gm.press("Ctrl+3 R F7 N")
    gm.press(chips_of(gm.table, gm.table.npcs[0].id).each()[0][0] + " F7")
    assert gm.tab.result.spend.person.id == 1
