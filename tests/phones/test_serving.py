"""What the server answers, to whom, and that it starts and stops cleanly."""

import random
import socket
import threading
from urllib.parse import quote

import pytest

from tablehand.core.looks import Avatar, Scenery
from tablehand.game import avatars, npcs, scenes
from tablehand.gm.phones.link import CannotListen, PhoneLink
from tablehand.phones.files import page_files
from tests.phones.client import BINARY, UPGRADE
from tests.phones.malformed import malformed
from tests.pictures import noise

SPEND = "Spend a Bullet"


def test_the_page_and_its_files_are_served_under_a_strict_policy(room):
    phone = room.stranger()
    for path, file in {**page_files(), "": page_files()["index.html"]}.items():
        status, headers, body = phone.fetch(path, headers={"Origin": None})
        assert (status, body, headers["content-type"]) == (200, *file)
        assert headers["x-content-type-options"] == "nosniff"
        policy = headers["content-security-policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert f"connect-src 'self' ws://127.0.0.1:{room.link.port};" in policy
        assert "unsafe" not in policy
        assert phone.fetch(path, headers={"If-None-Match": headers["etag"]}).status == 304


def test_the_printed_address_leads_to_the_page_however_it_is_typed(room):
    phone, key = room.stranger(), room.link.address[-8:]
    for typed in (key, key.lower(), f"{key.lower()}/"):
        response = phone.fetch(f"/{typed}")
        if typed != f"{key}/":
            assert (response.status, response.headers["location"]) == (307, f"/{key}/")


@pytest.mark.parametrize(
    "path",
    ["../phones.json", "..%2F..%2Frules.toml", "../rules.toml", "fonts", "fonts/", "x/index.html"],
)
def test_no_other_file_is_served(room, path):
    assert room.stranger().fetch(path).status == 404


def test_a_phones_key_is_a_cookie_that_no_script_can_read_and_is_renewed_unchanged(room):
    phone = room.stranger()
    cookie, key = phone.hello().headers["set-cookie"].split("; "), phone.key
    path = f"Path=/{room.link.address[-8:]}"
    assert set(cookie[1:]) == {"HttpOnly", "Max-Age=31536000", path, "SameSite=Lax"}
    assert len(bytes.fromhex(key)) == 16
    phone.hello()
    assert phone.key == key
    phone.key = "short"
    assert phone.fetch("ws", headers=UPGRADE).status == 403
    phone.hello()
    assert phone.key not in (key, "short")


@pytest.mark.parametrize("start", ["/", "/WRONGKEY", "/WRONGKEY/", "/%FF%00/", "//"])
def test_without_the_key_nothing_of_the_game_is_served(room, start):
    phone = room.phone(1)
    for response in (
        phone.fetch(start),
        phone.fetch(f"{start}/hello", "POST"),
        phone.fetch(f"{start}/ws", headers=UPGRADE),
    ):
        assert (response.status, "set-cookie" in response.headers) == (404, False)
        assert b"Scan the code" in response.body
        assert room.link.address[-8:].encode() not in response.body


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.test:{port}", "Origin": "http://elsewhere.test:{port}"},
        {"Host": "127.0.0.1:1", "Origin": "http://127.0.0.1:1"},
        {"Host": "127.0.0.1.elsewhere.test:{port}"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "https://127.0.0.1:{port}"},
        {"Origin": "null"},
    ],
)
def test_a_wrong_host_or_origin_is_refused_even_with_both_keys(room, headers):
    phone = room.phone(1)
    headers = {name: value.format(port=room.link.port) for name, value in headers.items()}
    photo = f"photo/{phone.offer('Set my portrait')['id']}"
    assert phone.fetch("", headers=headers).status == 403
    assert phone.fetch("ws", headers=UPGRADE | headers).status == 403
    assert phone.fetch("hello", "POST", headers).status == 403
    assert phone.fetch(photo, "POST", headers, noise(1)).status == 403


def test_whatever_acts_must_say_where_it_comes_from(room):
    phone = room.phone(1)
    assert phone.fetch("ws", headers=UPGRADE | {"Origin": None}).status == 403
    assert phone.fetch("hello", "POST", {"Origin": None}).status == 403


