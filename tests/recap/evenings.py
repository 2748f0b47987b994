"""Campaigns on real files for the recap's tests."""

import itertools
import random
from contextlib import suppress

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage

from tablehand.art.pictures import Pictures
from tablehand.art.pictures.intake import encoded
from tablehand.catalogue import CATALOGUE
from tablehand.core.looks import Scenery
from tablehand.core.refusal import Refusal
from tablehand.game.house import start_campaign
from tablehand.game.notes import add_note
from tablehand.game.scenes import add_scene, show_scene
from tablehand.game.seating import Newcomer
from tablehand.game.sessions import end_session
from tablehand.play.campaign import Campaign
from tablehand.public.build import public_view
from tablehand.screen.paint.look import Look
from tablehand.screen.playback import Playback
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


def painted(colour, size=(640, 360)):
    """A picture of one colour, as a campaign keeps it."""
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    return encoded(image, max(size))


def show(campaign, *scenery):
    campaign.perform(add_scene, Scenery(*scenery))
    return campaign.perform(show_scene, campaign.table.house.scenes[-1].id).record


def note_on(campaign, record, note, purpose=""):
    return campaign.perform(add_note, record.number, record.entry, note, purpose).record


def on_the_screen(campaign, story, size=(640, 360), look=None):
    """Each of a story's pages, as the table screen paints it."""
    view, pictures = public_view(campaign.table), Pictures(campaign.picture)
    playback = Playback(campaign.table.catalogue, view, pictures=pictures)
    playback.set_look(look or Look(motion=False))
    playback.set_screen_size(QSize(*size))
    for place in range(len(story.pages)):
        playback.present(replace(view, held_up=replace(story, place=place)))
        pictures.wait()
        yield playback.render()
