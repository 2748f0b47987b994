"""Each model against Qt's tester, and then its signals and values, which that cannot check."""

import random

import pytest
from PySide6.QtCore import Qt

from tablehand.gm.bullets.ledger import LedgerModel
from tablehand.gm.bullets.model import BulletsModel
from tablehand.gm.decks.model import DecksModel
from tablehand.gm.fate.model import FateModel
from tablehand.gm.log.model import LogModel
from tablehand.rules.bullets.actions import spend
from tablehand.rules.corrections import move_things
from tablehand.rules.decks.piles import change_shines
from tablehand.rules.fate.npcs import summon_npc
from tablehand.rules.seating import Newcomer, arrive, depart, move_seat
from tests.random_play import random_action

HOLDERS = [BulletsModel, DecksModel, FateModel]
HISTORIES = [LogModel, LedgerModel]


def bound(kind, desk):
    model = kind(desk)
    if kind in HOLDERS:
        desk.changed.connect(model.refresh)
        desk.secrets_changed.connect(model.refresh)
        model.refresh()
    return model


def values(model, row):
    return [model.index(row, column).data() for column in range(model.columnCount())]


def everything(model):
    while model.canFetchMore(model.index(-1, -1)):
        model.fetchMore()
    return [values(model, row) for row in range(model.rowCount())]


def heard(model):
    said = []
    model.dataChanged.connect(lambda a, b: said.append(("cells", a.row(), a.column(), b.column())))
    model.rowsInserted.connect(lambda _, a, b: said.append(("in", a, b)))
    model.rowsRemoved.connect(lambda _, a, b: said.append(("out", a, b)))
    model.rowsMoved.connect(lambda _, a, __, ___, to: said.append(("moved", a, to)))
    model.modelReset.connect(lambda: said.append("reset"))
    return said


@pytest.mark.parametrize("kind", HOLDERS + HISTORIES)
def test_a_model_that_followed_an_evening_equals_a_fresh_one(desk, qtmodeltester, kind):
    rng, model = random.Random(5), bound(kind, desk)
    for turn in range(120):
        rule, args, kwargs = random_action(desk.table, rng)
        desk.act(rule, *args, **kwargs)
        rng.choices([desk.undo, desk.redo, desk.toggle_secrets, lambda: None], [2, 2, 1, 10])[0]()
        if turn % 40 == 0:
            qtmodeltester.check(model)
    assert everything(model) == everything(bound(kind, desk))


def test_a_spend_changes_two_purses_and_nothing_else(desk):
    model = bound(BulletsModel, desk)
    said = heard(model)
    desk.act(spend, 2)
    assert said == [("cells", 1, 2, 3), ("cells", 5, 2, 3)]
    assert values(model, 1)[:4] == ["Seat 2", "Rattler", "2 Bullets", "2"]
    assert values(model, 5)[1:4] == ["The GM", "a Bullet", "1"]


def test_a_shine_changes_its_own_cells(desk):
    model = bound(DecksModel, desk)
    said = heard(model)
    desk.act(change_shines, 3, 1)
    assert said == [("cells", 2, 4, 5)]
    assert (values(model, 2)[2], values(model, 2)[5]) == ("52 to draw", "a Shine")


def test_the_fate_model_hears_of_a_hidden_npc_only_with_secrets(desk):
    model = bound(FateModel, desk)
    said = heard(model)
    desk.act(move_things, "red", 1, "pot", 0)
    desk.act(summon_npc, "Bart")
    assert said == [("cells", 5, 2, 2)]
    assert values(model, 5)[2] == "1 face down"
    desk.set_secrets(True)
    assert said[1:] == [("cells", 5, 2, 2), ("in", 6, 6)]
    assert (values(model, 5)[2], values(model, 6)[1]) == ("1 red", "Bart, hidden")


@pytest.mark.parametrize("kind", HOLDERS)
def test_seats_come_move_and_go_without_a_reset(desk, kind):
    said = heard(model := bound(kind, desk))
    desk.act(arrive, [Newcomer("<s>Smith & Wesson")])
    desk.act(move_seat, 6, -1)
    desk.act(depart, [1])
    assert [each for each in said if each[0] != "cells"] == [
        ("in", 5, 5),
        ("moved", 5, 4),
        ("out", 0, 0),
    ]
    assert values(model, 3)[1] == "<s>Smith & Wesson"
    assert (
        model.index(3, 1).data(Qt.ItemDataRole.ToolTipRole)
        == "<qt>&lt;s&gt;Smith &amp; Wesson</qt>"
    )


@pytest.mark.parametrize(
    ("kind", "text"), [(LogModel, "Rattler spends a Bullet"), (LedgerModel, "Rattler")]
)
def test_history_grows_and_shrinks_at_the_top(desk, kind, text):
    said = heard(model := bound(kind, desk))
    desk.act(spend, 2)
    assert values(model, 0)[1] == text
    desk.undo()
    desk.redo()
    assert said == [("in", 0, 0), ("out", 0, 0), ("in", 0, 0)]
