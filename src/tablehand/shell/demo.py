"""The sample campaign, made by playing a session and a half."""

import random
import time
from itertools import count

from tablehand.game.house import start_campaign
from tablehand.game.npcs import summon_npc
from tablehand.game.seating import Newcomer, edit_seat
from tablehand.game.sessions import end_session
from tablehand.game.table import House
from tablehand.mechanics.bullets.rules.actions import give, gm_spend, spend
from tablehand.mechanics.bullets.state import Ledger, purse_of
from tablehand.mechanics.decks.rules.hooks import Scores
from tablehand.mechanics.decks.rules.moves import make_move
from tablehand.mechanics.decks.rules.piles import change_shines, sleeve_named
from tablehand.mechanics.decks.state import Ability, CustomMove, DeckOptions
from tablehand.mechanics.fate.rules.pot import deal, earn_legend
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.fate.state import chips_of
from tablehand.play.campaign import Campaign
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
        _play(campaign, now - _WEEK)
        campaign.perform(end_session)
        _play(campaign, now - 45 * _BETWEEN_STEPS)
        campaign.perform(sleeve_named, 5, "AS")
        campaign.perform(give, 2, 4)
        campaign.perform(make_move, 3, 2, 1)
    campaign.chance, campaign.clock = real_chance, time.time
    return campaign


def _play(campaign: Campaign, start: float) -> None:
    """The heart of an evening. Each step is legal however the cards and chips fall."""
    campaign.clock = count(start, _BETWEEN_STEPS).__next__
    play = campaign.perform
    play(deal)
    play(summon_npc)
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
    play(earn_legend)
