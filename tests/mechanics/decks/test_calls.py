"""The GM calls a move, for its player to draw."""

import pytest

from tablehand.game.npcs import summon_npc
from tablehand.mechanics.decks.state import latest_move
from tests.mechanics.decks.stacking import stack
from tests.mechanics.tokens.table import plain


@pytest.fixture
def gm(gm):
    gm.press("Ctrl+2")
    stack(gm, 1, "2C 3D 4H")
    return gm


def called(gm):
    """As each seat's plaque on the table screen has it."""
    decks = ((p.key, h) for p in gm.ui.screen.view.seats for h in p.holdings)
    return {seat: held.called for seat, held in decks if getattr(held, "called", 0)}


def stage(gm):
    moment = gm.ui.screen.view.moment
    return moment.headline, moment.verdict


@pytest.mark.parametrize("key", ["Shift+Return", "Shift+Enter"])
def test_a_call_is_no_step_and_stays_with_its_seat(gm, key):
    head = gm.ui.campaign.head
    gm.press(f"M + {key}")
    assert gm.notice == "Doc Mercy has no phone. The call is on the table screen: Enter draws."
    gm.press("2")
    assert (called(gm), stage(gm)) == ({1: 2}, ("Doc Mercy's move", "DANGER 2"))
    assert plain(gm.tab.model.rows[0].cells[-2].text) == "Called: Danger 2, riding tall +1"
    assert (gm.ui.campaign.head, gm.tab.tall) == (head, 0)


def test_a_called_seat_shows_its_own_cards_face_down_and_not_the_last_move(gm):
    gm.press("Return 2 H Shift+Enter")
    assert plain(gm.tab.result.accessibleName()) == "Rattler. CALLED. Not drawn yet"
    gm.press("Escape")
    assert "CLEAN" in gm.tab.result.accessibleName()


def test_the_gm_is_told_when_the_call_has_gone_to_a_phone(gm):
    gm.ui.joined.set({1: True})
    gm.press("M Shift+Enter")
    assert gm.notice == "Danger 2 is on Doc Mercy's phone. Esc withdraws it."


def test_several_wait_side_by_side_and_enter_draws_the_selected_seats_at_once(gm):
    gm.press("M + Shift+Enter 2 H Shift+Enter 3 L Shift+Enter")
    hands = gm.ui.screen.view.moment.prop.hands
    assert [hand.word for hand in hands] == ["Danger 2 +1", "Danger 3", "Danger 1"]
    gm.press("1 Return")
    move = latest_move(gm.table)
    assert (move.seat, move.danger, move.tall, gm.ui.screen.withheld) == (1, 2, 1, 0)
    assert called(gm) == {2: 3, 3: 1}


def test_the_calls_come_back_to_the_stage_after_an_event(gm):
    gm.press("H Shift+Enter 2 S")
    assert stage(gm)[0] == "Rattler gains a Shine"
    assert gm.ui.screen.recall_timer.isActive()
    gm.ui.screen.recall_timer.timeout.emit()
    assert stage(gm) == ("Doc Mercy's move", "DANGER 3")


def test_the_keys_change_the_selected_seats_call(gm):
    gm.press("L Shift+Enter H +")
    assert (called(gm), len(gm.ui.screen.view.moment.prop.cards)) == ({1: 3}, 4)


def test_escape_takes_down_stakes_then_the_seats_own_call_then_the_latest(gm):
    gm.press("Shift+Enter 2 Shift+Enter 3 Shift+Enter 4 H Esc")
    assert stage(gm)[1] == "3 MOVES"
    for keys, left in (("1 Esc", [2, 3]), ("Esc", [2]), ("Esc", [])):
        gm.press(keys)
        assert list(called(gm)) == left
    assert not gm.ui.screen.view.moment.stays
    assert "call" not in gm.notice


def test_by_mouse(gm):
    gm.click_cell(2)
    gm.click(gm.tab.dangers[2])
    gm.click("Call")
    assert called(gm) == {2: 3}
    gm.click("Withdraw")
    assert (called(gm), gm.tab.call.label) == ({}, "Call")


def test_an_absent_seat_loses_its_call_and_gets_no_other(gm):
    gm.press("Shift+Enter Ctrl+T Shift+Enter")
    assert (called(gm), gm.notice) == ({}, "Doc Mercy is absent.")


def test_a_hidden_step_and_its_undo_leave_the_calls_alone(gm):
    gm.press("Shift+Enter 2 Shift+Enter")
    view = gm.ui.screen.view
    gm.ui.play.act(summon_npc, "Lurker")
    assert gm.ui.screen.view == view
    gm.press("Ctrl+Z")
    assert gm.ui.screen.view == view


def test_the_gm_can_call_the_next_move_while_a_player_turns_cards(gm, players):
    (doc,) = players(gm, "decks", 1)
    gm.press("H Shift+Enter")
    doc.tap("Draw 3")
    gm.press("2 M Shift+Enter Return")
    assert gm.notice == "Doc Mercy is turning cards. Wait, or select that seat to turn the rest."
    assert (doc.cards, called(gm)) == (["back"] * 3, {2: 2})
