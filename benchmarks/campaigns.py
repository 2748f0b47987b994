"""Campaigns of six seats and any length, made by playing sessions of 100 steps."""

import os
import random
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.desktop import KEPT
from tablehand.campaign import Campaign
from tablehand.folder import DataFolder
from tablehand.rules import seating, table
from tablehand.rules.refusal import Refusal
from tablehand.rules.state import Table
from tablehand.store.schema import FORMAT, SUFFIX
from tests.random_play import random_action

SESSION = 100
SHORT, LONG = SESSION, (10_000, 100_000)
_NAMES = ("Doc Mercy", "Rattler", "Sister Ada", "Two-Bit", "Marshal Pike", "Calamity")


def next_action(now: Table, chance: random.Random) -> tuple:
    """A rule and its arguments, which leave the seats, the house and the session as they are."""
    while True:
        rule, args, kwargs = random_action(now, chance)
        if rule.__module__ not in (seating.__name__, table.__name__):
            return rule, args, kwargs


def campaign_file(steps: int) -> Path:
    """It stops at the last step before an End session."""
    path = KEPT / f"format-{FORMAT}-steps-{steps}{SUFFIX}"
    if not path.exists():
        draft = path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        chance = random.Random(1873)
        founding = table.found(chance, "The Dry Gulch Job", list(map(seating.Newcomer, _NAMES)))
        with Campaign.create(draft, founding, chance=chance) as campaign, campaign.batch():
            while campaign.head < steps:
                _play_a_step(campaign, chance)
        draft.rename(path)
    return path


def _play_a_step(campaign: Campaign, chance: random.Random) -> None:
    if campaign.head % SESSION == 0:
        campaign.perform(table.end_session)
        return
    rule, args, kwargs = next_action(campaign.table, chance)
    try:
        campaign.perform(rule, *args, **kwargs)
    except Refusal:
        return


def data_folder(steps: int, until: ExitStack) -> DataFolder:
    """One with a copy of that campaign in it. Not in /tmp, where a flush may cost nothing."""
    folder = DataFolder(Path(until.enter_context(tempfile.TemporaryDirectory(dir=KEPT))))
    copy = folder.path / "campaigns" / f"campaign{SUFFIX}"
    copy.parent.mkdir()
    shutil.copy(campaign_file(steps), copy)
    folder.set_last(copy)
    os.sync()  # or the first save would pay for flushing the copy
    return folder
