"""Who is let in, and that a phone keeps its own character and never gets another."""

import json

import pytest

from tablehand.game.house import retitle
from tablehand.game.seating import Newcomer, arrive, depart, edit_seat
from tablehand.gm.phones.link import AdmittedPhone
from tablehand.phones import limits
from tablehand.phones.offers import STALE
from tablehand.phones.roster import phone_id
from tablehand.play.folder import DataFolder
from tablehand.recap.export import export
from tablehand.shell.library.recovery import restore
from tablehand.shell.library.transfer import ask_where_to_play_on
from tests.phones.room import wait_until
from tests.shell.conftest import user  # noqa: F401
from tests.shell.user import make_campaign

SPEND = "Spend a Bullet"
pytestmark = pytest.mark.usefixtures("no_hurry")


def turned_away(phone, how):
    phone.until(lambda page: page.get("turned_away") == how)
    return not phone.seats


def restarted(room, make_room, ui=None):
    room.close()
    return make_room(ui or room.ui, port=room.link.last_port)


def test_a_phone_sees_only_the_seats_until_the_gm_lets_it_in(gm, room, qtbot):
    gm.press("1 S")
    assert not room.link.ever_connected
    phone = room.phone()
    assert room.link.ever_connected
    assert phone.page.keys() == {"type", "title", "scene", "faces"}
    assert [face["name"] for face in phone.page["faces"]] == [s.name for s in gm.table.seats]
    assert not any("heaps" in face for face in phone.page["faces"])
    with qtbot.waitSignal(room.link.changed):
        code = phone.ask(2)["code"]
    (request,) = room.link.requests
    assert request[1:] == (2, code, False)
    room.link.admit(request.id)
    page = phone.until(lambda page: "hands" in page)
    assert (phone.seats, "asking" in page, room.link.requests) == ([2], False, ())
    assert [face["key"] for face in page["faces"] if face.get("on_phone")] == [2]
    assert room.link.phones == (AdmittedPhone(phone_id(phone.key), (2,), True),)
    phone.close()
    wait_until(lambda: not room.link.phones[0].connected)


def test_a_phone_may_hold_several_seats_and_give_one_up(gm, room):
    phone = room.phone(3, 1)
    assert phone.seats == [1, 3]
    assert phone.take(phone.offer(SPEND, 3)) == ""
    assert gm.ui.campaign.records()[0].actor == 3
    offer = phone.offer(SPEND, 1)
    phone.say("leave", seat=1)
    assert phone.take(offer)
    assert (phone.seats, "turned_away" in phone.page) == ([3], False)


def test_a_phone_is_told_that_it_was_refused_or_removed_or_its_seat_has_moved(room):
    first, second = room.phone(1), room.phone()
    second.ask(1)
    assert room.link.requests[0].takes_over
    room.link.refuse(room.link.requests[0].id)
    assert turned_away(second, "refused")
    room.let_in(second, 1)
    assert "turned_away" not in second.page
    assert turned_away(first, "moved")
    offer = second.offer(SPEND)
    room.link.remove(room.link.phones[0].id)
    assert turned_away(second, "removed")
    assert (second.take(offer), room.link.phones) == (STALE, ())


def test_a_request_outlasts_a_reload_but_not_a_phone_that_stays_away(room, monkeypatch):
    phone = room.phone()
    asking = phone.ask(1)
    phone.close()
    assert phone.connect().page["asking"] == asking
    phone.close()
    room.link.admit(room.link.requests[0].id)
    assert phone.connect().seats == [1]
    monkeypatch.setattr(limits, "ASKING_WHILE_AWAY", 0)
    phone.ask(2)
    request = room.link.requests[0]
    phone.close()
    wait_until(lambda: not room.link.requests)
    room.link.admit(request.id)
    assert phone.connect().seats == [1]


def test_a_dead_character_leaves_its_phone_and_comes_back_with_undo(gm, room):
    phone, other = room.phone(1), room.phone()
    other.ask(1)
    gm.ui.play.act(depart, [1], died=True, replacement=Newcomer("Doc Mercy"))
    assert turned_away(phone, "gone")
    assert turned_away(other, "gone")
    assert room.link.phones == room.link.requests == ()
    gm.press("Ctrl+Z")
    assert "turned_away" not in phone.until(lambda _: phone.seats == [1])


@pytest.mark.parametrize("phones", ["on", "off"])
@pytest.mark.parametrize(("name", "seconds_later"), [("Wren", 0), ("Finch", 60)])
def test_a_phone_never_inherits_whoever_gets_its_seats_id(
    gm, room, make_room, phones, name, seconds_later
):
    gm.ui.campaign.clock = lambda: 1000
    gm.ui.play.act(arrive, [Newcomer("Finch")])
    phone, waiting = room.phone(6), room.phone()
    waiting.ask(6)
    request, offer = room.link.requests[0], phone.offer(SPEND)
    if phones == "off":
        room.link.stop()
    gm.ui.play.undo()
    gm.ui.campaign.clock = lambda: 1000 + seconds_later
    gm.ui.play.act(arrive, [Newcomer(name)])
    assert gm.table.seats[-1].id == 6
    room.link.admit(request.id)
    if phones == "off":
        room = restarted(room, make_room)
        phone.connect()
    assert phone.take(offer)
    assert (phone.seats, room.link.phones) == ([], ())


