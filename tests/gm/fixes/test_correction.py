from tablehand.game.corrections import move_things
from tablehand.game.npcs import summon_npc
from tablehand.gm.fixes.correction import CorrectionDialog
from tablehand.gm.ui.controller import VEILED
from tablehand.mechanics.bullets.state import Ledger, purse_of
from tablehand.mechanics.decks.state import deck_of
from tablehand.mechanics.fate.state import Chips, Fate, hand_of
from tests.gm.dialog_keys import click, fill, opened, press
from tests.houses import house


def preview(dialog):
    ends = (dialog.source, dialog.target)
    return [picture.accessibleName() for end in ends for picture in (end.before, end.after)]


def chip_dialog(ui, source, target, colour):
    dialog = opened(CorrectionDialog, ui)
    click(dialog.kinds["chip"])
    dialog.source.who.choose(source)
    dialog.target.who.choose(target)
    click(dialog.things[colour])
    return dialog


def test_a_bullet_moves_from_the_selected_seat_as_previewed(ui):
    ui.selection.select(2)
    dialog = opened(CorrectionDialog, ui)
    assert preview(dialog) == ["3 Bullets", "2 Bullets", "no Bullets", "a Bullet"]
    press("Tab", "Up", "Return")
    assert [purse_of(ui.table, seat.id).total for seat in ui.table.seats] == [3, 2, 3, 3, 4]


def test_too_many_is_said_at_once_and_refused(ui):
    dialog = opened(CorrectionDialog, ui)
    fill(dialog.count, 4)
    reason = "Doc Mercy has only 3 of the 4 Bullets that takes."
    assert dialog.remark.text() == reason
    press("Return")
    assert (dialog.isVisible(), dialog.error.text(), ui.table.of(Ledger).gm) == (True, reason, 0)


def test_a_shine_comes_from_the_pile_by_mouse(ui):
    dialog = opened(CorrectionDialog, ui)
    for control in (dialog.kinds["Shine"], dialog.swap, dialog.ok):
        click(control)
    assert deck_of(ui.table, 1).shines == 1


def test_experience_is_adjusted(ui):
    dialog = opened(CorrectionDialog, ui)
    click(dialog.kinds["experience"])
    fill(dialog.change, 1200)
    assert preview(dialog)[:2] == ["0 experience", "1,200 experience"]
    press("Return")
    assert hand_of(ui.table, 1).xp == 1200


def test_only_the_mechanics_in_play_are_offered(make_ui):
    dialog = opened(CorrectionDialog, make_ui(house=house(mechanics=("decks",))))
    assert list(dialog.kinds) == ["Shine"]


def test_the_pot_is_counted_only_while_secrets_show(ui):
    dialog = chip_dialog(ui, "pot", 1, "red")
    assert preview(dialog) == ["Secret", "Secret", "no chips", "1 red"]
    press("F7")
    assert preview(dialog)[1] == "20 white, 20 green, 19 red and 20 blue"
    press("Return")
    assert hand_of(ui.table, 1).chips == Chips(red=1)


def test_a_colour_that_no_seat_sees_is_masked(ui):
    dialog = chip_dialog(ui, "pot", 0, "blue")
    assert not any(button.isChecked() for button in dialog.things.values())
    assert preview(dialog)[3] == "a face-down chip"
    press("Return")
    assert ui.table.of(Fate).gm == Chips(blue=1)


def test_a_refusal_does_not_name_a_masked_colour(ui):
    ui.play.act(move_things, "red", 1, "pot", 0)
    dialog = chip_dialog(ui, 0, "spent", "legend")
    assert "legend" not in dialog.remark.text()
    press("Return")
    assert dialog.error.text() == VEILED


def test_concealing_forgets_a_hidden_npc_and_its_colour(ui):
    ui.play.act(summon_npc, "Black Bart")
    ui.secrets.show(True)
    dialog = chip_dialog(ui, -1, "pot", "blue")
    assert "Black Bart" in dialog.source.who.currentText()
    press("F7")
    assert dialog.source.who.value() == 1
    assert not any(button.isChecked() for button in dialog.things.values())
