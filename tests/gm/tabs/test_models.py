"""Each model against Qt's tester, and then its signals and values, which that cannot check."""

import random

import pytest
from PySide6.QtCore import Qt

from tablehand.game.corrections import move_things
from tablehand.game.npcs import summon_npc
from tablehand.game.seating import Newcomer, arrive, depart, move_seat
from tablehand.gm.log.model import LogModel
from tablehand.mechanics.bullets.gm.ledger import LedgerModel
from tablehand.mechanics.bullets.gm.model import BulletsModel
from tablehand.mechanics.bullets.rules.actions import spend
from tablehand.mechanics.decks.gm.model import DecksModel
from tablehand.mechanics.decks.rules.piles import change_shines
from tablehand.mechanics.fate.gm.model import FateModel
from tests.random_play import random_action

HOLDERS = [BulletsModel, DecksModel, FateModel]
HISTORIES = [LogModel, LedgerModel]


def bound(kind, ui):
    model = kind(ui)
    if kind in HOLDERS:
        ui.play.changed.connect(model.refresh)
        ui.secrets.changed.connect(model.refresh)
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
def test_a_model_that_followed_an_evening_equals_a_fresh_one(ui, qtmodeltester, kind):
    rng, model = random.Random(5), bound(kind, ui)
    for turn in range(120):
        rule, args, kwargs = random_action(ui.table, rng)
        ui.play.act(rule, *args, **kwargs)
        rng.choices([ui.play.undo, ui.play.redo, ui.secrets.toggle, lambda: None], [2, 2, 1, 10])[
            0
        ]()
        if turn % 40 == 0:
            qtmodeltester.check(model)
    assert everything(model) == everything(bound(kind, ui))


def test_a_spend_changes_two_purses_and_nothing_else(ui):
    model = bound(BulletsModel, ui)
    said = heard(model)
    ui.play.act(spend, 2)
    assert said == [("cells", 1, 2, 3), ("cells", 5, 2, 3)]
    assert values(model, 1)[:4] == ["Seat 2", "Rattler", "2 Bullets", "2"]
    assert values(model, 5)[1:4] == ["The GM", "a Bullet", "1"]


def test_a_shine_changes_its_own_cells(ui):
    model = bound(DecksModel, ui)
    said = heard(model)
    ui.play.act(change_shines, 3, 1)
    assert said == [("cells", 2, 4, 5)]
    assert (values(model, 2)[2], values(model, 2)[5]) == ("52 to draw", "a Shine")


def test_the_fate_model_hears_of_a_hidden_npc_only_with_secrets(ui):
    model = bound(FateModel, ui)
    said = heard(model)
    ui.play.act(move_things, "red", 1, "pot", 0)
    ui.play.act(summon_npc, "Bart")
    assert said == [("cells", 5, 2, 2)]
    assert values(model, 5)[2] == "1 face down"
    ui.secrets.show(True)
    assert said[1:] == [("cells", 5, 2, 2), ("in", 6, 6)]
    assert (values(model, 5)[2], values(model, 6)[1]) == ("1 red", "Bart, hidden")


@pytest.mark.parametrize("kind", HOLDERS)
def test_seats_come_move_and_go_without_a_reset(ui, kind):
    said = heard(model := bound(kind, ui))
    ui.play.act(arrive, [Newcomer("<s>Smith & Wesson")])
    ui.play.act(move_seat, 6, -1)
    ui.play.act(depart, [1])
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
def test_history_grows_and_shrinks_at_the_top(ui, kind, text):
    said = heard(model := bound(kind, ui))
    ui.play.act(spend, 2)
    assert values(model, 0)[1] == text
    ui.play.undo()
    ui.play.redo()
    assert said == [("in", 0, 0), ("out", 0, 0), ("in", 0, 0)]
