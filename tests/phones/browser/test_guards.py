"""What a browser is refused, after which its player can still play."""

import json
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tablehand.game.house import retitle
from tablehand.phones import limits
from tablehand.phones.offers import STALE
from tablehand.phones.serving.server import TOO_FAST
from tests.phones.browser.chromium import ELSEWHERE, NAME, insecure
from tests.phones.malformed import malformed

SPEND, PING = "Spend a Bullet", '{"type":"ping"}'
OPENS = """(address) => new Promise((done) => {
  const socket = new WebSocket(address.replace("http", "ws") + "/ws");
  socket.onmessage = () => done(true);
  socket.onclose = () => done(false);
})"""


@pytest.fixture
def player(room, make_player):
    return make_player(room).sit("Rattler")


@pytest.fixture
def other_site():
    """An empty page on another port of the same host, so that the phone's cookie goes along."""

    class Empty(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Empty) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://{NAME}:{server.server_port}/"
        server.shutdown()


def can_still_play(player):
    player.tap(SPEND)
    player.shows("2 Bullets")


def test_the_right_key_under_a_wrong_host_shows_nothing(room, player):
    tab = player.context.new_page()
    assert tab.goto(insecure(room.link.address).replace(NAME, ELSEWHERE)).status == 403
    assert "Scan the code" in tab.inner_text("body")
    tab.close()
    can_still_play(player)


def test_a_page_of_another_origin_cannot_use_the_phones_seat(room, player, other_site):
    address, tab = insecure(room.link.address), player.context.new_page()
    tab.goto(other_site)
    assert tab.evaluate(OPENS, address) is False
    tab.close()
    can_still_play(player)
    assert player.page.evaluate(OPENS, address) is True


def test_an_offer_made_to_another_seat_is_refused_in_plain_words(gm, room, player, make_player):
    doc = make_player(room).sit("Doc Mercy")
    assert player.says(json.dumps({"type": "take", "offer": doc.offer(SPEND)}))["why"] == STALE
    player.sees(STALE)
    can_still_play(doc)
    assert gm.bullets[:2] == [2, 3]


def test_each_malformed_message_is_refused_and_changes_nothing(gm, room, player):
    rng, head, offer = random.Random(3), gm.ui.campaign.head, player.offer(SPEND)
    for _ in range(60):
        message = malformed(rng, offer)
        assert player.says(message if rng.random() < 0.1 else message.decode())["why"], message
    assert (gm.ui.campaign.head, room.link.requests) == (head, ())
    can_still_play(player)


def test_a_message_over_4_kb_ends_the_connection_and_the_page_comes_back(player):
    assert player.says(PING.ljust(limits.MESSAGE), "pong") == {"type": "pong"}
    assert "closed" in player.says(PING.ljust(limits.MESSAGE + 1), "pong")
    player.waits_to_be_back()
    can_still_play(player)


def test_the_11th_message_in_a_second_is_refused_in_plain_words(gm, make_room, make_player, clock):
    player = make_player(make_room(gm.ui)).sit("Rattler")
    player.ready()
    clock[0] += 1
    for _ in range(limits.MESSAGES_A_SECOND):
        player.says(PING, "pong")
    player.prod(SPEND)
    player.sees(TOO_FAST)
    assert gm.bullets[1] == 3
    clock[0] += 1
    can_still_play(player)


def test_a_page_that_stops_reading_is_dropped_and_comes_back(gm, room, player, monkeypatch):
    monkeypatch.setattr(limits, "BACKLOG", 20_000)
    reader, debugger = room.phone(1), player.context.new_cdp_session(player.page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    with gm.ui.campaign.batch():
        for number in range(5000):
            gm.ui.play.act(retitle, f"Title {number}")
            reader.until(lambda page: page["title"] == gm.table.title)
            if dropped := [phone.seats for phone in room.link.phones if not phone.connected]:
                break
    assert dropped == [(2,)]
    debugger.send("Debugger.disable")
    player.waits_for(player.words(gm.table.title).count)
    can_still_play(player)
