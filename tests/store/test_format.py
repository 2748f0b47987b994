import json
import re
import shutil
import time
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from proofs.model import Model, assert_balanced, founding, noon, play
from tablehand.art.pictures.decoding import kept_picture
from tablehand.catalogue import CATALOGUE
from tablehand.cli.show import describe
from tablehand.core.slices import at_once
from tablehand.game.entries import Founded
from tablehand.game.house import retitle
from tablehand.play.campaign import Campaign
from tablehand.store.errors import Damaged, SaveFailed
from tablehand.store.formats import schema
from tablehand.store.pictures import named_by
from tests.saves import facts, make
from tests.store.tampering import sql

VERSIONS = range(1, schema.FORMAT + 1)
PAGE = 4096


def test_the_stored_shape_is_that_of_its_version():
    now = set(make.shape().splitlines())
    then = set(make.shape_of(schema.FORMAT).read_text("utf-8").splitlines())
    assert then - now == set(), (
        "The stored shape has changed. Raise schema.FORMAT, upgrade the old steps, "
        "and run: python -m tests.saves.make"
    )
    assert now - then == set(), "For a new mechanic, run: python -m tests.saves.make shape"


def test_every_stored_number_text_and_list_has_bounds():
    assert [line for line in make.shape().splitlines() if make.UNBOUNDED in line] == []


def test_every_migration_has_a_real_save_to_start_from():
    assert list(schema.SCHEMAS) == list(VERSIONS)
    for older, newer in pairwise(schema.SCHEMAS.values()):
        assert newer[: len(older)] == older
    assert all(make.save_of(version).is_file() for version in VERSIONS)


