"""Getting a seat, losing it, and the limits that a player can meet."""

import os
import shutil
import subprocess
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize

from tablehand.gm.phones import serving
from tablehand.phones import limits
from tests.phones.browser.chromium import expect, insecure

PICKER = "Who are you playing?"


def test_the_code_on_the_table_screen_leads_to_a_seat(gm, make_player, monkeypatch, tmp_path):
    if not shutil.which("zbarimg") and os.environ.get("CI") != "true":
        pytest.skip("the code was not scanned, since there is no zbarimg on PATH")
    monkeypatch.setattr(serving, "USUAL_PORT", 0)
    gm.press("F9")
    assert gm.ui.screen.playback.render(QSize(1920, 1080)).save(str(tmp_path / "tv.png"))
    camera = ["zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable", tmp_path / "tv.png"]
    (address,) = subprocess.run(camera, capture_output=True, text=True).stdout.split()
    player = make_player(SimpleNamespace(link=SimpleNamespace(address=address)))
    player.tap("Doc Mercy")
    player.shows("Waiting for the GM")
    (request,) = gm.window.joining.desk.link.requests
    player.sees(request.code)
    gm.press("Ctrl+G")
    player.tap("Spend a Bullet")
    player.shows("2 Bullets")
    assert gm.bullets[:2] == [2, 3]


def test_a_phone_waits_is_refused_is_let_in_and_is_removed(room, make_player):
    player = make_player(room)
    assert player.page.evaluate("isSecureContext") is False
    request = player.ask("Rattler")
    player.page.reload()
    player.shows("Waiting for the GM")
    player.sees(request.code)
    room.link.refuse(request.id)
    player.sees("The GM did not let this phone in.")
    player.sit("Rattler").scan()
    player.shows("Spend a Bullet", "button")
    room.link.remove(room.link.phones[0].id)
    player.sees("The GM removed this phone.")
    expect(player.button("Spend a Bullet")).to_have_count(0)


def test_one_phone_holds_two_seats_and_each_spends_its_own(gm, room, make_player):
    player = make_player(room).sit("Rattler")
    player.tap("Seats and portrait")
    player.tap("Ask for another seat")
    player.sit("Two-Bit").tap("Spend a Bullet")
    player.shows("2 Bullets")
    assert gm.bullets[:5] == [3, 3, 3, 2, 3]
    player.page.reload()
    player.shows("Two-Bit")
    gm.press("Ctrl+2 2 M Shift+Return")
    player.shows("Draw 2", "button")
    player.shows("Rattler")
    player.tap("Switch to Two-Bit")
    player.tap("Seats and portrait")
    player.tap("Give up this seat")
    player.shows("Rattler")
    assert [phone.seats for phone in room.link.phones] == [(2,)]


def test_a_phone_is_told_when_its_seat_moves_to_another(room, make_player):
    player = make_player(room).sit("Rattler")
    room.phone(2)
    player.sees("Your seat has moved to another phone.")


def test_a_blank_screen_leaves_nothing_of_the_game_on_the_phone(gm, room, make_player):
    player = make_player(room).sit("Rattler")
    player.tap("Give a Bullet")
    gm.press("F6")
    player.shows("Eyes on the GM")
    assert not any(word in player.page.content() for word in ("Rattler", "Bullet", "Gulch"))
    gm.press("F6")
    player.shows("Give a Bullet", "dialog")


def test_a_wrong_key_shows_nothing_and_too_many_bar_the_phone(room, make_player):
    player = make_player(room)
    player.shows(PICKER)
    wrong = insecure(room.link.address)[:-8] + "WRONGKEY"
    for _ in range(limits.WRONG_KEYS_A_MINUTE):
        player.page.goto(wrong)
        assert "Scan the code on the table screen again." in player.page.inner_text("body")
    assert "Gulch" not in player.page.content()
    player.scan()
    assert "Wait a minute" in player.page.inner_text("body")
    player.complaints.clear()  # Chromium reports each refusal


def test_a_new_code_sends_an_open_page_to_scan_again(room, make_player):
    player = make_player(room).sit("Rattler")
    room.link.renew()
    player.waits_for(player.named("heading", "This code is out of date").count)
    assert "Rattler" not in player.page.content()
    player.scan()
    player.shows(PICKER)


def test_a_phone_at_a_full_table_is_told_so_and_gets_in_when_one_leaves(room, make_player):
    others = [room.phone() for _ in range(limits.CONNECTIONS)]
    player = make_player(room)
    player.shows("The table is full")
    others[0].close()
    player.waits_for(player.named("heading", PICKER).count)


def test_a_ninth_request_is_told_to_try_again(room, make_player):
    for _ in range(limits.REQUESTS):
        room.phone().ask(1)
    player = make_player(room)
    player.tap("Rattler")
    player.sees("Too many phones are waiting for the GM.")
    room.link.refuse(room.link.requests[0].id)
    assert player.ask("Rattler").seat == 2


def test_a_drumming_thumb_stays_under_the_limit_on_messages(gm, room, make_player):
    player = make_player(room).sit("Rattler")
    gm.press("Ctrl+2 2 L Shift+Return")
    player.shows("Draw 1", "button")
    player.ready()
    before = len(player.sent)
    spots = [player.middle_of(player.button(f"Ride tall: one {way}")) for way in ("more", "less")]
    for spot in (*spots * 7, spots[0]):
        player.page.touchscreen.tap(*spot)
        player.wait(60)
    player.ready()
    player.shows("Draw 2", "button")
    assert len(player.sent) - before < limits.MESSAGES_A_SECOND
