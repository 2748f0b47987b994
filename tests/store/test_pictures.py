import shutil
import sqlite3
import tracemalloc
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from proofs.model import NOON, played
from tablehand.catalogue import CATALOGUE
from tablehand.core import limits
from tablehand.core.looks import Scenery
from tablehand.core.pictures import HEAVIEST, picture_id
from tablehand.core.refusal import Refusal
from tablehand.core.slices import at_once
from tablehand.game.avatars import change_avatar
from tablehand.game.house import retitle
from tablehand.game.scenes import add_scene, remove_scene
from tablehand.play import campaign as campaigns
from tablehand.play.campaign import Campaign
from tablehand.store import slimming
from tablehand.store.backups import NEWEST, Backups
from tablehand.store.errors import SaveFailed
from tablehand.store.pictures import key_of
from tests.pictures import noise, png
from tests.saves import make
from tests.store.tampering import sql

FACE, SALOON, MINE, LATER = ALL = [noise(each) for each in range(4)]


def scene(campaign, data):
    campaign.perform(add_scene, Scenery(picture=campaign.attach(data)))


def portrait(campaign, data):
    avatar = replace(campaign.table.avatar(1), portrait=campaign.attach(data))
    campaign.perform(change_avatar, 1, avatar)


def held(path):
    with Campaign.open(CATALOGUE, path, read_only=True) as campaign:
        return [each for each in ALL if campaign.picture(picture_id(each)) == each]


def put(path, data, body):
    sql(path, "UPDATE pictures SET body = ? WHERE key = ?", body, key_of(picture_id(data)))


def garble_page_of(path, data):
    """Breaks the link from one of a picture's pages to the next."""
    content = bytearray(path.read_bytes())
    start = content.index(data[4000:4020]) // 4096 * 4096
    content[start : start + 4] = b"\x7f\xff\xff\xff"
    path.write_bytes(content)


@pytest.fixture
def path(folder):
    """A closed campaign with a portrait, a scene, and a scene that only its history has."""
    with played(folder, 0)[0] as campaign:
        portrait(campaign, FACE)
        scene(campaign, SALOON)
        scene(campaign, MINE)
        campaign.perform(remove_scene, 2)
    return campaign.path


@pytest.fixture
def campaign(folder, path):
    with folder.open(path) as campaign:
        yield campaign


@pytest.fixture
def outside(path, tmp_path):
    return Path(shutil.copy(path, tmp_path))


def test_a_picture_is_kept_once_and_only_when_a_step_names_it(campaign):
    later = campaign.attach(LATER)
    campaign.perform(retitle, "Not yet")
    assert (campaign.picture(later), held(campaign.path)) == (LATER, ALL[:3])
    for _ in range(2):
        campaign.perform(add_scene, Scenery(picture=later))
        scene(campaign, FACE)
    assert sorted(body for (body,) in sql(campaign.path, "SELECT body FROM pictures")) == sorted(
        ALL
    )
    assert sql(campaign.path, "SELECT max(length(body)) FROM steps")[0][0] < len(FACE) / 4


def test_a_whole_list_of_scenes_may_wait_but_not_pictures_without_end(campaign):
    waiting = [campaign.attach(noise(each, 8)) for each in range(2 * limits.SCENES)]
    assert campaign.picture(waiting[0]) is None
    assert all(map(campaign.picture, waiting[-limits.SCENES :]))


