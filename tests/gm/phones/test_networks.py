"""A taken port, a missing network and a changed address. The adapters are stand-ins on loopback."""

import socket
import sys

import pytest
from PySide6.QtCore import QTimer

from tablehand.gm.phones import desk as desk_module
from tablehand.gm.phones import link as link_module
from tablehand.gm.phones import serving
from tablehand.gm.phones.panel import PhonePanel
from tablehand.phones.addresses import STAND_INS
from tests.phones.room import wait_until

several = pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has one loopback address")


@pytest.fixture
def plug(monkeypatch):
    monkeypatch.setattr(serving, "_LOOK_EVERY_MS", 5)
    return lambda adapters: monkeypatch.setenv(STAND_INS, adapters)


@pytest.fixture
def looks(monkeypatch):
    """Waits until the adapters have been listed that many more times."""
    made, networks = [], serving.networks
    monkeypatch.setattr(serving, "networks", lambda: made.append(None) or networks())

    def looks(more):
        enough = len(made) + more
        wait_until(lambda: len(made) >= enough)

    return looks


def told(gm):
    label = gm.window.findChild(PhonePanel).hitch
    return label.text() if label.isVisible() else ""


def test_a_taken_port_is_stepped_around(gm, monkeypatch, join):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        monkeypatch.setattr(serving, "USUAL_PORT", taken)
        gm.press("F9")
    port = gm.window.joining.desk.link.port
    assert told(gm).startswith(f"Port {taken} is taken, so phones use {port}.")
    gm.click("Dismiss")
    assert (told(gm), join(gm, 1).seats) == ("", [1])
    gm.menu("Phones", "Switch phones off")
    gm.press("F9")
    assert gm.window.joining.desk.link.port == port


def test_with_no_network_play_goes_on_and_phones_wait_for_one(gm, plug):
    plug("lo=127.0.0.1,docker0=127.0.0.2")
    gm.press("F9 S")
    assert (told(gm), gm.bullets[0]) == (serving.NO_NETWORK.text, 2)
    assert not gm.window.joining.desk.link.on
    plug("wlan0=127.0.0.1")
    wait_until(lambda: gm.ui.screen.playback.inviting)
    assert told(gm) == ""


def test_a_dismissed_message_stays_away_until_the_gm_tries_again(gm, plug, looks):
    plug("")
    gm.press("F9")
    gm.click("Dismiss")
    looks(3)
    assert told(gm) == ""
    gm.press("F9")
    assert told(gm) == serving.NO_NETWORK.text


@several
def test_a_new_address_that_is_not_ready_is_tried_again(gm, plug, monkeypatch):
    def not_ready(host, port):
        raise link_module.CannotListen(f"{host} is not an address of this computer.")

    gm.press("F9")
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(link_module, "listen", not_ready)
        plug("wlan0=127.0.0.2")
        wait_until(lambda: told(gm) == "127.0.0.2 is not an address of this computer.")
    wait_until(lambda: told(gm).startswith("The address is now 127.0.0.2."))


def test_a_network_that_drops_out_and_returns_keeps_its_phones(gm, plug, join):
    gm.press("F9")
    phone = join(gm, 1)
    plug("")
    wait_until(lambda: told(gm).startswith("The network is gone"))
    plug("wlan0=127.0.0.1")
    wait_until(lambda: not told(gm))
    assert phone.take("Spend a Bullet") == ""


@several
def test_a_new_address_is_followed(gm, plug, join):
    gm.press("F9 F9")
    plug("wlan0=127.0.0.2")
    wait_until(lambda: told(gm))
    assert told(gm) == "The address is now 127.0.0.2. Players must scan the code again."
    gm.click("Show the code")
    assert gm.ui.screen.playback.invitation.address.startswith("http://127.0.0.2:")
    assert join(gm, 1).seats == [1]


@several
def test_the_gm_chooses_a_network_and_it_is_remembered(gm, plug):
    plug("tun0=127.0.0.3,eth0=127.0.0.2,wlan0=127.0.0.1")
    gm.press("F9")
    link = gm.window.joining.desk.link
    assert link.host == "127.0.0.1"
    gm.menu("Phones", "Choose the network")
    gm.press("Down Down Return")
    assert link.host == "127.0.0.3"
    gm.menu("Phones", "Switch phones off")
    gm.press("F9")
    assert link.host == "127.0.0.3"


def test_help_is_offered_until_a_phone_gets_through(gm, monkeypatch, ask):
    monkeypatch.setattr(desk_module, "_NOBODY_AFTER_MS", 1)
    gm.press("F9")
    wait_until(lambda: told(gm).startswith("No phone has got through"))
    gm.click("Help")
    assert gm.dialog.windowTitle() == "If phones cannot join"
    gm.press("Esc")
    gm.menu("Phones", "Switch phones off")
    gm.press("F9")
    wait_until(lambda: told(gm))
    ask(gm, 1)
    gm.press("Ctrl+G")
    assert told(gm) == ""


def test_switched_off_nothing_listens_and_no_timer_runs(gm):
    gm.press("F9")
    desk = gm.window.joining.desk
    port = desk.link.port
    gm.menu("Phones", "Switch phones off")
    timers = [*desk.findChildren(QTimer), *desk.link.findChildren(QTimer)]
    assert len(timers) > 1
    assert not any(timer.isActive() for timer in timers)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))
