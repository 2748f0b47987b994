import pytest
from PySide6.QtWidgets import QPushButton

from tests.houses import house


def corner_buttons(gm):
    found = gm.window.tabs.cornerWidget().findChildren(QPushButton)
    return [each.text() for each in found if each.isVisible()]


@pytest.mark.parametrize("size", [(900, 480), (1150, 600), (1280, 720)])
@pytest.mark.parametrize("keys", ["F7 F7", "F7", "Ctrl+= Ctrl+= Ctrl+= F7"])
def test_every_tab_is_whole_beside_the_buttons(make_gm, size, keys):
    gm = make_gm(house=house(mechanics=("bullets", "decks", "fate", "tokens", "turns")))
    gm.window.resize(*size)
    gm.press(keys)
    gm.settle()
    bar, corner = gm.window.tabs.tabBar(), gm.window.tabs.cornerWidget()
    assert bar.sizeHint().width() <= bar.width() <= corner.x()
    assert corner_buttons(gm)[-1].endswith("secrets")


def test_add_characters_comes_back_when_there_is_room(make_gm):
    gm = make_gm(house=house(mechanics=("bullets", "decks", "fate", "tokens", "turns")))
    for size, buttons in (((1150, 600), 1), ((1600, 900), 2)):
        gm.window.resize(*size)
        gm.settle()
        assert len(corner_buttons(gm)) == buttons
