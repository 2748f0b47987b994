import os
import random
import sqlite3
import tracemalloc
import zlib
from contextlib import closing

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from proofs.model import act, played
from tablehand.catalogue import CATALOGUE
from tablehand.core.slices import at_once
from tablehand.game.base import Person
from tablehand.game.entries import Arrived, Corrected, Retitled
from tablehand.game.house import retitle
from tablehand.mechanics.bullets.entries import BulletsGiven, BulletsSpent, Transfer
from tablehand.mechanics.bullets.state import Purpose, with_ledger
from tablehand.mechanics.decks.entries import CardSleeved, MoveMade
from tablehand.mechanics.fate.entries import ChipSpent, Dealt, Draw
from tablehand.mechanics.fate.state import Chips
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.store import copying
from tablehand.store.atomic import replacing
from tablehand.store.copying import export_campaign
from tablehand.store.errors import Damaged, SaveFailed, Unreadable
from tablehand.store.formats.codec import house_bytes, step_bytes
from tablehand.store.record import Step
from tests.houses import house
from tests.store.tampering import bomb, forge, forge_step, garble, sql

ADA = Person(1, "Ada")


@pytest.fixture
def exported(game, tmp_path):
    export_campaign(CATALOGUE, game[0].path, tmp_path / "out.tablehand")
    return tmp_path / "out.tablehand"


@pytest.fixture
def new_home(tmp_path):
    return DataFolder(CATALOGUE, tmp_path / "new home")


def test_an_open_campaign_moves_house_with_its_history(game, exported, new_home):
    seen = []
    first = new_home.import_file(exported, lambda *figures: seen.append(figures))
    second = new_home.import_file(exported)
    assert first != second
    assert seen[-1] == (len(game[1].steps),) * 2
    for path in (first, second):
        with Campaign.open(CATALOGUE, path) as campaign:
            assert game[1].matches(campaign)


def test_saves_go_through_during_a_copy_and_the_copy_still_ends(game, tmp_path, monkeypatch):
    campaign, model = game
    monkeypatch.setattr(copying, "_PAGES", 1)
    turns = []

    def play_meanwhile(done, total):
        if done < total:
            turns.append(done)
            act(campaign, len(turns))
            act(model, len(turns))

    export_campaign(CATALOGUE, campaign.path, tmp_path / "out.tablehand", play_meanwhile)
    assert len(turns) > 5
    with Campaign.open(CATALOGUE, tmp_path / "out.tablehand") as copy:
        assert model.matches(copy)


def test_a_cancelled_export_keeps_the_file_that_was_there(game, tmp_path):
    def cancel(done, total):
        raise KeyboardInterrupt

    target = tmp_path / "usb" / "out.tablehand"
    target.parent.mkdir()
    target.write_bytes(b"last week")
    with pytest.raises(KeyboardInterrupt):
        export_campaign(CATALOGUE, game[0].path, target, cancel)
    assert [path.read_bytes() for path in target.parent.iterdir()] == [b"last week"]


def test_an_export_says_why_it_failed(game, tmp_path):
    campaign, model = game
    for target, cause in ((campaign.path, "own file"), (tmp_path / "no" / "x", "missing")):
        with pytest.raises(SaveFailed, match=cause):
            export_campaign(CATALOGUE, campaign.path, target)
    assert model.matches(campaign)


def test_a_draft_that_cannot_take_its_place_is_removed(tmp_path):
    (tmp_path / "recap.md").mkdir()
    with pytest.raises(SaveFailed), replacing(tmp_path / "recap.md") as draft:
        draft.write_text("Half")
    assert [path.name for path in tmp_path.iterdir()] == ["recap.md"]


def test_an_import_leaves_out_a_garbled_step(game, exported, new_home):
    garble(exported, 5)
    with Campaign.open(CATALOGUE, new_home.import_file(exported)) as campaign:
        assert campaign.records() == [each for each in game[1].records(200) if each.number != 5]
        assert campaign.notice


def refused(folder, path, cause):
    with pytest.raises(Damaged, match=cause):
        folder.import_file(path)
    return not list(folder.path.glob("campaigns/*"))


def test_a_file_over_a_gigabyte_is_refused(exported, new_home):
    os.truncate(exported, 2**30 + 4096)
    assert refused(new_home, exported, "1 GB")
    exported.unlink()


@pytest.mark.parametrize("table", ["steps", "houses"])
@pytest.mark.parametrize("body", [lambda: bomb(3000), lambda: bytes(20 * 2**20)])
def test_a_huge_step_is_refused_in_little_memory(exported, new_home, table, body):
    forge(exported, 1, body(), table)
    tracemalloc.start()
    try:
        assert refused(new_home, exported, "4 MB")
        assert tracemalloc.get_traced_memory()[1] < 20 * 2**20
    finally:
        tracemalloc.stop()


