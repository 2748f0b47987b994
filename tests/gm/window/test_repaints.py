"""A change repaints only a part of the GM's rows, and that part must be enough."""

import pytest
from PySide6.QtCore import QPoint, QRect

from tablehand.core.looks import Avatar
from tablehand.game.avatars import change_avatar
from tests.pixels import afresh, most_apart, on_screen


def rows_are_whole(gm):
    rows = QRect(gm.tab.view.mapTo(gm.window, QPoint()), gm.tab.view.size())
    return most_apart(on_screen(gm.window).copy(rows), afresh(gm.window).copy(rows)) <= 2


@pytest.mark.parametrize("keys", ["Ctrl+1 2 S P", "Ctrl+2 3 Return S Ctrl+Z"])
def test_after_a_key(gm, keys):
    for key in keys.split():
        gm.press(key)
        assert rows_are_whole(gm), key


def test_after_a_new_avatar(gm):
    seat = gm.table.seats[1]
    gm.settle()
    gm.ui.play.act(change_avatar, seat.id, Avatar(emblem=9, colour=9))
    assert gm.table.seats[1].avatar != seat.avatar
    assert rows_are_whole(gm)
