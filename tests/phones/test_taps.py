"""What a tap does, and how often."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from tablehand.core.refusal import Refusal
from tablehand.game.seating import mark_absent, mark_here
from tablehand.mechanics.bullets import phone as bullets_phone
from tablehand.mechanics.bullets.rules.actions import give
from tablehand.phones.dealer import NOT_DONE, NOT_SAVED, PAUSED
from tablehand.phones.offers import STALE, answers_to
from tablehand.phones.page import AskedNumber, AskedPick, AskedWords, Pickable
from tablehand.play import queue
from tablehand.play.campaign import Campaign
from tests.phones.room import wait_until

SPEND, GIVE = "Spend a Bullet", "Give a Bullet"


@contextmanager
def locked(gm):
    with closing(sqlite3.connect(gm.ui.campaign.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def test_a_tap_is_a_saved_step_of_that_seat_and_is_answered_after_its_page(gm, room):
    doc, rattler = room.phone(1), room.phone(2)
    room.catch_up(doc)
    before, heard, seen = gm.bullets[0], len(doc.heard), rattler.page
    assert doc.take(SPEND) == ""
    assert [b'"type":"page"' in each for each in doc.heard[heard:]] == [True, False]
    assert "Doc Mercy" in str(doc.page["news"])
    with Campaign.open(gm.table.catalogue, gm.ui.campaign.path, read_only=True) as saved:
        assert (saved.table, saved.records()[0].actor) == (gm.table, 1)
    assert gm.bullets[0] == before - 1
    assert rattler.until(lambda page: page != seen)["news"] == doc.page["news"]
    gm.press("Ctrl+Z")
    doc.until(lambda page: page["news"]["verdict"] == "TAKEN BACK")
    assert gm.bullets[0] == before


def test_a_double_tap_and_a_resend_after_a_reload_act_once(gm, room):
    doc = room.phone(1)
    offer, head = doc.offer(GIVE), gm.ui.campaign.head
    for _ in range(2):
        doc.say("take", offer=offer["id"], choices={"to": "2"})
    assert [doc.next("answer") for _ in range(2)] == [{"type": "answer", "offer": offer["id"]}] * 2
    assert doc.connect().take(offer, to="3") == ""
    assert gm.ui.campaign.head == head + 1
    assert doc.offer(GIVE)["id"] != offer["id"]


def test_an_offer_outlasts_what_others_do_but_not_a_change_in_its_meaning(gm, room):
    doc = room.phone(1)
    gift, spend = doc.offer(GIVE), doc.offer(SPEND)
    gm.ui.play.act(give, 3, 4, 1)
    room.catch_up(doc)
    assert (doc.offer(GIVE)["id"], doc.offer(SPEND)["id"]) == (gift["id"], spend["id"])
    gm.press("2 S")
    gm.ui.play.act(mark_absent, 1)
    head = gm.ui.campaign.head
    assert doc.take(gift, to="2") == "Doc Mercy is absent."
    assert {each["why"] for each in doc.offers().values()} == {"Doc Mercy is absent."}
    assert gm.ui.campaign.head == head
    gm.ui.play.act(mark_here, 1)
    room.catch_up(doc)
    assert doc.take(GIVE, to="2") == ""


def test_a_tap_is_checked_against_the_table_even_before_the_new_page_has_gone(
    gm, room, monkeypatch
):
    doc, offers = room.phone(1), bullets_phone.BulletsPhone.offers
    head = gm.ui.campaign.head
    monkeypatch.setattr(
        bullets_phone.BulletsPhone,
        "offers",
        lambda *args: [each._replace(means="dearer") for each in offers(*args)],
    )
    assert doc.take(SPEND) == STALE
    assert gm.ui.campaign.head == head


def test_no_phone_can_use_an_offer_made_to_another_or_a_made_up_one(gm, room):
    doc, rattler, onlooker = room.phone(1), room.phone(2), room.phone()
    head = gm.ui.campaign.head
    for phone in (rattler, onlooker):
        for offer in (doc.offer(SPEND), {"id": "1"}, {"id": "spend"}):
            assert phone.take(offer) == STALE
        phone.say("leave", seat=1)
        phone.say("choose", offer=doc.offer(SPEND)["id"], choices={})
        assert phone.next("answer")["why"] == STALE
    assert gm.ui.campaign.head == head
    assert doc.take(SPEND) == ""


@pytest.mark.parametrize(
    "choices", [{}, {"to": "1"}, {"to": 2}, {"to": "2", "count": 99}, {"to": "2", "giver": 3}]
)
def test_choices_that_were_not_offered_are_refused(gm, room, choices):
    doc, head = room.phone(1), gm.ui.campaign.head
    assert doc.take(GIVE, **choices)
    assert gm.ui.campaign.head == head


def test_answers_start_as_asked_and_words_are_one_checked_line():
    pick = AskedPick("p", "Pick", (Pickable("a", "A"), Pickable("b", "B")), "b")
    questions = (pick, AskedNumber("n", "Roll", 1, 6), AskedWords("w", "Why", 12))
    assert answers_to(questions, {"n": 6}) == ({"p": "b", "w": ""}, {"n": 6})
    assert answers_to(questions, {"w": " <b>a\nb "}, whole=False) == ({"p": "b", "w": "<b>a b"}, {})
    for choices, why in (
        ({}, "“Roll” needs an answer."),
        ({"n": 0}, "“Roll” must be from 1 to 6."),
        ({"n": "3"}, "not one of the choices for “Roll”"),
        ({"n": 1, "w": 5}, "not one of the choices for “Why”"),
        ({"n": 1, "w": "x" * 13}, "at most 12 characters"),
    ):
        with pytest.raises(Refusal, match=why):
            answers_to(questions, choices)


def test_a_tap_that_waits_for_the_file_is_answered_once_it_is_saved_and_acts_once(gm, room):
    doc, head = room.phone(1), gm.ui.campaign.head
    offer = doc.offer(GIVE)
    with locked(gm):
        for _ in range(2):
            doc.say("take", offer=offer["id"], choices={"to": "2"})
            wait_until(lambda: gm.ui.play.queue.waiting)
            room.catch_up(doc)
        assert (doc.answers, doc.offer(GIVE)["id"]) == ([], offer["id"])
    assert [doc.next("answer").get("why") for _ in range(2)] == [None, None]
    assert gm.ui.campaign.head == head + 1


@pytest.mark.parametrize("meanwhile", ["spent", "removed"])
def test_a_tap_that_waited_is_checked_again_when_its_turn_comes(gm, room, meanwhile):
    doc, head, has = room.phone(1), gm.ui.campaign.head, gm.bullets[0]
    with locked(gm):
        gm.ui.play.act(give, *((1, 3, has) if meanwhile == "spent" else (3, 4, 1)))
        doc.say("take", offer=doc.offer(GIVE)["id"], choices={"to": "2"})
        wait_until(lambda: gm.ui.play.queue.waiting == 2)
        if meanwhile == "removed":
            room.link.remove(room.link.phones[0].id)
    assert doc.next("answer")["why"]
    assert gm.ui.campaign.head == head + 1


def test_a_save_that_fails_is_told_in_plain_words(gm, room, monkeypatch):
    monkeypatch.setattr(queue, "RETRIES", 1)
    doc, head = room.phone(1), gm.ui.campaign.head
    with locked(gm):
        assert doc.take(SPEND) == NOT_SAVED
    assert gm.ui.campaign.head == head
    assert doc.take(SPEND) == ""


def test_a_secret_refusal_is_never_quoted_even_with_secrets_on_show(gm, room, monkeypatch):
    def refuse(*_, **__):
        raise Refusal("The lurker has them all.", secret=True)

    monkeypatch.setattr(bullets_phone, "spend", refuse)
    gm.press("F7")
    doc = room.phone(1)
    assert doc.take(SPEND) == NOT_DONE
    assert b"lurker" not in b"".join(doc.heard)


def test_a_bug_in_an_offer_is_logged_and_not_quoted(gm, room, monkeypatch, qtbot):
    doc = room.phone(1)
    monkeypatch.setattr(bullets_phone, "receiver", lambda _: {}["lurker"])
    with qtbot.capture_exceptions() as bugs:
        assert doc.take(GIVE, to="2").startswith("Something went wrong")
    assert [kind for kind, *_ in bugs] == [KeyError]
    assert doc.take(SPEND) == ""


def test_a_bug_in_one_hand_stops_neither_the_other_phones_nor_switching_off(
    room, monkeypatch, qtbot
):
    _, rattler = room.phone(1), room.phone(2)
    panel, seen = bullets_phone.BulletsPhone.panel, rattler.page
    monkeypatch.setattr(
        bullets_phone.BulletsPhone,
        "panel",
        lambda part, sight, seat: {}["lurker"] if seat == 1 else panel(part, sight, seat),
    )
    with qtbot.capture_exceptions() as bugs:
        assert rattler.take(SPEND) == ""
        room.link.stop()
    assert (rattler.page["hands"] != seen["hands"], room.link.on) == (True, False)
    assert {kind for kind, *_ in bugs} == {KeyError}


def test_phones_are_blank_and_deaf_while_the_table_screen_is(gm, room):
    doc, onlooker = room.phone(1), room.phone()
    page, offer = doc.page, doc.offer(SPEND)
    gm.ui.screen.toggle_blank()
    assert doc.take(offer) == PAUSED
    onlooker.say("ask", seat=2)
    assert onlooker.next("answer")["why"] == PAUSED
    heard = len(doc.heard)
    gm.ui.play.act(give, 3, 4, 1)
    room.catch_up(doc)
    assert doc.heard[heard:] == [b'{"type":"pong"}']
    assert doc.page == onlooker.page == room.phone().page == {"type": "page", "blank": True}
    gm.ui.screen.toggle_blank()
    assert doc.next("page")["title"] == page["title"]
    assert doc.take(offer) == ""
