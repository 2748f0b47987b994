"""What the table screen and the GM are told of notes, corrections, deaths and endings."""

import pytest

from tablehand.game.corrections import reassign
from tablehand.game.notes import add_note
from tablehand.game.sessions import end_session
from tablehand.gm.seats.depart import DepartDialog
from tablehand.gm.window.reactions import name_on_show
from tablehand.mechanics.fate.rules.cashing import CashIn
from tablehand.mechanics.fate.rules.pot import earn_legend
from tablehand.recap.course import Course
from tests.screen.views import texts


def view(gm):
    return gm.ui.screen.playback.view


def latest(gm):
    return gm.ui.campaign.records(limit=1)[0]


@pytest.mark.parametrize("act", [lambda gm: gm.press("S"), lambda gm: gm.ui.play.act(earn_legend)])
def test_a_note_on_the_latest_event_reaches_the_table_screen(gm, act):
    act(gm)
    step, bare = latest(gm), view(gm).moment
    gm.ui.play.act(add_note, step.number, step.entry, "Held the bridge")
    noted = view(gm).moment
    assert noted.detail.endswith("Held the bridge")
    assert (noted.line, noted.beat) == (f"{bare.line} — Held the bridge", bare.beat)
    gm.press("Ctrl+Z")
    assert view(gm).moment == bare


def test_a_note_on_an_older_step_leaves_the_stage_alone(gm):
    gm.press("S")
    step = latest(gm)
    gm.press("2 S")
    shown = view(gm).moment
    gm.ui.play.act(add_note, step.number, step.entry, "Long ago")
    assert view(gm).moment == shown


def test_a_correction_names_what_and_who(gm):
    gm.press("S")
    step = latest(gm)
    gm.ui.play.act(reassign, step.number, step.entry, 1, 2, ())
    assert view(gm).moment.headline == "That was meant for Rattler, not Doc Mercy"
    assert "Bullet from Rattler to Doc Mercy" in view(gm).moment.detail


def test_a_death_is_called_one_and_the_new_seat_numbers_are_given(gm):
    DepartDialog(gm.ui, gm.window, 3).open()
    gm.settle()
    gm.click(gm.dialog.died)
    gm.click("They die")
    assert name_on_show(gm.ui, latest(gm).entry) == "Sister Ada's death"
    assert gm.notice == "Seat numbers have changed: Two-Bit is 3 and Marshal Pike is 4."
    rows = [row for row in gm.window.log.model.ledger.rows if row.key == latest(gm).number]
    assert {row.cells[-1].marks[0].value for row in rows} == {"For Sister Ada's death"}
    gm.press("Ctrl+Z")
    assert gm.notice.endswith("Two-Bit is 4 and Marshal Pike is 5.")


def test_the_end_of_a_session_bears_its_own_number_and_a_typed_total(gm):
    gm.hand(1, "white", "white", "red")
    gm.ui.play.act(end_session, (), [CashIn(1, 0, (11,))])
    assert (view(gm).moment.headline, view(gm).session) == ("Session 1 is over", 1)
    assert view(gm).moment.prop.rows[0].rolled == 11
    gm.press("S")
    assert view(gm).session == 2


def test_before_the_deal_an_empty_hand_is_named(gm):
    assert "No chips" in texts(gm.ui.screen.playback.frame)


def test_a_holding_that_ends_where_it_began():
    course = Course()
    for change, held in enumerate((3, 4, 3)):
        course.holds(change, held)
    assert course.in_words("spent none") == "began with 3, spent none, ended with 3 (peak 4)"
