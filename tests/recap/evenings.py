"""Campaigns on real files for the recap's tests."""

import itertools
import random
from contextlib import suppress

from tablehand.catalogue import CATALOGUE
from tablehand.core.refusal import Refusal
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.game.sessions import end_session
from tablehand.play.campaign import Campaign
from tests.random_play import NAMES, random_action

EVENING = 1_773_430_200
AWKWARD = (
    "<s>Smith & Wesson",
    "=HYPERLINK(1)",
    "*Zoë* | [a](b) `c`",
    "שרה",
    "Tex 🤠",
    "W" * 60,
    "The Right Honourable Cornelius Abernathy-Featherstonehaugh 3",
    "-1;+2",
    "@all www.a.bc :tada:",
    "李小龙",
    "Ada",
    "Ada",
)


def found_at(path, names=NAMES, house=None, title="Dust and Glass", seed=0, catalogue=CATALOGUE):
    chance, times = random.Random(seed), itertools.count(EVENING, 60)
    people = [Newcomer(each) if isinstance(each, str) else each for each in names]
    outcome = start_campaign(catalogue, chance, title, people, house)
    return Campaign.create(path, outcome, chance=chance, clock=lambda: next(times))


def play_on(campaign, steps, leave_out=(end_session,)):
    past = []
    with campaign.batch():
        while len(past) < steps:
            rule, args, kwargs = random_action(campaign.table, campaign.chance, past[-20:])
            if rule not in leave_out:
                with suppress(Refusal):
                    record = campaign.perform(rule, *args, **kwargs).record
                    past.append((record.number, record.entry))
    return campaign
