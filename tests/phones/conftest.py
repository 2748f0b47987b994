import pytest

from tablehand.phones import limits
from tests.phones.room import Room

pytest.register_assert_rewrite("tests.phones.twins")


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
def clock(monkeypatch):
    """Stands still for the limits on pace, until a test moves it."""
    now = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def make_twins(qapp, tmp_path, make_room, no_hurry):
    twins = []

    def make(kind, founding):
        twins.extend(kind(tmp_path / name, founding, make_room) for name in ("ours", "theirs"))
        return twins

    yield make
    for twin in twins:
        twin.close()


@pytest.fixture
def room(gm, make_room, no_hurry):
    return make_room(gm.ui)
