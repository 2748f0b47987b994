"""What the GM has put on the table screen stays through a phone's tap, or comes back."""

import pytest

from tablehand.game.avatars import change_avatar
from tablehand.game.base import GM
from tablehand.game.sessions import end_session
from tablehand.gm.recap import export
from tablehand.mechanics.bullets.rules.actions import spend
from tablehand.mechanics.turns.rules.rounds import advance
from tablehand.public.view import Handout
from tests.gm.carrying import read
from tests.gm.phones.tapping import tap
from tests.houses import house
from tests.mechanics.decks.stacking import stack
from tests.mechanics.turns import tab as turns
from tests.phones.room import wait_until

SPEND, STAKES = "Spend a Bullet", ("Sister Ada's move", "DANGER 3")


@pytest.fixture
def gm(make_gm):
    gm = make_gm(house=house(method="cards"))
    gm.ui.play.act(end_session, [], [])
    gm.press("F9 F9 Ctrl+2")
    return gm


@pytest.fixture
def phone(gm, join):
    return join(gm, 2)


@pytest.fixture(params=["handout", "previously", "reminder"])
def put_up(gm, request):
    def put_up():
        if request.param == "handout":
            gm.ui.screen.hold_up(Handout("", "Wanted"))
        elif request.param == "previously":
            gm.press("Ctrl+Shift+L")
        else:
            gm.window.side.toggle_reminder()
        assert any(up(gm))
        return up(gm)

    return put_up


def up(gm):
    return gm.ui.screen.view.held_up, gm.ui.screen.reminder


def stage(gm):
    moment = gm.ui.screen.view.moment
    return moment and (moment.headline, moment.verdict)


def wait(gm):
    if (timer := gm.ui.screen.recall_timer).isActive():
        timer.timeout.emit()


def draw(gm, phone, meanwhile=lambda: None):
    stack(gm, 2, "2C 3C")
    gm.press("2 M Shift+Enter")
    result = meanwhile()
    tap(phone, "Draw 2")
    return result


def test_it_stays_through_a_tap_but_not_through_the_gms_own_step(gm, phone, put_up):
    shown = put_up()
    tap(phone, SPEND)
    assert up(gm) == shown
    gm.press("S")
    wait(gm)
    assert not any(up(gm))


def test_it_makes_way_for_a_players_cards_and_comes_back(gm, phone, put_up):
    shown = draw(gm, phone, put_up)
    for _ in range(2):
        wait(gm)
        assert not any(up(gm))
        tap(phone, "Turn a card")
    assert (any(up(gm)), stage(gm)[1]) == (False, "CLEAN")
    wait(gm)
    assert up(gm) == shown
    assert not gm.ui.screen.recall_timer.isActive()


@pytest.mark.parametrize("keys", ["Esc", "S", "3 Shift+Enter"])
def test_it_does_not_come_back_once_the_gm_has_gone_on(gm, phone, put_up, keys):
    draw(gm, phone, put_up)
    tap(phone, "Turn the rest")
    gm.press(keys)
    wait(gm)
    assert not any(up(gm))


@pytest.mark.parametrize("actor", [GM.id, 2])
def test_only_the_gm_calls_off_a_story_that_is_still_being_added_up(gm, monkeypatch, actor):
    monkeypatch.setattr(export, "_LONG_SESSION", 0)
    gm.window.side.storyteller.previously.trigger()
    gm.ui.play.open_campaign.perform(actor, lambda _: None, spend, 2)
    read()
    assert any(up(gm)) == (actor != GM.id)


def test_stakes_come_back_after_the_event_and_before_any_call(gm, phone):
    gm.press("1 Shift+Enter 3 H")
    tap(phone, SPEND)
    assert stage(gm) != STAKES
    wait(gm)
    assert stage(gm) == STAKES


def test_they_come_back_after_a_turn_has_ended(gm, phone):
    turns.stack(gm, "KS", "AS", "QS", "3C", "2C")
    gm.ui.play.act(advance)
    gm.press("3 H")
    tap(phone, "End my turn")
    wait(gm)
    assert stage(gm) == STAKES


def test_a_new_portrait_leaves_them_up(gm):
    gm.press("3 H")
    gm.ui.play.open_campaign.perform(2, lambda _: None, change_avatar, 2, gm.table.avatar(1))
    assert stage(gm) == STAKES


@pytest.mark.parametrize(
    ("keys", "then"), [("Esc", None), ("Ctrl+1 Esc", None), ("4", "Two-Bit's move")]
)
def test_meanwhile_they_go_on_escape_and_follow_the_seat(gm, phone, keys, then):
    gm.press("3 H")
    tap(phone, SPEND)
    gm.press(keys)
    wait(gm)
    assert (stage(gm)[0] if gm.ui.screen.previewing else None) == then


@pytest.mark.parametrize(("keys", "come"), [("", True), ("2", False)])
def test_those_set_while_a_player_turns_cards_come_up_afterwards(gm, phone, keys, come):
    draw(gm, phone)
    gm.press(f"3 H {keys}")
    wait(gm)
    tap(phone, "Turn the rest")
    wait(gm)
    assert (stage(gm) == STAKES, gm.ui.screen.previewing) == (come, come)


def test_a_call_is_not_said_to_be_on_a_phone_that_is_out_of_reach(gm, phone):
    phone.close()
    wait_until(lambda: not gm.ui.joined.seats[2])
    gm.press("2 Shift+Enter")
    assert gm.notice == (
        "Rattler's phone is not connected. The call is on the table screen: Enter draws."
    )
