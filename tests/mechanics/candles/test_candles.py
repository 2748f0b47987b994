"""A mechanic is its own code and one entry in a catalogue, with no change to the source."""

import random
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from tablehand.catalogue import CATALOGUE
from tablehand.cli.show import describe
from tablehand.core.refusal import Refusal
from tablehand.game.house import change_house, start_campaign
from tablehand.game.seating import Newcomer
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.settings import Settings
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.recap.export import export
from tests.gm.driver import Gm
from tests.mechanics.candles import candles
from tests.mechanics.candles.candles import CANDLES, Candles, CandlesShown

WITH_CANDLES = {**CATALOGUE, CANDLES.key: CANDLES}


@pytest.fixture
def gm(qapp, tmp_path):
    """In a campaign that was begun before there were candles, and has just switched them on."""
    outcome = start_campaign(
        CATALOGUE, random.Random(1), "Vigil", [Newcomer("Ada"), Newcomer("Bo")]
    )
    with DataFolder(CATALOGUE, tmp_path).create(outcome) as older:
        path = older.path
    with DataFolder(WITH_CANDLES, tmp_path).open(path) as campaign:
        gm = Gm(Ui(campaign, Settings(tmp_path / "settings.json")))
        gm.press("Ctrl+,")
        gm.click(gm.dialog.mechanics["candles"])
        gm.click("Save")
        gm.press(f"Ctrl+{len(WITH_CANDLES)}")
        yield gm
        gm.close()


def burning(gm):
    return list(gm.table.of(Candles).burning.values())


def test_it_gets_a_tab_a_plaque_log_lines_undo_and_saving(gm):
    dark = gm.ui.screen.playback.render()
    gm.press("2 L L")
    assert [row.cells[2].text for row in gm.tab.model.rows] == ["0", "2"]
    assert gm.log[0] == "Bo lights a candle"
    assert gm.window.toolbar.undo.label == "Undo: Bo's candle"
    assert gm.window.status.books.text().endswith("2 candles")
    assert CandlesShown(2) in gm.ui.screen.playback.view.seats[1].holdings
    assert gm.ui.screen.playback.render() != dark
    gm.press("Ctrl+Z")
    with Campaign.open(WITH_CANDLES, gm.ui.campaign.path, read_only=True) as saved:
        assert [seat["candles"] for seat in describe(saved.table)["seats"]] == [0, 1]
    gm.press("Ctrl+Z Ctrl+Z")
    assert (gm.window.tabs.mechanic != "candles", "candles" in gm.table.holdings) == (True, False)


def test_it_gets_corrections_recounts_and_fixes_from_the_log(gm):
    gm.press("L Ctrl+J Return")
    gm.choose("This was meant for another seat", "Bo")
    assert burning(gm) == [0, 1]
    gm.press("Esc 2 Ctrl+K")
    gm.click("Candles")
    gm.click("Correct")
    assert (burning(gm), gm.log[0]) == ([0, 0], "Correction: a candle from Bo to the box")
    gm.press("Ctrl+Shift+K")
    gm.dialog.boxes[1, "candle"].setValue(4)
    gm.click("Accept")
    assert burning(gm) == [4, 0]


def test_it_gets_a_part_of_the_recap_and_of_the_help(gm, tmp_path):
    gm.press("L Ctrl+Shift+R")
    assert "CANDLES\n• Ada: lit 1\n• Bo: lit 0" in gm.dialog.text.toPlainText()
    gm.press("Esc F1")
    assert "A seat lights a candle" in gm.dialog.rules.toPlainText()
    export(gm.ui.campaign, tmp_path / "recap.md")
    assert "| Ada | 1 |" in (tmp_path / "recap.md").read_text("utf-8")


def test_it_leaves_no_trace_in_a_campaign_that_never_switched_it_on(tmp_path):
    outcome = start_campaign(WITH_CANDLES, random.Random(1), "Vigil", [Newcomer("Ada")])
    with DataFolder(WITH_CANDLES, tmp_path).create(outcome) as campaign:
        campaign.perform(change_house, replace(campaign.table.house, real_dice=True))
        shown = describe(campaign.table)
    with Campaign.open(CATALOGUE, campaign.path) as without:
        assert describe(without.table) == shown


def test_a_step_by_a_seat_leaves_the_gms_notice_and_needs_a_seat_that_is_here(gm):
    results, served = [], gm.ui.play.open_campaign
    gm.ui.notices.say(Notice("Mind this"))
    for actor in (2, 99):
        served.perform(actor, results.append, candles.light, 2)
    assert (results[0].record.actor, type(results[1])) == (2, Refusal)
    assert (burning(gm), gm.window.status.notice.text) == ([0, 1], "Mind this")


def test_mypy_names_whatever_it_lacks(tmp_path):
    pytest.importorskip("mypy")
    whole = Path(candles.__file__).read_text("utf-8")
    lacking = whole.replace("def step_name(", "def unused(").replace("poster, gm =", "poster, _ =")
    lacking = lacking.replace("    gist =", "    motto =")
    for name, source in (("whole.py", whole), ("lacking.py", lacking)):
        (tmp_path / name).write_text(source, "utf-8")
    command = [sys.executable, "-m", "mypy", *map(str, tmp_path.glob("*.py"))]
    said = subprocess.run(
        command, capture_output=True, text=True, cwd=Path(__file__).parents[3]
    ).stdout
    assert "whole.py" not in said
    assert 'abstract attributes "gist" and "step_name"' in said
    assert [line for line in said.splitlines() if line.endswith(" gm")]
