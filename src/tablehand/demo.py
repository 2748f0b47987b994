"""The sample campaign, made by playing a session and a half."""

import random
import time
from itertools import count

from tablehand.campaign import Campaign
from tablehand.folder import DataFolder
from tablehand.rules import seating, table
from tablehand.rules.bullets import actions as bullets
from tablehand.rules.decks import moves, piles
from tablehand.rules.fate import npcs, pot, spending
from tablehand.rules.house import Ability, CustomMove, House
from tablehand.rules.seating import Newcomer

TITLE = "The Dry Gulch Job"
_POSSE = {
    "Doc Mercy": {"Grit": 1, "Wits": 3},
    "Rattler": {"Grit": 3, "Aim": 2},
    "Sister Ada": {"Grit": 2, "Wits": 2},
    "Two-Bit": {"Aim": 1, "Wits": 2},
    "Marshal Pike": {"Grit": 2, "Aim": 3},
}
_HOUSE = House(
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
    outcome = table.found(chance, TITLE, [Newcomer(name) for name in _POSSE], _HOUSE)
    campaign = folder.create(outcome, clock=lambda: now - _WEEK - 3600)
    real_chance, campaign.chance = campaign.chance, chance
    with campaign.batch():
        for seat, (name, scores) in enumerate(_POSSE.items(), 1):
            campaign.perform(seating.edit_seat, seat, Newcomer(name), scores)
        _play(campaign, now - _WEEK)
        campaign.perform(table.end_session)
        _play(campaign, now - 45 * _BETWEEN_STEPS)
        campaign.perform(piles.sleeve_named, 5, "AS")
        campaign.perform(bullets.give, 2, 4)
        campaign.perform(moves.make_move, 3, 2, 1)
    campaign.chance, campaign.clock = real_chance, time.time
    return campaign


def _play(campaign: Campaign, start: float) -> None:
    """The heart of an evening. Each step is legal however the cards and chips fall."""
    campaign.clock = count(start, _BETWEEN_STEPS).__next__
    play = campaign.perform
    play(pot.deal)
    play(npcs.summon_npc)
    for turn, seat in enumerate((1, 4, 2, 5, 3, 4)):
        play(moves.make_move, seat, turn % 3 + 1, turn % 2)
        play(piles.change_shines, seat, 1)
        if campaign.table.seat(seat).purse.free > 1:
            play(bullets.spend, seat, "A reroll" if turn % 2 else "")
        if turn % 2 and campaign.table.ledger.gm:
            play(bullets.gm_spend, "poorest")
        if turn < 3:
            play(spending.spend_chip, seat, campaign.table.seat(seat).hand.chips.each()[-1])
        play(moves.make_move, 4, 3)
    play(pot.earn_legend)
