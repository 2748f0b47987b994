"""A table to play rules on, with ways to lay it out for an example. Seats count from 1."""

import random

import pytest
from msgspec.structs import replace

from tablehand.catalogue import CATALOGUE
from tablehand.core.cards import FULL_DECK, card_named, is_face, without
from tablehand.core.refusal import Refusal
from tablehand.game.books import check_books
from tablehand.game.house import change_house, start_campaign
from tablehand.game.log import found_in
from tablehand.game.seating import Newcomer, edit_seat
from tablehand.game.sessions import end_session
from tablehand.mechanics.bullets.state import Ledger, Purse, purse_of, with_ledger, with_purse
from tablehand.mechanics.decks.state import deck_of, with_deck
from tablehand.mechanics.fate.rules.hooks import Allowance
from tablehand.mechanics.fate.state import Chips, Fate, chips_of, with_chips, with_fate
from tests.houses import house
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


def inside(entry, kind):
    return tuple(found_in(entry, kind))


class Game:
    def __init__(self, *people, seed=0, **changes):
        self.chance = random.Random(seed)
        people = [Newcomer(each) if isinstance(each, str) else each for each in people or NAMES]
        self.table = start_campaign(CATALOGUE, self.chance, "Dust", people, house(**changes)).table

    def do(self, rule, *args, **kwargs):
        self.table, entry = rule(self.table, self.chance, *args, **kwargs)
        check_books(self.table)
        return entry

    def refuses(self, words, rule, *args, **kwargs):
        with pytest.raises(Refusal, match=words) as caught:
            rule(self.table, self.chance, *args, **kwargs)
        return caught.value

    def set_house(self, **changes):
        return self.do(change_house, house(self.table.house, **changes))

    def end_session(self, *decisions, leaving=()):
        return self.do(end_session, leaving, decisions)

    def allowing(self, *allowances):
        """Sets how many chips the first seats are dealt."""
        for seat, chips in zip(self.table.seats, allowances, strict=False):
            self.do(edit_seat, seat.id, Newcomer(seat.name, seat.player), [Allowance(chips)])
        return self

    @classmethod
    def holding(cls, bullets, seed=0):
        """From such as "3 3 1 / 2": the seats' Bullets, then the GM's."""
        seats, gm = bullets.split("/")
        game = cls(*(f"Seat {n + 1}" for n in range(len(seats.split()))), seed=seed)
        for seat_id, count in enumerate(seats.split(), 1):
            game.table = with_purse(game.table, seat_id, Purse(int(count)))
        game.table = with_ledger(game.table, gm=int(gm))
        check_books(game.table)
        return game

    @property
    def bullets(self):
        seats = " ".join(str(self.purse(seat.id).total) for seat in self.table.seats)
        return f"{seats or 'none'} / {self.table.of(Ledger).gm}"

    def purse(self, seat_id):
        return purse_of(self.table, seat_id)

    def deck(self, seat_id=1):
        return deck_of(self.table, seat_id)

    def piles(self, seat_id=1):
        return len(self.deck(seat_id).draw), len(self.deck(seat_id).discard)

    def stack(self, top="", draw=52, shines=0):
        """Seat 1 draws these cards first, then safe ones while they last."""
        first = pile(top)[::-1]
        cards = bytes(sorted(without(FULL_DECK, first), key=is_face, reverse=True)) + first
        split = 52 - draw
        deck = replace(self.deck(), draw=cards[split:], discard=cards[:split], shines=shines)
        self.table = with_deck(self.table, 1, deck)
        return self

    def chips(self, holder):
        return chips_of(self.table, holder)

    def hand(self, holder, *colours):
        """Swaps the holder's chips for these, through the pot."""
        chips, fate = Chips.of(*colours), self.table.of(Fate)
        minted = Chips(legend=chips.legend)
        pot = fate.pot + self.chips(holder) + minted - chips
        self.table = with_chips(
            with_fate(self.table, pot=pot, stock=fate.stock + minted), holder, chips
        )
        return self

    @property
    def fate(self):
        return self.table.of(Fate)
