"""Kills a playing process without warning, and looks for each action that it had confirmed."""

import itertools
import os
import random
import time
from collections import Counter
from pathlib import Path

from proofs.model import act, assert_balanced, noon, played, start
from tablehand.catalogue import CATALOGUE
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.store.connection import journal_of

KILLS_A_CAMPAIGN = 50
LONGEST_LIFE = 0.06  # seconds of play
BACK_UP_EVERY = 12  # actions, so that some kills land in a backup


def run(folder, count, seed):
    rng, figures = random.Random(seed), Counter()
    for kill in range(count):
        if kill % KILLS_A_CAMPAIGN == 0:
            data = DataFolder(CATALOGUE, folder / str(kill))
            campaign, model = played(data, 0, seed + kill)
            campaign.close()
        life = f"{seed}-{kill}"
        with start(play_for_ever, data.path, life) as child:
            assert child.stdout.read(1) == b"!", "the player did not start"
            time.sleep(rng.uniform(0, LONGEST_LIFE))
            assert child.poll() is None, "the player died by itself"
            child.kill()
            acknowledged = len(child.stdout.read())
        for turn in range(acknowledged):
            act(model, (life, turn))
        figures["kills that left a journal"] += journal_of(campaign.path).exists()
        # Either the next launch or `tablehand show` may be the first to meet the file.
        with Campaign.open(CATALOGUE, data.last(), read_only=rng.random() < 0.5) as reopened:
            if not model.matches(reopened):
                act(model, (life, acknowledged))
                assert model.matches(reopened), f"kill {kill} lost or garbled an action"
                figures["kills between a commit and its acknowledgement"] += 1
            assert_balanced(reopened.table)
        assert all(backup.good for backup in data.backups(campaign.path).listed())
        figures["kills"] += 1
        figures["acknowledged actions, all found"] += acknowledged
    return figures


def play_for_ever(folder, life):
    data = DataFolder(CATALOGUE, Path(folder))
    campaign = Campaign.open(CATALOGUE, data.last(), clock=noon)
    backups = data.backups(campaign.path)
    os.write(1, b"!")
    for turn in itertools.count():
        act(campaign, (life, turn))
        os.write(1, b".")
        if turn % BACK_UP_EVERY == BACK_UP_EVERY - 1:
            backups.back_up()
