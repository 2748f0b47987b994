import json
import shutil
from pathlib import Path

import pytest

from proofs.model import assert_balanced
from tablehand.campaign import Campaign
from tablehand.rules.entries import Founded
from tablehand.rules.table import retitle
from tablehand.show import describe
from tablehand.store import schema
from tablehand.store.errors import SaveFailed
from tests.saves import make
from tests.store.tampering import sql

VERSIONS = range(1, schema.FORMAT + 1)


def test_the_stored_shape_is_that_of_its_version():
    assert make.shape() == make.shape_of(schema.FORMAT).read_text("utf-8"), (
        "The stored shape has changed. Raise schema.FORMAT, write a migration, "
        "and run: python -m tests.saves.make"
    )


def test_every_migration_has_a_real_save_to_start_from():
    assert list(schema.SCHEMAS) == list(VERSIONS)
    assert list(schema.MIGRATIONS) == list(VERSIONS[:-1])
    assert all(make.save_of(version).is_file() for version in VERSIONS)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_real_save_opens_and_undoes_to_its_first_step(version, tmp_path):
    path = Path(shutil.copy(make.save_of(version), tmp_path))
    assert sql(path, "PRAGMA user_version") == [(version,)]
    with Campaign.open(path) as campaign, campaign.batch():
        shown = json.loads(json.dumps(describe(campaign.table)))
        assert shown.items() >= json.loads(make.last_table_of(version).read_bytes()).items()
        assert [campaign.redo().record.entry.title for _ in "12"] == ["Undone 1", "Undone 2"]
        kinds = {type(record.entry) for record in campaign.records(limit=campaign.head)}
        for number in range(campaign.head, 1, -1):
            assert campaign.undo().record.number == number
            assert_balanced(campaign.table)
        assert [type(record.entry) for record in campaign.records()] == [Founded]
        assert campaign.notice is None
    assert kinds == make.KINDS or version < schema.FORMAT


@pytest.fixture
def next_format(save, monkeypatch):
    """Pretends that the app has moved on a version since the save was made."""
    old, added = schema.FORMAT, "CREATE TABLE portraits (seat, picture)"
    monkeypatch.setattr(schema, "FORMAT", old + 1)
    monkeypatch.setitem(schema.SCHEMAS, old + 1, (*schema.SCHEMAS[old], added))
    monkeypatch.setitem(schema.MIGRATIONS, old, lambda db: db.execute(added))
    return old


def test_an_older_file_is_backed_up_and_then_migrated(folder, save, next_format):
    path, model = save
    with Campaign.open(path) as campaign:
        assert model.matches(campaign)
        campaign.perform(retitle, "Migrated")
    assert sql(path, "PRAGMA user_version") == [(next_format + 1,)]
    (backup,) = folder.backups(path).listed()
    assert backup.good
    assert sql(backup.path, "PRAGMA user_version") == [(next_format,)]


def test_reading_or_importing_an_older_file_leaves_it_alone(folder, save, next_format, tmp_path):
    path, model = save
    before = path.read_bytes()
    with Campaign.open(path, read_only=True) as campaign:
        assert model.matches(campaign)
    copy = folder.import_file(Path(shutil.copy(path, tmp_path)))
    assert sql(copy, "PRAGMA user_version") == [(next_format + 1,)]
    assert path.read_bytes() == before


def test_a_migration_that_fails_changes_nothing(save, next_format, monkeypatch):
    def half_done(db):
        db.execute("DELETE FROM steps")
        db.execute("SELECT nothing_of_the_kind")

    monkeypatch.setitem(schema.MIGRATIONS, next_format, half_done)
    before = save[0].read_bytes()
    with pytest.raises(SaveFailed):
        Campaign.open(save[0])
    assert save[0].read_bytes() == before
