import random

import pytest

from tablehand.phones import limits
from tests.mechanics.hands import Player
from tests.phones.room import Room


@pytest.fixture
def players(make_gm, monkeypatch):
    """Switches phones on for a GM, and lets one in to each of those seats.

    It names `make_gm` so that the phones are put away before the windows are.
    """
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10_000)
    rooms = []

    def join(gm, mechanic, *seats):
        rooms.append(Room(gm.ui, random.Random(0)))
        return [Player(gm, rooms[-1], mechanic, seat) for seat in seats]

    yield join
    for room in rooms:
        room.close()
