import re
import sys

import pytest

from proofs.model import NAMES, NOON, founding, noon
from tablehand.catalogue import CATALOGUE
from tablehand.core.slices import at_once
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.store.errors import SaveFailed


def create(folder, title, clock=noon):
    with folder.create(founding(title), clock=clock) as campaign:
        return campaign.path


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a test move it")
def test_the_default_folder_is_the_users_and_looking_makes_nothing(tmp_path):
    folder = DataFolder(
        CATALOGUE,
    )
    assert folder.path == tmp_path / "xdg" / "Tablehand"
    assert (folder.last(), folder.campaigns(), folder.binned()) == (None, [], [])
    assert not folder.path.exists()


@pytest.mark.parametrize("title", ["CON", "a/b", "..", "C:\\x?*", "🤠" * 60, "שרה", "W" * 60])
def test_any_title_gets_a_safe_file_of_its_own(folder, title):
    paths = {create(folder, title), create(folder, title)}
    assert paths == set((folder.path / "campaigns").iterdir())
    assert len(paths) == 2
    assert all(re.fullmatch(r"[a-z0-9-]{12,44}\.tablehand", path.name) for path in paths)
    assert [each.title for each in folder.campaigns()] == [title, title]


def test_the_list_has_the_latest_first_and_names_a_problem(folder):
    create(folder, "Newer", lambda: NOON + 1)
    create(folder, "Older")
    create(folder, "Wrecked").write_bytes(b"")
    newer, older, wrecked = folder.campaigns()
    assert newer[1:6] == ("Newer", 1, NAMES, NOON + 1, None)
    assert older.title == "Older"
    assert "empty" in wrecked.problem


def test_the_last_campaign_survives_a_move_of_the_folder(folder, tmp_path):
    first = create(folder, "First")
    assert create(folder, "Second") == folder.last()
    folder.set_last(first)
    moved = DataFolder(CATALOGUE, folder.path.rename(tmp_path / "moved"))
    assert moved.last() == moved.path / "campaigns" / first.name


@pytest.mark.parametrize("content", [b"", b"\xff\x00", b"[1]", b'{"last": "gone.tablehand"}'])
def test_a_damaged_note_of_the_last_campaign_falls_back(folder, content):
    path = create(folder, "Only")
    (folder.path / "last.json").write_bytes(content)
    assert folder.last() == path


def test_a_last_campaign_that_cannot_be_noted_holds_for_now(folder):
    first, _ = create(folder, "First"), create(folder, "Second")
    (folder.path / "last.json").unlink()
    (folder.path / "last.json").mkdir()
    assert not folder.set_last(first)
    assert folder.last() == first


def test_a_duplicate_has_the_history_and_a_life_of_its_own(folder, game):
    campaign, model = game
    with Campaign.open(CATALOGUE, folder.duplicate(campaign.path)) as copy:
        assert copy.table.title == f"{model.table.title} (copy)"
        copy.undo()
        assert copy.records() == model.records(200)
    assert model.matches(campaign)
    assert folder.last() == campaign.path


def test_a_deleted_campaign_comes_back_from_the_bin_with_its_backups(folder):
    kept, deleted = create(folder, "Kept"), create(folder, "Deleted")
    folder.backups(deleted).back_up()
    folder.delete(deleted)
    assert folder.last() == kept
    assert [each.title for each in folder.campaigns()] == ["Kept"]
    (binned,) = folder.binned()
    assert folder.backups(folder.restore_from_bin(binned.path)).last_good()
    assert (len(folder.campaigns()), folder.binned()) == (2, [])


def test_a_campaign_played_elsewhere_stays_listed_and_is_missed(folder, game, tmp_path):
    campaign, stick = game[0], tmp_path / "stick.tablehand"
    at_once(folder.moving(campaign, stick))
    campaign.close()
    create(folder, "Another")
    assert stick in [each.path for each in folder.campaigns()]
    folder.set_last(stick)
    stick.unlink()
    assert folder.last() == stick
    folder.delete(stick)
    assert stick not in [folder.last(), *(each.path for each in folder.campaigns())]


def test_a_folder_that_cannot_be_made_says_so(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SaveFailed):
        create(DataFolder(CATALOGUE, tmp_path / "file"), "Nowhere")
