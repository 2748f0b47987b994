"""A table to play rules on, with ways to lay it out for an example. Seats count from 1."""

import random

import pytest
from msgspec.structs import replace

from tablehand.rules import table as campaign
from tablehand.rules.books import check_books
from tablehand.rules.bullets.state import Purse
from tablehand.rules.decks.cards import FULL_DECK, card_named, is_face, without
from tablehand.rules.fate.chips import Chips
from tablehand.rules.fate.pot import chips_of, with_chips
from tablehand.rules.house import House
from tablehand.rules.refusal import Refusal
from tablehand.rules.seating import Newcomer
from tests.random_play import NAMES

GM = 0


class Loaded(random.Random):
    """Throws the given d6 results, in order."""

    def __init__(self, *dice):
        super().__init__(0)
        self.dice = list(dice)

    def randrange(self, stop):
        return self.dice.pop(0) - 1 if stop == 6 else super().randrange(stop)


def pile(names):
    return bytes(card_named(name) for name in names.split())


class Game:
    def __init__(self, *people, seed=0, **house):
        self.chance = random.Random(seed)
        people = [Newcomer(each) if isinstance(each, str) else each for each in people or NAMES]
        self.table = campaign.found(self.chance, "Dust", people, House(**house)).table

    def do(self, rule, *args, **kwargs):
        self.table, entry = rule(self.table, self.chance, *args, **kwargs)
        check_books(self.table)
        return entry

    def refuses(self, words, rule, *args, **kwargs):
        with pytest.raises(Refusal, match=words) as caught:
            rule(self.table, self.chance, *args, **kwargs)
        return caught.value

    def set_house(self, **changes):
        return self.do(campaign.change_house, replace(self.table.house, **changes))

    def end_session(self, *args, **kwargs):
        return self.do(campaign.end_session, *args, **kwargs)

    @classmethod
    def holding(cls, bullets, seed=0):
        """From such as "3 3 1 / 2": the seats' Bullets, then the GM's."""
        seats, gm = bullets.split("/")
        game = cls(*(f"Seat {n + 1}" for n in range(len(seats.split()))), seed=seed)
        for seat_id, count in enumerate(seats.split(), 1):
            game.table = game.table.with_seat(seat_id, purse=Purse(int(count)))
        game.table = game.table.with_ledger(gm=int(gm))
        check_books(game.table)
        return game

    @property
    def bullets(self):
        seats = " ".join(str(seat.purse.total) for seat in self.table.seats)
        return f"{seats or 'none'} / {self.table.ledger.gm}"

    def purse(self, seat_id):
        return self.table.seat(seat_id).purse

    def deck(self, seat_id=1):
        return self.table.seat(seat_id).deck

    def piles(self, seat_id=1):
        return len(self.deck(seat_id).draw), len(self.deck(seat_id).discard)

    def stack(self, top="", draw=52, shines=0):
        """Seat 1 draws these cards first, then safe ones while they last."""
        first = pile(top)[::-1]
        cards = bytes(sorted(without(FULL_DECK, first), key=is_face, reverse=True)) + first
        split = 52 - draw
        deck = replace(self.deck(), draw=cards[split:], discard=cards[:split], shines=shines)
        self.table = self.table.with_seat(1, deck=deck)
        return self

    def chips(self, holder):
        return chips_of(self.table, holder)

    def hand(self, holder, *colours):
        """Swaps the holder's chips for these, through the pot."""
        chips, fate = Chips.of(*colours), self.table.fate
        minted = Chips(legend=chips.legend)
        pot = fate.pot + self.chips(holder) + minted - chips
        self.table = with_chips(
            self.table.with_fate(pot=pot, stock=fate.stock + minted), holder, chips
        )
        return self

    @property
    def fate(self):
        return self.table.fate
