"""A drawing in a row offers its uses, by a click or by a key."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablehand.mechanics.bullets.art import BULLET_ICON
from tablehand.mechanics.bullets.gm.tab import BulletsTab
from tablehand.widgets.menus import add_item
from tests.gm.driver import LEFT


@pytest.fixture
def used(monkeypatch):
    """Only the second seat's Bullets have a use."""
    used = []

    def uses(tab, menu, holder, mark):
        if holder == 2 and mark.kind is BULLET_ICON:
            add_item(menu, "Polish", lambda: used.append((holder, tab.selected)))

    monkeypatch.setattr(BulletsTab, "uses", uses)
    return used


def bullet_of(gm, place):
    spot = next(each for each in gm.tab.view.spots(place) if each.mark.kind is BULLET_ICON)
    return spot.rect.center().toPoint()


def test_a_click_selects_the_row_and_offers_the_uses(used, gm):
    QTest.mouseClick(gm.tab.view.viewport(), LEFT, pos=bullet_of(gm, 1))
    gm.choose("Polish")
    assert used == [(2, 2)]


def test_a_drawing_without_uses_only_selects(used, gm):
    QTest.mouseClick(gm.tab.view.viewport(), LEFT, pos=bullet_of(gm, 2))
    assert (gm.tab.selected, QApplication.activePopupWidget()) == (3, None)


def test_the_pointer_is_a_hand_over_what_can_be_used(used, gm):
    port = gm.tab.view.viewport()
    for place, shape in ((1, Qt.CursorShape.PointingHandCursor), (2, Qt.CursorShape.ArrowCursor)):
        QTest.mouseMove(port, bullet_of(gm, place))
        assert port.cursor().shape() == shape


def test_the_key_offers_the_same(used, gm):
    gm.press("2 U Down Return")
    assert used == [(2, 2)]
    gm.press("3 U")
    assert gm.notice == "Sister Ada holds nothing to use."
