"""Each limit is a quick refusal, after which a player can still play."""

import json

import pytest
from PySide6.QtGui import QColor, QImage

from tablehand.game.house import retitle
from tablehand.phones import limits
from tablehand.phones.offers import STALE
from tablehand.phones.serving.server import TOO_FAST
from tests.phones.client import UPGRADE
from tests.phones.room import wait_until
from tests.pictures import CORNERS, noise, quartered, saved

SPEND, PORTRAIT = "Spend a Bullet", "Set my portrait"


def test_the_33rd_phone_is_turned_away_unless_it_has_a_seat(room):
    player, late = room.phone(1), room.stranger()
    late.hello()
    player.close()
    wait_until(lambda: not room.link.phones[0].connected)
    onlookers = [room.phone() for _ in range(32)]
    assert late.hello().status == late.fetch("ws", headers=UPGRADE).status == 503
    assert player.connect().take(SPEND) == ""
    assert "Too many phones" in onlookers[0].next("closing")["why"]
    onlookers[1].close()
    wait_until(lambda: late.hello().status == 204)
    assert late.connect().page["faces"]


def test_a_phones_third_page_takes_the_place_of_its_first(room):
    tabs = [room.phone(1), room.stranger(), room.stranger()]
    for tab in tabs[1:]:
        tab.key = tabs[0].key
        tab.connect()
    assert "another tab" in tabs[0].next("closing")["why"]
    assert tabs[1].take(SPEND) == ""
    assert tabs[2].next("page") == tabs[1].page


def test_twelve_phones_can_each_keep_six_connections_beside_their_page(room):
    kept = [(phone, phone.open()) for phone in [room.phone() for _ in range(12)] for _ in range(6)]
    for _ in range(2):
        assert {phone.fetch("icon.svg", stream=each).status for phone, each in kept} == {200}
    for _, each in kept:
        each.close()


def test_silent_connections_give_way_to_a_player(room):
    player = room.phone(1)
    silent = [player.open() for _ in range(limits.FETCHES + 10)]
    for each in silent[:10]:
        each.wait_until_cut()
    assert player.connect().take(SPEND) == ""
    for each in silent:
        each.close()


def test_a_connection_that_is_slow_or_idle_is_cut_but_a_page_is_not(room, monkeypatch):
    player = room.phone(1)
    idle = player.open()
    player.fetch("icon.svg", stream=idle)
    monkeypatch.setattr(limits, "FETCH_TIME", 0.2)
    monkeypatch.setattr(limits, "UPLOAD_TIME", 0.2)
    idle.write(player.head("GET", "icon.svg"))
    silent = player.open()
    slow = player.open()
    slow.write(player.head("GET", "")[:30])
    upload = player.open()
    upload.write(player.head("POST", f"photo/{player.offer(PORTRAIT)['id']}", length=999) + b"x")
    for each in (silent, slow, upload, idle):
        each.wait_until_cut()
    assert player.take(SPEND) == ""


def test_a_message_may_have_4_kb_and_no_more(room):
    player, phone = room.phone(1), room.phone()
    phone.frame(b'{"type":"ping"}'.ljust(4096))
    assert phone.next("pong")
    phone.frame(b'{"type":"ping"}'.ljust(4097))
    with pytest.raises(ConnectionError, match="1009"):
        phone.next("pong")
    assert player.take(SPEND) == ""


def test_the_11th_message_in_a_second_is_refused_and_a_flood_is_cut_off(gm, make_room, clock):
    room = make_room(gm.ui)
    player, phone = room.phone(1), room.phone(2)
    clock[0] += 1
    for _ in range(10):
        phone.say("ping")
        phone.next("pong")
    offer = phone.offer(SPEND)
    assert phone.take(offer) == phone.connect().take(offer) == TOO_FAST
    assert player.take(SPEND) == ""
    clock[0] += 1
    assert phone.take(SPEND) == ""
    phone.stream.write(b'\x81\x8f\0\0\0\0{"type":"ping"}' * 150)
    assert phone.next("closing")["why"] == TOO_FAST
    phone.stream.wait_until_cut()