def test_a_seat_survives_renaming_undo_and_redo_and_a_restart_but_offers_do_not(
    gm, room, make_room
):
    gm.ui.play.act(arrive, [Newcomer("Finch")])
    phone = room.phone(6)
    gm.press("Ctrl+Z Ctrl+Y")
    gm.ui.play.act(edit_seat, 6, Newcomer("<b>Doc</b> & Co"))
    gm.ui.play.act(retitle, "Another name")
    offer, address = phone.offer(SPEND), room.link.address
    room.link.close()
    assert phone.next("closing")["why"] == "Tablehand has closed."
    room = restarted(room, make_room)
    assert room.link.address == address
    assert phone.connect().seats == [6]
    assert phone.page["faces"][5]["name"] == "<b>Doc</b> & Co"
    assert phone.take(offer) == STALE
    assert phone.take(SPEND) == ""


def test_each_campaign_has_its_own_phones_which_follow_a_restore_and_a_move(user, make_room):  # noqa: F811
    other, first = make_campaign(user.folder, "Other"), make_campaign(user.folder)
    user.launch()
    room = make_room(user.ui)
    phone = room.phone(1)
    offer = phone.offer(SPEND)
    user.shell.open(other)
    assert "turned_away" not in phone.until(lambda page: page["title"] == "Other")
    assert (phone.seats, phone.take(offer)) == ([], STALE)
    room.let_in(phone, 2)
    user.shell.open(first)
    phone.until(lambda _: phone.seats == [1])
    user.shell.workspace.guard.back_up()
    user.shell.workspace.guard.wait_for_backups()
    assert phone.take(SPEND) == ""
    restore(user.shell, first, user.backups()[0])
    wait_until(lambda: user.shell.path == first)
    room.catch_up(phone)
    assert (phone.seats, user.ui.campaign.head) == ([1], 1)
    first.unlink()
    assert phone.take(SPEND) == ""
    assert user.shell.path != first
    room.close()
    user.launch()
    restarted(room, make_room, user.ui)
    assert phone.connect().seats == [1]


@pytest.mark.parametrize("phones", ["on", "off", "not yet on"])
def test_seats_follow_a_move_even_if_no_step_comes_after_it(user, make_room, tmp_path, phones):  # noqa: F811
    make_campaign(user.folder)
    user.launch()
    room = make_room(user.ui)
    phone = room.phone(1)
    if phones != "on":
        room.link.stop()
    if phones == "not yet on":
        user.launch()
    ask_where_to_play_on(user.shell)
    user.pick_file(tmp_path / "copy.tablehand")
    user.sees("Play goes on in")
    room.link.stop()
    user.launch()
    assert user.shell.path == tmp_path / "copy.tablehand"
    phone.address = make_room(user.ui).link.address
    assert phone.connect().seats == [1]


def test_seats_follow_a_move_that_loses_the_history(user, make_room):  # noqa: F811
    path = make_campaign(user.folder)
    with user.folder.open(path) as campaign:
        campaign.perform(edit_seat, 1, Newcomer("Doc Mercy"))
    user.launch()
    user.shell.workspace.guard._opened.stop()  # or the backup would have the history
    room = make_room(user.ui)
    phone = room.phone(1)
    path.write_bytes(b"another program's")
    user.shell.workspace.guard.save_now()
    user.sees("the older part of the log is lost")
    room.catch_up(phone)
    assert phone.seats == [1]
    room.link.stop()
    user.launch()
    phone.address = make_room(user.ui).link.address
    assert phone.connect().seats == [1]


def test_no_key_is_kept_in_the_clear_or_reaches_a_campaign_a_backup_or_an_export(
    gm, room, tmp_path
):
    phone = room.phone(1)
    phone.take(SPEND)
    folder, path = DataFolder(gm.table.catalogue, tmp_path / "data"), gm.ui.campaign.path
    folder.backups(path).back_up()
    folder.export(path, tmp_path / "out.tablehand")
    for name in ("out.csv", "out.md"):
        export(gm.ui.campaign, tmp_path / name)
    files = [each for each in tmp_path.rglob("*") if each.is_file()]

    def holding(text):
        return [each.name for each in files if text.encode() in each.read_bytes()]

    assert holding(phone.key) == []
    assert holding(phone_id(phone.key)) == holding(room.link.address[-8:]) == ["phones.json"]


@pytest.mark.parametrize(
    "content", [b"", b'{"key": "AB', b"\xff\xfe", b"[" * 10**5, b'{"key": "../x"}', b'{"port": -1}']
)
def test_a_damaged_list_loses_only_the_phones(gm, make_room, tmp_path, content):
    (tmp_path / "data" / "phones.json").write_bytes(content)
    room = make_room(gm.ui)
    assert room.phone(1).take(SPEND) == ""
    assert json.loads((tmp_path / "data" / "phones.json").read_bytes())["port"] == room.link.port


def test_a_list_that_cannot_be_saved_is_mentioned_and_play_goes_on(gm, make_room, tmp_path):
    (tmp_path / "data" / "phones.json").mkdir()
    phone = make_room(gm.ui).phone(1)
    assert "list of phones could not be saved" in gm.notice
    assert phone.take(SPEND) == ""


def test_a_new_code_shuts_every_phone_out_and_its_retries_lock_nobody_out(room, make_room):
    phone, old = room.phone(1), room.link.address
    room.link.renew()
    assert "Scan the code again" in phone.next("closing")["why"]
    assert (room.link.address != old, room.link.phones) == (True, ())
    assert {phone.hello().status for _ in range(12)} == {404}
    phone.address = room.link.address
    assert phone.connect().seats == []
    assert restarted(room, make_room).link.address == phone.address