def test_many_steps_just_under_the_limit_are_refused(game, exported, new_home):
    for record, table in game[1].steps[1:20]:
        plain = step_bytes(Step(record, table, 1))
        padded = [*msgpack.decode(plain[1:]), bytes(4_000_000)]
        forge(exported, record.number, zlib.compress(plain[:1] + msgpack.encode(padded), 1))
    assert refused(new_home, exported, "far more")


@pytest.mark.parametrize(
    "entry",
    [
        CardSleeved(ADA, 52, "draw"),
        MoveMade(ADA, 4, 0, True),
        MoveMade(ADA, 1, -1, True),
        ChipSpent(ADA, "red", "boost", die=7),
        Dealt((Draw(ADA, Chips(white=10**9)),)),
        BulletsGiven(Transfer(ADA, ADA, 10**6, 0, 0)),
        BulletsSpent(Transfer(ADA, ADA, 1, 0, 0), note="n" * 2001),
        Retitled("T" * 61),
        Arrived(()),
        Arrived((Person(2**40, "Far"),)),
        Arrived((Person(1, ""),)),
        Corrected("reverse", ()),
    ],
)
def test_an_impossible_entry_is_refused(game, exported, new_home, entry):
    record, table = game[1].steps[2]
    forge_step(exported, record._replace(entry=entry), table)
    cause = "cannot be used" if isinstance(entry, Corrected) else "out of range"
    assert refused(new_home, exported, cause)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda table: with_ledger(table, gm=50), "Bullets"),
        (lambda table: replace(table, seats=table.seats * 3), "12 seats"),
        (lambda table: replace(table, session=2**40), "out of range"),
        (lambda table: replace(table, title=7), "did not write"),
    ],
)
def test_an_impossible_table_is_refused(game, exported, new_home, change, cause):
    record, table = game[1].steps[0]
    forge_step(exported, record, change(table))
    assert refused(new_home, exported, cause)


def test_house_rules_past_a_limit_are_refused(exported, new_home):
    rules = house(purposes=tuple(Purpose(str(number)) for number in range(201)))
    forge(exported, 1, zlib.compress(house_bytes(rules)), "houses")
    assert refused(new_home, exported, "200 entries")


def test_steps_that_were_played_over_leave_no_trace(folder):
    campaign, _ = played(folder, 0)
    with campaign:
        for number in range(30):
            campaign.perform(retitle, f"Title {number}")
        bodies = sql(campaign.path, "SELECT body FROM steps WHERE number > 1")
        while campaign.head > 1:
            campaign.undo()
        campaign.perform(retitle, "Afresh")
    assert not any(body in campaign.path.read_bytes() for (body,) in bodies)


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file go")
class TestWhenTheFileGoes:
    def test_a_deleted_file_is_rescued_with_its_history(self, folder, game, tmp_path):
        campaign, model = game
        campaign.path.unlink()
        with pytest.raises(SaveFailed, match="missing"):
            campaign.perform(retitle, "Lost")
        assert at_once(folder.moving(campaign, tmp_path / "rescued.tablehand")) == (True, True)
        assert model.matches(campaign)
        assert campaign.can_save()

    def test_saving_resumes_when_a_sync_tool_swaps_in_a_copy(self, game, exported):
        campaign, _ = game
        exported.replace(campaign.path)
        assert [campaign.can_save(), campaign.can_save()] == [False, True]
        campaign.perform(retitle, "Onward")
        with Campaign.open(CATALOGUE, campaign.path) as reopened:
            assert reopened.table.title == "Onward"


def test_the_steps_are_rescued_even_from_a_wrecked_file(folder, game, tmp_path):
    campaign, model = game
    campaign.path.write_bytes(random.Random(0).randbytes(9000))
    assert not campaign.can_save()
    assert at_once(folder.moving(campaign, tmp_path / "rescued.tablehand")).with_history
    with Campaign.open(CATALOGUE, folder.last()) as reopened:
        assert model.matches(reopened)


def test_a_rescue_that_fails_leaves_the_campaign_where_it_was(folder, game, tmp_path):
    campaign, model = game
    path = campaign.path
    with pytest.raises(SaveFailed, match="missing"):
        at_once(folder.moving(campaign, tmp_path / "unplugged" / "copy.tablehand"))
    assert campaign.path == folder.last() == path
    assert model.matches(campaign)


def test_an_export_gives_up_on_a_file_that_stays_locked(game, tmp_path, monkeypatch):
    monkeypatch.setattr(copying, "PATIENCE", 0.05)
    monkeypatch.setattr(copying, "_PAGES", 1)
    other = sqlite3.connect(game[0].path, isolation_level=None)
    with closing(other), pytest.raises(Unreadable, match="Another program"):
        export_campaign(
            CATALOGUE,
            game[0].path,
            tmp_path / "out.tablehand",
            lambda *_: other.execute("BEGIN EXCLUSIVE"),
        )
    assert not (tmp_path / "out.tablehand").exists()
