"""A sleep, a dropped network and a restart. The player never reloads."""

import os
import subprocess
import sys

import pytest

from tablehand.play.campaign import Campaign
from tests.phones.browser.chromium import expect

SPEND = "Spend a Bullet"


class WiFi:
    """When it drops, neither end is told, and the connections of that time never work again."""

    def __init__(self):
        self._era = 0

    def carry(self, player):
        self._context = player.context
        player.page.route_web_socket("**/ws", self._connect)

    def _connect(self, phone):
        server, era = phone.connect_to_server(), self._era
        phone.on_message(lambda message: era == self._era and server.send(message))
        server.on_message(lambda message: era == self._era and phone.send(message))

    def forget_connections(self):
        self._era += 1

    def drop(self):
        self.forget_connections()
        self._context.set_offline(True)

    def mend(self):
        self._context.set_offline(False)


@pytest.fixture
def wifi():
    return WiFi()


@pytest.fixture
def player(room, make_player, wifi):
    player = make_player(room, before=wifi.carry).sit("Rattler")
    player.ready()
    return player


def test_offline_it_says_so_queues_nothing_and_catches_up(gm, player, wifi):
    wifi.drop()
    player.waits_for(player.words("Offline").count)
    player.prod(SPEND)
    player.sees("Not connected, so nothing was sent.")
    gm.press("1 S")
    head = gm.ui.campaign.head
    wifi.mend()
    player.waits_to_be_back()
    player.shows("2 Bullets", "img")
    player.tap("Give a Bullet")
    player.tap("Doc Mercy", "radio")
    player.tap("Give a Bullet")
    player.shows("2 Bullets")
    assert (gm.ui.campaign.head, gm.bullets[:2]) == (head + 1, [3, 2])


def test_a_tap_that_is_lost_is_owned_up_to_and_never_sent_again(gm, player, wifi):
    wifi.forget_connections()
    player.tap(SPEND)
    player.waits_for(player.words("The connection dropped.").count)
    player.waits_to_be_back()
    assert gm.bullets[1] == 3
    player.tap(SPEND)
    player.shows("2 Bullets")


def test_it_has_caught_up_within_two_seconds_of_waking(gm, player, wifi):
    wifi.forget_connections()
    gm.press("2 S")
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.wait(2000)
    player.shows("2 Bullets")
    expect(player.page.locator(".trouble")).to_have_count(0)


def test_it_outlasts_a_quit_and_a_crash_of_the_real_program(seated):
    gm, player = seated("bennies")
    gm.press("Ctrl+4 D")
    room = player.room
    catalogue, path, port = gm.table.catalogue, gm.ui.campaign.path, room.link.port
    folder = gm.ui.settings.folder
    room.link.close()
    gm.ui.campaign.close()
    player.sees("Tablehand has closed.")
    for left in ("2 Bennies", "1 Benny"):
        words = ["-m", "tablehand", "--data-dir", folder, "--phones", f"127.0.0.1:{port}"]
        env = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        with subprocess.Popen([sys.executable, *words], env=env, stdout=subprocess.PIPE) as app:
            try:
                assert app.stdout.readline()
                player.waits_to_be_back()
                player.tap("Spend a Benny")
                player.shows(left)
            finally:
                app.kill()
        player.sees("Offline")
    with Campaign.open(catalogue, path, read_only=True) as saved:
        assert [record.actor for record in saved.records()[:2]] == [2, 2]
