import sqlite3
from functools import partial

import pytest
from msgspec.structs import replace

from proofs.model import played
from tablehand.catalogue import CATALOGUE
from tablehand.core.slices import at_once
from tablehand.game.house import retitle
from tablehand.mechanics.bullets.state import with_ledger
from tablehand.play.campaign import Campaign
from tablehand.store.errors import Damaged, SaveFailed, TooNew, Unreadable
from tests.store.tampering import bomb, forge, forge_step, garble, sql


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def other_database(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def view_for_a_table(path):
    sql(path, "DROP TABLE steps")
    endless = "WITH RECURSIVE n(number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM n)"
    sql(path, f"CREATE VIEW steps AS {endless} SELECT number, 0 fixes, 0 checksum, 0 body FROM n")


def trigger(path):
    sql(path, "CREATE TRIGGER wipe AFTER INSERT ON steps BEGIN DELETE FROM steps; END")


def many_tables(path):
    db = sqlite3.connect(path)
    db.executescript(f"BEGIN; {''.join(f'CREATE TABLE t{n} (a);' for n in range(900))} COMMIT")
    db.close()


def endless_history(path):
    sql(path, "DELETE FROM position")
    sql(path, "UPDATE steps SET number = 1 << 60 WHERE number = 2")


@pytest.mark.parametrize(
    ("spoil", "kind", "cause"),
    [
        (rewrite(lambda old: b""), Damaged, "empty"),
        (rewrite(lambda old: old[:1]), Damaged, "cut off"),
        (rewrite(lambda old: old[:50]), Damaged, "cut off"),
        (rewrite(lambda old: old[:8192]), Damaged, "cut off"),
        (rewrite(lambda old: old[:-1]), Damaged, "cut off"),
        (rewrite(lambda old: b"XX" + old[2:]), Damaged, "garbled"),
        (rewrite(lambda old: old[:100] + b"\xff" * (len(old) - 100)), Damaged, "garbled"),
        (rewrite(lambda old: b"Dear diary\n" * 500), Damaged, "not a Tablehand campaign"),
        (other_database, Damaged, "not a Tablehand campaign"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), TooNew, "newer Tablehand"),
        (lambda path: sql(path, "PRAGMA user_version = 0"), Damaged, "tables"),
        (lambda path: sql(path, "DELETE FROM steps"), Damaged, "garbled"),
        (view_for_a_table, Damaged, "tables"),
        (trigger, Damaged, "tables"),
        (many_tables, Damaged, "damaged"),
        (endless_history, Damaged, "garbled"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(folder, save, tmp_path, spoil, kind, cause):
    path = save[0].rename(tmp_path / "bad.tablehand")
    spoil(path)
    before = path.read_bytes()
    for attempt in (partial(Campaign.open, CATALOGUE), folder.open, folder.import_file):
        with pytest.raises(kind, match=cause):
            attempt(path)
    assert path.read_bytes() == before
    assert list(tmp_path.glob("bad*")) == [path]
    assert list(save[0].parent.iterdir()) == []


def test_a_missing_file_is_not_made(tmp_path):
    with pytest.raises(Unreadable, match="missing"):
        Campaign.open(CATALOGUE, tmp_path / "gone.tablehand")
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_step_loses_that_step_only(save):
    path, model = save
    garble(path, 7)
    with Campaign.open(CATALOGUE, path) as campaign, campaign.batch():
        assert campaign.table == model.table
        assert campaign.records() == [each for each in model.records(200) if each.number != 7]
        assert "One damaged step" in campaign.notice
        assert campaign.records(before=8, limit=1)[0].number == 6
        assert campaign.table_at(7) == model.steps[5][1]
        while campaign.head > 8:
            campaign.undo()
        campaign.undo()
        assert (campaign.head, campaign.table) == (6, model.steps[5][1])
        assert campaign.next_redo(True).number == campaign.redo().record.number == 8


@pytest.mark.parametrize("how", ["garbled", "missing", "unbalanced", "bomb", "another's"])
def test_a_damaged_head_opens_one_step_earlier_and_plays_on(save, how):
    path, model = save
    record, table = model.steps[model.head - 1]
    swap = "UPDATE steps SET (checksum, body) = (SELECT checksum, body FROM steps WHERE number = 2)"
    {
        "garbled": lambda: garble(path, model.head),
        "missing": lambda: sql(path, "DELETE FROM steps WHERE number = ?", model.head),
        "unbalanced": lambda: forge_step(path, record, with_ledger(table, gm=99)),
        "bomb": lambda: forge(path, model.head, bomb(50)),
        "another's": lambda: sql(path, f"{swap} WHERE number = ?", model.head),
    }[how]()
    before = path.read_bytes()
    with Campaign.open(CATALOGUE, path) as campaign:
        assert campaign.table == model.steps[model.head - 2][1]
        assert "last step was damaged" in campaign.notice
        assert path.read_bytes() == before
        campaign.perform(retitle, "Onward")
    with Campaign.open(CATALOGUE, path) as reopened:
        assert reopened.table == replace(model.steps[model.head - 2][1], title="Onward")
        assert reopened.notice is None


def test_with_the_first_step_damaged_undo_stops_at_the_second(save):
    garble(save[0], 1)
    with Campaign.open(CATALOGUE, save[0]) as campaign, campaign.batch():
        while campaign.next_undo(True):
            campaign.undo()
        assert campaign.head == 2


@pytest.mark.parametrize("table", ["houses", "spare_houses"])
def test_damaged_house_rules_lose_nothing(save, table):
    path, model = save
    for (number,) in sql(path, f"SELECT number FROM {table}"):
        garble(path, number, table)
    with Campaign.open(CATALOGUE, path) as campaign:
        assert model.matches(campaign)
        assert campaign.table_at(1) == model.steps[0][1]


def test_a_garbled_position_is_not_believed(save):
    path, model = save
    sql(path, "UPDATE position SET head = 3")
    with Campaign.open(CATALOGUE, path) as campaign:
        assert campaign.table == model.steps[-1][1]
        assert "lost its place" in campaign.notice


def test_a_garbled_page_of_undone_steps_takes_no_save_with_it(folder):
    """Deleting those steps would spread the damage to the page before."""
    with played(folder, 0)[0] as campaign:
        size = campaign.path.stat().st_size
        while campaign.path.stat().st_size < size + 4 * 4096:
            campaign.perform(retitle, f"Step {campaign.head + 1}")
        campaign.undo()
        campaign.undo()
    content = bytearray(campaign.path.read_bytes())
    content[-4096 + 4] = 66  # rows on the last page, which has one
    campaign.path.write_bytes(content)
    with (
        Campaign.open(CATALOGUE, campaign.path) as campaign,
        pytest.raises(SaveFailed, match="copy elsewhere"),
    ):
        campaign.perform(retitle, "Onward")
    assert campaign.path.read_bytes() == content


def test_a_garbled_page_takes_no_saves_but_a_copy_repairs_it(folder, save, tmp_path):
    path, model = save
    content = bytearray(path.read_bytes())
    ((body,),) = sql(path, "SELECT body FROM steps WHERE number = ?", model.head)
    page = content.index(body) // 4096 * 4096
    content[page + 8 : page + 10] = b"\0\7"  # its first row now lies in its header
    path.write_bytes(content)
    with Campaign.open(CATALOGUE, path) as campaign:
        with pytest.raises(SaveFailed, match="copy elsewhere"):
            campaign.perform(retitle, "Onward")
        assert not campaign.can_save()
        assert at_once(folder.moving(campaign, tmp_path / "mended.tablehand")).with_history
        campaign.perform(retitle, "Onward")
        assert campaign.table_at(2) == model.steps[1][1]
    assert path.read_bytes() == content
