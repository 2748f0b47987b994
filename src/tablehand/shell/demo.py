"""The sample campaign, made by playing a session and a half."""

import random
import time
from itertools import count

from PySide6.QtGui import QImage

from tablehand.art import samples
from tablehand.art.avatars import EMBLEM_NAMES
from tablehand.art.pictures.intake import PORTRAIT, SCENE, encoded
from tablehand.core.looks import Avatar, Scenery
from tablehand.game.avatars import change_avatar
from tablehand.game.house import start_campaign
from tablehand.game.notes import add_note, retell
from tablehand.game.npcs import remove_npc, reveal_npc, summon_npc
from tablehand.game.scenes import add_scene, show_scene
from tablehand.game.seating import Newcomer, edit_seat
from tablehand.game.sessions import end_session
from tablehand.game.table import House
from tablehand.mechanics.bullets.rules.actions import give, gm_spend, spend
from tablehand.mechanics.bullets.state import Ledger, purse_of
from tablehand.mechanics.decks.rules.hooks import Scores
from tablehand.mechanics.decks.rules.moves import make_move
from tablehand.mechanics.decks.rules.piles import change_shines, sleeve_named
from tablehand.mechanics.decks.state import Ability, CustomMove, DeckOptions
from tablehand.mechanics.fate.rules.giving import pass_chip, reward
from tablehand.mechanics.fate.rules.pot import deal, earn_legend
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.fate.state import chips_of
from tablehand.play.campaign import Campaign, Change
from tablehand.play.folder import DataFolder

TITLE = "The Dry Gulch Job"
_POSSE = {
    "Doc Mercy": {"Grit": 1, "Wits": 3},
    "Rattler": {"Grit": 3, "Aim": 2},
    "Sister Ada": {"Grit": 2, "Wits": 2},
    "Two-Bit": {"Aim": 1, "Wits": 2},
    "Marshal Pike": {"Grit": 2, "Aim": 3},
}
_OPTIONS = DeckOptions(
    abilities=(Ability(1, "Grit"), Ability(2, "Aim"), Ability(3, "Wits")),
    moves=(
        CustomMove(
            "Stare them down",
            "When you meet a hard look with a harder one",
            1,
            "They back off, and they will remember it.",
            "They tell you something they should not.",
            "They laugh, and reach for iron.",
        ),
    ),
)
_OUTLAW = "Deacon Crowe"
_STORY = (
    "The payroll never reached Dry Gulch. The posse tracked it through the pines to the old "
    "mission, where Deacon Crowe was waiting among the tombs. They came out with the strongbox, "
    "and it was empty."
)
_ROAD, _POSTER, _PINES, _MISSION = 1, 2, 3, 4
_WEEK = 7 * 24 * 3600
_BETWEEN_STEPS = 150


def make_demo(folder: DataFolder) -> Campaign:
    chance, now = random.Random(1873), time.time()
    house = House(("bullets", "decks", "fate")).having(_OPTIONS)
    outcome = start_campaign(
        folder.catalogue, chance, TITLE, [Newcomer(name) for name in _POSSE], house
    )
    campaign = folder.create(outcome, clock=lambda: now - _WEEK - 3600)
    real_chance, campaign.chance = campaign.chance, chance
    with campaign.batch():
        for seat, (name, scores) in enumerate(_POSSE.items(), 1):
            campaign.perform(edit_seat, seat, Newcomer(name), [Scores(scores)])
        _dress(campaign)
        campaign.clock = count(now - _WEEK, _BETWEEN_STEPS).__next__
        _last_week(campaign)
        campaign.clock = count(now - 45 * _BETWEEN_STEPS, _BETWEEN_STEPS).__next__
        _tonight(campaign)
    campaign.chance, campaign.clock = real_chance, time.time
    return campaign


def _dress(campaign: Campaign) -> None:
    def portrait(image: QImage) -> str:
        return campaign.attach(encoded(image, PORTRAIT))

    for seat, look, picture in (
        (1, "Aristocrat", portrait(samples.doctor())),
        (2, "Drifter", ""),
        (3, "Rogue", ""),
        (4, "Detective", ""),
        (5, "Knight", portrait(samples.marshal())),
    ):
        campaign.perform(change_avatar, seat, Avatar(seat - 1, EMBLEM_NAMES.index(look), picture))
    poster = campaign.attach(encoded(samples.wanted_poster(_OUTLAW), SCENE))
    for scenery in (
        Scenery("The road to Dry Gulch", "desert"),
        Scenery("Outside the marshal's office", picture=poster),
        Scenery("Widow's Pines", "forest"),
        Scenery("Under the old mission", "crypt"),
        Scenery("The lights of Port Sorrow", "city"),
        Scenery("Aboard the Marigold", "sea"),
        Scenery("What the telescope saw", "stars"),
    ):
        campaign.perform(add_scene, scenery)


def _last_week(campaign: Campaign) -> None:
    play = campaign.perform

    def noted(step: Change, note: str) -> None:
        play(add_note, step.record.number, step.record.entry, note)

    play(deal)
    play(show_scene, _POSTER)
    noted(play(reward, 1), "Knew that face at once, having stitched the scar.")
    play(show_scene, _PINES)
    _play(campaign)
    noted(play(reward, 4), "Talked the ferryman out of his fare, and his hat.")
    play(show_scene, _MISSION)
    play(summon_npc, _OUTLAW)
    outlaw = campaign.table.npcs[-1].id
    face = campaign.attach(encoded(samples.outlaw(), PORTRAIT))
    play(change_avatar, outlaw, Avatar(5, EMBLEM_NAMES.index("Wizard"), face))
    play(reveal_npc, outlaw)
    noted(play(make_move, 5, 3, 1), "Called the Deacon out, with one round left.")
    noted(play(earn_legend), "Sister Ada held the crypt door alone until dawn.")
    noted(play(remove_npc, outlaw), "Went down with the bell tower. No body was found.")
    play(retell, 1, _STORY)
    play(end_session)


def _tonight(campaign: Campaign) -> None:
    play = campaign.perform
    play(show_scene, _ROAD)
    play(deal)
    play(summon_npc)
    _play(campaign)
    step = play(reward, 2).record
    play(add_note, step.number, step.entry, "Found the false bottom in the strongbox.")
    play(pass_chip, 2, 1, chips_of(campaign.table, 2).each()[0])
    play(sleeve_named, 5, "AS")
    play(give, 2, 4)
    play(make_move, 3, 2, 1)


def _play(campaign: Campaign) -> None:
    """The heart of an evening. Each step is legal however the cards and chips fall."""
    play = campaign.perform
    for turn, seat in enumerate((1, 4, 2, 5, 3, 4)):
        play(make_move, seat, turn % 3 + 1, turn % 2)
        play(change_shines, seat, 1)
        if purse_of(campaign.table, seat).free > 1:
            play(spend, seat, "A reroll" if turn % 2 else "")
        if turn % 2 and campaign.table.of(Ledger).gm:
            play(gm_spend, "poorest")
        if turn < 3:
            play(spend_chip, seat, chips_of(campaign.table, seat).each()[-1])
        play(make_move, 4, 3)
