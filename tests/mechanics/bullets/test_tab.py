import pytest
from PySide6.QtWidgets import QApplication

from tablehand.mechanics.bullets.state import Ledger, Purse, purse_of
from tablehand.recap.export import export
from tests.houses import house


def test_a_gift_goes_by_arrows_and_can_be_several(gm):
    gm.press("2 G + Down Return")
    assert [purse_of(gm.table, seat.id) for seat in gm.table.seats[1:3]] == [Purse(1), Purse(3, 2)]
    assert gm.ui.selection.seat_id == 2


def test_escape_calls_off_a_gift(gm):
    gm.press("G Esc 3")
    assert (gm.bullets, gm.ui.selection.seat_id, gm.notice) == ([3, 3, 3, 3, 3, 0], 3, "")


def test_a_held_bullet_is_refused_with_a_way_through(gm):
    gm.press("S S S 2 G 1 1 S")
    assert gm.notice == "Doc Mercy cannot spend a gift until this roll is over."
    assert gm.tab.view.hasFocus()
    gm.click("That roll is over")
    assert (gm.bullets[0], gm.table.of(Ledger).chain) == (0, False)


def test_a_purpose_sets_the_cost_for_one_spend_only(gm):
    gm.click(gm.tab.note)
    gm.write("so pg 12")
    assert gm.bullets[0] == 3
    gm.press("Return H 2 S")
    assert gm.log[:2] == [
        "Rattler spends a Bullet",
        "Doc Mercy spends 3 Bullets: Cheat death · so pg 12",
    ]


def test_a_disabled_button_says_why_and_so_does_its_key(gm):
    assert not gm.tab.pay.isEnabled()
    assert "The GM has no Bullets." in gm.tab.pay.toolTip()
    gm.press("P")
    assert (gm.notice, gm.ui.campaign.head) == ("The GM has no Bullets.", 1)
    assert QApplication.activeModalWidget() is None


def test_a_contest_takes_real_dice_and_refuses_impossible_ones(make_gm):
    gm = make_gm(house=house(real_dice=True))
    gm.press("C")
    for field, total in zip(gm.dialog.totals, ("13", "9"), strict=True):
        gm.click(field)
        gm.write(total)
    gm.press("Return")
    assert gm.dialog.error.text() == "2d6 cannot make 13. Type a total from 2 to 12."
    gm.click(gm.dialog.totals[0])
    gm.press("Ctrl+A 4 Return")
    assert gm.bullets == [3, 2, 3, 3, 3, 1]


def test_the_ledger_shows_each_transfer_with_its_balances(gm):
    gm.press("S 2 P 5 Del Return")
    rows = [[cell.text for cell in row.cells[1:6]] for row in gm.tab.ledger.history.rows[:4]]
    assert rows == [
        ["The GM", "0", "3 Bullets", "tax", ""],
        ["Marshal Pike", "0", "3 Bullets", "The GM", "3"],
        ["The GM", "0", "a Bullet", "Rattler", "4"],
        ["Doc Mercy", "2", "a Bullet", "The GM", "1"],
    ]


def test_the_ledger_shows_a_reset(make_gm):
    gm = make_gm(house=house(reset_bullets=True))
    gm.press("S Ctrl+E Return Esc")
    rows = [[cell.text for cell in row.cells[1:6]] for row in gm.tab.ledger.history.rows[:2]]
    assert rows == [
        ["reset", "", "a Bullet", "Doc Mercy", "3"],
        ["The GM", "0", "a Bullet", "reset", ""],
    ]


@pytest.mark.parametrize("keys", ["Esc 2 S", "Return 2 S", "Esc P 2 S", "Esc G 2 2 Shift+S"])
def test_a_secret_note_never_goes_out_with_a_seats_spend(gm, tmp_path, keys):
    on_the_price_list = repr(gm.ui.screen.playback.view).count("Less damage")
    gm.tab.secret_purpose.choose("Less damage")
    gm.click(gm.tab.secret_note)
    gm.write("the mayor lies")
    gm.click(gm.tab.pay)
    gm.press(keys)
    export(gm.ui.campaign, tmp_path / "log.csv")
    public = repr(gm.ui.screen.playback.view) + (tmp_path / "log.csv").read_text()
    assert "Rattler spends a Bullet" in public
    assert ("mayor" in public, public.count("Less damage")) == (False, on_the_price_list)


def test_a_public_note_never_becomes_the_gms(gm):
    gm.press("S F7")
    gm.click(gm.tab.note)
    gm.write("for all")
    gm.click(gm.tab.secret_note)
    gm.write("for me")
    gm.press("Return P")
    assert gm.log[0] == "The GM spends a Bullet, paid to Doc Mercy: for me"


@pytest.mark.parametrize(
    ("key", "after"), [("R", [2, 4, 2, 3, 3, 1]), ("Shift+P", [2, 3, 3, 3, 3, 1])]
)
def test_real_dice_settle_whom_the_gm_pays(make_gm, key, after):
    gm = make_gm(house=house(real_dice=True))
    gm.press(f"S 3 S {key} Return")
    assert gm.dialog.error.text() == "Type what the die shows."
    gm.write("6")
    gm.press("Return")
    assert "not 6: roll again" in gm.dialog.error.text()
    gm.press("Backspace 2 Return")
    assert gm.bullets == after


def test_one_poorest_seat_needs_no_die(make_gm):
    gm = make_gm(house=house(real_dice=True))
    gm.press("S Shift+P")
    assert (gm.dialog, gm.bullets) == (None, [3, 3, 3, 3, 3, 0])
