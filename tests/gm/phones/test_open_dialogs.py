"""A dialog that is open when a phone takes a step acts on the table as it then is."""

import pytest
from PySide6.QtGui import QImage

from tablehand.game.corrections import move_things
from tablehand.mechanics.bullets.rules.actions import give
from tablehand.mechanics.fate.rules.pot import deal, earn_legend
from tablehand.mechanics.fate.state import Chips, chips_of, hand_of, owed_to
from tablehand.widgets.marks import Picture
from tablehand.widgets.text import Label
from tests.gm.carrying import drop, on_row, picture, read
from tests.gm.phones.tapping import tap
from tests.houses import house

SPEND, WHITE = "Spend a Bullet", "Spend a white chip"


@pytest.fixture
def table_of(make_gm, join, later):
    """A GM, and Rattler's phone."""

    def make(**rules):
        gm = make_gm(house=house(**rules))
        gm.press("F9 F9")
        return gm, join(gm, 2)

    return make


def retype(gm, box, text):
    box.setFocus()
    box.selectAll()
    gm.write(text)


def recount(gm):
    gm.press("Ctrl+Shift+K")
    return gm.dialog.boxes


def test_a_recount_does_not_reverse_a_spend(table_of, later):
    gm, phone = table_of()
    boxes = recount(gm)
    retype(gm, boxes[3, "bullet"], "0")
    retype(gm, boxes[4, "bullet"], str(2 * gm.bullets[3]))
    tap(phone, SPEND)
    spent = gm.bullets
    assert boxes[2, "bullet"].value() == spent[1]
    gm.press("Return")
    assert (gm.bullets, gm.dialog.error.text()[:24]) == (spent, "A phone has just changed")
    later()
    gm.press("Return")
    assert gm.bullets == [*spent[:2], 0, 2 * spent[3], *spent[4:]]


def test_a_count_that_was_typed_before_the_spend_goes_down_with_it(table_of, later):
    gm, phone = table_of()
    boxes, each = recount(gm), gm.bullets[0]
    retype(gm, boxes[2, "bullet"], str(each + 1))
    boxes[2, "bullet"].selectAll()
    tap(phone, SPEND)
    assert (boxes[2, "bullet"].value(), gm.focus().lineEdit().selectedText()) == (each, str(each))
    retype(gm, boxes[1, "bullet"], str(each - 1))
    later()
    gm.press("Return")
    assert (gm.bullets[:2], gm.dialog) == ([each - 1, each], None)


def test_a_recount_shows_the_face_down_chip_that_a_spend_drew_for_the_gm(table_of):
    gm, phone = table_of()
    gm.hand(2, "red")
    recount(gm)
    tap(phone, "Spend a red chip")
    assert "a face-down chip" in [p.accessibleName() for p in gm.dialog.findChildren(Picture)]


def test_a_correction_shows_what_is_held_now(table_of):
    gm, phone = table_of()
    gm.press("2 Ctrl+K")
    before = gm.dialog.source.before.accessibleName()
    tap(phone, SPEND)
    assert gm.dialog.source.before.accessibleName() != before


@pytest.mark.parametrize("menu", [("Session", "End session"), ("Seats", "Goes home")])
def test_dice_for_a_hand_that_has_changed_are_asked_for_again(table_of, later, menu):
    gm, phone = table_of()
    gm.hand(2, "white", "white", "blue")
    gm.press("2")
    gm.menu(*menu)
    dice = gm.dialog.settling["fate"].hands[2].dice
    retype(gm, dice, "11")
    tap(phone, WHITE)
    gm.press("Return")
    assert gm.dialog.error.text() == "A phone has just changed Rattler's hand. Look again."
    assert (dice.text(), dice.placeholderText()[:3]) == ("", "2d6")
    later()
    gm.press("7 Return")
    assert hand_of(gm.table, 2).xp == 700