def test_a_save_that_fails_keeps_the_picture_for_the_next_try(campaign):
    scenery = Scenery(picture=campaign.attach(LATER))
    with closing(sqlite3.connect(campaign.path, isolation_level=None)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        assert campaign.picture(picture_id(FACE)) == FACE
        with pytest.raises(SaveFailed):
            campaign.perform(add_scene, scenery)
    with pytest.raises(Refusal), campaign.batch():  # noqa: PT012
        campaign.perform(add_scene, scenery)
        campaign.perform(remove_scene, 99)
    assert held(campaign.path) == ALL[:3]
    campaign.perform(add_scene, scenery)
    assert held(campaign.path) == ALL


def test_undo_keeps_a_picture_until_its_step_is_played_over(campaign):
    for _ in range(3):
        campaign.undo()
    assert held(campaign.path) == ALL[:3]
    campaign.perform(add_scene, Scenery(picture=picture_id(MINE)))
    assert held(campaign.path) == [FACE, MINE]
    assert SALOON[4000:4020] not in campaign.path.read_bytes()
    campaign.perform(retitle, "Undone")
    campaign.undo()
    campaign.perform(retitle, "Over it")
    assert held(campaign.path) == [FACE, MINE]


def test_what_could_not_be_read_back_or_imported_is_not_attached(campaign, monkeypatch):
    for data in (b"", b"junk", png(4000, 1, b""), FACE + bytes(HEAVIEST)):
        with pytest.raises(Refusal, match="cannot be kept"):
            campaign.attach(data)
    monkeypatch.setattr(campaigns, "_FULLEST", campaign.path.stat().st_size - 1)
    with pytest.raises(Refusal, match="no room"):
        campaign.attach(LATER)


def test_pictures_travel_with_every_copy(folder, campaign, outside, tmp_path):
    path, backups = campaign.path, folder.backups(campaign.path)
    folder.export(path, tmp_path / "out.tablehand")
    copies = [tmp_path / "out.tablehand", backups.back_up(), folder.duplicate(path)]
    copies += [folder.import_file(path), folder.import_file(outside)]
    at_once(folder.moving(campaign, tmp_path / "elsewhere.tablehand"))
    path.unlink()
    backups.restore(copies[1])
    for copy in (*copies, campaign.path, path):
        assert held(copy) == ALL[:3]


@pytest.mark.parametrize("fate", ["deleted", "replaced", "emptied", "rolled back"])
@pytest.mark.parametrize("backed_up", [True, False])
def test_pictures_are_rescued_with_the_campaign(folder, campaign, outside, fate, backed_up):
    old = campaign.path
    if backed_up:
        folder.backups(old).back_up()
    scene(campaign, LATER)
    match fate:
        case "deleted":
            old.unlink()
        case "replaced":
            outside.replace(old)
        case _:
            old.write_bytes(b"" if fate == "emptied" else outside.read_bytes())
    whole = backed_up or fate != "emptied"
    assert at_once(folder.moving(campaign)).with_history == whole
    assert held(campaign.path) == ALL if whole else LATER in held(campaign.path)


def test_a_backup_too_old_for_the_history_still_gives_its_pictures(folder, path):
    folder.backups(path).back_up()
    with folder.open(path) as campaign:
        campaign.perform(retitle, "Since")
    with folder.open(path) as campaign:
        scene(campaign, LATER)
        path.write_bytes(b"")
        assert not at_once(folder.moving(campaign)).with_history
    assert held(campaign.path) == [FACE, SALOON, LATER]


def test_a_rescue_does_not_bring_back_what_was_played_over(folder, campaign):
    folder.backups(campaign.path).back_up()
    campaign.undo()
    campaign.undo()
    scene(campaign, LATER)
    campaign.path.write_bytes(b"")
    assert at_once(folder.moving(campaign)).with_history
    assert held(campaign.path) == [FACE, SALOON, LATER]


def test_pictures_are_rescued_on_top_of_a_backup_of_format_1(folder):
    (folder.path / "campaigns").mkdir(parents=True)
    path = Path(shutil.copy(make.save_of(1), folder.path / "campaigns"))
    with folder.open(path, read_only=True) as campaign:
        assert campaign.picture(picture_id(LATER)) is None
    with folder.open(path) as campaign:
        scene(campaign, LATER)
        path.write_bytes(b"")
        assert at_once(folder.moving(campaign)).with_history
    assert held(campaign.path) == [LATER]


@pytest.mark.parametrize("body", [SALOON[:-1], MINE, None, "text", 7], ids=range(5))
def test_a_damaged_picture_costs_only_itself_and_adding_it_again_mends_it(folder, outside, body):
    put(outside, SALOON, body)
    assert held(outside) == held(folder.import_file(outside)) == [FACE, MINE]
    with folder.open(outside) as campaign:
        assert campaign.notice is None
        scene(campaign, SALOON)
    assert held(outside) == ALL[:3]


def test_play_goes_on_past_a_garbled_page_and_a_copy_mends_it(folder, path, tmp_path):
    folder.backups(path).back_up()
    garble_page_of(path, SALOON)
    with folder.open(path) as campaign:
        assert campaign.picture(picture_id(SALOON)) is None
        campaign.undo()
        scene(campaign, LATER)
        assert held(path) == [FACE, MINE, LATER]
        assert at_once(folder.moving(campaign, tmp_path / "copy.tablehand")).with_history
    assert held(campaign.path) == ALL


def test_a_rebuild_with_no_backup_keeps_the_other_pictures(folder, path, tmp_path):
    garble_page_of(path, SALOON)
    with folder.open(path) as campaign:
        assert at_once(folder.moving(campaign, tmp_path / "copy.tablehand")).with_history
    assert held(campaign.path) == [FACE, MINE]


def test_an_import_leaves_out_forged_pictures_without_loading_them(folder, outside):
    vast = png(60_000, 60_000, b"")
    with folder.open(outside) as campaign:
        campaign.perform(add_scene, Scenery(picture=picture_id(vast)))
    for data in (vast, LATER):  # no step names the second
        sql(outside, "INSERT INTO pictures VALUES (?, 1, ?)", key_of(picture_id(data)), data)
    sql(outside, "UPDATE pictures SET body = zeroblob(30000000) WHERE body = ?", SALOON)
    tracemalloc.start()
    copy = folder.import_file(outside)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < HEAVIEST
    assert {body for (body,) in sql(copy, "SELECT body FROM pictures")} == {FACE, MINE, None}


def back_up(folder, campaign, times):
    backups = Backups(CATALOGUE, folder.path / "backups", campaign.path, lambda: NOON)
    for _ in range(times):
        campaign.perform(retitle, f"Step {campaign.head}")
        backups.back_up()
    return [each.path for each in backups.listed()]


def test_a_few_light_pictures_stay_in_every_backup(folder, campaign):
    assert [held(each) for each in back_up(folder, campaign, 4)] == [ALL[:3]] * 4


def test_older_backups_leave_heavy_pictures_to_the_newest_two(folder, campaign, monkeypatch):
    monkeypatch.setattr(slimming, "WORTH_IT", len(FACE))
    paths = back_up(folder, campaign, 4)
    assert [held(each) for each in paths] == [ALL[:3], ALL[:3], [], []]
    assert paths[-1].stat().st_size < paths[0].stat().st_size - 2 * len(FACE)
    assert all(each.good and each.whole for each in folder.backups(campaign.path).listed())
    campaign.close()
    campaign.path.unlink()
    put(paths[0], SALOON, b"damaged")
    assert held(folder.import_file(paths[-1])) == ALL[:3]
    folder.backups(campaign.path).restore(paths[-1])
    assert held(campaign.path) == ALL[:3]


@pytest.mark.parametrize("worth_it", [1, slimming.WORTH_IT])
def test_the_last_good_copy_of_a_picture_is_never_thinned_out(folder, path, monkeypatch, worth_it):
    monkeypatch.setattr(slimming, "WORTH_IT", worth_it)
    with folder.open(path) as campaign:
        back_up(folder, campaign, 3)
    put(path, SALOON, b"damaged")
    with folder.open(path) as campaign:
        paths = back_up(folder, campaign, NEWEST + 3)
    assert len(paths) == NEWEST + 1
    folder.backups(path).restore(paths[0])
    assert held(path) == ALL[:3]


def test_pictures_stowed_ahead_belong_to_the_step_that_names_them(folder, path):
    other = noise(9)
    with folder.open(path) as campaign:
        both = [campaign.attach(each) for each in (LATER, other)]
        for each in both:
            campaign.stow(each)
        assert held(path) == ALL
        campaign.perform(retitle, "Meanwhile")
        campaign.perform(add_scene, *(Scenery(picture=each) for each in both))
    with folder.open(path) as campaign:
        campaign.perform(retitle, "Next week")
        assert [campaign.picture(each) for each in both] == [LATER, other]
        campaign.undo()
        campaign.undo()
        campaign.perform(retitle, "Played over")
    assert held(path) == [FACE, SALOON, MINE]


def test_a_stowed_picture_that_no_step_names_does_not_linger(folder, path, tmp_path):
    with folder.open(path) as campaign:
        campaign.stow(campaign.attach(LATER))
    assert held(folder.import_file(Path(shutil.copy(path, tmp_path)))) == [FACE, SALOON, MINE]
    with folder.open(path) as campaign:
        campaign.perform(retitle, "Next week")
    assert held(path) == [FACE, SALOON, MINE]
    assert LATER[4000:4020] not in path.read_bytes()


def test_a_stowed_picture_comes_along_to_a_new_file(folder, campaign):
    campaign.stow(picture := campaign.attach(LATER))
    folder.backups(campaign.path).back_up()
    campaign.path.write_bytes(b"")
    at_once(folder.moving(campaign))
    campaign.perform(add_scene, Scenery(picture=picture))
    assert held(campaign.path) == ALL