def test_a_phone_gets_the_drawings_of_its_own_page_and_cannot_probe_for_others(gm, room):
    play, attach = gm.ui.play, gm.ui.campaign.attach
    lurker, trap = attach(noise(1)), attach(noise(2))
    play.act(npcs.summon_npc, "Lurker")
    play.act(avatars.change_avatar, -1, Avatar(3, 3, lurker))
    play.act(scenes.add_scene, Scenery("The trap", "crypt", trap))
    face, scene = f"avatar/3/3/{lurker}", f"scene/crypt/{trap}"
    play.act(scenes.add_scene, Scenery())
    phone, onlooker = room.phone(1), room.phone()
    token = phone.offer(SPEND)["art"]
    for name in (token, phone.page["scene"], phone.page["faces"][0]["art"], "card/10D"):
        assert phone.art(name).headers["content-type"].startswith("image/")
    unknown = phone.art(f"avatar/3/3/{'0' * 32}")
    assert unknown.status == 404
    for response in (phone.art(face), phone.art(scene), onlooker.art(token), phone.art(token, 97)):
        assert (response.status, response.body) == (404, unknown.body)
    play.act(npcs.reveal_npc, -1)
    play.act(scenes.show_scene, 1)
    room.catch_up(phone, onlooker)
    assert [phone.art(name).status for name in (face, scene)] == [200, 200]
    assert onlooker.art(face).status == 404


@pytest.mark.parametrize("seed", [1, 2])
def test_each_malformed_message_gets_one_refusal_and_changes_nothing(gm, room, seed, capfd):
    phone, rng, head = room.phone(1), random.Random(seed), gm.ui.campaign.head
    for _ in range(300):
        message = malformed(rng, phone.offer(SPEND)["id"])
        phone.frame(message, rng.choice([1] * 9 + [BINARY]))
        assert phone.next("answer")["why"], message
    assert (gm.ui.campaign.head, room.link.requests) == (head, ())
    assert phone.take(SPEND) == ""
    assert capfd.readouterr() == ("", "")


def test_garbled_requests_and_frames_end_only_their_own_connection(room, capfd, caplog):
    player, phone, rng = room.phone(1), room.phone(), random.Random(1)
    requests = [
        phone.head("GET", "ws", UPGRADE | {"Sec-WebSocket-Protocol": "other"}),
        phone.head("GET", "ws", {"Upgrade": "websocket"}),
        phone.head("GET", f"art/{quote('card/2C', safe='')}?h=96"),
        phone.head("POST", "photo/x", {"Content-Encoding": "gzip"}, 4) + b"junk",
        phone.head("POST", "hello", {"Transfer-Encoding": "chunked"}) + b"zz\r\n",
        phone.head("GET", "", {"Cookie": 'phone="\\; =;;é', "X": "x" * 9000}),
    ]
    for number in range(120):
        request, stream = bytearray(requests[number % len(requests)]), phone.open()
        for _ in range(number // 30):
            request[rng.randrange(len(request))] = rng.randrange(256)
        stream.write(request + rng.randbytes(rng.choice((0, 40))))
        room.catch_up(player)
        stream.close()
    assert player.take(SPEND) == ""
    assert (capfd.readouterr(), caplog.records) == (("", ""), [])


def test_there_is_no_socket_or_thread_but_while_phones_are_on(ui, make_room, tmp_path):
    threads, link = set(threading.enumerate()), PhoneLink(ui)
    assert (link.on, link.address, link.last_port) == (False, "", 0)
    assert set(threading.enumerate()) <= threads
    assert not (tmp_path / "data" / "phones.json").exists()
    room = make_room(ui)
    phone, port = room.phone(), room.link.port
    phone.ask(1)
    idle = phone.open()
    room.link.stop()
    assert phone.next("closing")["why"] == "The GM has switched phones off."
    idle.wait_until_cut()
    assert set(threading.enumerate()) <= threads
    assert (room.link.on, room.link.requests) == (False, ())
    room.link.start("127.0.0.1", port)
    assert "asking" not in phone.connect().page


def test_a_connection_made_just_as_phones_go_off_is_not_left_open(room):
    for _ in range(20):
        arriving = [room.stranger().open() for _ in range(3)]
        room.link.stop()
        for each in arriving:
            each.wait_until_cut()
        room.link.start("127.0.0.1", 0)


def test_a_port_that_cannot_be_had_is_named_and_the_old_one_stays(room):
    phone, address = room.phone(1), room.link.address
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(CannotListen, match=f"Another program is using port {port}") as taken:
            room.link.start("127.0.0.1", port)
    with pytest.raises(CannotListen, match="0 to 65535") as silly:
        room.link.start("127.0.0.1", 70_000)
    assert (taken.value.taken, silly.value.taken, room.link.address) == (True, False, address)
    assert phone.take(SPEND) == ""


@pytest.mark.parametrize("host", ["127.0.0.1", "::1"])
def test_a_phone_keeps_its_seat_at_a_new_address(room, host):
    phone = room.phone(1)
    try:
        room.link.start(host, 0)
    except CannotListen:
        assert host == "::1"
        pytest.skip("this machine has no IPv6 loopback")
    assert "new address" in phone.next("closing")["why"]
    phone.address = room.link.address
    assert phone.address.startswith("http://[::1]:") == (host == "::1")
    assert phone.connect().take(SPEND) == ""