def test_a_legend_and_a_last_chip_that_are_passed_change_lines(table_of, later):
    gm, phone = table_of()
    gm.ui.play.act(earn_legend)
    gm.hand(2, "legend", "white")
    gm.hand(3, "blue")
    gm.press("Ctrl+E")
    hands = gm.dialog.settling["fate"].hands
    retype(gm, hands[3].dice, "5")
    hands[2].dice.setFocus()
    tap(phone, "Pass a chip", chip="white")
    gm.write("6")  # it was meant for a field that has gone
    tap(phone, "Pass a chip", chip="legend")
    assert [(hands[n].count, len(hands[n].legends)) for n in (1, 2)] == [(1, 1), (0, 0)]
    assert [hands[n].dice.text() for n in (1, 2, 3)] == ["", "", "5"]
    later()
    gm.press("Return 2 Return Return Return")
    assert [hand_of(gm.table, n).xp for n in (1, 2, 3)] == [1200, 0, 500]


def test_the_die_pays_the_seat_that_was_listed_beside_its_number(table_of):
    gm, phone = table_of(real_dice=True)
    gm.ui.play.act(give, 3, 1)
    gm.ui.play.act(give, 4, 1)
    gm.ui.play.act(move_things, "bullet", 1, 5, 0)
    gm.press("Shift+P")
    assert "Rattler" not in [each.text() for each in gm.dialog.findChildren(Label)]
    tap(phone, SPEND)
    before = gm.bullets
    gm.press("1 Return")
    assert gm.bullets[:5] == [before[0], before[1], before[2] + 1, *before[3:5]]


def test_dice_for_a_tie_in_the_exit_tax_are_asked_for_again(table_of, later):
    gm, phone = table_of(real_dice=True)
    for richer in (1, 2, 3):
        gm.ui.play.act(give, 5, richer)
    gm.ui.play.act(give, 4, 5)
    gm.press("5 Del")
    tax = gm.dialog.departure["bullets"]
    retype(gm, tax.dice, "1 2")
    assert tax.dice.text() == "1 2"
    before = tax.summary.text(), tax.columns["Bullets now"][2].accessibleName()
    tap(phone, "Give a Bullet", count=1)
    now = tax.summary.text(), tax.columns["Bullets now"][2].accessibleName()
    assert all(map(str.__ne__, before, now))
    assert tax.dice.text() == ""
    assert gm.dialog.error.text() == "A phone has just changed who pays the tax. Look again."


def test_colours_for_a_draw_that_has_lost_a_chip_are_asked_for_again(table_of, later):
    gm, phone = table_of(real_pot=True)
    gm.ui.play.act(deal)
    gm.press("Ctrl+3 O B B B W G")
    tap(phone, WHITE)
    assert (gm.dialog.rows[2].owed, gm.dialog.rows[2].chips) == (2, ())
    assert gm.dialog.error.text() == "A phone has just changed Rattler's draw. Look again."
    later()
    gm.press("G R Return")
    assert [chips_of(gm.table, n) for n in (1, 2)] == [Chips(blue=3), Chips.of("green", "red")]
    assert owed_to(gm.table, 2) == 0


def send_portrait(gm, phone, tmp_path):
    photo = picture(tmp_path / "phone.png", "#00ff00", "#00ff00").read_bytes()
    phone.fetch(f"photo/{phone.offer('Set my portrait')['id']}", "POST", body=photo)
    read()
    assert gm.table.avatar(2).portrait
    return gm.table.avatar(2).portrait


def test_a_new_colour_keeps_the_portrait_that_came_meanwhile(table_of, later, tmp_path):
    gm, phone = table_of()
    gm.press("2 F3")
    gm.click(gm.dialog.colours.buttons[7])
    portrait = send_portrait(gm, phone, tmp_path)
    assert gm.dialog.framer.picture
    gm.press("Return")
    assert (gm.table.avatar(2).colour, gm.table.avatar(2).portrait) == (7, portrait)


def test_the_gms_own_picture_replaces_it_only_after_a_warning(table_of, later, tmp_path):
    gm, phone = table_of()
    drop(gm.window, on_row(gm, 2), picture(tmp_path / "gm.png", "#ff0000", "#ff0000"))
    gm.settle()
    portrait = send_portrait(gm, phone, tmp_path)
    gm.press("Return")
    read()
    assert gm.table.avatar(2).portrait == portrait
    assert gm.dialog.error.text() == "A phone has just set a portrait. Keep would replace it."
    later()
    gm.press("Return")
    read()
    kept = QImage.fromData(gm.ui.campaign.picture(gm.table.avatar(2).portrait))
    assert kept.pixelColor(5, 5).red() > 200
