"""Campaigns of six seats and any length, made by playing sessions of 100 steps."""

import os
import random
import shutil
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from benchmarks.desktop import KEPT
from tablehand.catalogue import CATALOGUE
from tablehand.core.refusal import Refusal
from tablehand.game import avatars, house, scenes, seating, sessions
from tablehand.game.table import Table
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.store.formats.schema import FORMAT, SUFFIX
from tests.random_play import random_action

SESSION = 100
SHORT, LONG = SESSION, (10_000, 100_000)
_NAMES = ("Doc Mercy", "Rattler", "Sister Ada", "Two-Bit", "Marshal Pike", "Calamity")
_LEFT_ALONE = {each.__name__ for each in (avatars, house, scenes, seating, sessions)}


def next_action(now: Table, chance: random.Random) -> tuple:
    """A rule and its arguments, which leave the seats, scenes, house and session as they are."""
    while True:
        rule, args, kwargs = random_action(now, chance)
        if rule.__module__ not in _LEFT_ALONE:
            return rule, args, kwargs


def campaign_file(steps: int) -> Path:
    """It stops at the last step before an End session."""
    path = KEPT / f"format-{FORMAT}-steps-{steps}{SUFFIX}"
    if not path.exists():
        draft = path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        chance = random.Random(1873)
        founding = house.start_campaign(
            CATALOGUE, chance, "The Dry Gulch Job", list(map(seating.Newcomer, _NAMES))
        )
        with Campaign.create(draft, founding, chance=chance) as campaign, campaign.batch():
            while campaign.head < steps:
                _play_a_step(campaign, chance)
        draft.rename(path)
    return path


def _play_a_step(campaign: Campaign, chance: random.Random) -> None:
    if campaign.head % SESSION == 0:
        campaign.perform(sessions.end_session)
        return
    rule, args, kwargs = next_action(campaign.table, chance)
    try:
        campaign.perform(rule, *args, **kwargs)
    except Refusal:
        return


def data_folder(
    steps: int, until: ExitStack, file: Callable[[int], Path] = campaign_file
) -> DataFolder:
    """One with a copy of that campaign in it. Not in /tmp, where a flush may cost nothing."""
    folder = DataFolder(CATALOGUE, Path(until.enter_context(tempfile.TemporaryDirectory(dir=KEPT))))
    copy = folder.path / "campaigns" / f"campaign{SUFFIX}"
    copy.parent.mkdir()
    shutil.copy(file(steps), copy)
    folder.set_last(copy)
    os.sync()  # or the first save would pay for flushing the copy
    return folder