def test_the_9th_request_is_refused_unless_one_has_gone_away(room):
    phones = [room.phone() for _ in range(9)]
    codes = [phone.ask(1)["code"] for phone in phones[:8]]
    assert [each.code for each in room.link.requests] == list(dict.fromkeys(codes))
    phones[8].say("ask", seat=2)
    assert "Too many phones are waiting" in phones[8].next("answer")["why"]
    assert phones[0].ask(3)
    phones[1].close()

    def gets_in():
        phones[8].say("ask", seat=2)
        return phones[8].hear()["type"] == "page"

    wait_until(gets_in)
    assert [each.seat for each in room.link.requests] == [*[1] * 6, 3, 2]


def test_ten_wrong_keys_shut_an_address_out_for_a_minute(room, clock):
    player, phone = room.phone(1), room.stranger()
    assert {phone.fetch(path).status for path in ("/", "/favicon.ico") * 10} == {404}
    assert [phone.fetch(f"/WRONG{n:03}/").status for n in range(11)] == [404] * 10 + [429]
    clock[0] += 59
    assert phone.hello().status == 429
    assert player.take(SPEND) == ""
    clock[0] += 1
    assert phone.hello().status == 204


def test_a_phone_that_stops_reading_is_dropped(gm, room, monkeypatch):
    monkeypatch.setattr(limits, "BACKLOG", 20_000)
    player, deaf = room.phone(1), room.phone(2, 3, 4, 5)
    with gm.ui.campaign.batch():
        for number in range(5000):
            gm.ui.play.act(retitle, f"Title {number}")
            player.until(lambda page: page["title"] == gm.table.title)
            if not room.link.phones[1].connected:
                break
    assert not room.link.phones[1].connected
    assert deaf.connect().take(SPEND) == ""


def test_a_phone_that_answers_no_ping_is_dropped(room, monkeypatch):
    phone = room.phone(1)
    monkeypatch.setattr(limits, "HEARTBEAT", 0.1)
    phone.close()
    wait_until(lambda: not room.link.phones[0].connected)
    stream = phone.open()
    assert phone.fetch("ws", headers=UPGRADE, stream=stream).status == 101
    stream.wait_until_cut()
    assert stream.unread.endswith(b"\x89\x00")


def upload(phone, photo, offer=None, **headers):
    offer = offer or phone.offer(PORTRAIT)
    response = phone.fetch(f"photo/{offer['id']}", "POST", headers, photo)
    return json.loads(response.body).get("why", "")


def test_a_photo_becomes_the_portrait_in_one_step_of_that_seat(gm, room):
    phone, before = room.phone(2), gm.table.avatar(2)
    offer, photo = phone.offer(PORTRAIT), saved(quartered(1800, 600), "jpeg")
    assert upload(phone, photo, offer) == upload(phone, noise(1), offer) == ""
    assert [record.actor for record in gm.ui.campaign.records()] == [2, 0]
    avatar = gm.table.avatar(2)
    assert (avatar.colour, avatar.emblem) == (before.colour, before.emblem)
    kept = QImage.fromData(gm.ui.campaign.picture(avatar.portrait))
    assert kept.size().toTuple() == (512, 512)
    for place, colour in enumerate(CORNERS):
        found = kept.pixelColor(236 + place % 2 * 40, 236 + place // 2 * 40)
        assert abs(found.hue() - QColor(colour).hue()) % 355 < 6
    phone.until(lambda page: page["faces"][1]["art"].endswith(avatar.portrait))
    gm.press("Ctrl+Z")
    assert gm.table.avatar(2) == before


def test_a_bad_or_heavy_photo_or_another_phones_offer_changes_nothing(gm, room):
    phone, other, head = room.phone(1), room.phone(2), gm.ui.campaign.head
    assert upload(other, noise(1), phone.offer(PORTRAIT)) == STALE
    assert upload(phone, noise(1), phone.offer(SPEND)) == STALE
    assert phone.take(PORTRAIT, photo="0" * 32)
    for photo, why in ((b"hello", "not a JPEG"), (noise(1)[:200], "damaged"), (b"", "empty")):
        assert why in upload(phone, photo)
        room.catch_up(phone)
    too_many = 20 * 1024**2 + 1
    assert "over 20 MB" in upload(phone, b"", **{"Content-Length": too_many})
    unannounced = b"%x\r\n%s\r\n0\r\n\r\n" % (too_many, bytes(too_many))
    chunked = {"Content-Length": None, "Transfer-Encoding": "chunked"}
    assert "over 20 MB" in upload(phone, unannounced, **chunked)
    assert gm.ui.campaign.head == head
    assert upload(phone, noise(1).ljust(too_many - 1, b"\0")) == ""
