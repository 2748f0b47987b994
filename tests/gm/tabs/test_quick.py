"""What each mechanic lets another tab do."""

from PySide6.QtWidgets import QApplication

from tablehand.catalogue import CATALOGUE
from tablehand.game.base import GM
from tablehand.mechanics.fate.state import chips_of
from tablehand.mechanics.tokens.state import PARTY
from tests.mechanics.tokens.table import held, plain, token_games


def actions(gm, mechanic, holder):
    return {each.key: each for each in CATALOGUE[mechanic].gm.quick_actions(gm.ui, holder)}


def test_a_seat_acts_on_the_pool_and_the_gm_on_their_own_kind(make_gm):
    gm = make_gm(house=token_games()["momentum"])
    assert plain(actions(gm, "tokens", 1)["S"].why) == "The party has no Momentum."
    for key in ("A", "A", "S", "Shift+A", "Shift+A", "Shift+A", "Shift+S"):
        actions(gm, "tokens", 1)[key].run()
    assert held(gm, "momentum", PARTY) + held(gm, "threat", GM.id) == [1, 2]
    assert (
        plain(CATALOGUE["tokens"].gm.held(gm.ui, 1).text) == "The party has 1 Momentum, at most 6"
    )


def test_a_bullet_is_spent_and_paid_back(gm):
    actions(gm, "bullets", 1)["S"].run()
    actions(gm, "bullets", 2)["S"].run()
    actions(gm, "bullets", 3)["A"].run()
    actions(gm, "bullets", 3)["Shift+S"].run()
    gm.choose("Pay Two-Bit")
    assert gm.bullets == [2, 2, 4, 4, 3, 0]


def test_a_chip_asks_for_its_colour_only_if_there_is_a_choice(gm):
    gm.hand(1, "red", "white")
    actions(gm, "fate", 1)["S"].run()
    gm.press("Return")
    assert chips_of(gm.table, 1).total == 1
    actions(gm, "fate", 1)["S"].run()
    assert chips_of(gm.table, 1).total == 0
    assert not QApplication.activePopupWidget()


def test_the_gms_colours_are_not_told_by_what_is_offered(gm):
    gm.hand(GM.id, "blue")
    actions(gm, "fate", 1)["Shift+S"].run()
    offered = QApplication.activePopupWidget().actions()
    assert len(offered) > 3
    assert all(each.isEnabled() for each in offered)
    assert "blue" not in CATALOGUE["fate"].gm.held(gm.ui, GM.id).text
