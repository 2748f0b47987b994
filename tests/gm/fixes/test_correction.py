from tablehand.gm.desk import VEILED
from tablehand.gm.fixes.correction import CorrectionSheet
from tablehand.rules.corrections import move_things
from tablehand.rules.fate.chips import Chips
from tablehand.rules.fate.npcs import summon_npc
from tablehand.rules.house import House
from tests.gm.sheet_keys import click, fill, opened, press


def preview(sheet):
    ends = (sheet.source, sheet.target)
    return [picture.accessibleName() for end in ends for picture in (end.before, end.after)]


def chip_sheet(desk, source, target, colour):
    sheet = opened(CorrectionSheet, desk)
    click(sheet.kinds["chip"])
    sheet.source.who.choose(source)
    sheet.target.who.choose(target)
    click(sheet.colours[colour])
    return sheet


def test_a_bullet_moves_from_the_selected_seat_as_previewed(desk):
    desk.select(2)
    sheet = opened(CorrectionSheet, desk)
    assert preview(sheet) == ["3 Bullets", "2 Bullets", "no Bullets", "a Bullet"]
    press("Tab", "Up", "Return")
    assert [seat.purse.total for seat in desk.table.seats] == [3, 2, 3, 3, 4]


def test_too_many_is_said_at_once_and_refused(desk):
    sheet = opened(CorrectionSheet, desk)
    fill(sheet.count, 4)
    reason = "Doc Mercy has only 3 of the 4 Bullets that takes."
    assert sheet.remark.text() == reason
    press("Return")
    assert (sheet.isVisible(), sheet.error.text(), desk.table.ledger.gm) == (True, reason, 0)


def test_a_shine_comes_from_the_pile_by_mouse(desk):
    sheet = opened(CorrectionSheet, desk)
    for control in (sheet.kinds["shine"], sheet.swap, sheet.ok):
        click(control)
    assert desk.table.seat(1).deck.shines == 1


def test_experience_is_adjusted(desk):
    sheet = opened(CorrectionSheet, desk)
    click(sheet.kinds["experience"])
    fill(sheet.change, 1200)
    assert preview(sheet)[:2] == ["0 experience", "1,200 experience"]
    press("Return")
    assert desk.table.seat(1).hand.xp == 1200


def test_only_the_mechanics_in_play_are_offered(make_desk):
    sheet = opened(CorrectionSheet, make_desk(house=House(mechanics=("decks",))))
    assert list(sheet.kinds) == ["shine"]


def test_the_pot_is_counted_only_while_secrets_show(desk):
    sheet = chip_sheet(desk, "pot", 1, "red")
    assert preview(sheet) == ["Secret", "Secret", "no chips", "1 red"]
    press("F7")
    assert preview(sheet)[1] == "20 white, 20 green, 19 red and 20 blue"
    press("Return")
    assert desk.table.seat(1).hand.chips == Chips(red=1)


def test_a_colour_that_no_seat_sees_is_masked(desk):
    sheet = chip_sheet(desk, "pot", 0, "blue")
    assert not any(button.isChecked() for button in sheet.colours.values())
    assert preview(sheet)[3] == "a face-down chip"
    press("Return")
    assert desk.table.fate.gm == Chips(blue=1)


def test_a_refusal_does_not_name_a_masked_colour(desk):
    desk.act(move_things, "red", 1, "pot", 0)
    sheet = chip_sheet(desk, 0, "spent", "legend")
    assert "legend" not in sheet.remark.text()
    press("Return")
    assert sheet.error.text() == VEILED


def test_concealing_forgets_a_hidden_npc_and_its_colour(desk):
    desk.act(summon_npc, "Black Bart")
    desk.set_secrets(True)
    sheet = chip_sheet(desk, -1, "pot", "blue")
    assert "Black Bart" in sheet.source.who.currentText()
    press("F7")
    assert sheet.source.who.value() == 1
    assert not any(button.isChecked() for button in sheet.colours.values())
