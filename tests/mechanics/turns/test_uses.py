"""The other mechanics' named uses, from the Turns tab."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablehand.game.base import GM
from tablehand.mechanics.fate.state import Chips, chips_of
from tests.houses import house
from tests.mechanics.turns.tab import add, column, stack, up


@pytest.fixture
def gm(table_of):
    gm = table_of("bennies")
    gm.press("Ctrl+4 D Ctrl+5")
    add(gm, "Ogre")
    stack(gm, "AS", "KS", "QS", "2C", "3C")
    gm.press("Space")
    return gm


def click_held(gm, row):
    spot = gm.tab.view.spots(row - 1)[-1].rect.center().toPoint()
    QTest.mouseClick(gm.tab.view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    gm.settle()


def offered():
    return [(each.text(), each.isEnabled()) for each in QApplication.activePopupWidget().actions()]


@pytest.mark.parametrize(("keys", "use"), [("O", "Soak"), ("U O", "Soak"), ("U R", "Reroll")])
def test_a_use_has_its_own_letter(gm, keys, use):
    gm.press(f"2 {keys}")
    assert (column(gm, 4)[:2], up(gm)) == (["3 Bennies", "2 Bennies"], "Ada")
    assert use.lower() in gm.log[0].lower()


def test_the_fights_own_letters_keep_their_meaning(gm):
    gm.press("R")
    assert gm.log[0].startswith("Ada draws")
    gm.press("H")
    assert gm.log[0] == "Ada holds"


def test_a_click_on_the_coin_or_the_button_offers_the_uses(gm):
    click_held(gm, 3)
    gm.choose("Soak")
    gm.click("Use")
    gm.choose("Shake it off")
    assert column(gm, 4)[:3] == ["3 Bennies", "3 Bennies", "1 Benny"]


def test_the_gm_pays_for_a_plain_foes_use(gm):
    gm.click_cell(4)
    gm.press("O U O")
    assert gm.tab.spending.gm.accessibleName() == "The GM: 1 Benny"


def test_a_chip_offers_its_own_colours_uses(table_of):
    gm = table_of("pot-35")
    gm.press("2 U")
    assert gm.notice == "Bo holds nothing to use."
    gm.hand(2, "white", "blue")
    click_held(gm, 2)
    assert all(label.startswith("Blue") for label, _ in offered())
    gm.press("Esc U")
    gm.choose("White · Soak")
    assert chips_of(gm.table, 2) == Chips(blue=1)


def test_the_gms_uses_do_not_tell_their_colours(table_of):
    seen = []
    for colour in ("white", "blue"):
        gm = table_of("pot-35")
        gm.hand(GM.id, colour)
        add(gm, "Ogre")
        gm.click_cell(4)
        gm.press("U")
        seen.append(offered())
        gm.press("Esc")
    assert seen[0] == seen[1]


def test_a_bullet_offers_its_purposes(make_gm):
    gm = make_gm(house=house(mechanics=("bullets", "turns")))
    gm.press("Ctrl+5")
    click_held(gm, 2)
    purpose = offered()[1][0].partition("\t")[0]
    gm.choose(purpose)
    assert (gm.bullets[1], purpose.lower() in gm.log[0].lower()) == (2, True)
