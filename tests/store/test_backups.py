from concurrent.futures import ThreadPoolExecutor

import pytest

from proofs.model import NAMES, NOON, played
from tablehand.catalogue import CATALOGUE
from tablehand.game.house import retitle
from tablehand.play.campaign import Campaign
from tablehand.store.backups import NEWEST, Backups
from tablehand.store.errors import Damaged
from tests.store.tampering import garble

DAY = 24 * 60 * 60


@pytest.fixture
def campaign(folder):
    with played(folder, 0)[0] as campaign:
        yield campaign


@pytest.fixture
def backups(folder, campaign):
    return folder.backups(campaign.path)


def back_up_as(folder, campaign, title, when=NOON):
    campaign.perform(retitle, title)
    return Backups(CATALOGUE, folder.path / "backups", campaign.path, lambda: when).back_up()


def titles(backups):
    return [backup.summary.title for backup in backups.listed()]


def test_a_backup_is_made_only_after_a_change(folder, campaign, backups):
    assert backups.back_up().parent == folder.path / "backups"
    assert campaign.can_save()
    assert backups.back_up() is None
    campaign.perform(retitle, "Second")
    with ThreadPoolExecutor() as workers:
        made = [job.result() for job in [workers.submit(backups.back_up) for _ in range(3)]]
    assert made.count(None) == 2
    campaign.undo()
    assert backups.back_up()
    assert titles(backups) == ["Dust and Glass", "Second", "Dust and Glass"]


def test_backups_are_listed_by_date_session_and_seats(folder, campaign, backups):
    back_up_as(folder, campaign, "Listed")
    (backup,) = backups.listed()
    assert (backup.made, backup.summary.session, backup.summary.seats) == (NOON, 1, NAMES)
    assert folder.backups(folder.duplicate(campaign.path)).listed() == []


def test_backups_thin_out_by_day_week_and_month(folder, campaign, backups):
    days = [*range(0, 100, 4), *[100] * (NEWEST + 2)]
    for turn, day in enumerate(days):
        back_up_as(folder, campaign, str(turn), NOON + day * DAY)
    kept = [(backup.made - NOON) // DAY for backup in backups.listed()]
    # Day 0 is Thursday 1 January. Eight weeks reach day 52, and January ends with day 28.
    assert kept == [*[100] * NEWEST, 96, 92, 88, 84, 80, 76, 72, 64, 56, 52, 28]


def test_a_wrong_clock_does_not_hide_the_latest_backup(folder, campaign, backups):
    back_up_as(folder, campaign, "From the future", NOON + 9000 * DAY)
    back_up_as(folder, campaign, "Latest")
    assert backups.last_good().summary.title == "Latest"


def test_bad_states_never_push_out_the_last_whole_backup(folder, campaign, backups):
    back_up_as(folder, campaign, "Whole")
    garble(campaign.path, 1)
    for turn in range(NEWEST + 2):
        back_up_as(folder, campaign, str(turn))
    assert [each.summary.title for each in backups.listed() if each.whole] == ["Whole"]
    campaign.close()
    campaign.path.write_bytes(b"")
    before = backups.listed()
    with pytest.raises(Damaged):
        backups.back_up()
    assert backups.listed() == before


def test_the_last_good_backup_passes_over_damaged_ones(folder, campaign, backups):
    back_up_as(folder, campaign, "Good")
    garble(back_up_as(folder, campaign, "Set back"), 3)
    back_up_as(folder, campaign, "Cut off").write_bytes(b"SQLite")
    assert [backup.good for backup in backups.listed()] == [False, False, True]
    assert backups.last_good().summary.title == "Good"


def test_restoring_keeps_the_current_state_as_a_backup(folder, campaign, backups):
    old = back_up_as(folder, campaign, "Last week")
    campaign.perform(retitle, "Tonight")
    campaign.close()
    kept = backups.restore(old)
    assert titles(backups) == ["Tonight", "Last week"]
    assert folder.campaigns()[0].title == "Last week"
    backups.restore(kept)
    with Campaign.open(CATALOGUE, folder.last()) as restored:
        assert (restored.table.title, restored.head) == ("Tonight", 3)


def test_restoring_keeps_a_damaged_file_as_it_was(folder, campaign, backups):
    old = back_up_as(folder, campaign, "Last week")
    campaign.close()
    wreck = campaign.path.read_bytes()[:5000]
    campaign.path.write_bytes(wreck)
    assert backups.restore(old).read_bytes() == wreck
    assert [each.title for each in folder.campaigns()] == ["Last week"]


def test_a_missing_campaign_is_still_the_last_and_can_be_restored(folder, campaign, backups):
    old = back_up_as(folder, campaign, "Last week")
    campaign.close()
    campaign.path.unlink()
    campaign.path.parent.rmdir()
    assert folder.last() == campaign.path
    assert backups.restore(old) is None
    assert folder.campaigns()[0].title == "Last week"


def test_a_damaged_backup_is_not_restored(folder, campaign, backups):
    old = back_up_as(folder, campaign, "Tonight")
    old.write_bytes(old.read_bytes()[:9000])
    campaign.close()
    before = campaign.path.read_bytes()
    with pytest.raises(Damaged, match="cut off"):
        backups.restore(old)
    assert campaign.path.read_bytes() == before


def test_the_newest_state_outlives_any_number_of_restores(folder, campaign, backups):
    for turn in range(3):
        back_up_as(folder, campaign, f"Old {turn}")
    campaign.perform(retitle, "Tonight")
    campaign.close()
    for turn in range(3 * NEWEST):
        older = [each for each in backups.listed() if each.summary.title == f"Old {turn % 3}"]
        backups.restore(older[0].path)
        backups.back_up()
    assert titles(backups).count("Tonight") == 1
    assert len(backups.listed()) < 2 * NEWEST


@pytest.mark.parametrize("how", ["restored", "replaced"])
def test_a_backup_that_alone_holds_some_play_is_never_thinned(folder, campaign, backups, how):
    old = back_up_as(folder, campaign, "Last week")
    back_up_as(folder, campaign, "Early tonight")
    back_up_as(folder, campaign, "Tonight")
    campaign.close()
    campaign.path.unlink()
    if how == "restored":
        backups.restore(old)
    else:
        campaign.path.write_bytes(old.read_bytes())
    with Campaign.open(CATALOGUE, campaign.path) as older:
        for turn in range(2 * NEWEST):
            back_up_as(folder, older, str(turn))
    assert titles(backups)[NEWEST:] == ["Tonight"]
