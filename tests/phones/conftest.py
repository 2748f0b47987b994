import pytest

from tablehand.phones import limits
from tests.phones.room import Room


@pytest.fixture
def make_room():
    rooms = []

    def make(ui, **options):
        rooms.append(Room(ui, **options))
        return rooms[-1]

    yield make
    for room in rooms:
        room.close()


@pytest.fixture
def no_hurry(monkeypatch):
    """A test taps faster than any player may. The limit has tests of its own."""
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10_000)


@pytest.fixture
def room(gm, make_room, no_hurry):
    return make_room(gm.ui)
