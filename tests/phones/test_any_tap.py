"""Whatever a phone is offered, taking it leaves the GM where they were."""

import random

import pytest
from PySide6.QtWidgets import QApplication

from proofs.phones import play_as_gm
from proofs.players import random_tap
from tablehand.catalogue import CATALOGUE
from tablehand.game.table import House


def whereabouts(gm):
    return {
        "tab": gm.window.tabs.mechanic,
        "selection": gm.ui.selection.holder,
        "focus": gm.focus(),
        "dialog": gm.dialog,
        "typed": gm.focus().toPlainText() if gm.dialog else None,
    }


@pytest.mark.parametrize("tab", CATALOGUE)
def test_in_any_tab_and_under_a_dialog(make_gm, make_room, no_hurry, tab):
    gm, rng, taken = make_gm(house=House(tuple(CATALOGUE))), random.Random(tab), set()
    room = make_room(gm.ui)
    phone = room.phone(*(seat.id for seat in gm.table.seats))
    for turn in range(200):
        if turn >= 20 and taken == set(CATALOGUE):
            break
        for _ in range(2):
            play_as_gm(gm.ui, rng)
        gm.settle()
        while gm.dialog:
            gm.press("Esc")
        gm.window.tabs.go_to(tab)
        gm.ui.selection.select(rng.choice(gm.table.seats).id)
        if turn % 4 == 3:
            gm.press("Ins")
            gm.write("Finch")
            assert "Finch" in whereabouts(gm)["typed"]
        room.catch_up(phone)
        before = whereabouts(gm)
        for seat in phone.seats[:: rng.choice((2, -2))]:
            if choice := random_tap(phone.offers(seat), rng):
                panel, _, tap = choice
                if not phone.take({"id": tap["offer"]}, **tap["choices"]):
                    taken.add(panel)
                QApplication.processEvents()
                assert whereabouts(gm) == before, choice
        while gm.dialog:
            gm.dialog.reject()
            gm.settle()
    assert taken == set(CATALOGUE)
