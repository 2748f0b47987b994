"""A photo takes a while to become a portrait, and the evening goes on meanwhile."""

import threading

import pytest

from tablehand.gm.avatars import framer
from tablehand.gm.phones import photos
from tablehand.phones.offers import STALE
from tablehand.widgets.work import Work
from tests.phones.room import wait_until
from tests.phones.test_limits import PORTRAIT, upload
from tests.pictures import noise
from tests.shell.conftest import user  # noqa: F401
from tests.shell.user import make_campaign

pytestmark = pytest.mark.usefixtures("no_hurry")


@pytest.fixture
def send_slowly(qapp, monkeypatch):
    """Returns once the photo is being decoded, with its connection and what lets it finish."""
    begun, may_end, prepare, streams = threading.Event(), threading.Event(), photos.prepare, []

    def slowly(*args):
        begun.set()
        may_end.wait()
        return prepare(*args)

    def finish():
        may_end.set()
        for work in qapp.findChildren(Work):
            work.finish()

    def send(phone):
        path, photo = f"photo/{phone.offer(PORTRAIT)['id']}", noise(1)
        streams.append(phone.open())
        streams[-1].write(phone.head("POST", path, length=len(photo)) + photo)
        wait_until(begun.is_set)
        return streams[-1], finish

    monkeypatch.setattr(photos, "prepare", slowly)
    yield send
    may_end.set()
    for stream in streams:
        stream.close()


def test_it_is_scaled_and_encoded_off_the_windows_thread(room, monkeypatch):
    threads, encoded = [], framer.encoded

    def watched(*args):
        threads.append(threading.current_thread())
        return encoded(*args)

    monkeypatch.setattr(framer, "encoded", watched)
    assert upload(room.phone(1), noise(1)) == ""
    assert [each is threading.main_thread() for each in threads] == [False]


def test_it_does_not_land_in_the_next_campaign(user, make_room, send_slowly):  # noqa: F811
    other, first = make_campaign(user.folder, "Other"), make_campaign(user.folder)
    user.launch()
    room = make_room(user.ui)
    phone = room.phone(1)
    user.shell.open(other)
    phone.until(lambda page: page["title"] == "Other")
    room.let_in(phone, 1)
    stream, finish = send_slowly(phone)
    user.shell.open(first)
    finish()
    assert user.ui.campaign.head == 1
    assert STALE.encode() in stream.response().body


@pytest.mark.parametrize("on_again", [False, True])
def test_it_is_dropped_when_phones_are_switched_off(gm, room, send_slowly, on_again):
    phone, head = room.phone(1), gm.ui.campaign.head
    _, finish = send_slowly(phone)
    room.link.stop()
    if on_again:
        room.link.start("127.0.0.1", 0)
    finish()
    assert gm.ui.campaign.head == head
    room.link.start("127.0.0.1", room.link.port if on_again else 0)
    phone.address = room.link.address
    assert upload(phone.connect(), noise(1)) == ""
    assert gm.table.avatar(1).portrait
