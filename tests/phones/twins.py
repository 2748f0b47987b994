"""Two tables that differ only in secrets, with phones at each."""

import random

from msgspec.structs import replace

from tablehand.catalogue import CATALOGUE
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.game.table import House, Outcome
from tablehand.gm.ui.settings import Settings
from tablehand.gm.ui.ui import Ui
from tablehand.play.folder import DataFolder
from tests.public.twins import other_entry, other_secrets
from tests.random_play import NAMES, play


class Twin:
    """A table with an onlooker, and two phones that ask for whichever seats are free."""

    def __init__(self, folder, founding, make_room):
        self.ui = Ui(DataFolder(CATALOGUE, folder).create(founding), Settings(folder / "s.json"))
        self.ui.settings.change(table_motion=False)
        self.room = make_room(self.ui, chance=random.Random(1))
        self.phones = [self.room.phone() for _ in range(3)]
        self._own_numbers = {}  # which differ, since only one table takes the hidden steps

    def step(self, number, table, entry, in_suspense):
        head, act = self.ui.campaign.head, self.ui.play.act
        self._own_numbers[number] = head + 1
        for field in ("fixes", "step"):
            if earlier := getattr(entry, field, 0):
                entry = replace(entry, **{field: self._own_numbers[earlier]})
        (self.ui.screen.act_in_suspense if in_suspense else act)(lambda *_: Outcome(table, entry))
        assert self.ui.campaign.head == head + 1

    def fill_the_seats(self):
        taken = {seat for phone in self.room.link.phones for seat in phone.seats}
        for seat in self.ui.table.seats:
            if seat.id not in taken:
                self.room.let_in(self.phones[seat.id % 2], seat.id)
                self.room.catch_up(*self.phones)

    def heard(self):
        self.room.catch_up(*self.phones)
        heard = [
            [each for each in phone.heard if b'"pong"' not in each[:15]] for phone in self.phones
        ]
        for phone in self.phones:
            phone.heard.clear()
        return heard

    def close(self):
        self.room.close()
        self.ui.campaign.close()


def found(rng):
    cast, house = list(map(Newcomer, NAMES)), House(tuple(CATALOGUE))
    return start_campaign(CATALOGUE, rng, "Dust and Glass", cast, house)


def play_both(twins, rng, steps):
    """Returns the mechanics whose panels were sent, and how many steps only one table took."""
    (ours, theirs), panels, hidden = twins, set(), 0
    with ours.ui.campaign.batch(), theirs.ui.campaign.batch():
        for number, (table, entry) in enumerate(play(ours.ui.table, rng, steps), 1):
            for twin in twins:
                twin.fill_the_seats()
            assert ours.heard() == theirs.heard()
            in_suspense = bool(entry.mechanic) and not entry.secret and rng.random() < 0.3
            ours.step(number, table, entry, in_suspense)
            if entry.secret:
                assert not any(ours.heard()), entry
                hidden += 1
                continue
            other = other_secrets(table, rng), other_entry(CATALOGUE, entry, rng)
            theirs.step(number, *other, in_suspense)
            assert ours.heard() == theirs.heard(), entry
            for twin in twins:
                twin.ui.screen.reveal(everything=True)
            assert ours.heard() == theirs.heard(), entry
            panels |= {mechanic for mechanic, _ in ours.phones[1].offers()}
    return panels, hidden
