import pytest
from PySide6.QtTest import QAbstractItemModelTester

from tests.houses import house
from tests.mechanics.turns.tab import NAMES, game


@pytest.fixture
def table_of(make_gm):
    """Turns alone by that method, or a game, with Qt's tester watching the model."""
    testers = []

    def make(how, names=NAMES, **rules):
        alone = how in ("cards", "numbers", "hand")
        base = house(mechanics=("turns",), method=how) if alone else game(how)
        gm = make_gm(names=names, house=house(base, **rules))
        gm.press("Ctrl+5")
        warn = QAbstractItemModelTester.FailureReportingMode.Warning
        testers.append(QAbstractItemModelTester(gm.tab.model, warn))
        return gm

    return make