def only_keys_of(old, new):
    """A later release may add keys at any depth."""
    if isinstance(old, dict):
        return {key: only_keys_of(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [only_keys_of(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.mark.parametrize("version", VERSIONS)
def test_a_real_save_opens_and_undoes_to_its_first_step(version, tmp_path):
    path = Path(shutil.copy(make.save_of(version), tmp_path))
    assert sql(path, "PRAGMA user_version") == [(version,)]
    with Campaign.open(CATALOGUE, path) as campaign, campaign.batch():
        shown = json.loads(json.dumps(describe(campaign.table)))
        promised = json.loads(make.last_table_of(version).read_bytes())
        assert only_keys_of(promised, shown) == promised
        assert [campaign.redo().record.entry.title for _ in "12"] == ["Undone 1", "Undone 2"]
        kinds = {type(record.entry) for record in campaign.records(limit=campaign.head)}
        for number in range(campaign.head, 1, -1):
            assert campaign.undo().record.number == number
            assert_balanced(campaign.table)
        assert [type(record.entry) for record in campaign.records()] == [Founded]
        assert campaign.notice is None
    then = re.findall(r"(\w+) \(map tagged", make.shape_of(version).read_text("utf-8"))
    assert {kind.__name__ for kind in kinds} == set(then) - {e.__name__ for e in make.EFFECTS}


@pytest.fixture(params=VERSIONS)
def sample(request, folder):
    """A format's real save in the data folder, its version, and what its own release read."""
    (folder.path / "campaigns").mkdir(parents=True)
    path = Path(shutil.copy(make.save_of(request.param), folder.path / "campaigns"))
    return path, request.param, facts.recorded(request.param)


def test_every_step_is_what_its_own_release_read(folder, sample):
    path, _, then = sample
    with folder.open(path) as campaign, campaign.batch():
        assert campaign.head == then["head"] == len(then["steps"]) - make.UNDONE
        assert facts.of_every_step(campaign) == then["steps"]
        for step in reversed(then["steps"][:-1]):
            campaign.undo()
            assert facts.table_facts(campaign.table) == step["table"]
        for step in then["steps"][1:]:
            assert facts.step_facts(campaign.redo().record, campaign.table) == step


@pytest.mark.parametrize("sample", VERSIONS[-1:], indirect=True)
def test_the_newest_save_has_every_kind_of_entry_and_effect(folder, sample):
    with folder.open(sample[0]) as campaign:
        records = campaign.records(limit=campaign.head)
    missing = (make.KINDS | make.EFFECTS).difference(*map(make.kinds_in, records))
    assert missing == set(), "Run: python -m tests.saves.make"
    assert any(record.actor for record in records), "none of its steps is a player's"


@pytest.mark.parametrize("sample", VERSIONS[1:], indirect=True)
def test_every_field_and_picture_is_what_its_own_release_read(folder, sample, qapp):
    path, _, then = sample
    with folder.open(path) as campaign:
        for _ in range(make.UNDONE):
            campaign.redo()
        for old, new in zip(then["fields"], facts.every_field(campaign), strict=True):
            assert only_keys_of(old, new) == old
        images = [kept_picture(campaign.picture(each), 99) for each in named_by(campaign.table)]
    assert sorted((each.size().toTuple(), each.hasAlphaChannel()) for each in images) == [
        (make.PORTRAIT_SIZE, True),
        (make.SCENE_SIZE, False),
    ]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set here")
def test_recaps_and_the_log_are_what_its_own_release_wrote(folder, sample, tmp_path):
    path, version, then = sample
    with folder.open(path, read_only=True) as campaign, facts.in_utc():
        now = facts.written(campaign, tmp_path)
    assert now["csv"] == then["csv"]
    if version == 1:  # it did not tell namesakes apart
        letter = re.compile(r"(Finch|Tex 🤠|Wesson|Ada) [AB]\b")
        assert any(map(letter.search, now["recaps"]))
        now["recaps"] = [letter.sub(r"\1", recap) for recap in now["recaps"]]
        for recap, old in zip(now["recaps"], then["recaps"], strict=True):
            assert_nothing_lost(recap, old)
    else:
        assert now["recaps"] == then["recaps"]


def assert_nothing_lost(recap, old):
    """Format 1 had two lists of highlights after its tables, which are now in one story."""
    (story, figures), lines = recap.partition("## The evening in figures\n")[::2], old.splitlines()
    told = Counter(line for line in lines if line.startswith("- "))
    assert told <= Counter(story.splitlines())
    was, now = (
        re.fullmatch(r"(?s)(.*) (\S+) to (\S+)", "\n".join(each[:3]))
        for each in (lines, story.splitlines())
    )
    assert now[1] == was[1]
    assert now[2] <= was[2] <= was[3] <= now[3]  # the times now take in the story too
    gone = ("", "## Comings and goings", "## Legends", *told)
    assert [*filter(None, figures.splitlines())] == [each for each in lines[3:] if each not in gone]


def test_play_goes_on_over_a_real_save(folder, sample):
    path, _, then = sample
    with folder.open(path, clock=noon) as campaign, campaign.batch():
        model = Model(founding())
        model.steps = [
            (r, campaign.table_at(r.number)) for r in reversed(campaign.records(limit=9999))
        ]
        model.head = campaign.head
        for game in (campaign, model):
            game.perform(retitle, "Onward")
        play(campaign, model, 150, "on top")
    with folder.open(path) as campaign:
        assert model.matches(campaign)
        assert_balanced(campaign.table)
        assert facts.of_every_step(campaign)[: then["head"]] == then["steps"][: then["head"]]


def test_reading_leaves_a_real_save_byte_for_byte(folder, sample, tmp_path):
    path, version, then = sample
    with folder.open(path, read_only=True) as campaign:
        facts.written(campaign, tmp_path)
    assert [each.problem for each in folder.campaigns()] == [None]
    assert folder.backups(path).listed() == []
    folder.export(path, tmp_path / "out.tablehand")
    outside = Path(shutil.copy(path, tmp_path))
    for source in (path, outside, tmp_path / "out.tablehand"):
        with folder.open(folder.import_file(source)) as copy:
            assert copy.head == then["head"]
            assert facts.of_every_step(copy) == then["steps"]
    assert path.read_bytes() == outside.read_bytes() == make.save_of(version).read_bytes()


@pytest.mark.parametrize("sample", VERSIONS[:-1], indirect=True)
def test_an_old_save_is_backed_up_once_and_gains_only_an_empty_table(folder, sample):
    path, version, _ = sample
    before = path.read_bytes()
    for _ in range(2):
        folder.open(path).close()
    assert sql(path, "PRAGMA user_version") == [(schema.FORMAT,)]
    assert path.read_bytes()[PAGE : len(before)] == before[PAGE:]  # the first lists the tables
    assert sql(path, "SELECT * FROM pictures") == []
    (backup,) = folder.backups(path).listed()
    assert sql(backup.path, "PRAGMA user_version") == [(version,)]
    assert backup.path.read_bytes()[100:] == before[100:]


@pytest.mark.parametrize("sample", VERSIONS[:-1], indirect=True)
def test_an_old_save_that_does_not_open_is_not_upgraded(sample):
    sql(sample[0], "DELETE FROM steps")
    before = sample[0].read_bytes()
    with pytest.raises(Damaged):
        Campaign.open(CATALOGUE, sample[0])
    assert sample[0].read_bytes() == before


@pytest.mark.parametrize("sample", VERSIONS[:-1], indirect=True)
# The version that may write, the count of free pages, and the first one's room.
@pytest.mark.parametrize("place", [18, 39, 101])
def test_an_old_save_too_garbled_to_upgrade_opens_and_a_copy_mends_it(folder, sample, place):
    path, _, then = sample
    garbled = bytearray(path.read_bytes())
    garbled[place] = 9
    path.write_bytes(garbled)
    with folder.open(path) as campaign:
        with pytest.raises(SaveFailed, match="Save a copy"):
            campaign.perform(retitle, "Onward")
        assert at_once(folder.moving(campaign)).with_history
        assert campaign.perform(retitle, "Onward").record.number == then["head"] + 1
    assert path.read_bytes() == garbled


def test_a_backup_of_any_format_is_listed_and_restored(folder, sample):
    path, _, then = sample
    old = folder.path / "backups" / f"{path.stem}.0001.20260101T120000Z.tablehand"
    old.parent.mkdir()
    before = Path(shutil.copy(path, old)).read_bytes()
    with folder.open(path) as campaign:
        campaign.perform(retitle, "Tonight")
    (backup,) = folder.backups(path).listed()
    table = then["steps"][then["head"] - 1]["table"]
    assert (backup.good, backup.whole) == (True, True)
    assert backup.summary[1:3] == (table["title"], table["session"])
    assert folder.summary(folder.backups(path).restore(old)).title == "Tonight"
    with folder.open(path) as campaign:
        assert facts.of_every_step(campaign) == then["steps"]
    assert old.read_bytes() == before


@pytest.fixture
def next_format(save, monkeypatch):
    """Pretends that the app has moved on a version since the save was made."""
    old, added = schema.FORMAT, "CREATE TABLE portraits (seat, picture)"
    monkeypatch.setattr(schema, "FORMAT", old + 1)
    monkeypatch.setitem(schema.SCHEMAS, old + 1, (*schema.SCHEMAS[old], added))
    return old


def test_an_older_file_is_backed_up_and_then_migrated(folder, save, next_format):
    path, model = save
    with folder.open(path) as campaign:
        assert model.matches(campaign)
        campaign.perform(retitle, "Migrated")
    assert sql(path, "PRAGMA user_version") == [(next_format + 1,)]
    (backup,) = folder.backups(path).listed()
    assert backup.good
    assert sql(backup.path, "PRAGMA user_version") == [(next_format,)]


def test_reading_or_importing_an_older_file_leaves_it_alone(folder, save, next_format, tmp_path):
    path, model = save
    before = path.read_bytes()
    with Campaign.open(CATALOGUE, path, read_only=True) as campaign:
        assert model.matches(campaign)
    copy = folder.import_file(Path(shutil.copy(path, tmp_path)))
    assert sql(copy, "PRAGMA user_version") == [(next_format + 1,)]
    assert path.read_bytes() == before


def test_a_migration_that_fails_changes_nothing(save, next_format, monkeypatch):
    half_done = (*schema.SCHEMAS[next_format + 1], "SELECT nothing_of_the_kind")
    monkeypatch.setitem(schema.SCHEMAS, next_format + 1, half_done)
    before = save[0].read_bytes()
    with pytest.raises(SaveFailed):
        Campaign.open(CATALOGUE, save[0])
    assert save[0].read_bytes() == before
