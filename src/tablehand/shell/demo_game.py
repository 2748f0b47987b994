"""A sample of any game, made by playing half an evening with whatever its house rules have."""

import random
import time
from contextlib import suppress
from itertools import count

from tablehand.art import samples
from tablehand.art.avatars import EMBLEM_NAMES
from tablehand.art.pictures.intake import PORTRAIT, encoded
from tablehand.core.looks import Avatar, Scenery
from tablehand.core.refusal import Refusal
from tablehand.game.avatars import change_avatar
from tablehand.game.base import GM
from tablehand.game.house import start_campaign
from tablehand.game.notes import add_note
from tablehand.game.npcs import has_npcs, reveal_npc, summon_npc
from tablehand.game.scenes import add_scene, show_scene
from tablehand.game.seating import Newcomer
from tablehand.game.table import P, Rule
from tablehand.games.game import Game
from tablehand.mechanics.bullets.rules.actions import gm_spend, spend
from tablehand.mechanics.decks.rules.moves import make_move
from tablehand.mechanics.decks.rules.piles import change_shines
from tablehand.mechanics.fate.rules import giving, pot, spending
from tablehand.mechanics.fate.state import chips_of
from tablehand.mechanics.tokens.rules.actions import award_tokens, spend_tokens
from tablehand.mechanics.tokens.rules.events import deal_tokens
from tablehand.mechanics.tokens.state import kinds_of
from tablehand.mechanics.turns.rules.fighters import add_foes
from tablehand.mechanics.turns.rules.rounds import advance
from tablehand.mechanics.turns.state import Fight
from tablehand.play.campaign import Campaign, Change
from tablehand.play.folder import DataFolder
from tablehand.shell.genres import CastMember, Genre, genre_of, genres

_PORTRAITS = {"doctor": samples.doctor, "marshal": samples.marshal, "outlaw": samples.outlaw}
_BETWEEN_STEPS, _MOST_STEPS = 90, 120


def make_sample(folder: DataFolder, game: Game) -> Campaign:
    genre, chance = genre_of(game.key) or genres()[0], random.Random(1873)
    newcomers = [Newcomer(each.name) for each in genre.cast]
    outcome = start_campaign(folder.catalogue, chance, genre.title, newcomers, game.house)
    now = time.time()
    ticks = (min(now, at) for at in count(now - _MOST_STEPS * _BETWEEN_STEPS / 2, _BETWEEN_STEPS))
    campaign = folder.create(outcome, clock=ticks.__next__)
    real_chance, campaign.chance = campaign.chance, chance
    with campaign.batch():
        _Evening(campaign, genre).play()
    campaign.chance, campaign.clock = real_chance, time.time
    return campaign


class _Evening:
    def __init__(self, campaign: Campaign, genre: Genre) -> None:
        self._campaign, self._genre = campaign, genre

    def play(self) -> None:
        campaign, genre, attempt = self._campaign, self._genre, self._attempt
        for seat, member in enumerate(genre.cast, 1):
            self._dress(seat, seat - 1, member)
        attempt(add_scene, *(Scenery(*each) for each in genre.scenes))
        attempt(show_scene, 1)
        attempt(deal_tokens)
        attempt(pot.deal)
        for seat in (1, 3, 4, 1, 5):
            self._earn(seat)
        self._spend(3)
        attempt(show_scene, len(genre.scenes))
        if has_npcs(campaign.table) and attempt(summon_npc, genre.villain.name):
            villain = campaign.table.npcs[-1].id
            self._dress(villain, len(genre.cast), genre.villain)
            attempt(reveal_npc, villain)
        if earned := self._earn(2):
            attempt(add_note, earned.record.number, earned.record.entry, genre.deed)
        self._spend(GM.id)
        self._fight()
        self._spend(4)

    def _attempt(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> Change | None:
        """What this game does not allow is left out."""
        with suppress(Refusal):
            return self._campaign.perform(rule, *args, **kwargs)
        return None

    def _dress(self, holder: int, colour: int, member: CastMember) -> None:
        drawn = _PORTRAITS.get(member.portrait)
        portrait = self._campaign.attach(encoded(drawn(), PORTRAIT)) if drawn else ""
        avatar = Avatar(colour, EMBLEM_NAMES.index(member.emblem), portrait)
        self._attempt(change_avatar, holder, avatar)

    def _earn(self, seat: int) -> Change | None:
        attempt, kinds = self._attempt, kinds_of(self._campaign.table)
        for kind in kinds if seat % 2 else ():
            if "seats" not in kind.caps and not kind.crosses:
                attempt(award_tokens, kind.key, GM.id)
        earned = [
            attempt(make_move, seat, seat % 3 + 1, seat % 2),
            attempt(change_shines, seat, 1),
            attempt(spend, seat),
            attempt(giving.reward, seat),
            *(attempt(award_tokens, k.key, seat) for k in kinds if not k.crosses or seat == 2),
        ]
        return next(filter(None, earned), None)

    def _spend(self, holder: int) -> None:
        attempt, table = self._attempt, self._campaign.table
        if holder == GM.id:
            attempt(gm_spend, "poorest")
        else:
            attempt(spend, holder)
            attempt(make_move, holder, 2, 1)
        for colour in chips_of(table, holder).each()[-1:]:
            attempt(spending.spend_chip, holder, colour)
        for kind in kinds_of(table):
            attempt(spend_tokens, kind.key, holder, kind.uses[0].name if kind.uses else "")

    def _fight(self) -> None:
        attempt, genre = self._attempt, self._genre
        if attempt(add_foes, f"{genre.villain.name}, {genre.foes}") and attempt(advance):
            for passed in range(len(genre.cast)):  # it stops on a seat's turn
                if passed < 2 or (self._campaign.table.of(Fight).turn or 0) <= 0:
                    attempt(advance)
