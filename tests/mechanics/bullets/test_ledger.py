"""The tab says things once, and a purpose takes one key or one click."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tablehand.game.house import change_house
from tablehand.mechanics.bullets.gm.purposes import purpose_keys
from tablehand.mechanics.bullets.state import BulletOptions, Purpose, Purse, purse_of
from tests.houses import house


def side_log(gm):
    return [row.cells[1].text for row in gm.window.log.model.rows]


def ledger(gm):
    rows = gm.tab.ledger.history.rows
    return [(row.cells[1].text, *(mark.value for mark in row.cells[-1].marks)) for row in rows]


def click_bullet(gm, row, which=-1):
    spot = gm.tab.view.spots(row - 1)[which].rect.center().toPoint()
    QTest.mouseClick(gm.tab.view.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def test_the_log_leaves_to_the_ledger_what_it_tells(gm):
    gm.press("S O G 2")
    brief = ["A roll is open", "The Dry Gulch Job begins"]
    assert side_log(gm) == brief
    gm.press("Ctrl+2")
    assert len(side_log(gm)) == 4
    gm.press("Ctrl+1 Ctrl+F")
    gm.write("gives")
    assert side_log(gm) == ["Doc Mercy gives Rattler a Bullet"]
    gm.click("Filter")
    gm.choose("Show everything")
    assert len(side_log(gm)) == 4
    gm.click("Filter")
    gm.choose("Only what is not")
    assert side_log(gm) == brief


def test_the_key_goes_to_the_newest_line_and_then_to_the_other_list(gm):
    gm.press("O S Ctrl+J")
    assert gm.focus() is gm.tab.ledger
    gm.press("Ctrl+J")
    assert gm.focus() is gm.window.log.view
    gm.press("Esc X Ctrl+J")
    assert gm.focus() is gm.window.log.view
    gm.press("Ctrl+J Return Down Return")
    assert gm.bullets == [3, 3, 3, 3, 3, 0]


def test_corrections_and_sessions_are_marked(gm):
    gm.press("E Ctrl+E Return Esc 2 S")
    gm.click_cell(3, view=gm.tab.ledger)
    gm.choose("This was meant for another seat", "Two-Bit")
    assert ledger(gm)[:4] == [
        ("Two-Bit", "Correction, meant for Two-Bit"),
        ("Rattler",),
        ("Session 2 begins",),
        ("Doc Mercy", "Meant for Two-Bit, not Doc Mercy · An extra die"),
    ]
    assert ledger(gm)[-1] == ("Session 1 begins",)
    gm.press("Ctrl+Z")
    assert ledger(gm)[2] == ("Doc Mercy", "An extra die")


def test_a_purpose_is_one_key_or_one_click(gm):
    gm.press("L 2")
    gm.click("Act first")
    gm.press("Shift+D F7")
    assert gm.log[:3] == [
        "The GM spends a Bullet, paid to Rattler: Less damage",
        "Rattler spends 3 Bullets: Act first",
        "Doc Mercy spends a Bullet: A reroll",
    ]
    assert gm.tab.purposes.buttons["Act first"].why.startswith("Rattler has only 1 of the 3")
    assert ("L", "The seat spends on: A reroll") in gm.tab.keys.listing()


def test_a_refused_purpose_goes_through_once_the_roll_is_over(gm):
    gm.press("S 2 G 1 1 H Shift+S")
    assert gm.log[0] == "Doc Mercy spends 3 Bullets once the roll is over: Cheat death"


def test_a_long_list_has_keys_that_stay_and_a_way_to_the_rest(gm):
    usual = BulletOptions().purposes
    many = (*usual, *(Purpose(f"骰子 {n}") for n in range(30)))
    keys = purpose_keys(many)
    assert purpose_keys(usual).items() <= keys.items()
    assert len(set(keys.values())) == len(keys) == 18
    gm.ui.play.act(change_house, house(purposes=many))
    gm.settle()
    gm.click("More purposes")
    gm.choose("骰子 3")
    gm.press(keys["骰子 0"])
    assert [line.rpartition(": ")[2] for line in gm.log[:2]] == ["骰子 0", "骰子 3"]
    gm.ui.play.act(change_house, house(purposes=()))
    gm.press("E Shift+E")
    assert (gm.bullets[0], gm.tab.purposes.isVisible()) == (1, False)


def test_a_click_on_a_bullet_offers_its_uses(gm):
    click_bullet(gm, 2)
    gm.choose("A scene detail")
    click_bullet(gm, 6)
    gm.choose("Pay Two-Bit")
    click_bullet(gm, 4)
    gm.choose("Give to", "Rattler")
    assert (gm.bullets, purse_of(gm.table, 2)) == ([3, 3, 3, 3, 3, 0], Purse(2, 1))
    click_bullet(gm, 2)
    gm.choose("That roll is over")
    assert purse_of(gm.table, 2) == Purse(2)


def test_a_click_on_a_bullet_names_the_receiver_of_a_gift(gm):
    gm.press("G")
    click_bullet(gm, 3)
    assert (gm.bullets[:3], gm.focus()) == ([2, 3, 4], gm.tab.view)


def test_tab_passes_the_purposes_between_the_two_spenders(gm):
    gm.press("S 2")
    gm.click(gm.tab.note)
    for button in (*gm.tab.purposes.buttons.values(), gm.tab.pay):
        gm.press("Tab")
        assert gm.focus() is button
